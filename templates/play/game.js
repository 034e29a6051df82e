import { History } from "./history.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** One puzzle's digits and notes. */
export class Game extends History {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    super(puzzle);
    this.puzzle = puzzle;
  }

  /** @param {number} cell */
  isGiven(cell) {
    return this.puzzle.entry.givens[cell] > 0;
  }

  /**
   * A digit covers its cell's notes, and itself in those of the cells that see it. 0 takes it away.
   * @param {number} cell
   * @param {number} digit
   */
  write(cell, digit) {
    if (this.isGiven(cell)) return;
    this.change(() => {
      const { digits, notes, covered } = this.marks;
      const old = digits[cell];
      digits[cell] = digit;
      if (old === 0 && digit === 0) notes[cell] = covered[cell] = 0;
      for (const each of [cell, ...this.puzzle.peers[cell]]) {
        const back = digits[each] > 0 ? 0 : covered[each] & this.puzzle.unseenAt(each, digits);
        const gone = digits[each] > 0 ? notes[each] : notes[each] & (1 << digit);
        notes[each] = (notes[each] | back) & ~gone;
        covered[each] = (covered[each] | gone) & ~back;
      }
    });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleNote(cell, digit) {
    this.change(() => {
      if (this.marks.digits[cell] > 0) return;
      this.marks.notes[cell] ^= 1 << digit;
      this.marks.covered[cell] &= ~(1 << digit);
    });
  }

  /** @param {Advice} advice */
  follow({ cell = 0, digit, notes, rubsOut }) {
    if (digit || rubsOut) this.write(cell, digit || 0);
    if (notes) this.change(() => notes.forEach(([each, digits]) => (this.marks.notes[each] = digits)));
  }
}
