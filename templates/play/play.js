import { Board } from "./board.js";
import { Game } from "./game.js";
import { adviceFor, secondPress, wrongDigitIn } from "./hints.js";
import { labelKeypad } from "./keypad.js";
import { Puzzle } from "./puzzle.js";
import { clueReading } from "./reading.js";
import { isTicked, Shell } from "./shell.js";
import { View } from "./view.js";
import { byId, digitFor, say } from "./words.js";

/** @typedef {import("./contents.js").Contents} Contents */

/**
 * A puzzle that is played by typing: the selection, what the keys do, and the message.
 * @extends {Shell<Game>}
 */
export class Play extends Shell {
  /**
   * @param {Entry} entry
   * @param {Contents} contents
   */
  constructor(entry, contents) {
    const puzzle = new Puzzle(entry);
    super(entry, contents, new Game(puzzle));
    this.board = new Board(byId("board"), puzzle, (cell) => {
      this.select(cell);
      this.focus();
    });
    this.view = new View(this.board);
    this.zoom = this.view.zoom;
    this.selected = puzzle.cells[puzzle.cells.length - 1];
    this.selections = 0;
    /** @type {number | undefined} The square that the selection has just moved on from. */
    this.filled = undefined;
    /** @type {Advice | undefined} */
    this.advice = undefined;
    /** @type {{text: string, cell: number, time: number, changed: boolean} | undefined} What was just typed. */
    this.typed = undefined;

    Object.assign(this.actions, {
      notes: () => {
        this.switchMode(!this.noting);
        this.select(this.selected);
      },
      "all-notes": () => {
        if (this.game.solved) return;
        this.game.noteAll();
        this.select(this.selected, { advice: { text: say("play.noted_all"), cells: [] } });
      },
      clear: () => this.clear(),
      undo: () => this.travel(() => this.game.undo()),
      redo: () => this.travel(() => this.game.redo()),
      reset: () => {
        this.game.reset();
        this.select(this.selected, { advice: { text: say("play.was_reset"), cells: [] } });
      },
      cage: () => this.show(clueReading(this.game, this.selected)),
    });
    if (entry.solution) this.actions.hint = () => this.hint();
    labelKeypad(puzzle, () => this.offerButtons((key) => digitFor(key) > 0));
    this.select(this.nextEmpty());
  }

  get noting() {
    return this.mode;
  }

  nextEmpty() {
    const empty = this.game.puzzle.cells.filter((cell) => this.game.marks.digits[cell] === 0);
    return [...empty.filter((cell) => cell > this.selected), ...empty, this.selected][0];
  }

  focus() {
    this.board.squares[this.selected].focus({ preventScroll: true });
  }

  /**
   * @param {number} cell
   * @param {{filled?: number, advice?: Advice}} [after]
   */
  select(cell, after = {}) {
    const { filled, advice } = after;
    Object.assign(this, { selected: cell, selections: this.selections + 1, typed: undefined, filled });
    this.show(advice);
    if (byId("board").contains(document.activeElement)) this.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionFor(event) {
    const key = event.key.toLowerCase();
    if (/^[-0-9]$/.test(key)) return () => this.type(key);
    if (digitFor(key) > 0) return () => this.enter(digitFor(key));
    /** @type {Record<string, [number, number]>} */
    const arrows = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };
    return key in arrows && event.target !== byId("chooser") ? () => this.move(...arrows[key]) : undefined;
  }

  /** @param {number} digit */
  enter(digit) {
    const { game, selected } = this;
    if (game.solved) return;
    if (this.noting) game.toggleNote(selected, digit);
    else game.write(selected, digit);
    if (this.noting || game.isGiven(selected)) this.select(selected);
    else this.select(this.nextEmpty(), { filled: selected });
  }

  clear() {
    if (this.game.solved) return;
    const cell = this.filled === undefined ? this.selected : this.filled;
    this.game.write(cell, 0);
    this.select(cell);
  }

