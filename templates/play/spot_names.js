// Spots, dots and islands in words, for screen readers and for hints.
import { countOf } from "./marking.js";
import { NO, YES } from "./packed.js";
import { allOf, label, phrase, say, semicolons } from "./words.js";

/** @typedef {import("./marking.js").Marking} Marking */

/** @param {Point} point */
function rowAndColumn([x, y]) {
  return phrase("name.cells_in_row", { line: Math.floor(y) + 1, places: Math.floor(x) + 1 });
}

/**
 * Of a dot, an island or a number. Dots are counted in rows and columns of their own.
 * @param {Constraint} node
 */
export function nodeName({ place, at, totals }) {
  return phrase(place === "dot" ? "cycle.at.dot" : "cycle.at.number", { cell: rowAndColumn(at), digits: totals[0] });
}

/**
 * Where it is, and what it holds.
 * @param {Marking} marking
 * @param {Spot} spot
 * @param {number[]} states
 */
export function spotName({ token }, spot, states) {
  const [first, second] = spot.marks.map((mark) => states[mark]);
  const place = spot.nodes.length > 0 ? phrase("cycle.at.between", { cells: allOf(spot.nodes.map(nodeName)) }) : rowAndColumn(spot.at);
  if (token === "digit" && first) return `${place}: ${label(first === YES ? 2 : 1)}`;
  const shape = first === NO ? "cross" : token === "double_line" && second !== YES ? "bridge" : token;
  const content = phrase(first ? `cycle.is.${shape}` : "play.empty");
  return `${place}: ${content}${second === NO && first !== NO ? `, ${phrase("cycle.is.no_second")}` : ""}`;
}

/**
 * With the clues that a sighted player sees beside it.
 * @param {Marking} marking
 * @param {Spot} spot
 * @param {number[]} states
 */
export function spotReading(marking, spot, states) {
  const { givens, figure } = marking.entry;
  const [mark] = spot.marks;
  const clues = marking.constraintsOf[mark].flatMap((each) => {
    if (each.sort === "blocks") return [phrase(`cycle.at.${each.place}`, { list: each.blocks.join(", ") || 0 })];
    return each.place === "number" ? [nodeName(each)] : [];
  });
  if (figure && figure.patches) clues.push(phrase("cycle.at.region", { word: figure.patches[mark] }));
  return semicolons([spotName(marking, spot, states), ...(givens[mark] ? [phrase("cycle.is.given")] : []), ...clues]);
}

/**
 * @param {Constraint} clue
 * @param {number[]} states
 */
function clueSentence({ sort, place, at, totals: [need], marks, blocks }, states) {
  const line = marks.map((mark) => states[mark]);
  const known = countOf(line, YES);
  if (place === "island" || place === "number") return say(`cycle.clue.${need === 0 ? "zero" : place}`, { cell: rowAndColumn(at), need, known }, need);
  const group = phrase(`cycle.clue.${place}`, { line: Math.floor(at[place === "row" ? 1 : 0]) + 1 });
  if (sort === "balanced") return say("cycle.clue.balanced", { group, need: line.length / 2, first: countOf(line, NO), second: known });
  if (sort === "count") return say("cycle.clue.stars", { group, need, known }, need);
  return say(blocks.length > 0 ? "cycle.clue.blocks" : "cycle.clue.no_blocks", { group, list: allOf(blocks.map(String)) }, blocks.length);
}

/**
 * What the clues at a square, a dot or an island ask for, and what they have.
 * @param {Marking} marking
 * @param {Spot | Constraint} cursor
 * @param {number[]} states
 */
export function cluesReading(marking, cursor, states) {
  const isNear = (/** @type {Constraint} */ { place, at }) => place === "number" && at.every((each, axis) => Math.abs(each - cursor.at[axis]) < 1);
  const clues = !("place" in cursor) ? marking.constraintsOf[cursor.marks[0]].filter((each) => each.place !== "block") : cursor.place === "island" ? [cursor] : marking.constraints.filter(isNear);
  return clues.map((clue) => clueSentence(clue, states)).join(" ") || say("cycle.clue.none");
}
