// What a player's notes say of a square. People often note only some of its candidates, so notes
// count only where there is a reason for each digit that they lack.
import { fillingsOf } from "./fillings.js";
import { digitsIn } from "./puzzle.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/**
 * What each empty cell could be by the digits alone.
 * @param {Puzzle} puzzle
 * @param {number[]} digits
 * @returns {Digits[]}
 */
export function unseenIn(puzzle, digits) {
  return digits.map((digit, cell) => (digit > 0 || puzzle.groupsAt[cell].length === 0 ? 0 : puzzle.unseenAt(cell, digits)));
}

/**
 * The place of the first stored step that fills a cell that is still empty, or -1.
 * @param {Step[]} steps
 * @param {number[]} digits
 */
export function goalIn(steps, digits) {
  return steps.findIndex(({ fills }) => fills !== undefined && digits[fills] === 0);
}

/**
 * Each empty cell's notes where they are complete, and otherwise all that it could be by the digits.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 * @returns {Digits[]}
 */
export function candidatesIn(puzzle, { digits, notes, covered, removed }) {
  const { steps = [] } = puzzle.entry;
  const unseen = unseenIn(puzzle, digits);
  const left = unseen.map((all, cell) => (notes[cell] & all ? all & (notes[cell] | ~removed[cell]) : all));
  // A note that never had company is a reminder or a guess, even where it happens to be right.
  const isList = (/** @type {number} */ cell) => notes[cell] & unseen[cell] && digitsIn(notes[cell] | covered[cell] | removed[cell]).length > 1;
  const isInDoubt = (/** @type {number} */ cell) => isList(cell) && left[cell] & ~notes[cell];
  /** @type {(cell: number, impossible: Digits) => boolean} */
  const excuse = (cell, impossible) => {
    const gone = isList(cell) ? left[cell] & impossible & ~notes[cell] : 0;
    left[cell] &= ~gone;
    return gone > 0;
  };
  // The player may have made these steps by hand, or have worked from a cell's own clues.
  for (const { argument } of steps.slice(0, goalIn(steps, digits) + 1)) for (const note of argument ? argument.remove : []) excuse(...note);
  const waiting = new Set(puzzle.clues);
  for (const group of waiting) {
    waiting.delete(group);
    const fillings = group.cells.some(isInDoubt) && fillingsOf(puzzle, group, digits, left);
    for (const [cell, fits] of fillings && fillings.ways.length > 0 ? fillings.fits : []) {
      if (excuse(cell, ~fits)) for (const other of puzzle.groupsAt[cell]) if (other !== group && puzzle.clues.includes(other)) waiting.add(other);
    }
  }
  return left.map((some, cell) => (some & ~notes[cell] ? unseen[cell] : some));
}

/**
 * What All notes gives each cell. Where there are hints, it leaves out what cannot make a cell's sum.
 * @param {Puzzle} puzzle
 * @param {Marks} marks
 */
export function allCandidatesIn(puzzle, marks) {
  const { digits, notes } = marks;
  const unseen = unseenIn(puzzle, digits);
  const all = candidatesIn(puzzle, marks);
  for (const group of puzzle.entry.steps ? puzzle.sums : []) {
    const fillings = fillingsOf(puzzle, group, digits, unseen);
    // A wrong digit may leave a sum no way at all.
    for (const [cell, fits] of fillings && fillings.ways.length > 0 ? fillings.fits : []) all[cell] &= fits;
  }
  return all.map((some, cell) => some | notes[cell]);
}
