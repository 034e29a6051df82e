import { History } from "./history.js";
import { byId, element, phrase, say } from "./words.js";

/**
 * FNV-1a, as engine/words/lessons.cpp has it.
 * @param {string} text
 */
function checksumOf(text) {
  return new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, 2166136261);
}

/**
 * Straight lines that spell the words of a list. For each word, the marks hold its first and its
 * last cell, counted from 1.
 * @implements {Dragging}
 */
export class Spelling {
  /**
   * @param {Entry} entry
   * @param {Spell} spell
   * @param {UnruledFigure} figure
   */
  constructor(entry, spell, figure) {
    this.entry = entry;
    this.spell = spell;
    this.figure = figure;
    this.keys = "drag.spell_keys";
    this.game = new History({ entry, cells: [...spell.words.keys()], isSolved: (firsts) => firsts.every(Boolean) });
    this.cursor = spell.letters.findIndex(Boolean);
    /** @type {number | undefined} Where the line in hand starts. */
    this.first = undefined;
    /** @type {number | undefined} The word whose first letter is shown. */
    this.hinted = undefined;
    this.message = say("drag.spell_start");
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  centreOf(cell) {
    return [(cell % this.entry.cols) + 0.5, Math.floor(cell / this.entry.cols) + 0.5];
  }

  /** @param {Point} point */
  cellAt([x, y]) {
    const { rows, cols } = this.entry;
    return x < 0 || y < 0 || x >= cols || y >= rows ? undefined : Math.floor(y) * cols + Math.floor(x);
  }

  /** @param {number} cell */
  nameOf(cell) {
    const [x, y] = this.centreOf(cell);
    return phrase("name.cells_in_row", { line: y + 0.5, places: x + 0.5 });
  }

  /**
   * From the cell towards the point, in the nearest of the eight directions, for as long as there
   * are letters. So a finger need not follow a diagonal exactly.
   * @param {number} first
   * @param {Point} point
   */
  lineFrom(first, [x, y]) {
    const [left, top] = this.centreOf(first);
    const angle = Math.round(Math.atan2(y - top, x - left) * 4 / Math.PI) * Math.PI / 4;
    const [across, down] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
    const steps = Math.round(((x - left) * across + (y - top) * down) / (across * across + down * down));
    const cells = [first];
    for (let i = 1; i <= steps; i++) {
      const cell = this.cellAt([left + across * i, top + down * i]);
      if (cell === undefined || !this.spell.letters[cell]) break;
      cells.push(cell);
    }
    return cells;
  }

  /** @param {Point} point */
  press(point) {
    const cell = this.cellAt(point);
    if (cell === undefined || !this.spell.letters[cell]) return;
    this.cursor = cell;
    // A second tap ends a line, unless it is out of line, or the start of a drag.
    this.wasWaiting = this.first !== undefined && this.lineFrom(this.first, this.centreOf(cell)).includes(cell);
    if (!this.wasWaiting) this.first = cell;
    this.pressed = cell;
  }

  /** @param {Point} point */
  drag(point) {
    if (this.pressed === undefined) return;
    const line = this.lineFrom(this.pressed, point);
    if (line.length > 1) this.first = this.pressed;
    this.cursor = line[line.length - 1];
  }

  release() {
    if (this.pressed === undefined) return;
    this.pressed = undefined;
    if (this.cursor !== this.first || this.wasWaiting) this.finishLine();
    else this.message = say("drag.now_last");
  }

  finishLine() {
    const line = this.first === undefined ? [] : this.lineFrom(this.first, this.centreOf(this.cursor));
    this.first = undefined;
    this.message = "";
    if (line.length < 2) return;
    const textOf = (/** @type {number[]} */ cells) => cells.map((cell) => this.spell.letters[cell]).join("");
    const cells = [line, [...line].reverse()].find((each) => this.spell.words.includes(checksumOf(textOf(each))));
    if (!cells) {
      this.message = say("drag.not_listed", { word: textOf(line) });
      return;
    }
    const word = this.spell.words.indexOf(checksumOf(textOf(cells)));
    this.game.change(() => {
      this.game.marks.digits[word] = cells[0] + 1;
      this.game.marks.notes[word] = cells[cells.length - 1] + 1;
    });
    this.message = say("drag.found", { word: textOf(cells), need: this.game.marks.digits.filter((first) => first === 0).length });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Point | undefined} arrow
   */
  actionFor({ key }, arrow) {
    if (arrow) return () => {
      const [x, y] = this.centreOf(this.cursor);
      const cell = this.cellAt([x + arrow[0], y + arrow[1]]);
      this.cursor = cell === undefined ? this.cursor : cell;
      this.message = `${this.spell.letters[this.cursor] || say("play.empty")}: ${this.nameOf(this.cursor)}`;
    };
    if (key === "Escape") return () => this.letGo();
    if (key !== "Enter" && key !== " ") return undefined;
    return () => {
      this.press(this.centreOf(this.cursor));
      this.release();
    };
  }

  /** Each press is about the next word that is still to be found. */
  hint() {
    const left = [...this.spell.words.keys()].filter((word) => this.game.marks.digits[word] === 0);
    const { hinted = -1 } = this;
    this.game.countHint();
    this.hinted = [...left.filter((word) => word > hinted), ...left][0];
    this.first = undefined;
    this.cursor = (this.entry.hints || [])[this.hinted];
    this.message = say("drag.first_letter", { word: this.figure.list[this.hinted], cell: this.nameOf(this.cursor) });
  }

  letGo() {
    Object.assign(this, { first: undefined, pressed: undefined, hinted: undefined, message: "" });
  }

  /** @returns {number[][]} */
  foundLines() {
    const { digits, notes } = this.game.marks;
    return digits.flatMap((first, word) => first > 0 ? [this.lineFrom(first - 1, this.centreOf(notes[word] - 1))] : []);
  }

  lastWords() {
    const used = new Set(this.foundLines().flat());
    const { cols } = this.entry;
    const isLeftwards = /[\u0590-\u08ff]/.test(this.spell.letters.join(""));
    const cells = [...this.spell.letters.keys()].map((cell) => isLeftwards ? cell + cols - 1 - 2 * (cell % cols) : cell);
    const left = cells.filter((cell) => !used.has(cell)).map((cell) => this.spell.letters[cell]).filter(Boolean);
    const word = this.figure.blanks.map((count) => left.splice(0, count).join("")).join(" ");
    return word && say("drag.secret", { word });
  }

  drawing() {
    const { digits } = this.game.marks;
    const { list } = this.figure;
    const order = new Intl.Collator(document.documentElement.lang);
    byId("list").replaceChildren();
    for (const word of [...list.keys()].sort((a, b) => order.compare(list[a], list[b])))
      element(element(byId("list"), "li"), digits[word] > 0 ? "s" : "span", "", list[word]);
    const pointsOf = (/** @type {number[]} */ cells) => cells.map((cell) => this.centreOf(cell));
    /** @type {Drawing} */
    const drawing = {
      lines: this.foundLines().map((cells) => ["found", pointsOf(cells)]),
      rings: this.spell.starters.map((cell) => ["starter", this.centreOf(cell)]),
    };
    if (this.first !== undefined) drawing.lines.push(["held", pointsOf(this.lineFrom(this.first, this.centreOf(this.cursor)))]);
    if (this.hinted !== undefined && digits[this.hinted] === 0) drawing.rings.push(["hinted", this.centreOf((this.entry.hints || [])[this.hinted])]);
    drawing.rings.push(["cursor", this.centreOf(this.cursor)]);
    return drawing;
  }
}
