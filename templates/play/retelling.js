import { clueAdvice, waysSentence } from "./clues.js";
import { blockSum, houseSum, lineTotal } from "./totals.js";

/** @typedef {import("./sight.js").Sight} Sight */

/**
 * A stored step, with what is left of it on the player's grid.
 * @typedef {object} Telling
 * @property {Sight} sight
 * @property {Argument} argument
 * @property {Group[]} groups
 * @property {number[]} empty Those of its cells that still are.
 * @property {(...reasons: string[]) => Advice} conclude
 */

/**
 * Where in its house the step's digits still fit.
 * @param {Telling} telling
 */
function places({ sight, argument, groups, empty, conclude }) {
  const cells = empty.filter((cell) => sight.options[cell] & argument.digits);
  return conclude(sight.tell(`step.${argument.family}`, { group: groups[0], cells, digits: sight.optionsOf(cells) & argument.digits, grid: argument.grid }));
}

/** @param {Telling} telling */
function afterWays({ sight, argument, groups, conclude }) {
  const advice = conclude(waysSentence(sight, groups[0]), argument.reason);
  return { ...advice, cells: [...groups[0].cells, ...advice.cells] };
}

/** @param {Telling} telling */
function chain({ sight, argument, conclude }) {
  const { links, reason } = argument;
  if (!links.every(([cell, digit]) => (sight.options[cell] >> digit) & 1)) return undefined;
  const advice = conclude();
  const around = links.flatMap(([, , group]) => (group < 0 ? [] : sight.puzzle.entry.groups[group].cells));
  const named = links.map(([cell, digit]) => /** @type {Note} */ ([cell, 1 << digit]));
  // Its reason ends with what it rules out.
  return { ...advice, text: reason, cells: [...named.map((note) => note[0]), ...advice.cells], around, digits: 0, named };
}

/**
 * By family, for those whose words depend on the grid. Nothing where the player's marks have broken
 * the pattern.
 * @type {Record<string, (telling: Telling) => Advice | undefined>}
 */
const retellings = {
  naked_subset: places,
  hidden_subset: places,
  common_peer: places,
  cage_claim: afterWays,
  required_digit: afterWays,
  house_sum: houseSum,
  block_sum: blockSum,
  line_total: lineTotal,
  line_product: lineTotal,
  chain,
  leftovers: ({ sight, argument, conclude }) => conclude(argument.reason, argument.remove.length > 0 ? sight.tell("play.why.unmatched", {}) : ""),
  view_distance: ({ sight, argument, groups: [view], conclude }) => {
    const seen = view.seen[argument.cells[0] === view.cells[0] ? 0 : 1];
    return conclude(argument.reason, sight.tell("play.why.distance", {}, { bound: view.cells.length + 1 - seen }));
  },
  two_signs: ({ sight, argument, empty, conclude }) => {
    if (empty.length < argument.cells.length) return undefined;
    const [cell, ...both] = argument.cells;
    const isAbove = sight.puzzle.groupsAt[cell].some((sign) => sign.shape === "less" && sign.cells[0] === both[0]);
    const names = { both: sight.puzzle.name(both), options: sight.anyOf(sight.optionsOf(both)) };
    return conclude(sight.tell(isAbove ? "step.two_signs_above" : "step.two_signs_below", { cells: [cell] }, names));
  },
};

/**
 * The step in words that are true of the player's grid, which has all that the step needs.
 * @param {Sight} sight
 * @param {Step} step
 * @returns {Advice | undefined}
 */
export function retell(sight, { fills, argument }) {
  if (!argument) return undefined;
  const { family, reason, focus, grid } = argument;
  const { groups: allGroups, solution = [] } = sight.puzzle.entry;
  const groups = argument.groups.map((index) => allGroups[index]);
  const removals = sight.pending(argument.remove);
  // A fish names the lines that its digit is confined in, and then those that lose it.
  const subjects = family === "fish" ? groups.slice(0, groups.length / 2) : family === "leftovers" || family === "hidden_house" ? groups : groups.slice(0, 1);
  const grounds = { cells: focus, around: subjects.flatMap((group) => group.cells), digits: argument.digits, grid };
  const conclude = (/** @type {string[]} */ ...reasons) =>
    fills === undefined ? sight.narrowing([...reasons, sight.rulesOut(removals, grid)], removals, grounds) : sight.placing(reasons, fills, solution[fills], grounds);
  if (family in retellings) return retellings[family]({ sight, argument, groups, empty: sight.emptyOf(argument.cells), conclude });
  if (reason) return conclude(reason);
  return groups.length > 0 ? clueAdvice(sight, groups[0], removals) : undefined;
}
