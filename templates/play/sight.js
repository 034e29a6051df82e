import { candidatesIn, unseenIn } from "./candidates.js";
import { digitsIn, unionOf } from "./puzzle.js";
import { allOf, label, oneOf, phrase, say, semicolons } from "./words.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** The grid as the player has it, and the words for what follows from it. */
export class Sight {
  /**
   * @param {Puzzle} puzzle
   * @param {Marks} marks
   */
  constructor(puzzle, marks) {
    const { solution = [] } = puzzle.entry;
    this.puzzle = puzzle;
    this.digits = marks.digits;
    this.notes = marks.notes;
    this.unseen = unseenIn(puzzle, marks.digits);
    /** What each empty cell could be. Notes that have lost their answer count as incomplete, and not as wrong. */
    this.options = candidatesIn(puzzle, marks).map((some, cell) => ((some >> solution[cell]) & 1 ? some : this.unseen[cell]));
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
   * @param {Grounds} grounds
   * @returns {Advice}
   */
  narrowing(sentences, removals, grounds) {
    const cells = [...grounds.cells, ...removals.map((note) => note[0])];
    return { ...grounds, text: sentences.filter(Boolean).join(" "), cells, cell: removals[0][0], removals };
  }

  /**
   * @param {string[]} sentences
   * @param {number} cell
   * @param {number} digit
   * @param {Grounds} grounds
   * @returns {Advice}
   */
  placing(sentences, cell, digit, grounds) {
    return { ...grounds, text: sentences.filter(Boolean).join(" "), cells: [...grounds.cells, cell], named: [[cell, 1 << digit]], cell, digit };
  }

  /**
   * The candidates that a hint rests on, whether or not the player has noted them.
   * @param {Advice} advice
   * @returns {Map<number, Pencil>}
   */
  pencilsFor({ cells, around = [], digits = 0, named = [], removals = [] }) {
    const at = (/** @type {Note[]} */ notes, /** @type {number} */ cell) => unionOf(notes.filter((note) => note[0] === cell).map((note) => note[1]));
    return new Map(this.emptyOf([...cells, ...around]).map((cell) => {
      const shown = this.options[cell] & (cells.includes(cell) || digits === 0 ? ~0 : digits | this.notes[cell]);
      const struck = at(removals, cell);
      return [cell, { shown, used: shown & (digits | at(named, cell)) & ~struck, struck }];
    }));
  }
}
