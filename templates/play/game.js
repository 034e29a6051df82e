import { allCandidatesIn } from "./candidates.js";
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
      const { digits, notes, covered, removed } = this.marks;
      const old = digits[cell];
      digits[cell] = digit;
      if (old === 0 && digit === 0) notes[cell] = covered[cell] = removed[cell] = 0;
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
      const { digits, notes, covered, removed } = this.marks;
      if (digits[cell] > 0) return;
      const bit = 1 << digit;
      // Taking back a square's only note is a slip of the finger, and says nothing of the square.
      removed[cell] = notes[cell] === bit ? 0 : (removed[cell] & ~bit) | (notes[cell] & bit);
      notes[cell] ^= bit;
      covered[cell] &= ~bit;
    });
  }

  noteAll() {
    this.change(() => {
      const { marks, puzzle } = this;
      const all = allCandidatesIn(puzzle, marks);
      for (const cell of puzzle.cells) if (marks.digits[cell] === 0) this.note(cell, all[cell]);
    });
  }

  /**
   * Makes these the cell's candidates. A note that clashes with a digit is left to the player.
   * @param {number} cell
   * @param {Digits} candidates
   */
  note(cell, candidates) {
    const { digits, notes, removed } = this.marks;
    const unseen = this.puzzle.unseenAt(cell, digits);
    notes[cell] = (notes[cell] & ~unseen) | candidates;
    removed[cell] = (removed[cell] | unseen) & ~notes[cell];
  }

  /** @param {Advice} advice */
  follow({ cell = 0, digit, removals, rubsOut, pencils }) {
    if (digit || rubsOut) this.write(cell, digit || 0);
    if (!removals || !pencils) return;
    this.change(() => {
      for (const [each, { shown, struck }] of pencils) if (struck > 0) this.note(each, shown & ~struck);
    });
  }
}
