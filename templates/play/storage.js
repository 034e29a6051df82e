import { edition } from "./words.js";

/**
 * False where storage is full or switched off.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`bookgen:${key}`, JSON.stringify(value));
    return true;
  } catch (error) {
    return false;
  }
}

/** @param {string} key */
export function recallText(key) {
  try {
    return localStorage.getItem(`bookgen:${key}`);
  } catch (error) {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(recallText(key) || "null");
  } catch (error) {
    return null;
  }
}

/**
 * Pupils can have the same puzzle, in one week or in two.
 * @param {Entry} entry
 */
export function keyOf(entry) {
  return entry.sheet ? `${entry.id}-${entry.sheet}` : entry.id;
}

/**
 * The time since the last move is stored apart, so that a window where nobody plays never writes
 * over another's marks.
 * @param {Entry} entry
 */
export function clockKeyOf(entry) {
  return `${keyOf(entry)}:clock`;
}

/**
 * @param {Entry} entry
 * @returns {Progress | undefined}
 */
export function progressOf(entry) {
  // Release 1 stored a sheet's under the id alone, and showed it on the first sheet with that id.
  const isFirst = () => edition.puzzles.find((each) => each.id === entry.id) === entry;
  const saved = recall(keyOf(entry)) || (entry.sheet && isFirst() ? recall(entry.id) : null);
  const isGrid = (/** @type {any} */ list) => Array.isArray(list) && list.length === entry.givens.length && list.every(Number.isInteger);
  if (!saved || !saved.marks || !isGrid(saved.marks.digits) || !isGrid(saved.marks.notes)) return undefined;
  const { digits, notes, covered } = saved.marks;
  const clock = recall(clockKeyOf(entry));
  return {
    marks: {
      digits: entry.givens.map((given, cell) => given || digits[cell]),
      notes,
      covered: isGrid(covered) ? covered : entry.givens.map(() => 0),
    },
    seconds: Number((clock && clock.since === saved.at ? clock : saved).seconds) || 0,
    past: saved.past || [],
    future: saved.future || [],
    at: Number(saved.at) || 0,
  };
}
