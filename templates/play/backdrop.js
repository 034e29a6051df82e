// The parts of a figure of marks that never change.
import { drawn } from "./sketch.js";
import { linePath, squarePath } from "./tokens.js";

/** @typedef {import("./marking.js").Marking} Marking */

/**
 * Each patch gets a hue of its own: of those left, the one least like its neighbours'.
 * @param {Element} parent
 * @param {Marking} marking
 * @param {number[]} patches By cell, from 1.
 */
export function tintPatches(parent, marking, patches) {
  const { cols } = marking.entry;
  const count = Math.max(...patches);
  const free = [...Array(count).keys()];
  /** @type {number[]} By patch. */
  const taken = [];
  for (let patch = 1; patch <= count; patch++) {
    const cells = marking.cells.filter((cell) => patches[cell] === patch);
    const beside = cells.flatMap((cell) => [cell - cols, cell + cols, ...[cell - 1, cell + 1].filter((other) => Math.floor(other / cols) === Math.floor(cell / cols))]);
    const near = beside.map((cell) => taken[patches[cell]]).filter((hue) => hue !== undefined);
    const contrasts = free.map((hue) => Math.min(count, ...near.map((other) => Math.min(Math.abs(hue - other), count - Math.abs(hue - other)))));
    [taken[patch]] = free.splice(contrasts.indexOf(Math.max(...contrasts)), 1);
    const path = drawn(parent, "path", { class: "patch", d: cells.map((cell) => squarePath(marking.centreOf(cell))).join("") });
    // Hues that lie side by side differ in lightness too.
    path.style.setProperty("--hue", String(95 + (360 * taken[patch]) / count));
    path.style.setProperty("--shade", String(taken[patch] % 2));
  }
}

/**
 * The lines of ruled cells, or faint ones where a line may go.
 * @param {Element} parent
 * @param {Marking} marking
 */
export function ruleChart(parent, { entry, spots }) {
  const { rows, cols, figure } = entry;
  if (!figure) {
    drawn(parent, "path", { class: "guide", d: spots.map((spot) => linePath(spot)).join("") });
    return;
  }
  const every = figure.heavyEvery || Infinity;
  let heavy = "";
  for (let x = every; x < cols; x += every) heavy += `M${x} 0V${rows}`;
  for (let y = every; y < rows; y += every) heavy += `M0 ${y}H${cols}`;
  for (const [name, d] of [["thin", figure.paths.thin], ["heavy", heavy], ["border", figure.paths.border]]) drawn(parent, "path", { class: name, d });
}

/**
 * The cells that a finished loop closes in.
 * @param {Spot[]} loop
 */
export function enclosedPath(loop) {
  // Filled by the even-odd rule, strips from each upright side to the left edge leave just the inside.
  return loop.filter(({ from, to }) => from[0] === to[0]).map(({ from }) => `M${from.join(" ")}v1H0v-1Z`).join("");
}
