/* exported Game, remember, recall */

/**
 * Storage can be full or switched off; the game then lasts until the page is closed.
 * @param {string} key
 * @param {unknown} value
 */
function remember(key, value) {
  try {
    localStorage.setItem(`bookgen:${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn("Progress cannot be saved", error);
  }
}

/**
 * @param {string} key
 * @returns {any}
 */
function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`bookgen:${key}`) || "null");
  } catch (error) {
    return null;
  }
}

/** One puzzle's digits and notes, with their history. */
class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    const saved = recall(puzzle.entry.id) || {};
    /** @type {Marks} */
    this.marks = this.fits(saved.marks) ? saved.marks : this.blank();
    puzzle.entry.givens.forEach((digit, cell) => {
      if (digit > 0) this.marks.digits[cell] = digit;
    });
    this.seconds = Number(saved.seconds) || 0;
    /** @type {Marks[]} */
    this.past = [];
    /** @type {Marks[]} */
    this.future = [];
  }

  /** @returns {Marks} */
  blank() {
    const givens = this.puzzle.entry.givens;
    return { digits: [...givens], notes: givens.map(() => 0), told: [] };
  }

  /** @param {any} marks */
  fits(marks) {
    const size = this.puzzle.entry.givens.length;
    const isGrid = (/** @type {any} */ list) => Array.isArray(list) && list.length === size && list.every(Number.isInteger);
    return Boolean(marks) && isGrid(marks.digits) && isGrid(marks.notes) && Array.isArray(marks.told);
  }

  get solved() {
    return this.puzzle.isSolved(this.marks.digits);
  }

  /** @param {number} cell */
  isGiven(cell) {
    return this.puzzle.entry.givens[cell] > 0;
  }

  save() {
    remember(this.puzzle.entry.id, { marks: this.marks, seconds: this.seconds });
  }

  /**
   * One step for Undo, unless it changes nothing.
   * @param {(marks: Marks) => void} edit
   */
  change(edit) {
    const before = JSON.stringify(this.marks);
    edit(this.marks);
    if (JSON.stringify(this.marks) === before) return;
    this.past.push(JSON.parse(before));
    this.future = [];
    this.save();
  }

  /**
   * A digit also leaves the notes of the cells that it rules out. 0 empties the cell.
   * @param {Marks} marks
   * @param {number} cell
   * @param {number} digit
   */
  write(marks, cell, digit) {
    if (this.isGiven(cell)) return;
    marks.digits[cell] = digit;
    marks.notes[cell] = 0;
    for (const peer of this.puzzle.peers(cell)) marks.notes[peer] &= ~(1 << digit);
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleNote(cell, digit) {
    this.change((marks) => {
      if (marks.digits[cell] === 0) marks.notes[cell] ^= 1 << digit;
    });
  }

  reset() {
    this.seconds = 0;
    this.change((marks) => Object.assign(marks, this.blank()));
  }

  /**
   * @param {Marks[]} from
   * @param {Marks[]} to
   */
  travel(from, to) {
    const marks = from.pop();
    if (!marks) return;
    to.push(this.marks);
    this.marks = marks;
    this.save();
  }
}
