// The clues of a puzzle of digits, in words: for the button that reads them out, and for screen readers.
import { allOf, label, numeral, phrase, say, semicolons } from "./words.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** @type {Record<string, string>} A cage's phrase, by its operation. */
const CAGE_PHRASES = { "+": "add", "-": "subtract", "*": "multiply", "/": "divide", "?": "hidden" };

/**
 * "2 towers from the left"
 * @param {Group} view
 * @param {number} end
 * @param {number} count
 */
export function seenFrom({ cells }, end, count) {
  return phrase(`name.seen_from.${(cells[1] - cells[0] === 1 ? ["left", "right"] : ["top", "bottom"])[end]}`, {}, count);
}

/**
 * @param {Group} view
 * @param {typeof phrase} word
 */
export function viewInWords(view, word) {
  const seen = view.seen.flatMap((count, end) => (count > 0 ? [seenFrom(view, end, count)] : []));
  return word("play.clue.view", { group: view.name, in_group: view.in_name, seen: allOf(seen) });
}

/**
 * What a cage, run, sign or view asks for, as part of a sentence.
 * @param {Group} clue
 * @param {(cell: number) => string} nameOf
 * @param {typeof phrase} [word]
 */
export function clueInWords(clue, nameOf, word = phrase) {
  const { shape, cells, op, target } = clue;
  if (shape === "less") return word("play.clue.less", { smaller: nameOf(cells[0]), larger: nameOf(cells[1]) });
  if (shape === "view") return viewInWords(clue, word);
  const key = cells.length === 1 ? "single" : shape === "cage" ? CAGE_PHRASES[op] : "add_different";
  return word(`play.clue.${key}`, { group: clue.name, in_group: clue.in_name, need: numeral(target) }, cells.length);
}

/**
 * @param {Puzzle} puzzle
 * @param {Group} house
 * @param {number[]} digits
 */
function houseReading(puzzle, house, digits) {
  const all = puzzle.allDigits.slice(0, house.cells.length);
  const isRange = all.length > 2 && all.every((digit) => label(digit) === String(digit));
  const list = isRange ? phrase("play.range", { first: 1, second: all.length }) : allOf(all.map(label));
  const missing = all.filter((digit) => !house.cells.some((cell) => digits[cell] === digit));
  const holds = say("play.clue.house", { group: house.name, in_group: house.in_name, list }, all.length);
  return missing.length > 0 ? `${holds} ${say("play.clue.missing", { digits: allOf(missing.map(label)) })}` : holds;
}

/**
 * @param {import("./game.js").Game} game
 * @param {number} cell
 * @returns {Advice}
 */
export function clueReading({ puzzle, marks: { digits } }, cell) {
  const clues = puzzle.cluesAt(cell);
  const content = (/** @type {number} */ each) => label(digits[each]) || phrase("play.empty");
  const square = (/** @type {number} */ each) => `${puzzle.name([each])} (${content(each)})`;
  const reading = (/** @type {Group} */ group) => {
    if (puzzle.houses.includes(group)) return houseReading(puzzle, group, digits);
    const words = clueInWords(group, square, say);
    if (group.shape === "less" || group.cells.length === 1) return `${words}.`;
    if (group.shape === "view" || group.shape === "run") return `${words}. ${say("play.clue.in_order", { list: group.cells.map(content).join(", ") })}`;
    return say("play.reading", { group: words, cells: semicolons(group.cells.map(square)) });
  };
  const text = clues.map(reading).join(" ") || say("play.clue.none", { cell: puzzle.name([cell]) });
  return { text, cells: [cell, ...clues.flatMap((group) => group.cells)] };
}
