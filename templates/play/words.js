import { OPEN, Packed } from "./packed.js";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Edition} */
export const edition = JSON.parse(byId("edition").textContent || "");
for (const entry of edition.puzzles) {
  if (entry.cycle) {
    entry.givens = Array(entry.cycle.marks).fill(OPEN);
    for (const [mark, state] of new Packed(entry.cycle.givens).choices()) entry.givens[mark] = state;
  }
  // A line is kept as a mark for each word or cell, and none of them is given.
  if (entry.spell) entry.givens = entry.spell.words.map(() => 0);
  if (entry.walk) entry.givens = Array(entry.walk.centres.length / 2).fill(0);
}

/** @type {Topic} That of the puzzle that is open. */
export let topic = { rules: "", wording: 0, labels: [], images: [] };

/** @param {number} number */
export function numeral(number) {
  return String(number).replace("-", "−");
}

/** @param {Entry} entry */
export function useTopic(entry) {
  topic = { ...edition.topics[entry.topic] };
  if (topic.labels.length === 0 && entry.numbers) topic.labels = entry.numbers.map(numeral);
}

/** @param {number} digit */
export function label(digit) {
  return digit > 0 ? topic.labels[digit - 1] : "";
}

/**
 * 0 where the key is none of the puzzle's letters.
 * @param {string} key
 */
export function digitFor(key) {
  return topic.labels.findIndex((each) => each.toLowerCase() === key) + 1;
}

/**
 * Sets the text, with a symbol's image in place of its label.
 * @param {Element} node
 * @param {string} text
 */
export function write(node, text) {
  const parts = topic.images.length > 0 ? text.split(new RegExp(`(${topic.labels.join("|")})`)) : [text];
  node.replaceChildren(...parts.map((part, i) => {
    if (i % 2 === 0) return part;
    return Object.assign(new Image(), { className: "symbol", alt: part, src: topic.images[topic.labels.indexOf(part)] });
  }));
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 * @param {number} [count] What its plurals go by.
 */
export function phrase(key, values = {}, count = 1) {
  const forms = edition.wordings[topic.wording][key];
  return forms[Math.max(1, Math.min(count, forms.length)) - 1].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @type {typeof phrase} As the start of a sentence. */
export const say = (key, values, count) => {
  const text = phrase(key, values, count);
  return text.charAt(0).toUpperCase() + text.slice(1);
};

const conjunction = new Intl.ListFormat(document.documentElement.lang, { type: "conjunction" });
const disjunction = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });

/** @param {string[]} items */
export function allOf(items) {
  return conjunction.format(items);
}

/** @param {string[]} items */
export function oneOf(items) {
  return disjunction.format(items);
}

/** @param {string[]} items */
export function semicolons(items) {
  return items.join(phrase("name.and_also"));
}

/**
 * Text only ever goes in as text.
 * @param {Element} parent
 * @param {string} tag
 * @param {string} [className]
 * @param {string | number} [text]
 */
export function element(parent, tag, className = "", text = "") {
  const child = document.createElement(tag);
  if (className) child.className = className;
  child.textContent = String(text);
  parent.append(child);
  return child;
}
