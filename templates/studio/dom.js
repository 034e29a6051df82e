// Text only ever enters the page through here, as text.
import { t } from "./words.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean>} attributes False leaves one out.
 * @param {...(Node | string | false | null | undefined)} children
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @param {string | Node} label
 * @param {() => unknown} action
 * @param {Record<string, string | boolean>} attributes
 */
export function button(label, action, attributes = {}) {
  const node = el("button", { type: "button", ...attributes }, label);
  node.addEventListener("click", () => action());
  return node;
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} action
 * @param {string} name
 */
export function fileButton(label, accept, action, name = "") {
  const input = el("input", { type: "file", accept, class: "unseen", name: name || false });
  input.addEventListener("change", () => {
    if (input.files && input.files[0]) action(input.files[0]);
    input.value = "";
  });
  return el("label", { class: "button" }, label, input);
}

export function icon() {
  const named = document.querySelector("link[rel=icon]");
  return el("img", { src: named instanceof HTMLLinkElement && named.href, alt: "" });
}

/**
 * Into the browser's downloads.
 * @param {File} file
 */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  // The user may be asked where it should go.
  setTimeout(() => URL.revokeObjectURL(href), 600000);
}

/**
 * In an img, an SVG can run no script.
 * @param {string} svg
 * @param {string} alt
 */
export function drawing(svg, alt) {
  const image = el("img", { alt, src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  return image;
}

/**
 * Leaves the options alone where they are the same, so that an open list stays open.
 * @param {HTMLSelectElement} select
 * @param {Choice[]} choices
 * @param {string} value
 */
export function offer(select, choices, value) {
  const now = [...select.options].map((option) => [option.value, option.text]);
  if (JSON.stringify(now) !== JSON.stringify(choices))
    select.replaceChildren(...choices.map(([each, words]) => new Option(words, each)));
  select.value = value;
}

/**
 * @param {string} title
 * @param {...(Node | string | false)} children
 */
export function showDialog(title, ...children) {
  const dialog = el("dialog", { "aria-label": title }, el("h2", {}, title), ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title
 * @param {string | Node} words
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export function confirmed(title, words, yes, no = t("Cancel")) {
  return new Promise((resolve) => {
    const dialog = showDialog(title, typeof words === "string" ? el("p", {}, words) : words, el("div", { class: "actions" },
      button(no, () => dialog.close(), { name: "no" }), button(yes, () => dialog.close("yes"), { class: "primary", name: "yes" })));
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      dialog.close("yes");
    });
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * Unless it starts with a key or a file's name.
 * @param {string} text
 */
export const capitalised = (text) => /^\S*[._/]\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} title @param {...(Node | string | false)} children */
export function inform(title, ...children) {
  const dialog = showDialog(title, el("div", { class: "scrolls stack" }, ...children),
    el("div", { class: "actions" }, button(t("OK"), () => dialog.close(), { class: "primary", name: "ok" })));
}

/**
 * Gives the value of the one that is pressed, or nothing.
 * @template T
 * @param {string} title
 * @param {{value: T, name: string, content: (Node | string | false)[]}[]} choices
 * @param {...(Node | string | false)} above
 * @returns {Promise<T | undefined>}
 */
export function picked(title, choices, ...above) {
  return new Promise((resolve) => {
    const cards = choices.map(({ value, name, content }) => button(el("span", {}, ...content), () => {
      resolve(value);
      dialog.close();
    }, { name }));
    const dialog = showDialog(title, ...above, el("div", { class: "choices" }, ...cards),
      el("div", { class: "actions" }, button(t("Cancel"), () => dialog.close(), { name: "no" })));
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

/** @param {string} label @param {HTMLElement} input */
export const labelled = (label, input) => el("label", { class: "labelled" }, label, input);

/** Short, and other each time. */
export const freshWord = () => Math.random().toString(36).slice(2, 10);
