// Why a digit cannot stand in a cell, where its clue has too many fillings to list.
import { digitsIn, unionOf } from "./puzzle.js";
import { numeral, oneOf, phrase } from "./words.js";

/** @typedef {import("./sight.js").Sight} Sight */

/**
 * One reason, and the removals that it covers.
 * @typedef {{sentences: string[], removals: Note[]}} Refutation
 */

/**
 * "if row 1, column 2 were 8 or 9"
 * @param {Sight} sight
 * @param {Note[]} removals They are all of the same digits.
 * @param {number} grid
 */
export function supposing(sight, removals, grid) {
  const cells = sight.puzzle.name(removals.map((note) => note[0]), grid);
  return phrase("play.why.suppose", { cells, digits: sight.anyOf(removals[0][1]) }, removals.length);
}

/**
 * The first cell's digits that fail for one reason, with the other cells where the same ones do.
 * @template {{key: string}} Reason
 * @param {Note[]} removals
 * @param {(cell: number, digit: number) => Reason} reasonFor
 */
export function firstAlike(removals, reasonFor) {
  const reason = reasonFor(removals[0][0], digitsIn(removals[0][1])[0]);
  const alike = removals.map(([cell, digits]) => {
    const same = digitsIn(digits).filter((digit) => JSON.stringify(reasonFor(cell, digit)) === JSON.stringify(reason));
    return /** @type {Note} */ ([cell, unionOf(same.map((digit) => 1 << digit))]);
  });
  return { reason, removals: alike.filter((note) => note[1] === alike[0][1]) };
}

/**
 * The least and the most that these cells add up to without a clash. A greedy choice would miss
 * where their candidates differ, so each cell's are tried in order, as far as they could do better.
 * @param {Sight} sight
 * @param {number[]} cells
 */
function boundsOf({ puzzle, options }, cells) {
  const [least, most] = [1, -1].map((sign) => {
    const values = cells.map((cell) => digitsIn(options[cell]).map((digit) => sign * puzzle.entry.numbers[digit - 1]).sort((a, b) => a - b));
    let best = Infinity;
    /** @type {(chosen: number[], sum: number) => void} */
    const extend = (chosen, sum) => {
      const slot = chosen.length;
      if (values.slice(slot).reduce((all, each) => all + each[0], sum) >= best) return;
      if (slot === cells.length) best = sum;
      for (const value of values[slot] || []) {
        if (!chosen.some((other, i) => other === value && puzzle.peers[cells[slot]].includes(cells[i]))) extend([...chosen, value], sum + value);
      }
    };
    extend([], 0);
    return sign * best;
  });
  return { least, most };
}

/**
 * @param {Sight} sight
 * @param {Group} group A cage, a run, or any cells with a known sum.
 * @param {Note[]} removals
 * @returns {Refutation}
 */
export function refutation(sight, group, removals) {
  const { puzzle } = sight;
  const valueOf = (/** @type {number} */ digit) => puzzle.entry.numbers[digit - 1];
  const empty = sight.emptyOf(group.cells);
  const placed = group.cells.filter((cell) => !empty.includes(cell)).map((cell) => valueOf(sight.digits[cell]));
  const isSum = group.op === "+";
  const isProduct = group.op === "*" && group.target !== 0;
  const need = placed.reduce((left, value) => (isSum ? left - value : left / value), group.target);
  const bounds = new Map(removals.map(([cell]) => [cell, isSum && boundsOf(sight, empty.filter((other) => other !== cell))]));

  const isNoFactor = (/** @type {number} */ digit) => isProduct && need % valueOf(digit) !== 0;
  const noFactors = unionOf(puzzle.allDigits.filter(isNoFactor).map((digit) => 1 << digit)) & sight.optionsOf(empty);
  if (noFactors > 0) {
    const gone = sight.pending(empty.map((cell) => [cell, noFactors]));
    return { sentences: [sight.tell("play.why.no_factor", { group }, { need: numeral(need), digits: sight.anyOf(noFactors) }), sight.rulesOut(gone, group.grid)], removals: gone };
  }
  const { reason, removals: some } = firstAlike(removals, (cell, digit) => {
    const [rest, limits] = [need - valueOf(digit), bounds.get(cell)];
    if (!isSum && !isProduct) return { key: "no_way", bound: 0 };
    if (empty.length === 2) return { key: "partner", bound: 0 };
    if (limits && rest < limits.least) return { key: "at_least", bound: limits.least };
    return limits && rest > limits.most ? { key: "at_most", bound: limits.most } : { key: "out_of_reach", bound: 0 };
  });
  const rests = digitsIn(some[0][1]).map((digit) => numeral(isSum ? need - valueOf(digit) : need / valueOf(digit)));
  const values = { first: supposing(sight, some, group.grid), need: oneOf(rests), bound: numeral(reason.bound) };
  const keys = ["no_way", "partner"].includes(reason.key) ? [reason.key] : [isSum ? "sum" : "product", reason.key];
  const sentences = keys.map((key) => sight.tell(`play.why.${key}`, {}, values));
  return { sentences: group.name ? [sight.tell("play.why.look", { group }), ...sentences] : sentences, removals: some };
}
