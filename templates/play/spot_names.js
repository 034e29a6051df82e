// Spots, dots and islands in words, for screen readers and for hints.
import { NO, YES } from "./packed.js";
import { allOf, label, phrase, semicolons } from "./words.js";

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
  const shape = first === NO ? "cross" : token === "double_line" && second !== YES ? "line" : token;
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
    if (each.sort === "blocks") return [phrase(`cycle.at.${each.place}`, { list: each.blocks.join(" ") || 0 })];
    return each.place === "number" ? [nodeName(each)] : [];
  });
  if (figure && figure.patches) clues.push(phrase("cycle.at.region", { word: figure.patches[mark] }));
  return semicolons([spotName(marking, spot, states), ...(givens[mark] ? [phrase("cycle.is.given")] : []), ...clues]);
}
