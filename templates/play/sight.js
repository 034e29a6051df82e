import { digitsIn, unionOf } from "./puzzle.js";
import { allOf, label, oneOf, phrase, say, semicolons } from "./words.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** The grid as the player has it, and the words for what follows from it. */
export class Sight {
  /**
   * @param {Puzzle} puzzle
   * @param {Marks} marks
   */
  constructor(puzzle, { digits, notes }) {
    this.puzzle = puzzle;
    this.digits = digits;
    /** @type {Digits[]} What each empty cell could be by the digits alone. */
    this.unseen = digits.map((digit, cell) => (digit > 0 || puzzle.groupsAt[cell].length === 0 ? 0 : puzzle.unseenAt(cell, digits)));
    /** @type {Digits[]} And by its notes, where it has any. */
    this.options = this.unseen.map((unseen, cell) => unseen & (notes[cell] || unseen));
  }

  /** @param {number[]} cells */
  emptyOf(cells) {
    return cells.filter((cell) => this.digits[cell] === 0);
  }

  /** @param {number[]} cells */
  optionsOf(cells) {
    return unionOf(cells.map((cell) => this.options[cell]));
  }

  /**
   * What the empty cells of a sum must still make.
   * @param {{cells: number[], target: number}} sum
   */
  needOf({ cells, target }) {
    return cells.reduce((need, cell) => need - this.digits[cell], target);
  }

  /**
   * Those that are still to be made.
   * @param {Note[]} removals
   */
  pending(removals) {
    return removals.map(([cell, digits]) => /** @type {Note} */ ([cell, digits & this.options[cell]])).filter((note) => note[1] > 0);
  }

  /**
   * Every phrase gets the same names, so that a language can use whichever its grammar needs.
   * @param {string} key
   * @param {{group?: Group, cells?: number[], digits?: Digits, grid?: number}} subject
   * @param {Record<string, string | number>} [more]
   * @param {number} [count]
   */
  tell(key, { group, cells = [], digits = 0, grid = group && group.grid }, more = {}, count = digitsIn(digits).length) {
    const isNamed = group && group.grid === grid;
    return say(key, {
      digits: allOf(digitsIn(digits).map(label)),
      cell: this.puzzle.name(cells.slice(0, 1), grid, isNamed),
      cells: this.puzzle.name(cells, grid, isNamed),
      ...(group && { group: group.name, in_group: group.in_name, other: group.name, in_other: group.in_name }),
      ...more,
    }, count);
  }

  /** @param {Digits} digits */
  anyOf(digits) {
    return oneOf(digitsIn(digits).map(label));
  }

  /**
   * "That rules out 2 at row 1, column 3."
   * @param {Note[]} removals
   * @param {number} grid
   */
  rulesOut(removals, grid) {
    const parts = [...new Set(removals.map((note) => note[1]))].map((digits) => {
      const cells = removals.filter((note) => note[1] === digits).map((note) => note[0]);
      return phrase("step.digits_at", { digits: allOf(digitsIn(digits).map(label)), cells: this.puzzle.name(cells, grid) });
    });
    return say("step.rules_out", { list: semicolons(parts) });
  }

  /**
   * "1 or 4 at row 1, column 3"
   * @param {Note[]} removals
   * @param {number} grid
   */
  whatStays(removals, grid) {
    const stays = (/** @type {Note} */ [cell, digits]) => this.options[cell] & ~digits;
    return semicolons([...new Set(removals.map(stays))].map((digits) => {
      const cells = removals.filter((note) => stays(note) === digits).map((note) => note[0]);
      return phrase("step.digits_at", { digits: this.anyOf(digits), cells: this.puzzle.name(cells, grid) });
    }));
  }

  /**
   * @param {string[]} sentences
   * @param {Note[]} removals
   * @param {number[]} lit
   * @param {number} grid
   * @returns {Advice}
   */
  narrowing(sentences, removals, lit, grid) {
    const notes = removals.map(([cell, digits]) => /** @type {Note} */ ([cell, this.options[cell] & ~digits]));
    return { text: sentences.filter(Boolean).join(" "), cells: [...lit, ...notes.map((note) => note[0])], cell: notes[0][0], grid, notes };
  }

  /**
   * @param {string[]} sentences
   * @param {number} cell
   * @param {number} digit
   * @param {number[]} lit
   * @param {number} [grid]
   * @returns {Advice}
   */
  placing(sentences, cell, digit, lit, grid) {
    return { text: sentences.filter(Boolean).join(" "), cells: [...lit, cell], cell, grid, digit };
  }
}
