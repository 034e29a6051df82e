// One puzzle's progress, as every release has stored it.
import { recall } from "./storage.js";
import { edition } from "./words.js";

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
  const { digits, notes, covered, removed } = saved.marks;
  const orNone = (/** @type {any} */ list) => (isGrid(list) ? list : entry.givens.map(() => 0));
  const clock = recall(clockKeyOf(entry));
  return {
    marks: {
      digits: entry.givens.map((given, cell) => given || digits[cell]),
      notes,
      covered: orNone(covered),
      removed: orNone(removed),
    },
    seconds: Number((clock && clock.since === saved.at ? clock : saved).seconds) || 0,
    hints: Number.isInteger(saved.hints) ? saved.hints : undefined,
    past: saved.past || [],
    future: saved.future || [],
    at: Number(saved.at) || 0,
  };
}

/**
 * A mode outlasts its puzzle, but pupils who share a device each have their own.
 * @param {Entry} entry
 */
export function keyOfMode(entry) {
  return `${entry.input === "type" ? "noting" : "crossing"}${entry.sheet && `-${entry.sheet}`}`;
}
