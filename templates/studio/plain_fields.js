// Controls for text, numbers, switches and choices.
import { checkbox, field, fieldSet, fileNameOf, menu, optionsOf, pills, showUnlessTyping, textInput } from "./controls.js";
import { el, fileButton, offer } from "./dom.js";
import { asRanges, labelsIn } from "./layers.js";
import { upload } from "./server.js";
import { isOn, itemsOf, wordAt, wordsOf } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {(settings: Settings, path: Path, key: Key) => Control} Builder */

/** @param {Settings} settings @param {Path} path @param {Key} key */
const placeholderOf = (settings, path, key) => key.type === "font" ? t(key.otherwise) : wordAt(settings.usual(path), []) || t(key.otherwise);

/**
 * @param {Settings} settings
 * @param {Path} path
 * @param {Key} key
 * @param {{stored?: (typed: string) => Value, shown?: (value: string) => string, beside?: HTMLElement[]}} how
 * @returns {Control}
 */
export function line(settings, path, key, { stored = (typed) => typed, shown = (value) => value, beside = [] } = {}) {
  const input = textInput((typed) => settings.set(path, typed ? stored(typed) : key.type === "text" ? settings.nothingAt(path) : undefined),
    { inputmode: key.type === "whole" ? "numeric" : ["decimal", "share"].includes(key.type) && "decimal" });
  return { node: field(path, key, input, ...beside), sync() {
    input.placeholder = shown(placeholderOf(settings, path, key));
    showUnlessTyping(settings, input, shown(itemsOf(settings.get(path)).filter((item) => typeof item === "string").join(", ")));
  } };
}

