import { hasBlocks } from "./blocks.js";
import { NO, OPEN, Packed, YES } from "./packed.js";

/** @type {Constraint["sort"][]} In the engine's order. Its stacked count is a plain one here. */
const SORTS = ["count", "count", "blocks", "balanced"];
/** @type {Constraint["place"][]} */
const PLACES = ["row", "column", "region", "block", "number", "dot", "island", "crossing"];

/**
 * @param {number[]} line
 * @param {number} state
 */
export function countOf(line, state) {
  return line.filter((each) => each === state).length;
}

/**
 * Whether it allows a total from one number to another.
 * @param {Constraint} constraint
 * @param {number} least
 * @param {number} most
 */
export function allows({ totals }, least, most) {
  return totals.some((each) => each >= least && each <= most);
}

/**
 * The middle ones of three alike.
 * @param {number[]} line
 */
export function threesIn(line) {
  return [...line.keys()].filter((i) => line[i] !== OPEN && line[i - 1] === line[i] && line[i + 1] === line[i]);
}

/**
 * @param {Packed} packed
 * @returns {Constraint}
 */
function readConstraint(packed) {
  const [code, at, bits, marks] = [packed.number(), packed.point(), packed.number(), packed.list()];
  const sort = SORTS[Math.floor(code / PLACES.length)];
  const totals = [...bits.toString(2)].reverse().flatMap((bit, i) => (bit === "1" ? [i] : []));
  return { sort, place: PLACES[code % PLACES.length], at, totals, marks, blocks: sort === "blocks" ? packed.list() : [] };
}

/** A puzzle of marks: where they go, and the rules over them. */
export class Marking {
  /** @param {Entry} entry */
  constructor(entry) {
    const cycle = /** @type {Cycle} */ (entry.cycle);
    this.entry = entry;
    this.token = cycle.token;
    this.whole = cycle.whole;
    this.cells = [...entry.givens.keys()];
    this.constraints = new Packed(cycle.constraints).all(readConstraint);
    /** @type {Constraint[][]} By mark. */
    this.constraintsOf = this.cells.map(() => []);
    for (const each of this.constraints) for (const mark of each.marks) this.constraintsOf[mark].push(each);
    /** The dots or islands. There are none where the marks are in cells. */
    this.nodes = this.constraints.filter((each) => each.place === "dot" || each.place === "island");
    /** @type {Spot[]} */
    this.spots = [];
    const ends = new Packed(cycle.spots).all((packed) => [packed.point(), packed.point()]);
    /** By mark. */
    this.spotOf = this.cells.map((mark) => {
      const [from, to] = ends[mark] || [this.centreOf(mark), this.centreOf(mark)];
      if (!ends[mark] || String(ends[mark]) !== String(ends[mark - 1])) {
        const nodes = ends[mark] ? this.constraintsOf[mark].slice(0, 2) : [];
        this.spots.push({ from, to, at: [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], marks: [], nodes });
      }
      const spot = this.spots[this.spots.length - 1];
      spot.marks.push(mark);
      return spot;
    });
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  centreOf(cell) {
    return [(cell % this.entry.cols) + 0.5, Math.floor(cell / this.entry.cols) + 0.5];
  }

  /**
   * The spot that leaves a dot or an island in this direction, and what is at its other end.
   * @param {Constraint} node
   * @param {Point} way
   */
  wayFrom(node, way) {
    const spot = node.marks.map((mark) => this.spotOf[mark]).find(({ at }) => way.every((step, axis) => Math.sign(at[axis] - node.at[axis]) === step));
    return spot && { spot, node: spot.nodes[spot.nodes[0] === node ? 1 : 0] };
  }

  /**
   * Whether it holds as it stands, with no need of crosses.
   * @param {Constraint} constraint
   * @param {number[]} states
   */
  isKept(constraint, states) {
    const line = constraint.marks.map((mark) => states[mark]);
    if (constraint.sort === "blocks") return hasBlocks(line, constraint.blocks);
    if (constraint.sort === "count") return constraint.totals.includes(countOf(line, YES));
    return [YES, NO].every((state) => countOf(line, state) * 2 === line.length) && threesIn(line).length === 0;
  }

  /**
   * The sets of dots or islands that lines join. One without a line is in none.
   * @param {number[]} states
   */
  groups(states) {
    const seen = new Set();
    return this.nodes.flatMap((first) => {
      if (seen.has(first)) return [];
      const group = new Set([first]);
      for (const node of group) {
        seen.add(node);
        for (const mark of node.marks) if (states[mark] === YES) for (const end of this.spotOf[mark].nodes) group.add(end);
      }
      return group.size > 1 ? [[...group]] : [];
    });
  }

  /**
   * The full lines that have a twin, where the rules forbid that.
   * @param {number[]} states
   */
  equalLines(states) {
    if (this.whole !== "unequal_lines") return [];
    const full = this.constraints.filter(({ marks }) => marks.every((mark) => states[mark] !== OPEN));
    const texts = full.map(({ place, marks }) => place + marks.map((mark) => states[mark]));
    return full.filter((_, i) => texts.indexOf(texts[i]) !== texts.lastIndexOf(texts[i]));
  }

  /**
   * By the rules alone, since the file may have no answer.
   * @param {number[]} states
   */
  isSolved(states) {
    if (!this.constraints.every((each) => this.isKept(each, states))) return false;
    if (this.nodes.length === 0) return this.equalLines(states).length === 0;
    const groups = this.groups(states);
    return groups.length === 1 && (this.whole === "one_loop" || groups[0].length === this.nodes.length);
  }
}
