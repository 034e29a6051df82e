import { tell } from "./shell.js";
import { byId, element } from "./words.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("./board.js").Board} Board */

/** @type {Record<string, CellSizes>} A cell with a clue in its corner, or with many notes, needs more. */
const CELL = {
  plain: { toFit: 24, least: 17, scrolling: 34 },
  crowded: { toFit: 28, least: 20, scrolling: 42 },
  caged: { toFit: 30, least: 24, scrolling: 42 },
  wide: { toFit: 46, least: 36, scrolling: 58 },
};

/** Under a clue, in a cell of the usual size. */
const MOST_FIGURES_NOTED = 15;

/**
 * Fills the ruler of rows or that of columns.
 * @param {string} id
 * @param {number} count
 * @param {(index: number) => number} placeOf As a share of the ruler's length.
 */
export function numberLines(id, count, placeOf) {
  byId(id).replaceChildren();
  for (let i = 0; i < count; i++) element(byId(id), "span", "", i + 1).style.setProperty("--at", `${100 * placeOf(i)}%`);
}

/** Keeps what matters on the screen: the squares in hand, their numbers, and the whole message. */
export class View {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.scroller = byId("scroller");
    const { entry } = board.puzzle;
    const isWide = entry.numbers.join("").length > MOST_FIGURES_NOTED;
    this.zoom = new Zoom(entry, board, board.isCaged ? (isWide ? CELL.wide : CELL.caged) : board.notesAcross > 3 ? CELL.crowded : CELL.plain);
  }

  /**
   * @param {string} message
   * @param {number[]} cells The last matters most.
   * @param {number | undefined} grid The one whose rows and columns get their numbers.
   */
  show(message, cells, grid) {
    document.body.classList.toggle("counting", grid !== undefined);
    this.number(grid || 0);
    tell(message);
    this.zoom.fit();
    this.reveal(cells);
    this.reveal(cells.slice(-1));
  }

  /** @param {number} grid */
  number(grid) {
    const { rows, cols, digits, border, grids, figure } = this.board.puzzle.entry;
    const [top, left] = grids[grid] || [border, border];
    /** @type {(id: string, first: number, count: number, extent: number) => void} */
    const rule = (id, first, count, extent) => numberLines(id, grids.length > 1 ? digits : count - first, (i) => (figure.margin + (first + i) * figure.pitch + 0.5) / extent);
    rule("row-numbers", top, rows, this.board.height);
    rule("column-numbers", left, cols, this.board.width);
  }

  /**
   * Scrolls no further than it takes, with part of the next square to show that there is more.
   * @param {number[]} cells
   */
  reveal(cells) {
    const boxes = cells.map((cell) => this.board.squares[cell].getBoundingClientRect());
    const frame = this.scroller.getBoundingClientRect();
    const ruler = byId("row-numbers").offsetWidth;
    /** @type {(starts: number[], from: number, length: number) => number} */
    const shift = (starts, from, length) => {
      const [first, last] = [Math.min(...starts), Math.max(...starts) + boxes[0].width];
      const spare = Math.max(0, Math.min(1.1 * boxes[0].width, (length - ruler - (last - first)) / 2));
      return Math.min(first - spare - from - ruler, Math.max(0, last + spare - from - length));
    };
    this.scroller.scrollBy(
      shift(boxes.map((box) => box.left), frame.left, this.scroller.clientWidth),
      shift(boxes.map((box) => box.top), frame.top, this.scroller.clientHeight)
    );
  }
}
