// The switch between marks and crosses.
import { drawn } from "./sketch.js";
import { crossPath, linePath, squarePath, starPath } from "./tokens.js";
import { byId, element, say } from "./words.js";

/**
 * Digits have no crosses, and so get no switch.
 * @param {Cycle["token"]} token
 * @param {(isCrossing: boolean) => void} onChoose
 */
export function offerPens(token, onChoose) {
  byId("pens").replaceChildren();
  if (token === "digit") return;
  /** @type {{from: Point, to: Point}} */
  const span = { from: [-0.4, 0], to: [0.4, 0] };
  const cross = { class: "stroked", d: crossPath([0, 0], 0.26) };
  const marks = {
    // The first tap makes a cross here, and the button must not promise otherwise.
    star: [cross, { d: starPath([0, 0], 0.48) }],
    block: [{ d: squarePath([0, 0], 0.72) }],
    line: [{ class: "stroked", d: linePath(span) }],
    double_line: [{ class: "stroked", d: linePath(span, -0.13) + linePath(span, 0.13) }],
  }[token];
  for (const isCrossing of [false, true]) {
    const button = element(byId("pens"), "button");
    for (const icon of isCrossing ? [cross] : marks) drawn(drawn(button, "svg", { viewBox: "-.5 -.5 1 1", "aria-hidden": "true" }), "path", icon);
    element(button, "span", "", say(isCrossing ? "cycle.crosses" : "cycle.pen"));
    button.addEventListener("click", () => onChoose(isCrossing));
  }
}

/** @param {boolean} isCrossing */
export function showPen(isCrossing) {
  [...byId("pens").children].forEach((button, i) => button.setAttribute("aria-pressed", String(isCrossing === (i === 1))));
}
