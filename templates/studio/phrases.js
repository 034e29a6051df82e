// Changing the program's own words on the pages.
import { answeringFor, changing, field, group, note, fixed, showUnlessTyping, stack, textInput } from "./controls.js";
import { el } from "./dom.js";
import { matching } from "./search.js";
import { call } from "./server.js";
import { entriesOf, isMap } from "./tree.js";
import { t } from "./words.js";

const MOST_SHOWN = 12;

/**
 * A spec may write a phrase's name with dots, or nest it.
 * @param {Value | undefined} value
 * @param {Path} path
 * @returns {Path[]}
 */
const pathsIn = (value, path) => isMap(value) ? entriesOf(value).flatMap(([name, each]) => pathsIn(each, [...path, name])) : path.length > 1 ? [path] : [];

/** @type {import("./plain_fields.js").Builder} */
export function phrases(settings, path, key) {
  const { draft } = settings;
  /** @type {Record<string, string>} */
  let patterns = {};
  /** @type {string[]} One that has been changed stays in view while it is retyped. */
  let shown = [];
  let found = 0;
  const ownPaths = () => pathsIn(settings.get(path), path);
  const nameOf = (/** @type {Path} */ own) => own.slice(1).join(".").toLowerCase();

  async function find() {
    const all = await call("phrases", { name: draft.name, text: draft.text, ...draft.version });
    const names = matching(input.value, Object.keys(all), (name) => [all[name]]).sort((a, b) => all[a].length - all[b].length);
    [patterns, shown, found] = [all, [...new Set([...names.slice(0, MOST_SHOWN), ...ownPaths().map(nameOf)])], names.length];
    list.sync();
  }

  /** @param {string} name @returns {Control} */
  function phrase(name) {
    const own = ownPaths().find((each) => nameOf(each) === name) || [...path, name];
    const box = el("textarea", { rows: patterns[name].length > 45 ? "3" : "1", name: `phrases.${name}` });
    box.addEventListener("input", () => settings.set(own, box.value.trim() && box.value !== patterns[name] ? box.value : undefined));
    return { node: answeringFor(own, el("div", { class: "field" }, el("label", { class: "labelled phrase" }, patterns[name], box))),
      sync: () => showUnlessTyping(settings, box, settings.word(own) || patterns[name]) };
  }

  const input = textInput(find, { type: "search", placeholder: t("Type a word that you see on a page") });
  const list = changing(() => [shown, found, shown.map((name) => patterns[name])], () => stack(
    ...shown.filter((name) => name in patterns).map(phrase),
    input.value.trim() !== "" && fixed(note(found === 0 ? t("No page has these words.") : t("Keep any word in curly brackets: bookgen fills it in.")))));
  const all = group(el("div", { class: "stack" }, field(path, key, input)), [list]);
  let asked = "";
  return { node: all.node, sync() {
    const question = JSON.stringify([settings.get(["language"]), draft.hasJumped && ownPaths()]);
    if (question !== asked && (shown.length > 0 || ownPaths().length > 0)) find();
    asked = question;
    all.sync();
  } };
}
