// Finds a setting on any tab, by the words of its label, its help or its choices.
import { textInput } from "./controls.js";
import { button, el } from "./dom.js";
import { tabLabels } from "./panels.js";
import { pathOfKey } from "./settings.js";
import { t } from "./words.js";

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * The texts that have the start of each word, those whose first line has them first.
 * @template T
 * @param {string} typed
 * @param {T[]} all
 * @param {(item: T) => string[]} textsOf
 */
export function matching(typed, all, textsOf) {
  const words = folded(typed).split(/\s+/).filter(Boolean).map((word) => word.replace(/(?<=...)s$/, ""));
  const has = (/** @type {string[]} */ texts) => words.every((word) => folded(texts.join(" ")).includes(word));
  const found = words.length === 0 ? [] : all.filter((item) => has(textsOf(item)));
  return found.sort((a, b) => Number(has(textsOf(b).slice(0, 1))) - Number(has(textsOf(a).slice(0, 1))));
}

/** @param {import("./settings.js").Settings} settings @returns {Control} */
export function search(settings) {
  const results = el("ul", { class: "results" });
  const none = el("p", { class: "help", role: "status" });
  const input = textInput((typed) => {
    const keys = matching(typed, settings.keys.filter(({ type }) => type !== "mapping"),
      (key) => [t(key.label), t(key.help), t(key.topicLabel), pathOfKey(key).replace(/_/g, " "), key.otherSpelling, ...key.options.map(([, label]) => t(label))]);
    none.textContent = typed && keys.length === 0 ? t("No setting has these words. Try just one.") : "";
    results.replaceChildren(...keys.map((key) => {
      const path = pathOfKey(key).split(".").map((step) => step === "*" ? 0 : step);
      const words = el("span", {}, el("strong", {}, t(key.label)), ` · ${tabLabels(settings.template)[key.tab || "Puzzles"]}`, el("small", {}, t(key.help)));
      return el("li", {}, button(words, () => settings.desk.goTo(path), { name: `found.${pathOfKey(key)}` }));
    }));
  }, { type: "search", name: "search", placeholder: t("Find a setting"), "aria-label": t("Find a setting") });
  return { node: el("div", { role: "search" }, el("div", { class: "line" }, input), none, results), sync() {} };
}
