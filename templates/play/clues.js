import { fillingsOf, ordersOf } from "./fillings.js";
import { digitsIn, towersSeen, unionOf } from "./puzzle.js";
import { seenFrom, viewInWords } from "./reading.js";
import { firstAlike, refutation, supposing } from "./suppositions.js";
import { edition, label, oneOf, say } from "./words.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/** @typedef {import("./sight.js").Sight} Sight */

/** More are no help to read on a phone. */
const [MOST_WAYS_LISTED, MOST_ORDERS_LISTED] = [8, 5];

/**
 * "2 + (−3)"
 * @param {number[]} values
 * @param {string} operation
 */
export function joinedBy(values, operation) {
  const sign = { "-": "−", "*": "×", "/": edition.divide }[operation] || operation;
  return values.map((value) => (value < 0 ? `(−${-value})` : value)).join(`\u00a0${sign}\u00a0`);
}

/**
 * "2 × 3"
 * @param {Puzzle} puzzle
 * @param {Group} group
 * @param {number[]} way
 */
function working(puzzle, group, way) {
  const operation = puzzle.operationsFor(group, way)[0];
  const values = way.map((digit) => puzzle.entry.numbers[digit - 1]);
  if (operation === "-" || (operation === "/" && values[1] / values[0] === group.target)) values.reverse();
  return joinedBy(values, operation);
}

/**
 * "That takes 1 + 9 or 3 + 7. Fitting that in leaves 1 or 3 at row 1, column 2."
 * @param {Sight} sight
 * @param {string[]} ways
 * @param {Note[]} removals
 * @param {number} grid
 */
function takes(sight, ways, removals, grid) {
  return `${say("play.why.takes", { ways: oneOf(ways) })} ${say("play.why.leaves", { list: sight.whatStays(removals, grid) })}`;
}

/**
 * The fillings, and what they leave. Empty where there are too many.
 * @param {Sight} sight
 * @param {Group} group
 * @param {ReturnType<typeof fillingsOf>} fillings
 * @param {Note[]} removals
 */
export function fillingsSentences(sight, group, fillings, removals) {
  return fillings && fillings.ways.length <= MOST_WAYS_LISTED ? takes(sight, fillings.ways.map((way) => working(sight.puzzle, group, way)), removals, group.grid) : "";
}

/**
 * "The 7+ cage in row 1 can only be 3 + 4." It says so where the grid has cut the ways down.
 * @param {Sight} sight
 * @param {Group} group
 * @param {ReturnType<typeof fillingsOf>} [fillings]
 */
export function waysSentence(sight, group, fillings = fillingsOf(sight.puzzle, group, sight.digits, sight.options)) {
  const { puzzle } = sight;
  if (!fillings) return sight.tell("step.ways_countless", { group });
  if (fillings.ways.length > MOST_WAYS_LISTED) return sight.tell("hint.idea.fillings", { group });
  const none = sight.digits.map(() => 0);
  const all = fillingsOf(puzzle, group, none, none.map((_, cell) => puzzle.unseenAt(cell, none)));
  const key = all && all.ways.length === fillings.ways.length ? "step.ways" : "step.ways_left";
  return sight.tell(key, { group }, { ways: oneOf(fillings.ways.map((way) => working(puzzle, group, way))) }, fillings.ways.length);
}

/**
 * What no filling puts in each empty cell.
 * @param {Sight} sight
 * @param {ReturnType<typeof fillingsOf>} fillings
 */
export function beyondFillings(sight, fillings) {
  return sight.pending([...(fillings ? fillings.fits : [])].map(([cell, fits]) => [cell, ~fits]));
}

/**
 * @param {Sight} sight
 * @param {Group} group
 * @param {Note[]} removals
 */