/** @type {Builder} */
export const whole = (settings, path, key) => line(settings, path, key,
  { stored: (typed) => /^\d{1,3}([,.'\s]\d{3})+$/.test(typed) ? typed.replace(/\D/g, "") : typed });

/** @type {Builder} */
export const share = (settings, path, key) => line(settings, path, key, { beside: [el("span", {}, "%")],
  stored: (typed) => `${typed.replace(/\s*%$/, "")}%`,
  shown: (value) => /^0?\.\d+$/.test(value) ? String(Math.round(Number(value) * 1000) / 10) : value.replace("%", "") });

/** @type {Builder} */
export const range = (settings, path, key) => line(settings, path, key, { stored: asRanges, shown: (value) => value.replace(/\.\./g, "-") });

/** @type {Builder} */
export const columns = (settings, path, key) => line(settings, path, key, { stored: wordsOf });

/** @type {Builder} */
export function label(settings, path, key) {
  const none = checkbox((isTicked) => settings.set(path, isTicked ? "false" : undefined), { name: [...path, "none"].join(".") });
  const text = line(settings, path, key, { shown: (value) => /^false$/i.test(value) ? "" : value, beside: [el("label", { class: "tick" }, none, t("None"))] });
  return { node: text.node, sync() {
    none.checked = /^false$/i.test(settings.word(path));
    text.sync();
  } };
}

/** Markdown joins two lines unless the first ends like this. */
const LINE_BREAK = "  ";

/** @param {string} markdown */
const asTyped = (markdown) => markdown.split(`${LINE_BREAK}\n`).join("\n");

/**
 * A line that is typed or pasted is a line in print, and one with a bullet is an item of a list.
 * Lines that were only wrapped in the file stay joined. An edit leaves one side of such a wrap as it was.
 * @param {string} typed
 * @param {string} before The Markdown until now.
 */
function asMarkdown(typed, before) {
  const old = before.split("\n");
  const wraps = old.slice(1).map((next, i) => [old[i], next]).filter(([line, next]) => line.trim() && next.trim() && !line.endsWith(LINE_BREAK));
  const lines = typed.split("\n").map((line) => line.replace(/^( *)[•●▪]\s*/, "$1- "));
  return lines.map((line, i) => {
    const next = (lines[i + 1] || "").trim();
    const isWrapped = wraps.some(([above, below]) => above === line || below.trim() === next);
    return line.trim() && next && !isWrapped && !line.endsWith("\\") ? line + LINE_BREAK : line;
  }).join("\n");
}

/** @type {Builder} */
export function prose(settings, path, key) {
  const input = el("textarea", { rows: "4" });
  input.addEventListener("input", () => settings.set(path, input.value.trim() ? asMarkdown(input.value, settings.word(path)) : settings.nothingAt(path)));
  const node = field(path, key, input);
  const choose = fileButton(t("Use a text file…"), ".md,.txt", async (chosen) => settings.set(path, await upload(settings.draft.name, chosen)), `${path.join(".")}.file`);
  node.insertBefore(el("div", { class: "line aside" }, el("small", { class: "quiet grows" }, t("Type **bold**, *italic*, or # before a heading.")), choose), node.lastChild);
  return { node, sync() {
    input.placeholder = t(key.otherwise);
    showUnlessTyping(settings, input, asTyped(settings.word(path)));
  } };
}

/** @type {Builder} */
export function date(settings, path, key) {
  const input = el("input", { type: "date", min: "1900-01-01", max: "2200-12-31" });
  input.addEventListener("change", () => input.validity.valid && settings.set(path, input.value || undefined));
  return { node: field(path, key, input), sync: () => showUnlessTyping(settings, input, settings.word(path)) };
}

/**
 * A value that is none of the choices is shown as one more. Without a known default, the first choice leaves the key out.
 * @param {Settings} settings
 * @param {Path} path
 * @param {Key} key
 * @param {Choice[]} choices
 * @param {...(HTMLElement | false)} beside
 * @returns {Control}
 */
export function oneOf(settings, path, key, choices, ...beside) {
  const select = menu((value) => settings.set(path, value || undefined));
  return { node: field(path, key, select, ...beside), sync() {
    const word = wordAt(settings.inForce(path), []);
    const known = choices.find(([each]) => each === word.toLowerCase());
    /** @type {Choice[]} */
    const usual = settings.usual(path) === undefined && key.otherwise ? [["", t(key.otherwise)]] : [];
    offer(select, known || !word ? [...usual, ...choices] : [...usual, ...choices, [word, fileNameOf(word)]], known ? known[0] : word);
  } };
}

/** @type {Builder} */
export const choice = (settings, path, key) => oneOf(settings, path, key,
  optionsOf(key).filter(([name]) => !(name === "section" && settings.template === "worksheet")));

/** @type {Builder} */
export function flag(settings, path, key) {
  // Only the pages can tell, so there is a third state.
  if (key.name === "openers") return oneOf(settings, path, key, [["true", t("Yes")], ["false", t("No")]]);
  const input = checkbox((isTicked) => key.type === "switched" ? settings.switchTo(path, isTicked) : settings.set(path, String(isTicked)));
  return { node: field(path, key, input), sync() { input.checked = isOn(settings.inForce(path)); } };
}

/** The ways in which a spec may write an operation. */
const SIGNS = new Map([["+", "add"], ["-", "subtract"], ["−", "subtract"], ["*", "multiply"], ["x", "multiply"], ["×", "multiply"], ["/", "divide"], ["÷", "divide"], [":", "divide"]]);

/** @param {Value | undefined} value */
const namesIn = (value) => labelsIn(value).map((word) => SIGNS.get(word) || word.toLowerCase());

/**
 * @param {Settings} settings
 * @param {Path} path
 * @param {Key} key
 * @param {Choice[]} choices
 * @returns {Control}
 */
function someOf(settings, path, key, choices) {
  const ticked = () => namesIn(settings.inForce(path));
  const boxes = pills(path, choices, ticked, (values) => {
    const isRefused = values.length === 0 && key.type === "choices" && key.name !== "captions";
    const sums = [...path.slice(0, -1), "operations"];
    const given = key.name === "tables" && values.length > 0 ? namesIn(settings.get(sums)) : [];
    if (isRefused) boxes.sync();
    else if (given.length > 0 && !given.includes("multiply")) {
      // There is no times table without multiplying.
      settings.setAll([sums, [...given, "multiply"]], [path, values]);
      settings.desk.showEdit();
    } else settings.set(path, values.length === 0 && key.type === "numbers" ? undefined : values);
  });
  return { node: fieldSet(path, key, boxes.node), sync: boxes.sync };
}

/** @type {Builder} */
export const choices = (settings, path, key) => someOf(settings, path, key,
  optionsOf(key).filter(([name]) => name !== "answer_page" || settings.template === "book"));

/** @type {Builder} */
export const numbers = (settings, path, key) => key.limits
  ? someOf(settings, path, key, labelsIn(key.limits.join("..")).map((number) => [number, number])) : line(settings, path, key);
