import { fillingsOf } from "./fillings.js";
import { digitsIn, unionOf } from "./puzzle.js";
import { allOf, edition, label, oneOf, phrase } from "./words.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/** @typedef {import("./sight.js").Sight} Sight */

/** More are no help to read on a phone. */
const MOST_WAYS_LISTED = 6;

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
  const sign = { "-": "−", "*": "×", "/": edition.divide }[operation] || operation;
  return values.map((value) => (value < 0 ? `(−${-value})` : value)).join(`\u00a0${sign}\u00a0`);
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
 * @param {Sight} sight
 * @param {Group} group
 * @param {Note[]} removals
 */
function skylineSentence(sight, group, removals) {
  const sides = group.cells[1] - group.cells[0] === 1 ? ["left", "right"] : ["top", "bottom"];
  const clues = group.seen.flatMap((count, end) => (count > 0 ? [phrase(`name.seen_from.${sides[end]}`, {}, count)] : []));
  return sight.tell("step.skylines", { group }, { seen: allOf(clues), list: sight.whatStays(removals, group.grid) });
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
  const advice = (/** @type {string[]} */ sentences, gone = removals) => sight.narrowing(sentences, gone, group.cells, group.grid);
  if (group.shape === "less") return advice(signSentences(sight, group, removals));
  if (group.shape === "view") return advice([skylineSentence(sight, group, removals)]);

  const ways = waysSentence(sight, group, fillings);
  if (!fillings || fillings.ways.length > MOST_WAYS_LISTED) return advice([ways, sight.rulesOut(removals, group.grid)]);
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
