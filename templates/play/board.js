import { digitsIn } from "./puzzle.js";
import { clueInWords } from "./reading.js";
import { element, label, phrase, say, semicolons, write } from "./words.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** The grid on the page: an ARIA grid of cells, under its lines. */
export class Board {
  /**
   * @param {HTMLElement} root
   * @param {Puzzle} puzzle
   * @param {(cell: number) => void} onChoose
   */
  constructor(root, puzzle, onChoose) {
    const { rows, cols, name } = puzzle.entry;
    this.root = root;
    this.puzzle = puzzle;
    this.notesAcross = puzzle.entry.digits > 9 ? 4 : 3;
    const { pitch, margin } = puzzle.entry.figure;
    // In cells, with the room between and round them.
    this.width = 1 + pitch * (cols - 1) + 2 * margin;
    this.height = 1 + pitch * (rows - 1) + 2 * margin;
    this.isCaged = puzzle.entry.figure.labels.some((each) => each[1] === "clue");
    /** Between notes, in figures. */
    this.noteGap = puzzle.entry.numbers.some((number) => String(number).length > 1) ? 0.8 : 0.3;
    root.style.setProperty("--note-gap", `${this.noteGap / 2}em`);
    root.style.setProperty("--notes", String(this.notesAcross));
    root.className = puzzle.entry.figure.paths.dashed ? "dashed-cages" : "";
    root.replaceChildren();
    const grid = element(root, "div");
    grid.setAttribute("role", "grid");
    grid.setAttribute("aria-label", name);
    /** @type {HTMLElement[]} */
    this.squares = [];
    /** @type {string[]} The marks that each square has on it. */
    this.shown = [];
    for (let row = 0; row < rows; row++) {
      const line = element(grid, "div");
      line.setAttribute("role", "row");
      for (let col = 0; col < cols; col++) this.squares.push(this.addSquare(line, row * cols + col, onChoose));
    }
    this.addFigure();
  }

  /**
   * @param {HTMLElement} line
   * @param {number} cell
   * @param {(cell: number) => void} onChoose
   */
  addSquare(line, cell, onChoose) {
    const inPlay = this.puzzle.groupsAt[cell].length > 0;
    const square = element(line, "div", "cell");
    square.setAttribute("role", "gridcell");
    if (!inPlay) return square;
    square.dataset.cell = String(cell);
    square.classList.toggle("given", this.puzzle.entry.givens[cell] > 0);
    square.classList.toggle("caged", this.isCaged);
    element(square, "span", "digit");
    element(square, "span", "pencil");
    square.addEventListener("click", () => onChoose(cell));
    return square;
  }

  addFigure() {
    const { cols, figure } = this.puzzle.entry;
    for (const [ground, cells] of Object.entries(figure.ground)) {
      for (const cell of cells) this.squares[cell].classList.add(ground);
    }
    for (const [cell, place, text, down, right] of figure.labels) {
      // A square in play has its clues in its accessible name, so there they are only drawn.
      const isDrawn = this.puzzle.groupsAt[cell].length > 0;
      const clue = element(this.squares[cell], "span", place, isDrawn ? "" : text);
      if (isDrawn) clue.dataset.clue = text;
      clue.style.setProperty("--length", String(text.length));
      clue.style.translate = `${right * 122}% ${down * 122}%`;
    }
    const { width, height } = this;
    for (const [name, value] of Object.entries({ cols, pitch: figure.pitch, margin: figure.margin })) {
      document.body.style.setProperty(`--${name}`, String(value));
    }
    // Only numbers and our own names go into this markup.
    const lines = Object.entries(figure.paths).map(([name, path]) => `<path class="${name}" d="${path}"/>`).join("");
    this.root.insertAdjacentHTML("beforeend", `<svg viewBox="${-figure.margin} ${-figure.margin} ${width} ${height}" preserveAspectRatio="none" aria-hidden="true">${lines}</svg>`);
  }

  /**
   * @param {Game} game
   * @param {{selected: number, wrong: Set<number>, equal: number, advice?: Advice}} lights `equal` is the digit to light everywhere, or 0.
   */
  show(game, { selected, wrong, equal, advice }) {
    const { cells: lit = [], around = [], pencils = new Map() } = advice || /** @type {Partial<Advice>} */ ({});
    const related = lit.length > 0 ? [] : this.puzzle.cluesAt(selected).flatMap((group) => group.cells);
    this.root.classList.toggle("solved", game.solved);
    for (const cell of this.puzzle.cells) {
      const square = this.squares[cell];
      const notes = game.marks.notes[cell];
      square.tabIndex = cell === selected ? 0 : -1;
      square.classList.toggle("related", related.includes(cell));
      square.classList.toggle("equal", equal > 0 && game.marks.digits[cell] === equal);
      square.classList.toggle("around", around.includes(cell));
      square.classList.toggle("hinted", lit.includes(cell));
      square.classList.toggle("wrong", wrong.has(cell));
      square.setAttribute("aria-selected", String(cell === selected));
      square.setAttribute("aria-invalid", String(wrong.has(cell)));
      this.showMarks(game, cell, pencils.get(cell) || { shown: notes, used: notes & (1 << equal), struck: 0 });
    }
  }

  /**
   * @param {Game} game
   * @param {number} cell
   * @param {Pencil} small The player's notes, or for as long as it shows, a hint's candidates.
   */
  showMarks(game, cell, { shown, used, struck }) {
    const { puzzle, notesAcross } = this;
    const square = this.squares[cell];
    const [digit, own] = [game.marks.digits[cell], game.marks.notes[cell]];
    const state = [digit, own, shown, used, struck].join();
    if (this.shown[cell] === state) return;
    this.shown[cell] = state;
    const [pen, pencil] = square.children;
    write(pen, label(digit));
    pencil.replaceChildren();
    // The player's own stay in sight, even those that a hint has no use for.
    const notes = digitsIn(shown | own);
    for (const note of notes) {
      const has = (/** @type {Digits} */ digits) => (digits >> note) & 1;
      const mark = element(pencil, "span", [has(struck) && "struck", has(used) && "used", !has(own) && "lent", !has(shown) && "spent"].filter(Boolean).join(" "));
      write(mark, label(note));
      pencil.append(" ");
      mark.style.gridArea = `${Math.ceil(note / notesAcross)} / ${((note - 1) % notesAcross) + 1}`;
    }
    square.style.setProperty("--crowding", String(Math.sqrt(notes.reduce((width, note) => width + label(note).length + this.noteGap, 1))));
    square.setAttribute("aria-readonly", String(game.isGiven(cell)));
    const content = digit > 0 ? label(digit) : shown > 0 ? `${say("play.notes")} ${digitsIn(shown).map(label).join(" ")}` : phrase("play.empty");
    const clues = puzzle.cluesAt(cell).filter((group) => !puzzle.houses.includes(group)).map((group) => clueInWords(group, (each) => puzzle.name([each])));
    square.setAttribute("aria-label", semicolons([`${puzzle.name([cell])}: ${content}`, ...clues]));
  }
}
