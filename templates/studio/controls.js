// The form's plain controls. Each stands for one path of the draft.
import { button, el, fileButton, offer } from "./dom.js";
import { upload } from "./server.js";
import { isFlat, isOn, wordsOf } from "./tree.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{help?: string, placeholder?: string}} Extras */

let fieldsMade = 0;

/**
 * @param {HTMLElement} node
 * @param {(Control | false)[]} controls
 * @returns {Control}
 */
export function group(node, controls) {
  const present = controls.flatMap((control) => control || []);
  node.append(...present.map((control) => control.node));
  return { node, sync: () => present.forEach((control) => control.sync()) };
}

/** @param {...(Control | false)} controls */
export const stack = (...controls) => group(el("div", { class: "stack" }), controls);
/** @param {...(Control | false)} controls */
export const row = (...controls) => group(el("div", { class: "row" }), controls);
/** @param {string} title @param {...(Control | false)} controls */
export const chapter = (title, ...controls) => group(el("section", { class: "stack chapter" }, el("h2", {}, title)), controls);
/** @param {HTMLElement} node @returns {Control} */
export const fixed = (node) => ({ node, sync: () => {} });

/** @param {string} title @param {...(Control | false)} controls */
export const folded = (title, ...controls) => group(el("details", {}, el("summary", {}, title)), [stack(...controls)]);

/**
 * Built again only when its shape changes, so that typing is not disturbed.
 * @param {() => unknown} shapeOf
 * @param {() => Control | false} build
 * @returns {Control}
 */
export function changing(shapeOf, build) {
  const node = el("div", { class: "changing" });
  /** @type {Control | false} */
  let inner = false;
  let shape = "";
  return { node, sync() {
    const now = JSON.stringify([shapeOf()]);
    const focused = now !== shape && node.contains(document.activeElement) && document.activeElement;
    if (now !== shape) {
      inner = build();
      node.replaceChildren(...inner ? [inner.node] : []);
    }
    shape = now;
    if (inner) inner.sync();
    if (focused) refocus(node, focused.getAttribute("name"));
  } };
}

/** @param {HTMLElement} within @param {string | null} name */
function refocus(within, name) {
  /** @type {HTMLElement[]} */
  const all = [...within.querySelectorAll("[name]:enabled")].flatMap((each) => each instanceof HTMLElement ? each : []);
  const next = all.find((each) => each.getAttribute("name") === name) || all[0];
  if (next) next.focus();
}

/**
 * Problems with this path, or any below it, are shown here.
 * @param {Path} path
 * @param {HTMLElement} node
 */
export function answeringFor(path, node) {
  node.dataset.path = JSON.stringify(path);
  node.append(el("div", { class: "problems", id: `problems-${++fieldsMade}` }));
  return node;
}

/**
 * @param {Path} path
 * @param {string} label
 * @param {HTMLElement} input
 * @param {Extras} extras
 * @param {...HTMLElement} beside
 */
export function field(path, label, input, { help }, ...beside) {
  input.id = `field-${++fieldsMade}`;
  input.setAttribute("name", path.join("."));
  const caption = el("label", { for: input.id }, label);
  const isSwitch = input.matches("[type=checkbox]");
  const node = answeringFor(path, el("div", { class: isSwitch ? "field switch" : "field" },
    ...isSwitch ? [input, caption] : [caption, el("div", { class: "line" }, input, ...beside)],
    help && el("p", { class: "help", id: `${input.id}-help` }, help)));
  input.setAttribute("aria-describedby", `${input.id}-help problems-${fieldsMade}`);
  return node;
}

/**
 * @param {Draft} draft
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} value
 */
export function showUnlessTyping(draft, input, value) {
  if (input.value !== value && (document.activeElement !== input || draft.hasJumped)) input.value = value;
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} label
 * @param {Extras & {lines?: number, isList?: boolean, isLocked?: boolean, beside?: HTMLElement[]}} extras
 * @returns {Control}
 */
export function text(draft, path, label, extras = {}) {
  const input = extras.lines ? el("textarea", { rows: String(extras.lines) }) : el("input", { type: "text", autocomplete: "off" });
  input.addEventListener("input", () => {
    // A colour's own commas part nothing.
    const items = input.value.split(/,(?![^(]*\))/).map((item) => item.trim()).filter(Boolean);
    draft.set(path, !input.value.trim() ? undefined : extras.isList && items.length > 1 ? items
      : extras.lines ? input.value : input.value.trim());
  });
  return { node: field(path, label, input, extras, ...extras.beside || []), sync() {
    const value = draft.get(path);
    input.readOnly = extras.isLocked || !isFlat(value);
    input.placeholder = input.readOnly ? "Set in the YAML tab" : extras.placeholder || "";
    showUnlessTyping(draft, input, input.readOnly ? "" : Array.isArray(value) ? value.join(", ") : draft.word(path));
  } };
}

