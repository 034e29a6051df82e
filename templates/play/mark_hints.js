// Hints for a grid of marks, from its answer and the steps of the engine's ladder.
import { allows, countOf } from "./marking.js";
import { NO, OPEN, Packed, YES } from "./packed.js";
import { say } from "./words.js";

/** @typedef {import("./marking.js").Marking} Marking */

/**
 * @param {Marking} marking
 * @param {number[]} states
 * @returns {MarkAdvice | undefined}
 */
export function wrongMarkIn(marking, states) {
  const answer = new Packed(marking.entry.answer || "").choices();
  const isWrong = (/** @type {number} */ mark) => states[mark] !== OPEN && states[mark] !== (answer.get(mark) || NO);
  const spot = marking.spots.find(({ marks }) => marks.some(isWrong));
  if (!spot) return undefined;
  const text = `${say(isWrong(spot.marks[0]) ? "cycle.wrong" : "cycle.wrong_second")} ${say("cycle.press_to_remove")}`;
  return { text, choices: new Map(spot.marks.filter(isWrong).map((mark) => [mark, OPEN])), folded: [], cells: [], points: [], wrong: spot };
}

/**
 * Whether one rule plainly has no room for this open mark.
 * @param {Marking} marking
 * @param {number} mark
 * @param {number[]} states
 */
function isRuledOut(marking, mark, states) {
  const [first] = marking.spotOf[mark].marks;
  // A second line needs the first.
  const needed = first !== mark && states[first] === OPEN ? 2 : 1;
  return states[first] === NO || marking.constraintsOf[mark].some((each) => {
    if (each.sort !== "count") return marking.isKept(each, states);
    const line = each.marks.map((other) => states[other]);
    return !allows(each, countOf(line, YES) + needed, line.length - countOf(line, NO));
  });
}

/**
 * The grid with the crosses that a player sees without drawing them.
 * @param {Marking} marking
 * @param {number[]} states
 */
function withPlainCrosses(marking, states) {
  const seen = [...states];
  for (;;) {
    const plain = marking.cells.filter((mark) => seen[mark] === OPEN && isRuledOut(marking, mark, seen));
    if (plain.length === 0) return seen;
    for (const mark of plain) seen[mark] = NO;
  }
}

/** @param {Ladder} ladder */
function ladderSteps({ steps, sentences }) {
  return new Packed(steps).all((packed) => {
    const [choices, cells] = [packed.choices(), packed.list()];
    const points = Array.from({ length: packed.number() }, () => packed.point());
    const [used, numbers] = [packed.list(), packed.list()];
    return { choices, cells, points, text: used.map((i) => sentences[i]).join("").replace(/0/g, () => String(numbers.shift())) };
  });
}

/**
 * The first step that a grid without mistakes lacks. It rests only on the steps before it, so it
 * follows from the screen once their plain crosses are there too.
 * @param {Marking} marking
 * @param {number[]} states
 * @returns {MarkAdvice | undefined}
 */
export function nextMarksIn(marking, states) {
  const { ladder } = marking.entry;
  if (!ladder) return undefined;
  const seen = withPlainCrosses(marking, states);
  const steps = ladderSteps(ladder);
  const index = steps.findIndex(({ choices }) => [...choices.keys()].some((mark) => seen[mark] === OPEN));
  if (index < 0) return undefined;
  const { text, choices, cells, points } = steps[index];
  // Full islands and bridges in the way speak for themselves, and crosses for them would hide the rest.
  const earlier = marking.token === "double_line" ? [] : steps.slice(0, index).flatMap((step) => [...step.choices.keys()]);
  const folded = earlier.filter((mark) => states[mark] === OPEN);
  return {
    text: [text, ...(folded.length > 0 ? [say("cycle.folded")] : []), say("cycle.press_to_mark")].join(" "),
    choices: new Map([...choices].filter(([mark]) => states[mark] === OPEN)),
    folded,
    cells,
    points,
  };
}

/**
 * A hint stays while the player makes its marks by hand, which takes several taps.
 * @param {MarkAdvice} advice
 * @param {Choices} made
 * @param {number[]} states With those.
 * @returns {MarkAdvice | undefined}
 */
export function restOf(advice, made, states) {
  const isAsked = (/** @type {[number, number]} */ [mark, state]) => advice.choices.has(mark) || (state === NO && advice.folded.includes(mark));
  const choices = new Map([...advice.choices].filter(([mark, state]) => states[mark] !== state));
  if (advice.wrong || choices.size === 0 || ![...made].every(isAsked)) return undefined;
  return { ...advice, choices, folded: advice.folded.filter((mark) => states[mark] === OPEN) };
}
