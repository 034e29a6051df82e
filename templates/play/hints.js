import { clueAdvice } from "./clues.js";
import { retell } from "./retelling.js";
import { Sight } from "./sight.js";
import { singleIn } from "./singles.js";
import { label, phrase, say, semicolons } from "./words.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @param {Game} game
 * @returns {Advice | undefined}
 */
export function wrongDigitIn({ puzzle, marks }) {
  const { solution = [] } = puzzle.entry;
  const cell = puzzle.cells.find((each) => marks.digits[each] > 0 && marks.digits[each] !== solution[each]);
  if (cell === undefined) return undefined;
  return { text: say("play.wrong", { digits: label(marks.digits[cell]), cell: puzzle.name([cell]) }), cells: [cell], cell, rubsOut: true };
}

/**
 * @param {Game} game
 * @returns {Advice | undefined}
 */
function wrongNotesIn({ puzzle, marks }) {
  const { solution = [] } = puzzle.entry;
  const cell = puzzle.cells.find((each) => marks.digits[each] === 0 && marks.notes[each] > 0 && !((marks.notes[each] >> solution[each]) & 1));
  if (cell === undefined) return undefined;
  return { text: say("play.lost_note", { cell: puzzle.name([cell]) }), cells: [cell], cell, rubsOut: true };
}

/**
 * The step itself, or else the first that it rests on and the grid does not show.
 * @param {Sight} sight
 * @param {Step[]} steps
 * @param {Step} step
 * @returns {Step}
 */
function firstLacking(sight, steps, step) {
  const isLacking = (/** @type {Step} */ { argument }) => argument && sight.pending(argument.remove).length > 0;
  const need = (step.needs || []).map((index) => steps[index]).find(isLacking);
  return need ? firstLacking(sight, steps, need) : step;
}

/**
 * The next thing that the player lacks on the way to the first digit of the stored steps that is
 * still missing.
 * @param {Sight} sight
 * @returns {Advice | undefined}
 */
function nextStepIn(sight) {
  const { steps = [], solution = [], groups } = sight.puzzle.entry;
  const goal = steps.find(({ fills }) => fills !== undefined && sight.digits[fills] === 0);
  if (!goal || goal.fills === undefined) return undefined;
  const step = firstLacking(sight, steps, goal);
  const told = retell(sight, step);
  if (told) return told;
  // Where the player's marks have broken a step's pattern, one of its clues says more than it did.
  const near = step.argument ? step.argument.focus.flatMap((cell) => sight.puzzle.groupsAt[cell]) : [];
  for (const group of new Set([...near, ...groups])) {
    const advice = sight.puzzle.houses.includes(group) || group.shape === "block" ? undefined : clueAdvice(sight, group);
    if (advice) return advice;
  }
  const cell = goal.fills;
  const text = sight.tell("step.search", { cells: [cell], digits: 1 << solution[cell] }, { options: sight.anyOf(sight.options[cell]) });
  return sight.placing([text], cell, solution[cell], []);
}

/** @param {Game} game */
export function adviceFor(game) {
  const sight = new Sight(game.puzzle, game.marks);
  return wrongDigitIn(game) || wrongNotesIn(game) || singleIn(sight) || nextStepIn(sight);
}

/**
 * @param {Game} game
 * @param {number} cell
 * @returns {Advice}
 */
export function clueReading({ puzzle, marks }, cell) {
  const clues = puzzle.cluesAt(cell);
  const square = (/** @type {number} */ each) => `${puzzle.name([each])} (${label(marks.digits[each]) || phrase("play.empty")})`;
  const reading = (/** @type {Group} */ group) => say("play.reading", { group: puzzle.clueName(group), cells: semicolons(group.cells.map(square)) });
  return { text: clues.map(reading).join(" "), cells: clues.flatMap((group) => group.cells) };
}
