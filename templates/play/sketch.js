import { byId, edition } from "./words.js";
import { Zoom } from "./zoom.js";

/** @type {Record<string, CellSizes>} A finger need not hit a maze's cell, only come near it. */
const SKETCH_CELL = { letters: { toFit: 16, least: 16, scrolling: 24 }, walls: { toFit: 8, least: 8, scrolling: 16 } };

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function drawn(parent, tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  parent.append(node);
  return node;
}

/**
 * Type of this size, centred on a point.
 * @param {Element} parent
 * @param {Point} centre
 * @param {string | number} text
 * @param {number} size
 */
export function lettered(parent, [x, y], text, size) {
  // Browsers round the measures of very small type, so it is set large and scaled down.
  const node = drawn(parent, "text", { transform: `translate(${x} ${y + size * 0.34}) scale(${size / 62})` });
  node.textContent = String(text);
  return node;
}

/** A figure without ruled cells, and the player's lines under it. Everything is measured in cells. */
export class Sketch {
  /**
   * @param {Entry} entry
   * @param {UnruledFigure} figure
   */
  constructor(entry, figure) {
    const { width, height, above, below } = figure;
    this.figure = figure;
    this.height = above + height + below;
    this.zoom = new Zoom(entry, { width, height: this.height }, figure.letters.length > 0 ? SKETCH_CELL.letters : SKETCH_CELL.walls);
    document.body.classList.remove("counting");
    const root = byId("board");
    root.className = "";
    root.replaceChildren();
    this.svg = drawn(root, "svg", { class: "sketch", viewBox: `0 ${-above} ${width} ${this.height}`, tabindex: 0,
      role: "application", "aria-label": entry.name, "aria-describedby": "keys" });
    this.lines = drawn(this.svg, "g", {});
    drawn(this.svg, "path", { class: figure.letters.length > 0 ? "frame" : "walls", d: figure.walls });
    const letters = drawn(this.svg, "g", { "aria-hidden": "true" });
    for (const [x, y, text] of figure.letters) lettered(letters, [x, y], text, 0.62);
    for (const mark of figure.marks) this.addMark(mark);
    this.rings = drawn(this.svg, "g", {});
  }

  /** @param {Mark} mark */
  addMark({ x, y, size, picture, isArrow }) {
    if (picture >= 0) drawn(this.svg, "image", { href: edition.pictures[picture], x: x - size / 2, y: y - size / 2, width: size, height: size });
    else if (isArrow) drawn(this.svg, "path", { class: "arrow", d: `M${x} ${y + size / 2}l${size / 2} ${-size * 0.8}h${-size}z` });
    else drawn(this.svg, "circle", { class: "arrow", cx: x, cy: y, r: size * 0.3 });
  }

  /**
   * Each has a class and its points.
   * @param {[string, Point[]][]} lines
   * @param {[string, Point][]} rings
   */
  show(lines, rings) {
    this.lines.replaceChildren();
    for (const [name, points] of lines) drawn(this.lines, "path", { class: name, d: `M${points[0].join(" ")}L${points.map((each) => each.join(" ")).join("L")}` });
    this.rings.replaceChildren();
    for (const [name, [cx, cy]] of rings) drawn(this.rings, "circle", { class: name, cx, cy, r: name === "head" ? 0.3 : 0.46 });
    this.zoom.fit();
  }

  /** Scrolls to the last of the rings. */
  reveal() {
    if (this.rings.lastElementChild && this.zoom.fit()) this.rings.lastElementChild.scrollIntoView({ block: "center", inline: "center" });
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const box = this.svg.getBoundingClientRect();
    return [(clientX - box.left) / box.width * this.figure.width, (clientY - box.top) / box.height * this.height - this.figure.above];
  }
}
