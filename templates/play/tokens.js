// The shapes of marks, as SVG paths with a unit to the cell.
import { NO, YES } from "./packed.js";

/**
 * @param {Point} centre
 * @param {number} radius
 */
export function starPath([x, y], radius) {
  const corners = Array.from({ length: 10 }, (_, i) => {
    const [reach, angle] = [i % 2 === 0 ? radius : radius * 0.46, (i * Math.PI) / 5];
    return `${x + reach * Math.sin(angle)} ${y + radius * 0.08 - reach * Math.cos(angle)}`;
  });
  return `M${corners.join("L")}Z`;
}

/**
 * @param {Point} centre
 * @param {number} [side]
 */
export function squarePath([x, y], side = 1) {
  return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}Z`;
}

/**
 * @param {Point} centre
 * @param {number} arm
 */
export function crossPath([x, y], arm) {
  return `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
}

/**
 * @param {{from: Point, to: Point}} spot
 * @param {number} [aside]
 */
export function linePath({ from, to }, aside = 0) {
  const [right, down] = from[0] === to[0] ? [aside, 0] : [0, aside];
  return `M${from[0] + right} ${from[1] + down}L${to[0] + right} ${to[1] + down}`;
}

/**
 * The class and the path of what a spot's marks look like. A digit is type, and has neither.
 * @param {Cycle["token"]} token
 * @param {Spot} spot
 * @param {number[]} states Of its own marks.
 */
export function tokenOf(token, spot, [first, second]) {
  const { at, from, to } = spot;
  if (token === "digit") return ["", ""];
  // Two spans may cross at their middles, so a span's notes stand nearer to its first island.
  const length = to[0] - from[0] + to[1] - from[1];
  const share = token === "double_line" && length > 2 && length % 2 === 0 ? 0.5 - 0.5 / length : 0.5;
  /** @type {Point} */
  const note = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  if (first === NO) return ["cross", crossPath(note, token === "line" ? 0.09 : 0.13)];
  // A stroke across a span says that it takes no second line.
  const bar = second === NO ? `M${note.join(" ")}${from[0] === to[0] ? "m-.15 0h.3" : "m0 -.15v.3"}` : "";
  if (first !== YES) return [bar && "cross", bar];
  if (token === "star") return ["star", starPath(at, 0.36)];
  if (token === "block") return ["block", squarePath(at)];
  return [token === "line" ? "line" : "bridge", second === YES ? linePath(spot, -0.11) + linePath(spot, 0.11) : linePath(spot) + bar];
}
