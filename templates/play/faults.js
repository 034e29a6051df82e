// The rules that a grid of marks breaks.
import { fitsBlocks } from "./blocks.js";
import { allows, countOf, threesIn } from "./marking.js";
import { NO, OPEN, YES } from "./packed.js";

/** @typedef {import("./marking.js").Marking} Marking */

/** @type {Record<string, string>} The phrase for too many marks, by the place that has them. */
const TOO_MANY = { row: "stars", column: "stars", region: "stars", block: "touching", number: "over", island: "over_island", dot: "fork", crossing: "crossing" };
/** @type {Record<string, string>} A cell is crossed on the way to its star, so too few stars are no fault. */
const TOO_FEW = { number: "under", island: "under_island", dot: "dead_end" };

/**
 * @param {Marking} marking
 * @param {Constraint} constraint
 * @param {number[]} states
 * @returns {Fault[]}
 */
function faultsAt(marking, constraint, states) {
  const { sort, place, marks, blocks } = constraint;
  const line = marks.map((mark) => states[mark]);
  const having = (/** @type {number} */ state) => marks.filter((mark) => states[mark] === state);
  const places = [constraint];
  if (sort === "blocks") return fitsBlocks(line, blocks) ? [] : [{ name: "blocks", marks: [], places }];
  if (sort === "balanced") {
    return [
      ...threesIn(line).map((i) => ({ name: "three", marks: marks.slice(i - 1, i + 2), places: [] })),
      ...[YES, NO].filter((state) => countOf(line, state) * 2 > line.length).map((state) => ({ name: "half", marks: having(state), places })),
    ];
  }
  const drawn = having(YES);
  if (!allows(constraint, drawn.length, Infinity)) {
    // A red number says enough, and most of its lines may be right.
    return [{ name: TOO_MANY[place], marks: TOO_MANY[place].startsWith("over") ? [] : drawn, places: place === "block" ? [] : places }];
  }
  const room = having(OPEN).filter((mark) => states[marking.spotOf[mark].marks[0]] !== NO).length;
  return TOO_FEW[place] && !allows(constraint, drawn.length, drawn.length + room) ? [{ name: TOO_FEW[place], marks: [], places }] : [];
}

/**
 * @param {Marking} marking
 * @param {number[]} states
 * @returns {Fault[]}
 */
export function faultsIn(marking, states) {
  if (marking.isSolved(states)) return [];
  const faults = marking.constraints.flatMap((each) => faultsAt(marking, each, states));
  const twins = marking.equalLines(states);
  if (twins.length > 0) faults.push({ name: "equal", marks: twins.flatMap((each) => each.marks), places: twins });
  const isLoop = marking.whole === "one_loop";
  for (const group of marking.groups(states)) {
    if (!group.every((node) => marking.isKept(node, states)) || (!isLoop && group.length === marking.nodes.length)) continue;
    const marks = group.flatMap((node) => node.marks).filter((mark) => states[mark] === YES);
    faults.push(isLoop ? { name: "early_loop", marks, places: [] } : { name: "cut_off", marks, places: group });
  }
  return faults;
}
