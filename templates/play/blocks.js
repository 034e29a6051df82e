// A line of marks that must form blocks of given lengths.
import { NO, OPEN, YES } from "./packed.js";

/** @param {number[]} line */
function runsIn(line) {
  return (line.map((state) => (state === YES ? "x" : " ")).join("").match(/x+/g) || []).map((run) => run.length);
}

/**
 * Whether it has just these blocks, with or without crosses between them.
 * @param {number[]} line
 * @param {number[]} blocks
 */
export function hasBlocks(line, blocks) {
  return String(runsIn(line)) === String(blocks);
}

/**
 * Whether the blocks can still be laid over what is there.
 * @param {number[]} line
 * @param {number[]} blocks
 */
export function fitsBlocks(line, blocks) {
  // For each place, whether the blocks so far can account for all before it. Each has a gap after it.
  let reached = [true];
  for (const length of blocks) {
    /** @type {boolean[]} */
    const next = [];
    for (let start = 0; start + length <= line.length; start++) {
      if (!reached[start]) continue;
      if (line[start] !== YES) reached[start + 1] = true;
      if (line[start + length] !== YES && !line.slice(start, start + length).includes(NO)) next[start + length + 1] = true;
    }
    reached = next;
  }
  return reached.some((isReached, place) => isReached && !line.includes(YES, place));
}

/**
 * How many blocks are finished at its start, with nothing open before them.
 * @param {number[]} line
 * @param {number[]} blocks
 */
export function finishedBlocks(line, blocks) {
  const runs = runsIn(line.slice(0, [...line, OPEN].indexOf(OPEN)));
  return [...runs, -1].findIndex((run, i) => run !== blocks[i]);
}
