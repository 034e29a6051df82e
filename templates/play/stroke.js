// What a tap or a drag does to the marks.
import { NO, OPEN, YES } from "./packed.js";

/** @typedef {import("./marking.js").Marking} Marking */

/** In cells. A finger that moves less is still tapping. */
const TAP_SLOP = 0.3;
/** How near a drag must come to a dot, in cells. */
const DOT_REACH = 0.42;

/**
 * @param {Point} a
 * @param {Point} b
 */
function gapBetween(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 * @param {number} limit
 */
function nearestOf(items, measure, limit) {
  const gaps = items.map(measure);
  const least = Math.min(...gaps);
  return least <= limit ? items[gaps.indexOf(least)] : undefined;
}

/**
 * The direction, across or down, that is closest to the way from one point to another.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point}
 */
function mainWay(from, to) {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  return Math.abs(right) >= Math.abs(down) ? [Math.sign(right), 0] : [0, Math.sign(down)];
}

/**
 * The spot that a tap here means.
 * @param {Marking} marking
 * @param {number[]} states
 * @param {Point} point
 */
export function spotNear(marking, states, point) {
  if (marking.token !== "double_line") return nearestOf(marking.spots, ({ at }) => gapBetween(at, point), 0.75);
  if (marking.nodes.some(({ at }) => gapBetween(at, point) < 0.36)) return undefined;
  return nearestOf(marking.spots, ({ from, to, marks: [mark] }) => {
    const within = (/** @type {number} */ axis) => Math.min(Math.max(point[axis], from[axis]), to[axis]);
    // Where two spans cross, the one that has a bridge is more likely meant.
    return gapBetween([within(0), within(1)], point) - (states[mark] === YES ? 0.2 : 0);
  }, 0.6);
}

/**
 * What a tap makes of a spot.
 * @param {Marking} marking
 * @param {number[]} states
 * @param {Spot} spot
 * @param {boolean} isCrossing
 * @returns {Choices}
 */
export function afterTap({ token }, states, { marks: [first, second] }, isCrossing) {
  const now = states[first];
  if (second === undefined) {
    const direct = token === "digit" ? YES : NO;
    const order = token === "star" || token === "digit" ? [OPEN, NO, YES] : [OPEN, YES, NO];
    return new Map([[first, isCrossing ? (now === direct ? OPEN : direct) : order[(order.indexOf(now) + 1) % 3]]]);
  }
  if (isCrossing) return new Map([[first, now === NO ? OPEN : NO], [second, OPEN]]);
  return states[second] === YES ? new Map([[first, OPEN], [second, OPEN]]) : new Map([[now === YES ? second : first, YES]]);
}

/** One press of a finger or the mouse. Its choices are only shown until it ends, so it is one Undo. */
export class Stroke {
  /**
   * @param {Marking} marking
   * @param {number[]} states
   * @param {Point} start
   * @param {boolean} isCrossing
   */
  constructor(marking, states, start, isCrossing) {
    this.marking = marking;
    this.states = states;
    this.start = start;
    this.last = start;
    this.isCrossing = isCrossing;
    this.spot = spotNear(marking, states, start);
    const node = nearestOf(marking.nodes, ({ at }) => gapBetween(at, start), marking.token === "line" ? DOT_REACH : 0.6);
    /** The dots that it has passed, or the island where it began. */
    this.nodes = node ? [node] : [];
    /** @type {Spot[]} Those that it has dragged over. */
    this.trail = [];
    this.isDrag = false;
    /** @type {Choices} */
    this.choices = new Map();
  }

  /** @param {Point} point */
  moveTo(point) {
    if (!this.isDrag && gapBetween(point, this.start) < TAP_SLOP) return;
    const { token } = this.marking;
    if (token === "double_line") this.aimAt(point);
    else if (token === "block") this.stretchTo(point);
    else if (token !== "digit") {
      // A quick hand reports few points, so those between them are made up.
      const { last } = this;
      const count = Math.ceil(gapBetween(last, point) / 0.1);
      for (let i = 1; i <= count; i++) this.pass([last[0] + ((point[0] - last[0]) * i) / count, last[1] + ((point[1] - last[1]) * i) / count]);
    }
    this.last = point;
    if (this.isDrag && token !== "double_line") this.paint();
  }

  /**
   * A bridge goes the way that the hand has left its island. Coming back calls it off.
   * @param {Point} point
   */
  aimAt(point) {
    const [island] = this.nodes;
    if (!island) return;
    const way = gapBetween(island.at, point) > 0.55 ? this.marking.wayFrom(island, mainWay(this.start, point)) : undefined;
    this.isDrag = true;
    this.choices = way ? afterTap(this.marking, this.states, way.spot, this.isCrossing) : new Map();
  }

  /**
   * A run keeps to its row or column, and shrinks when the hand comes back.
   * @param {Point} point
   */
  stretchTo(point) {
    if (!this.spot) return;
    const from = this.spot.at;
    const kept = this.trail.length > 2 ? this.trail.find((each) => each !== this.spot) : undefined;
    const along = mainWay(from, kept ? kept.at : point)[0] === 0 ? 1 : 0;
    const ends = [from[along], Math.floor(point[along]) + 0.5];
    this.trail = this.marking.spots.filter(({ at }) => at[1 - along] === from[1 - along] && at[along] >= Math.min(...ends) && at[along] <= Math.max(...ends));
    if (this.trail.length > 1) this.isDrag = true;
  }

  /** @param {Point} point */
  pass(point) {
    const { marking, nodes, trail } = this;
    if (marking.nodes.length === 0) {
      const spot = nearestOf(marking.spots, ({ at }) => gapBetween(at, point), 0.5);
      if (!spot || spot === this.spot) return;
      trail.push(spot);
      this.isDrag = true;
      return;
    }
    const dot = marking.nodes.find(({ at }) => gapBetween(at, point) <= DOT_REACH);
    if (!dot || dot === nodes[nodes.length - 1]) return;
    if (dot === nodes[nodes.length - 2]) {
      nodes.pop();
      trail.pop();
      return;
    }
    // A drag that began halfway along a side comes from that side's other end.
    if (nodes.length === 0 && this.spot && this.spot.nodes.includes(dot)) nodes.push(...this.spot.nodes.filter((each) => each !== dot));
    const side = marking.spots.find((each) => each.nodes.includes(dot) && each.nodes.includes(nodes[nodes.length - 1]));
    // After a cut corner it goes on from here, with no way back.
    this.nodes = side ? [...nodes, dot] : [dot];
    if (side) trail.push(side);
    if (side) this.isDrag = true;
  }

  /** The first spot decides whether a drag draws or rubs out. It leaves other marks as they are. */
  paint() {
    const { marking, states, isCrossing } = this;
    const spots = marking.nodes.length === 0 && this.spot ? [this.spot, ...this.trail] : this.trail;
    const marks = spots.map((spot) => spot.marks[0]);
    const ink = isCrossing || marking.token === "star" ? NO : YES;
    const [from, to] = states[marks[0]] === ink ? [ink, OPEN] : [OPEN, ink];
    this.choices = new Map(marks.filter((mark) => states[mark] === from).map((mark) => [mark, to]));
  }

  /** What it does if it ends now. */
  outcome() {
    return this.isDrag || !this.spot ? this.choices : afterTap(this.marking, this.states, this.spot, this.isCrossing);
  }
}
