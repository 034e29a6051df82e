import { isMap, itemsOf, valueAt, wordsOf } from "./tree.js";

/** @param {Value | undefined} value @returns {Value[]} */
const entriesOf = (value) => [...wordsOf(value), ...itemsOf(value).filter(isMap)];

/**
 * Asks for another puzzle in place of one: by its number, or in a daily by its date or its id.
 * @param {import("./draft.js").Draft} draft
 * @param {Outline} outline
 * @param {string} which
 */
export function redraw(draft, outline, which) {
  // Without a seed, a redraw would be of the last build's puzzles, and not of those in view.
  if (outline.freshSeed) draft.set(["seed"], outline.freshSeed);
  const usual = entriesOf(draft.get(["redraw"]));
  if (outline.issues.length === 0) {
    draft.set(["redraw"], [...usual, which]);
    return;
  }
  // In a series, only the issue in view. Its last entry has the last word.
  const issues = itemsOf(draft.get(["issues"]));
  const own = issues.map((entry) => valueAt(entry, ["issue"]) === outline.issue && valueAt(entry, ["redraw"]) !== undefined).lastIndexOf(true);
  if (own >= 0) draft.set(["issues", own, "redraw"], [...entriesOf(valueAt(issues[own], ["redraw"])), which]);
  else draft.set(["issues"], [...issues, { issue: outline.issue, redraw: [...usual, which] }]);
}
