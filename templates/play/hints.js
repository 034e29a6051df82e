import { goalIn } from "./candidates.js";
import { clueAdvice } from "./clues.js";
import { retell } from "./retelling.js";
import { Sight } from "./sight.js";
import { singleIn } from "./singles.js";
import { label, say } from "./words.js";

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
  const { steps = [], solution = [] } = sight.puzzle.entry;
  const goal = steps[goalIn(steps, sight.digits)];
  if (!goal || goal.fills === undefined) return undefined;
  const step = firstLacking(sight, steps, goal);
  const told = retell(sight, step);
  if (told) return told;
  // Where the player's marks have broken a step's pattern, one of its clues says more than it did.
  const near = step.argument ? step.argument.focus.flatMap((cell) => sight.puzzle.groupsAt[cell]) : [];
  for (const group of new Set([...near, ...sight.puzzle.clues])) {
    const advice = sight.puzzle.clues.includes(group) && clueAdvice(sight, group);
    if (advice) return advice;
  }
  const cell = goal.fills;
  const text = sight.tell("step.search", { cells: [cell], digits: 1 << solution[cell] }, { options: sight.anyOf(sight.options[cell]) });
  return sight.placing([text], cell, solution[cell], { cells: [] });
}

/**
 * @param {Game} game
 * @returns {Advice | undefined}
 */
export function adviceFor(game) {
  const wrong = wrongDigitIn(game);
  if (wrong) return wrong;
  const sight = new Sight(game.puzzle, game.marks);
  const advice = singleIn(sight) || nextStepIn(sight);
  return advice && { ...advice, pencils: sight.pencilsFor(advice) };
}

/**
 * What a second press will do, and how that bears on the player's notes.
 * @param {Game} game
 * @param {Advice} advice
 */
export function secondPress({ puzzle, marks: { notes } }, { cell = 0, digit, removals, pencils }) {
  if (digit) return `${notes[cell] > 0 && !((notes[cell] >> digit) & 1) ? `${say("play.lost_note", { cell: puzzle.name([cell]) })} ` : ""}${say("play.press_again")}`;
  if (!removals || !pencils) return say("play.press_to_rub_out");
  const addsNotes = [...pencils].some(([each, { shown, struck }]) => struck > 0 && notes[each] > 0 && shown & ~struck & ~notes[each]);
  return say(addsNotes ? "play.press_to_complete" : "play.press_to_note");
}
