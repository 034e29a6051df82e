import { finishedBlocks, hasBlocks } from "./blocks.js";
import { drawn, lettered } from "./sketch.js";
import { starPath } from "./tokens.js";
import { phrase } from "./words.js";

/** @typedef {import("./marking.js").Marking} Marking */

/** From one of a tally's numbers to the next, in cells. */
const TALLY_PITCH = 0.68;

/** What stands above a grid of marks and before it: a heading, or tallies that stay in view as it scrolls. */
export class Margins {
  /**
   * @param {HTMLElement} root
   * @param {Marking} marking
   * @param {number} rim The room round the grid itself.
   */
  constructor(root, marking, rim) {
    const { rows, cols, figure } = marking.entry;
    const { tallies = [], stars = 0, heading = "" } = /** @type {Partial<Figure>} */ (figure || {});
    const room = (/** @type {number[][]} */ lists) => Math.max(1, ...lists.map((each) => each.length)) * TALLY_PITCH + 0.2;
    this.marking = marking;
    /** In cells. */
    this.left = tallies.length > 0 ? room(tallies.slice(0, rows)) : 0;
    this.top = tallies.length > 0 ? room(tallies.slice(rows)) : stars || heading ? cols * 0.075 : 0;
    /** @type {{band: Element, numbers: Element[]}[]} For each row, and then each column. */
    this.tallies = [];
    if (this.top === 0) return;
    const above = drawn(root, "svg", { class: "above", viewBox: `${-rim} ${-this.top} ${cols + 2 * rim} ${this.top}` });
    if (tallies.length === 0) {
      this.addHeading(above, stars, heading || phrase("cycle.stars"));
      return;
    }
    const before = drawn(root, "svg", { class: "before", viewBox: `${-this.left} ${-rim} ${this.left} ${rows + 2 * rim}` });
    // Each square's name has its numbers.
    for (const svg of [above, before, drawn(root, "svg", { class: "nook", viewBox: `0 0 ${this.left} ${this.top}` })]) svg.setAttribute("aria-hidden", "true");
    this.tallies = tallies.map((tally, i) => {
      const [isRow, line] = [i < rows, i < rows ? i : i - rows];
      const svg = isRow ? before : above;
      const box = isRow ? { x: -this.left, y: line + 0.04, width: this.left - 0.04, height: 0.92 } : { x: line + 0.04, y: -this.top, width: 0.92, height: this.top - 0.04 };
      const band = drawn(svg, "rect", { ...box, rx: 0.14 });
      const numbers = (tally.length > 0 ? tally : [0]).map((number, place, all) => {
        const off = (place + 0.5 - all.length) * TALLY_PITCH - 0.1;
        const text = lettered(svg, isRow ? [off, line + 0.5] : [line + 0.5, off], number, 0.58);
        // Two figures are set narrow, or they would run into their neighbours.
        if (isRow && number > 9) for (const [name, value] of [["textLength", "56"], ["lengthAdjust", "spacingAndGlyphs"]]) text.setAttribute(name, value);
        return text;
      });
      return { band, numbers };
    });
  }

  /**
   * @param {Element} svg
   * @param {number} stars
   * @param {string} words
   */
  addHeading(svg, stars, words) {
    const [size, y] = [this.top * 0.52, -this.top * 0.45];
    for (let i = 0; i < stars; i++) drawn(svg, "path", { class: "star given", d: starPath([(i * 1.3 + 0.65) * size, y], size * 0.62) });
    lettered(svg, [stars > 0 ? (stars * 1.3 + 0.3) * size : 0, y], words, size).setAttribute("class", "heading");
    svg.setAttribute("role", "img");
    svg.setAttribute("aria-label", `${stars > 0 ? `${stars} ★ ` : ""}${words}`);
  }

  /**
   * @param {number[]} states
   * @param {Set<Constraint>} broken
   * @param {(line: Constraint) => string} lightOf The class of its band.
   */
  show(states, broken, lightOf) {
    this.tallies.forEach(({ band, numbers }, i) => {
      const constraint = this.marking.constraints[i];
      const { marks, blocks } = constraint;
      const line = marks.map((mark) => states[mark]);
      const first = hasBlocks(line, blocks) ? numbers.length : finishedBlocks(line, blocks);
      const last = numbers.length - finishedBlocks([...line].reverse(), [...blocks].reverse());
      const isBroken = broken.has(constraint);
      band.setAttribute("class", `band ${isBroken ? "wrong" : lightOf(constraint)}`);
      numbers.forEach((text, place) => text.setAttribute("class", isBroken ? "wrong" : place < first || place >= last ? "done" : ""));
    });
  }
}
