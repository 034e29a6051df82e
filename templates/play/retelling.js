import { beyondFillings, clueAdvice, waysSentence } from "./clues.js";
import { fillingsOf } from "./fillings.js";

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
 * Some empty cells must add up to so much.
 * @param {Telling} telling
 * @param {string[]} reasons
 * @param {number[]} cells
 * @param {number} target
 */
function total({ sight, argument }, reasons, cells, target) {
  const { focus, grid } = argument;
  if (cells.length === 0) return undefined;
  if (cells.length === 1) return sight.placing(reasons, cells[0], target, focus, grid);
  /** @type {Group} */
  const sum = { shape: "cage", name: "", in_name: "", grid, cells, op: "+", target, seen: [0, 0] };
  const removals = beyondFillings(sight, fillingsOf(sight.puzzle, sum, sight.digits, sight.options));
  return removals.length > 0 ? sight.narrowing([...reasons, sight.rulesOut(removals, grid)], removals, focus, grid) : undefined;
}

/** @param {Telling} telling */
function houseSum(telling) {
  const { sight, argument, groups } = telling;
  const area = groups.flatMap((house) => house.cells);
  const isInside = (/** @type {number} */ cell) => area.includes(cell);
  const whole = groups.length * sight.puzzle.allDigits.reduce((a, b) => a + b);
  const need = sight.needOf({ cells: area, target: whole });
  const innies = isInside(argument.cells[0]);
  const cages = sight.puzzle.sums.filter((cage) => {
    const empty = sight.emptyOf(cage.cells);
    return empty.some(isInside) && (!innies || empty.every(isInside));
  });
  const caged = sight.emptyOf(cages.flatMap((cage) => cage.cells));
  const cells = innies ? sight.emptyOf(area).filter((cell) => !caged.includes(cell)) : caged.filter((cell) => !isInside(cell));
  const known = cages.reduce((sum, cage) => sum + sight.needOf(cage), 0);
  const remainder = Math.abs(need - known);
  const subject = { group: groups[0], cells, grid: argument.grid };
  const left = need < whole ? sight.tell("step.house_sum_left", subject, { need }) : "";
  return total(telling, [argument.reason, left, sight.tell(innies ? "step.innies" : "step.outies", subject, { known, remainder })], cells, remainder);
}

/** @param {Telling} telling */
function blockSum(telling) {
  const { sight, argument, groups, empty } = telling;
  const runs = new Set([...groups, ...argument.cells.slice(groups.length).flatMap((cell) => sight.puzzle.groupsAt[cell])]);
  const isAcross = (/** @type {Group} */ run) => run.cells[1] - run.cells[0] === 1;
  const [across, down] = [true, false].map((wanted) => [...runs].filter((run) => isAcross(run) === wanted).reduce((sum, run) => sum + sight.needOf(run), 0));
  // Those that stick out, with the ones on the side of the larger total first.
  const isLarger = (/** @type {number} */ cell) => Number(isAcross(groups[argument.cells.indexOf(cell)]) === across >= down);
  const cells = sight.emptyOf(argument.cells.slice(0, groups.length)).sort((a, b) => isLarger(b) - isLarger(a));
  if (cells.length === 0) return undefined;
  const [first, second] = [cells[0], cells[cells.length - 1]];
  const remainder = Math.abs(across - down);
  const key = cells.length === 1 ? "step.block_one" : isLarger(first) === isLarger(second) ? "step.block_pair" : "step.block_difference";
  const name = (/** @type {number[]} */ some) => sight.puzzle.name(some);
  const reasons = [
    sight.tell("step.block_totals", { cells }, { block: name(empty), across, down }),
    sight.tell(key, { cells }, { first: name([first]), second: name([second]), remainder }),
  ];
  return key === "step.block_difference" ? telling.conclude(...reasons) : total(telling, reasons, cells, remainder);
}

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
  chain: ({ sight, argument, conclude }) => {
    const isWhole = argument.links.every(([cell, digit]) => (sight.options[cell] >> digit) & 1);
    // Its reason ends with what it rules out.
    return isWhole ? { ...conclude(), text: argument.reason } : undefined;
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
  const conclude = (/** @type {string[]} */ ...reasons) =>
    fills === undefined
      ? sight.narrowing([...reasons, sight.rulesOut(removals, grid)], removals, focus, grid)
      : sight.placing(reasons, fills, solution[fills], focus, grid);
  if (family in retellings) return retellings[family]({ sight, argument, groups, empty: sight.emptyOf(argument.cells), conclude });
  if (reason) return conclude(reason);
  return groups.length > 0 ? clueAdvice(sight, groups[0], removals) : undefined;
}
