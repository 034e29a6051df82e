// Text only ever enters the page through here, as text.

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
 */
export function fileButton(label, accept, action) {
  const input = el("input", { type: "file", accept, class: "unseen" });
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
 * @param {string} words
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export function confirmed(title, words, yes, no = "Cancel") {
  return new Promise((resolve) => {
    const dialog = showDialog(title, el("p", {}, words), el("div", { class: "actions" },
      button(no, () => dialog.close()), button(yes, () => dialog.close("yes"), { class: "primary" })));
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/**
 * Unless it starts with a key or a file's name.
 * @param {string} text
 */
export const capitalised = (text) => /^\S*[._/]\w/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Short, and other each time. */
export const freshWord = () => Math.random().toString(36).slice(2, 8);
