/* exported edition, say, cellName, element, byId */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Edition} */
const edition = JSON.parse(byId("edition").textContent || "");

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
function say(key, values = {}) {
  const text = edition.words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
function cellName(puzzle, cell) {
  const { row, column } = puzzle.place(cell);
  return edition.words.cell.replace("{line}", String(row)).replace("{places}", String(column));
}

/**
 * Text only ever goes in as text.
 * @param {Element} parent
 * @param {string} tag
 * @param {string} [className]
 * @param {string | number} [text]
 */
function element(parent, tag, className = "", text = "") {
  const child = document.createElement(tag);
  if (className) child.className = className;
  child.textContent = String(text);
  parent.append(child);
  return child;
}
