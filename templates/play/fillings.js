import { digitsIn, unionOf } from "./puzzle.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** More would keep a phone busy for over a second. */
const MOST_SETS_TRIED = 200000;

/**
 * The ways to make a clue, each a rising list of all its digits, and what they leave to each of its
 * empty cells. Nothing where there are too many to try.
 * @param {Puzzle} puzzle
 * @param {Group} group
 * @param {number[]} digits
 * @param {Digits[]} options
 * @param {(trial: number[]) => boolean} [holds] What else the grid must bear out, with the clue filled.
 * @returns {{ways: number[][], fits: Map<number, Digits>} | undefined}
 */
export function fillingsOf(puzzle, group, digits, options, holds) {
  const empty = group.cells.filter((cell) => digits[cell] === 0);
  const placed = group.cells.map((cell) => digits[cell]).filter((digit) => digit > 0);
  const pool = digitsIn(unionOf(empty.map((cell) => options[cell])));
  const mayRepeat = empty.some((cell) => empty.some((other) => other !== cell && !puzzle.peers[cell].includes(other)));
  if (mayRepeat && empty.reduce((sets, _, i) => (sets * (pool.length + i)) / (i + 1), 1) > MOST_SETS_TRIED) return undefined;
  const hasOrder = group.shape === "view" || group.shape === "less";
  const trial = [...digits];
  const fits = new Map(empty.map((cell) => [cell, 0]));
  const fitted = (/** @type {number} */ cell) => fits.get(cell) || 0;
  /** @type {number[][]} */
  const ways = [];
  let isWay = false;

  /** @type {(slot: number, left: number[]) => void} Puts the digits that are left in each order. */
  const arrange = (slot, left) => {
    const rest = unionOf(left.map((digit) => 1 << digit));
    const isNews = (/** @type {number} */ cell, /** @type {number} */ i) => ((i < slot ? 1 << trial[cell] : options[cell] & rest) & ~fitted(cell)) > 0;
    if (isWay && !empty.some(isNews)) return;
    if (slot === empty.length) {
      if (hasOrder && !puzzle.meets(group, group.cells.map((cell) => trial[cell]))) return;
      if (holds && !holds(trial)) return;
      isWay = true;
      for (const cell of empty) fits.set(cell, fitted(cell) | (1 << trial[cell]));
      return;
    }
    const cell = empty[slot];
    for (const digit of digitsIn(options[cell] & rest)) {
      if (mayRepeat && puzzle.peers[cell].some((peer) => trial[peer] === digit)) continue;
      trial[cell] = digit;
      arrange(slot + 1, left.filter((_, i) => i !== left.indexOf(digit)));
      trial[cell] = 0;
    }
  };

  /** @type {(from: number, chosen: number[]) => void} */
  const choose = (from, chosen) => {
    if (chosen.length < empty.length) {
      for (let i = from; i < pool.length; i++) choose(mayRepeat ? i : i + 1, [...chosen, pool[i]]);
    } else if (hasOrder || puzzle.meets(group, [...placed, ...chosen])) {
      isWay = false;
      arrange(0, chosen);
      if (isWay) ways.push([...placed, ...chosen].sort((a, b) => a - b));
    }
  };
  choose(0, []);
  return { ways, fits };
}

/**
 * Every way to fill a line's empty cells with different digits, whatever its clues say.
 * @param {number[]} cells
 * @param {number[]} digits
 * @param {Digits[]} options
 */
export function ordersOf(cells, digits, options) {
  /** @type {number[][]} */
  let orders = [[]];
  for (const cell of cells) {
    const could = digits[cell] > 0 ? [digits[cell]] : digitsIn(options[cell]);
    orders = orders.flatMap((order) => could.filter((digit) => !order.includes(digit)).map((digit) => [...order, digit]));
  }
  return orders;
}