  /**
   * Characters that come hard on each other make one number, where the grid has that number.
   * @param {string} character
   */
  type(character) {
    const { game, typed } = this;
    const labels = game.puzzle.entry.numbers.map(String);
    const goesOn = typed && Date.now() - typed.time < 900 && labels.some((each) => each.startsWith(typed.text + character));
    const { text: before, cell, changed } = goesOn ? typed : { text: "", cell: this.selected, changed: false };
    if (game.solved) return;
    if (changed) game.undo();
    if (goesOn) this.select(cell);
    const [text, last] = [before + character, game.past[game.past.length - 1]];
    if (labels.includes(text)) this.enter(labels.indexOf(text) + 1);
    else if (text === "0") this.clear();
    this.typed = { text, cell, time: Date.now(), changed: game.past[game.past.length - 1] !== last };
  }

  /**
   * Steps over black cells, and stops at the edge.
   * @param {number} down
   * @param {number} right
   */
  move(down, right) {
    const { entry, groupsAt } = this.game.puzzle;
    let [row, col] = [Math.floor(this.selected / entry.cols) + down, (this.selected % entry.cols) + right];
    const isInside = () => row >= 0 && row < entry.rows && col >= 0 && col < entry.cols;
    while (isInside() && groupsAt[row * entry.cols + col].length === 0) [row, col] = [row + down, col + right];
    this.select(isInside() ? row * entry.cols + col : this.selected);
    this.focus();
  }

  /**
   * Goes to a square that Undo or Redo changes, which might be out of view.
   * @param {() => void} action
   */
  travel(action) {
    const { game } = this;
    const { digits, notes } = JSON.parse(JSON.stringify(game.marks));
    action();
    const changed = (/** @type {number[]} */ before, /** @type {number[]} */ now) => game.puzzle.cells.filter((cell) => before[cell] !== now[cell]);
    this.select([...changed(digits, game.marks.digits), ...changed(notes, game.marks.notes), this.selected][0]);
  }

  hint() {
    const { game, advice: shown } = this;
    const { solution, steps } = game.puzzle.entry;
    if (!solution || game.solved) return;
    if (shown && shown.cell !== undefined) {
      game.follow(shown);
      this.select(shown.cell);
      return;
    }
    game.countHint();
    const advice = steps ? adviceFor(game) : wrongDigitIn(game);
    if (!advice || advice.cell === undefined) {
      this.show({ text: say("play.all_right"), cells: [] });
      return;
    }
    advice.text += ` ${secondPress(game, advice)}`;
    this.select(advice.cell, { advice });
  }

  /** Takes in what another tab has done, which may leave a hint out of date. */
  catchUp() {
    if (this.game.catchUp()) this.select(this.selected);
    this.showTime();
  }

  news() {
    const { puzzle, marks, solved } = this.game;
    return !solved && puzzle.isFull(marks.digits) ? say("play.not_yet") : super.news();
  }

  redraw() {
    this.show(this.advice);
  }

  /** @param {Advice} [advice] */
  show(advice) {
    const { puzzle, marks } = this.game;
    const { selected, filled } = this;
    this.advice = advice;
    const wrong = isTicked("show-clashes") ? puzzle.clashes(marks.digits) : new Set();
    if (advice && advice.rubsOut) wrong.add(advice.cell);
    const lit = advice ? advice.cells : [];
    // The selection has moved on from a digit that was just written, and that is the one to look for.
    const equal = isTicked("show-equal") && lit.length === 0 && !this.game.solved ? marks.digits[filled === undefined ? selected : filled] : 0;
    this.board.show(this.game, { selected, wrong, equal, advice });
    this.showButtons(advice !== undefined);
    byId("notes").setAttribute("aria-pressed", String(this.noting));
    byId("digits").classList.toggle("noting", this.noting);
    const grid = advice && lit.length > 0 ? puzzle.place(selected, advice.grid).grid : undefined;
    this.view.show(advice ? advice.text : this.news(), [...(advice && advice.around ? advice.around : []), ...lit, ...(filled === undefined ? [] : [filled]), selected], grid);
  }
}
