// The parts that every control is made of.
import { el } from "./dom.js";
import { pathOfKey } from "./settings.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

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
/** @param {...(HTMLElement | false)} buttons */
export const buttonRow = (...buttons) => el("div", { class: "line wrapping" }, ...buttons);
/** @param {string} words */
export const note = (words) => el("p", { class: "help" }, words);

/** @param {string} title @param {...(Control | false)} controls */
export const folded = (title, ...controls) => controls.some(Boolean) && group(el("details", {}, el("summary", {}, title)), [stack(...controls)]);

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
    const isNew = now !== shape;
    shape = now;
    if (isNew) {
      inner = build();
      node.replaceChildren(...inner ? [inner.node] : []);
    }
    if (inner) inner.sync();
    if (focused) refocus(node, focused.getAttribute("name"));
  } };
}

/** @param {() => boolean} isWanted @param {() => Control | false} build */
export const when = (isWanted, build) => changing(isWanted, () => isWanted() && build());

/** @param {HTMLElement} within @param {string | null} name */
function refocus(within, name) {
  /** @type {HTMLElement[]} */
  const all = [...within.querySelectorAll("[name]:enabled")].flatMap((each) => each instanceof HTMLElement ? each : []);
  const next = all.find((each) => each.getAttribute("name") === name) || all[0];
  if (next) next.focus({ preventScroll: true });
}

/**
 * Problems with this path, or any below it, are shown here.
 * @param {Path} path
 * @param {HTMLElement} node
 * @param {Key} [key] The one that it is the control of.
 */
export function answeringFor(path, node, key) {
  node.dataset.path = JSON.stringify(path);
  if (key) node.dataset.key = pathOfKey(key);
  node.append(el("div", { class: "problems", id: `problems-${++fieldsMade}` }));
  return node;
}

/**
 * An input with its label and its help.
 * @param {Path} path
 * @param {Key} key
 * @param {HTMLElement} input
 * @param {...(HTMLElement | false)} beside
 */
export function field(path, key, input, ...beside) {
  input.id = `field-${++fieldsMade}`;
  input.setAttribute("name", path.join("."));
  const caption = el("label", { for: input.id }, t(key.label));
  const isSwitch = input.matches("[type=checkbox]");
  const node = answeringFor(path, el("div", { class: isSwitch ? "field switch" : "field" },
    ...isSwitch ? [input, caption] : [caption, el("div", { class: "line" }, input, ...beside)],
    el("p", { class: "help", id: `${input.id}-help` }, t(key.help))), key);
  input.setAttribute("aria-describedby", `${input.id}-help problems-${fieldsMade}`);
  return node;
}

/**
 * The same for a key that takes several inputs.
 * @param {Path} path
 * @param {Key} key
 * @param {...(HTMLElement | false)} parts
 */
export const fieldSet = (path, key, ...parts) =>
  answeringFor(path, el("fieldset", { class: "field" }, el("legend", {}, t(key.label)), ...parts, note(t(key.help))), key);

/**
 * @param {Settings} settings
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} value
 */
export function showUnlessTyping({ draft }, input, value) {
  if (input.value !== value && (document.activeElement !== input || draft.hasJumped)) input.value = value;
}

/** @param {(typed: string) => void} onInput @param {Record<string, string | boolean>} attributes */
export function textInput(onInput, attributes = {}) {
  const input = el("input", { type: "text", autocomplete: "off", ...attributes });
  input.addEventListener("input", () => onInput(input.value.trim()));
  return input;
}

/** @param {(value: string) => void} onChange @param {Record<string, string | boolean>} attributes */
export function menu(onChange, attributes = {}) {
  const select = el("select", attributes);
  select.addEventListener("change", () => onChange(select.value));
  return select;
}

/** @param {(isTicked: boolean) => void} onChange @param {Record<string, string | boolean>} attributes */
export function checkbox(onChange, attributes = {}) {
  const input = el("input", { type: "checkbox", ...attributes });
  input.addEventListener("change", () => onChange(input.checked));
  return input;
}

/**
 * Choices of which several can be on.
 * @param {Path} path
 * @param {Choice[]} choices
 * @param {() => string[]} ticked
 * @param {(ticked: string[]) => void} onChange
 * @returns {Control}
 */
export function pills(path, choices, ticked, onChange) {
  const boxes = choices.map(([value]) => el("input", { type: "checkbox", class: "unseen", value, name: [...path, value].join(".") }));
  const node = el("div", { class: "pills" }, ...boxes.map((box, i) => el("label", {}, box, choices[i][1])));
  node.addEventListener("change", () => onChange(boxes.filter((box) => box.checked).map((box) => box.value)));
  return { node, sync() {
    const values = ticked();
    for (const box of boxes) box.checked = values.includes(box.value);
  } };
}

/** @param {Key} key @returns {Choice[]} */
export const optionsOf = (key) => key.options.map(([name, label]) => [name, t(label)]);

/** @param {string} path */
export const fileNameOf = (path) => path.replace(/^.*\//, "");
