// Steps that add up whole lines, houses or blocks, with their working as the player's grid has it.
import { beyondFillings, fillingsSentences, joinedBy, waysSentence } from "./clues.js";
import { fillingsOf } from "./fillings.js";
import { refutation } from "./suppositions.js";
import { allOf, numeral } from "./words.js";

/** @typedef {import("./retelling.js").Telling} Telling */

/** @type {Digits} Bit 0 stands for no digit, so an argument about this shows none round its cells. */
const NO_DIGIT = 1;

/**
 * @param {number[]} values
 * @param {string} [operation]
 */
function totalOf(values, operation = "+") {
  return values.reduce((all, value) => (operation === "+" ? all + value : all * value), operation === "+" ? 0 : 1);
}

/**
 * "7 + 12 = 19". A line may break in it.
 * @param {number[]} values
 * @param {string} [operation]
 */
function reckoning(values, operation = "+") {
  const total = numeral(totalOf(values, operation));
  return values.length > 1 ? `${joinedBy(values, operation).replace(/\u00a0(?=[\d(])/g, " ")}\u00a0=\u00a0${total}` : total;
}

/**
 * Some empty cells must add up to so much.
 * @param {Telling} telling
 * @param {string[]} reasons
 * @param {number} target
 * @param {Grounds} grounds Its cells are those.
 */
function total({ sight, argument: { grid } }, reasons, target, grounds) {
  const { cells } = grounds;
  if (cells.length === 0) return undefined;
  // Nothing here rests on the candidates of the cells round them.
  const lit = { ...grounds, grid, digits: NO_DIGIT };
  if (cells.length === 1) return sight.placing(reasons, cells[0], target, lit);
  /** @type {Group} */
  const sum = { shape: "cage", name: "", in_name: "", grid, cells, op: "+", target, seen: [0, 0] };
  const fillings = fillingsOf(sight.puzzle, sum, sight.digits, sight.options);
  const all = beyondFillings(sight, fillings);
  if (all.length === 0) return undefined;
  const ways = fillingsSentences(sight, sum, fillings, all);
  const { sentences, removals } = ways ? { sentences: [ways], removals: all } : refutation(sight, sum, all);
  return sight.narrowing([...reasons, ...sentences], removals, lit);
}

/** @param {Telling} telling */
export function lineTotal({ sight, argument, groups }) {
  const { puzzle, digits } = sight;
  const { numbers, solution = [] } = puzzle.entry;
  const operation = argument.family === "line_total" ? "+" : "*";
  const [lines, cage] = [groups.slice(0, -1), groups[groups.length - 1]];
  const area = lines.flatMap((line) => line.cells);
  const inside = (/** @type {number[]} */ cells) => cells.filter((cell) => area.includes(cell));
  /** @type {(cells: number[], grid: number[]) => number} */
  const shareOf = (cells, grid) => totalOf(inside(cells).map((cell) => numbers[grid[cell] - 1]), operation);
  // The step holds because every filling of these gives one share, which is then the answer's.
  const others = puzzle.sums.filter((each) => each !== cage && inside(each.cells).length > 0);
  const named = allOf(lines.map((line) => line.name));
  const isPlain = (/** @type {Group} */ each) => sight.emptyOf(inside(each.cells)).length === 0 || each.cells.length === 1 || (each.op === operation && sight.emptyOf(each.cells).every((cell) => area.includes(cell)));
  const explained = others.filter((each) => !isPlain(each));
  const shares = explained.flatMap((each) => [
    waysSentence(sight, each),
    sight.tell("play.why.share", { group: each }, { known: numeral(shareOf(each.cells, solution)), lines: named }),
  ]);
  const remainder = shareOf(cage.cells, solution);
  const fillings = fillingsOf(puzzle, cage, digits, sight.options, (trial) => shareOf(cage.cells, trial) === remainder);
  const removals = fillings ? beyondFillings(sight, fillings) : sight.pending(argument.remove);
  const reason = sight.tell(`step.${argument.family}`, { group: cage, cells: argument.cells }, {
    lines: named,
    whole: numeral(shareOf(area, solution)),
    known: reckoning(others.map((each) => shareOf(each.cells, solution)), operation),
    remainder: numeral(remainder),
  });
  const grounds = { cells: cage.cells, around: [...area, ...explained.flatMap((each) => each.cells)], grid: argument.grid };
  return sight.narrowing([...shares, reason, fillingsSentences(sight, cage, fillings, removals) || sight.rulesOut(removals, argument.grid)], removals, grounds);
}

/** @param {Telling} telling */
export function houseSum(telling) {
  const { sight, argument, groups } = telling;
  const area = groups.flatMap((house) => house.cells);
  const isInside = (/** @type {number} */ cell) => area.includes(cell);
  const whole = groups.length * totalOf(sight.puzzle.allDigits);
  const need = sight.needOf({ cells: area, target: whole });
  const innies = isInside(argument.cells[0]);
  const cages = sight.puzzle.sums.filter((cage) => {
    const empty = sight.emptyOf(cage.cells);
    return empty.some(isInside) && (!innies || empty.every(isInside));
  });
  const caged = sight.emptyOf(cages.flatMap((cage) => cage.cells));
  const cells = innies ? sight.emptyOf(area).filter((cell) => !caged.includes(cell)) : caged.filter((cell) => !isInside(cell));
  const needs = cages.map((cage) => sight.needOf(cage));
  const remainder = Math.abs(need - totalOf(needs));
  const subject = { group: groups[0], cells, grid: argument.grid };
  const left = need < whole ? sight.tell("step.house_sum_left", subject, { need }) : "";
  return total(telling, [argument.reason, left, sight.tell(innies ? "step.innies" : "step.outies", subject, { known: reckoning(needs), remainder })], remainder, { cells, around: area });
}

/** @param {Telling} telling */
export function blockSum(telling) {
  const { sight, argument, groups, empty } = telling;
  const runs = new Set([...groups, ...argument.cells.slice(groups.length).flatMap((cell) => sight.puzzle.groupsAt[cell])]);
  const isAcross = (/** @type {Group} */ run) => run.cells[1] - run.cells[0] === 1;
  const needs = [true, false].map((wanted) => [...runs].filter((run) => isAcross(run) === wanted).map((run) => sight.needOf(run)).filter((need) => need > 0));
  const [across, down] = needs.map((each) => totalOf(each));
  // Those that stick out, with the ones on the side of the larger total first.
  const isLarger = (/** @type {number} */ cell) => Number(isAcross(groups[argument.cells.indexOf(cell)]) === across >= down);
  const cells = sight.emptyOf(argument.cells.slice(0, groups.length)).sort((a, b) => isLarger(b) - isLarger(a));
  if (cells.length === 0) return undefined;
  const [first, second] = [cells[0], cells[cells.length - 1]];
  const remainder = Math.abs(across - down);
  const key = cells.length === 1 ? "step.block_one" : isLarger(first) === isLarger(second) ? "step.block_pair" : "step.block_difference";
  const name = (/** @type {number[]} */ some) => sight.puzzle.name(some);
  const reasons = [
    sight.tell("step.block_totals", { cells }, { block: name(empty), across: reckoning(needs[0]), down: reckoning(needs[1]) }),
    sight.tell(key, { cells }, { first: name([first]), second: name([second]), remainder }),
  ];
  return key === "step.block_difference" ? telling.conclude(...reasons) : total(telling, reasons, remainder, { cells, around: empty });
}
