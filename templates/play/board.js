import { digitsIn } from "./puzzle.js";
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
    root.style.setProperty("--note-gap", puzzle.entry.numbers.some((number) => String(number).length > 1) ? "0.4em" : "0.15em");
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
      clue.style.translate = `${right * 122}% ${down * 122}%`;
    }
    const { width, height } = this;
    for (const [name, value] of Object.entries({ cols, width, height, pitch: figure.pitch, margin: figure.margin })) {
      document.body.style.setProperty(`--${name}`, String(value));
    }
    // Only numbers and our own names go into this markup.
    const lines = Object.entries(figure.paths).map(([name, path]) => `<path class="${name}" d="${path}"/>`).join("");
    this.root.insertAdjacentHTML("beforeend", `<svg viewBox="${-figure.margin} ${-figure.margin} ${width} ${height}" preserveAspectRatio="none" aria-hidden="true">${lines}</svg>`);
  }

  /**
   * @param {Game} game
   * @param {number} selected
   * @param {Set<number>} wrong
   * @param {number[]} lit
   */
  show(game, selected, wrong, lit) {
    const related = lit.length > 0 ? [] : this.puzzle.cluesAt(selected).flatMap((group) => group.cells);
    this.root.classList.toggle("solved", game.solved);
    for (const cell of this.puzzle.cells) {
      const square = this.squares[cell];
      square.tabIndex = cell === selected ? 0 : -1;
      square.classList.toggle("related", related.includes(cell));
      square.classList.toggle("hinted", lit.includes(cell));
      square.classList.toggle("wrong", wrong.has(cell));
      square.setAttribute("aria-selected", String(cell === selected));
      square.setAttribute("aria-invalid", String(wrong.has(cell)));
      this.showMarks(game, cell);
    }
  }

  /**
   * @param {Game} game
   * @param {number} cell
   */
  showMarks(game, cell) {
    const square = this.squares[cell];
    const state = `${game.marks.digits[cell]} ${game.marks.notes[cell]}`;
    if (this.shown[cell] === state) return;
    this.shown[cell] = state;
    const digit = game.marks.digits[cell];
    const notes = digitsIn(game.marks.notes[cell]);
    const [pen, pencil] = square.children;
    write(pen, label(digit));
    pencil.replaceChildren();
    for (const note of notes) {
      const mark = element(pencil, "span");
      write(mark, label(note));
      pencil.append(" ");
      mark.style.gridArea = `${Math.ceil(note / this.notesAcross)} / ${((note - 1) % this.notesAcross) + 1}`;
    }
    square.setAttribute("aria-readonly", String(game.isGiven(cell)));
    const content = digit > 0 ? label(digit) : notes.length > 0 ? `${say("play.notes")} ${notes.map(label).join(" ")}` : phrase("play.empty");
    const clues = this.puzzle.cluesAt(cell).filter((group) => !this.puzzle.houses.includes(group)).map((group) => this.puzzle.clueName(group));
    square.setAttribute("aria-label", semicolons([`${this.puzzle.name([cell])}: ${content}`, ...clues]));
  }
}
