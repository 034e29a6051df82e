import { enclosedPath, ruleChart, tintPatches } from "./backdrop.js";
import { Margins } from "./margins.js";
import { NO, OPEN, YES } from "./packed.js";
import { drawn, lettered } from "./sketch.js";
import { nodeName, spotReading } from "./spot_names.js";
import { linePath, squarePath, tokenOf } from "./tokens.js";
import { numberLines } from "./view.js";
import { byId, label } from "./words.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("./marking.js").Marking} Marking */

/** @type {Record<string, CellSizes>} By token. */
const CHART_CELL = {
  star: { toFit: 20, least: 14, scrolling: 32 },
  digit: { toFit: 20, least: 14, scrolling: 32 },
  block: { toFit: 16, least: 11, scrolling: 26 },
  line: { toFit: 26, least: 18, scrolling: 38 },
  double_line: { toFit: 20, least: 14, scrolling: 32 },
};

/** A grid of marks on the page. Everything is measured in cells. */
export class Chart {
  /** @param {Marking} marking */
  constructor(marking) {
    const { rows, cols, name, figure, sketch } = marking.entry;
    const root = byId("board");
    root.className = `chart of-${marking.token}${figure && figure.patches ? " tinted" : ""}`;
    root.replaceChildren();
    this.marking = marking;
    // The outer sides of a grid of dots need room for a finger too.
    const rim = (this.rim = sketch && sketch.hasDots ? 0.4 : 0.05);
    const { left, top } = (this.margins = new Margins(root, marking, rim));
    this.width = left + cols + 2 * rim;
    this.height = top + rows + 2 * rim;
    this.zoom = new Zoom(marking.entry, this, CHART_CELL[marking.token]);
    document.body.style.setProperty("--before", String(left / this.width));
    numberLines("row-numbers", rows, (i) => (top + rim + i + 0.5) / this.height);
    numberLines("column-numbers", cols, (i) => (left + rim + i + 0.5) / this.width);

    this.svg = drawn(root, "svg", { class: "field", viewBox: `${-rim} ${-rim} ${cols + 2 * rim} ${rows + 2 * rim}`, role: "application", "aria-label": name, "aria-describedby": "keys" });
    const layer = () => drawn(this.svg, "g", { "aria-hidden": "true" });
    const ground = layer();
    drawn(drawn(ground, "pattern", { id: "hatch", width: 0.2, height: 0.2, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" }), "rect", { width: 0.05, height: 0.2 });
    if (figure && figure.patches) tintPatches(ground, marking, figure.patches);
    this.under = layer();
    this.hovered = drawn(layer(), "path", { class: "hovered" });
    if (!figure) ruleChart(layer(), marking);
    const spots = drawn(this.svg, "g", {});
    this.spots = new Map(marking.spots.map((spot) => [spot, this.addSpot(spots, spot)]));
    this.ghosts = layer();
    if (figure) ruleChart(layer(), marking);
    /** The dots, discs and numbers, by their constraints. */
    this.clues = new Map(sketch ? marking.constraints.filter((each) => each.place !== "crossing").map((each) => [each, this.addClue(each, sketch)]) : []);
    this.over = layer();
  }

  /**
   * @param {Element} parent
   * @param {Spot} spot
   */
  addSpot(parent, spot) {
    const node = drawn(parent, "g", { role: "button", id: `spot-${spot.marks[0]}` });
    drawn(node, "path", { class: "area", d: this.areaOf(spot) });
    const token = this.marking.token === "digit" ? lettered(node, spot.at, "", 0.6) : drawn(node, "path", {});
    return { node, token, shown: "" };
  }

  /**
   * @param {Constraint} constraint
   * @param {UnruledFigure} sketch
   */
  addClue(constraint, { letters, discs, hasDots }) {
    const [cx, cy] = constraint.at;
    const isNode = this.marking.nodes.includes(constraint);
    const spots = new Set(constraint.marks.map((mark) => `spot-${this.marking.spotOf[mark].marks[0]}`));
    const node = drawn(this.svg, "g", isNode ? { role: "img", "aria-label": nodeName(constraint), "aria-describedby": [...spots].join(" ") } : { "aria-hidden": "true" });
    const letter = letters.find(([x, y]) => x === cx && y === cy);
    const isDisc = letter && discs.includes(Math.floor(cy) * this.marking.entry.cols + Math.floor(cx));
    drawn(node, "circle", { cx, cy, ...(isDisc ? { class: "disc", r: 0.42 } : !letter && hasDots ? { class: "dot", r: 0.065 } : { class: "halo", r: 0.33 }) });
    if (letter) lettered(node, constraint.at, letter[2], 0.54);
    return node;
  }

  /** @param {Spot} spot */
  areaOf(spot) {
    return spot.nodes.length > 0 ? linePath(spot) : squarePath(spot.at);
  }

  /** @param {Spot | undefined} spot The one under the mouse. */
  hover(spot) {
    this.hovered.setAttribute("d", spot ? this.areaOf(spot) : "");
  }

  /** @param {Scene} scene */
  show(scene) {
    const { marking } = this;
    const { states, faults, advice, cursor, solved } = scene;
    const wrong = new Set(faults.flatMap((fault) => fault.marks.map((mark) => marking.spotOf[mark])));
    if (advice && advice.wrong) wrong.add(advice.wrong);
    const broken = new Set(faults.flatMap((fault) => fault.places));
    byId("board").classList.toggle("solved", solved);
    // One line under a hint's two would look like three.
    const isReplaced = (/** @type {Spot} */ spot) => advice !== undefined && advice.choices.get(spot.marks[1]) === YES;
    for (const spot of marking.spots) this.showSpot(spot, states, wrong.has(spot) ? "wrong" : isReplaced(spot) ? "replaced" : "");
    for (const [each, node] of this.clues) node.setAttribute("class", broken.has(each) ? "wrong" : !solved && marking.isKept(each, states) ? "done" : "");
    const lit = new Set(advice ? advice.cells : []);
    const isAtCursor = (/** @type {Constraint} */ line) => !advice && !solved && scene.isBegun && line.marks.includes(cursor.marks[0]);
    this.margins.show(states, broken, (line) => (line.marks.every((mark) => lit.has(mark)) ? "lit" : isAtCursor(line) ? "near" : ""));
    this.showGround(scene, wrong, broken);
    this.showGhosts(scene);
    this.showCursor(scene);
  }

  /**
   * @param {Spot} spot
   * @param {number[]} states
   * @param {string} look A class.
   */
  showSpot(spot, states, look) {
    const { marking } = this;
    const parts = /** @type {ReturnType<Chart["addSpot"]>} */ (this.spots.get(spot));
    const own = spot.marks.map((mark) => states[mark]);
    if (parts.shown === `${own} ${look}`) return;
    parts.shown = `${own} ${look}`;
    const [shape, path] = tokenOf(marking.token, spot, own);
    if (marking.token === "digit") parts.token.textContent = this.digitOf(own[0]);
    else parts.token.setAttribute("d", path);
    parts.token.setAttribute("class", `${shape || "entered"}${marking.entry.givens[spot.marks[0]] ? " given" : ""} ${look}`);
    parts.node.setAttribute("aria-label", spotReading(marking, spot, states));
  }

  /** @param {number} state */
  digitOf(state) {
    return label([OPEN, NO, YES].indexOf(state));
  }

  /**
   * What lies under the marks: the places of a hint, and those where a rule is broken.
   * @param {Scene} scene
   * @param {Set<Spot>} wrong
   * @param {Set<Constraint>} broken
   */
  showGround({ states, advice, solved }, wrong, broken) {
    const { marking, under } = this;
    const { figure, givens } = marking.entry;
    const fill = (/** @type {string} */ name, /** @type {number[]} */ cells) => drawn(under, "path", { class: name, d: cells.map((cell) => squarePath(marking.centreOf(cell))).join("") });
    under.replaceChildren();
    if (marking.token === "digit") fill("fixed", marking.cells.filter((cell) => givens[cell]));
    if (solved && marking.whole === "one_loop") drawn(under, "path", { class: "enclosed", d: enclosedPath(marking.spots.filter(({ marks }) => states[marks[0]] === YES)) });
    if (advice && advice.cells.length > 0) {
      // A tint would be lost among coloured patches, so there the rest of the grid fades.
      if (figure && figure.patches) fill("veil", marking.cells.filter((cell) => !advice.cells.includes(cell)));
      else fill("lit", advice.cells);
    }
    for (const [cx, cy] of advice ? advice.points : []) drawn(under, "circle", { class: "lit", cx, cy, r: marking.token === "double_line" ? 0.62 : 0.4 });
    if (figure) fill("clash", [...[...wrong], ...[...broken].filter((each) => each.sort !== "blocks")].flatMap((each) => each.marks));
    else if (advice && advice.wrong) drawn(under, "path", { class: "blamed", d: linePath(advice.wrong) });
  }

  /**
   * The marks that a hint would make.
   * @param {Scene} scene
   */
  showGhosts({ states, advice }) {
    const { marking, ghosts } = this;
    ghosts.replaceChildren();
    if (!advice || advice.wrong) return;
    for (const mark of advice.folded) drawn(ghosts, "path", { class: "cross folded", d: tokenOf(marking.token, marking.spotOf[mark], [NO])[1] });
    for (const spot of new Set([...advice.choices.keys()].map((mark) => marking.spotOf[mark]))) {
      const own = spot.marks.map((mark) => advice.choices.get(mark) || states[mark]);
      const [shape, d] = tokenOf(marking.token, spot, own);
      (shape ? drawn(ghosts, "path", { d }) : lettered(ghosts, spot.at, this.digitOf(own[0]), 0.6)).setAttribute("class", `${shape} ghost`);
    }
  }

  /** @param {Scene} scene */
  showCursor({ cursor, run }) {
    const { over, stop: before } = this;
    const parts = this.spots.get(/** @type {Spot} */ (cursor));
    /** @type {SVGElement | undefined} The one element of the grid that Tab stops at. */
    this.stop = parts ? parts.node : /** @type {SVGElement} */ (this.clues.get(/** @type {Constraint} */ (cursor)));
    this.stop.setAttribute("tabindex", "0");
    if (before && before !== this.stop) {
      if (document.activeElement === before) this.focus();
      before.removeAttribute("tabindex");
    }
    over.replaceChildren();
    const [cx, cy] = cursor.at;
    if (parts) drawn(over, "path", { class: "cursor", d: squarePath(cursor.at, 0.9) });
    else drawn(over, "circle", { class: "cursor", cx, cy, r: this.marking.token === "line" ? 0.24 : 0.52 });
    if (!run) return;
    // Clear of the finger.
    const [x, y] = [Math.min(Math.max(run.at[0], 0.7), this.marking.entry.cols - 0.7), run.at[1] + (run.at[1] < 2.5 ? 1.8 : -1.8)];
    drawn(over, "circle", { class: "badge", cx: x, cy: y, r: 0.65 });
    lettered(over, [x, y], run.length, 0.75).setAttribute("class", "badge");
  }

  focus() {
    if (this.stop) this.stop.focus({ preventScroll: true });
  }

  /**
   * Scrolls no further than it takes to show a point, clear of the tallies.
   * @param {Point} point
   */
  reveal(point) {
    const scroller = byId("scroller");
    const [box, frame] = [this.svg.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const cell = box.width / (this.marking.entry.cols + 2 * this.rim);
    /** @type {(at: number, start: number, length: number, covered: number) => number} */
    const shift = (at, start, length, covered) => {
      const place = start + (at + this.rim) * cell;
      return Math.min(place - (covered + 1.5) * cell, Math.max(0, place + 1.5 * cell - length));
    };
    scroller.scrollBy(shift(point[0], box.left - frame.left, scroller.clientWidth, this.margins.left), shift(point[1], box.top - frame.top, scroller.clientHeight, this.margins.top));
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const box = this.svg.getBoundingClientRect();
    const cell = box.width / (this.marking.entry.cols + 2 * this.rim);
    return [(clientX - box.left) / cell - this.rim, (clientY - box.top) / cell - this.rim];
  }
}
