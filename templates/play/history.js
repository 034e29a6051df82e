import { clockKeyOf, keyOf, progressOf } from "./progress.js";
import { recall, recallText, remember } from "./storage.js";

/** A book's worth of games must fit in a browser's storage. */
const MOST_CHANGES_STORED = 100;

/** One puzzle's marks and time, with their history. It keeps in step with other tabs. */
export class History {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.key = keyOf(rules.entry);
    this.clockKey = clockKeyOf(rules.entry);
    this.marks = this.blank();
    this.seconds = 0;
    /** @type {number | undefined} How many were shown. Unknown where an earlier release began the puzzle. */
    this.hints = 0;
    /** When the marks were stored. */
    this.at = 0;
    /** @type {Change[]} */
    this.past = [];
    /** @type {Change[]} */
    this.future = [];
    this.isSaved = true;
    /** What was in storage when this last looked. */
    this.stored = "";
    this.catchUp();
  }

  /** @returns {Marks} */
  blank() {
    const givens = this.rules.entry.givens;
    return { digits: [...givens], notes: givens.map(() => 0), covered: givens.map(() => 0), removed: givens.map(() => 0) };
  }

  get solved() {
    return this.rules.isSolved(this.marks.digits);
  }

  get inStorage() {
    return `${recallText(this.key)} ${recallText(this.clockKey)}`;
  }

  /** Takes what another tab has stored. True if that changes the grid. */
  catchUp() {
    const stored = this.inStorage;
    if (stored === this.stored) return false;
    this.stored = stored;
    const before = JSON.stringify(this.marks);
    const { marks, seconds, hints, past, future, at } = progressOf(this.rules.entry) || this;
    Object.assign(this, { marks, seconds, hints, past, future, at });
    return JSON.stringify(this.marks) !== before;
  }

  save() {
    const recent = (/** @type {Change[]} */ changes) => changes.slice(this.solved ? -1 : -MOST_CHANGES_STORED);
    // Release 1's player, in an older copy of the file, would start afresh without `told`.
    const marks = { ...this.marks, told: [] };
    this.at = Date.now();
    this.isSaved = remember(this.key, { marks, seconds: this.seconds, hints: this.hints, past: recent(this.past), future: recent(this.future), at: this.at });
    this.stored = this.inStorage;
  }

  countHint() {
    this.catchUp();
    if (this.hints !== undefined) this.hints += 1;
    this.save();
  }

  /** A second, unless another window has just counted it. */
  tick() {
    const now = Date.now();
    const { counted } = recall(this.clockKey) || {};
    if (this.solved || Math.abs(now - counted) < 900) return;
    this.seconds += 1;
    remember(this.clockKey, { since: this.at, seconds: this.seconds, counted: now });
    this.stored = this.inStorage;
  }

  /**
   * @param {number} cell
   * @returns {Change["cells"][0]}
   */
  stateOf(cell) {
    return [cell, this.marks.digits[cell], this.marks.notes[cell], this.marks.covered[cell], this.marks.removed[cell]];
  }

  /**
   * One step for Undo, unless it changes nothing.
   * @param {() => void} edit
   */
  change(edit) {
    this.catchUp();
    const [before, seconds] = [this.rules.cells.map((cell) => this.stateOf(cell)), this.seconds];
    edit();
    const cells = before.filter((state) => this.stateOf(state[0]).some((value, i) => value !== state[i]));
    if (cells.length === 0 && seconds === this.seconds) return;
    this.past.push(seconds === this.seconds ? { cells } : { cells, seconds });
    this.future = [];
    this.save();
  }

  reset() {
    this.change(() => Object.assign(this, { marks: this.blank(), seconds: 0 }));
  }

  undo() {
    this.catchUp();
    this.travel(this.past, this.future);
  }

  redo() {
    this.catchUp();
    this.travel(this.future, this.past);
  }

  /**
   * @param {Change[]} from
   * @param {Change[]} to
   */
  travel(from, to) {
    const change = from.pop();
    if (!change) return;
    const cells = change.cells.map(([cell]) => this.stateOf(cell));
    to.push(change.seconds === undefined ? { cells } : { cells, seconds: this.seconds });
    const { digits, notes, covered, removed } = this.marks;
    for (const [cell, ...state] of change.cells) [digits[cell], notes[cell], covered[cell], removed[cell] = 0] = state;
    if (change.seconds !== undefined) this.seconds = change.seconds;
    this.save();
  }
}