function signSentences(sight, group, removals) {
  const [smaller, larger] = group.cells;
  const bounds = removals.map(([cell]) => {
    const other = cell === smaller ? larger : smaller;
    const could = digitsIn(sight.options[other] || 1 << sight.digits[other]);
    const bound = label(cell === smaller ? Math.max(...could) : could[0]);
    return sight.tell(cell === smaller ? "step.sign_at_most" : "step.sign_at_least", { group }, { bound }, could.length);
  });
  const names = { smaller: sight.puzzle.name([smaller]), larger: sight.puzzle.name([larger]) };
  return [sight.tell("step.sign", { group }, names), ...bounds, sight.rulesOut(removals, group.grid)];
}

/**
 * The orders that a view allows, or where they are many, what is wrong with one cell's digits.
 * @param {Sight} sight
 * @param {Group} group
 * @param {Note[]} removals
 * @returns {import("./suppositions.js").Refutation}
 */
function skylineWorking(sight, group, removals) {
  const orders = ordersOf(group.cells, sight.digits, sight.options);
  const fitting = orders.filter((order) => sight.puzzle.meets(group, order));
  const view = `${viewInWords(group, say)}.`;
  if (fitting.length <= MOST_ORDERS_LISTED) {
    return { sentences: [view, takes(sight, fitting.map((order) => order.map(label).join("\u00a0")), removals, group.grid)], removals };
  }
  const views = orders.map(towersSeen);
  const { reason, removals: some } = firstAlike(removals, (cell, digit) => {
    const possible = views.filter((_, i) => orders[i][group.cells.indexOf(cell)] === digit);
    for (const [end, clue] of group.seen.entries()) {
      const counts = possible.map((seen) => seen[end]);
      if (clue > 0 && counts.length > 0 && counts.every((count) => count < clue)) return { key: "sees_at_most", seen: seenFrom(group, end, clue - 1) };
      if (clue > 0 && counts.length > 0 && counts.every((count) => count > clue)) return { key: "sees_at_least", seen: seenFrom(group, end, clue + 1) };
    }
    return { key: "no_order", seen: "" };
  });
  return { sentences: [view, say(`play.why.${reason.key}`, { first: supposing(sight, some, group.grid), seen: reason.seen })], removals: some };
}

/**
 * What one cage, run, sign or view says of its own empty cells.
 * @param {Sight} sight
 * @param {Group} group
 * @param {Note[]} [wanted] It keeps to the short conclusion where that takes these out.
 * @returns {Advice | undefined}
 */
export function clueAdvice(sight, group, wanted = []) {
  const fillings = fillingsOf(sight.puzzle, group, sight.digits, sight.options);
  const removals = fillings ? beyondFillings(sight, fillings) : sight.pending(wanted);
  if (removals.length === 0) return undefined;
  const advice = (/** @type {string[]} */ sentences, gone = removals) => sight.narrowing(sentences, gone, { cells: group.cells, grid: group.grid });
  if (group.shape === "less") return advice(signSentences(sight, group, removals));
  if (group.shape === "view" || !fillings || fillings.ways.length > MOST_WAYS_LISTED) {
    // One reason covers only some of them, so those that are wanted go first.
    const needed = sight.pending(wanted).flatMap(([cell]) => removals.filter((note) => note[0] === cell));
    const told = (group.shape === "view" ? skylineWorking : refutation)(sight, group, [...new Set([...needed, ...removals])]);
    return advice(told.sentences, told.removals);
  }
  const ways = waysSentence(sight, group, fillings);
  const empty = sight.emptyOf(group.cells);
  const allowed = unionOf([...fillings.fits.values()]);
  const lost = sight.optionsOf(empty) & ~allowed;
  if (lost === 0 || sight.pending(wanted).some((note) => note[1] & allowed)) {
    return advice([ways, sight.tell("step.fillings", { group }, { list: sight.whatStays(removals, group.grid) })]);
  }
  const key = fillings.ways.length === 1 || digitsIn(allowed).length < digitsIn(lost).length ? "step.one_combination" : "step.combinations";
  const conclusion = sight.tell(key, { group, digits: allowed }, { allowed: sight.anyOf(allowed), lost: sight.anyOf(lost) });
  return advice([ways, conclusion], sight.pending(empty.map((cell) => [cell, lost])));
}