/**
 * The empty choice leaves the key out. A value that is none of the choices is shown as one more.
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} label
 * @param {Choice[]} choices
 * @param {Extras & {usual?: string}} extras
 * @returns {Control}
 */
export function choice(draft, path, label, choices, extras = {}) {
  const select = el("select");
  select.addEventListener("change", () => draft.set(path, select.value || undefined));
  return { node: field(path, label, select, extras), sync() {
    const value = draft.get(path);
    const word = value === undefined ? extras.usual || "" : typeof value === "string" ? value : "\n";
    const known = choices.find(([each]) => each === word.toLowerCase());
    offer(select, known ? choices : [...choices, [word, word === "\n" ? "As in the YAML tab" : word]], known ? known[0] : word);
  } };
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} label
 * @param {Extras & {usual?: boolean}} extras
 * @returns {Control}
 */
export function toggle(draft, path, label, extras = {}) {
  const input = el("input", { type: "checkbox" });
  input.addEventListener("change", () => draft.set(path, String(input.checked)));
  return { node: field(path, label, input, extras), sync() {
    input.checked = draft.get(path) === undefined ? Boolean(extras.usual) : isOn(draft.get(path));
  } };
}

/**
 * With none ticked, the key is left out, unless `canBeEmpty`.
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} label
 * @param {Choice[]} choices
 * @param {Extras & {usual?: string[], canBeEmpty?: boolean}} extras
 * @returns {Control}
 */
export function several(draft, path, label, choices, extras = {}) {
  return changing(() => wordsOf(draft.get(path)).every((word) => choices.some(([each]) => each === word)), () => {
    if (wordsOf(draft.get(path)).some((word) => choices.every(([each]) => each !== word)))
      return text(draft, path, label, { ...extras, isList: true });
    const boxes = choices.map(([value]) => el("input", { type: "checkbox", class: "unseen", value, name: [...path, value].join(".") }));
    const node = answeringFor(path, el("fieldset", { class: "field" }, el("legend", {}, label),
      el("div", { class: "pills" }, ...boxes.map((box, i) => el("label", {}, box, choices[i][1]))),
      extras.help && el("p", { class: "help" }, extras.help)));
    node.addEventListener("change", () => {
      const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
      draft.set(path, ticked.length > 0 || extras.canBeEmpty ? ticked : undefined);
    });
    return { node, sync() {
      const words = draft.get(path) === undefined ? extras.usual || [] : wordsOf(draft.get(path));
      for (const box of boxes) box.checked = words.includes(box.value);
    } };
  });
}

/**
 * The file is copied into the spec's folder.
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} label
 * @param {string} accept
 * @param {Extras & {isList?: boolean, lines?: number}} extras A list gets one more.
 */
export function file(draft, path, label, accept, extras = {}) {
  const choose = fileButton(extras.isList ? "Add…" : "Choose…", accept, async (chosen) => {
    const name = await upload(draft.name, chosen);
    draft.set(path, extras.isList ? [...wordsOf(draft.get(path)).filter((each) => each !== name), name] : name);
  });
  return text(draft, path, label, { placeholder: "None", ...extras, beside: [choose] });
}

/** @type {[string, string][]} */
const INKS = [["Blue", "#1f4e79"], ["Red", "#9c2f2f"], ["Green", "#23694a"], ["Purple", "#5b3a82"], ["Amber", "#b8621b"]];

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {string} label
 * @param {Extras} extras
 */
export function colour(draft, path, label, extras) {
  const swatches = INKS.map(([name, ink]) => {
    const swatch = button("", () => draft.set(path, ink), { class: "swatch", "aria-label": name, title: name });
    swatch.style.background = ink;
    return swatch;
  });
  const picker = el("input", { type: "color", class: "swatch", "aria-label": "Another colour", title: "Another colour" });
  picker.addEventListener("change", () => draft.set(path, picker.value));
  return text(draft, path, label, { ...extras, isList: true, beside: [...swatches, picker] });
}
