/** In milliseconds. In a grid that scrolls, a finger that rests so long goes on to draw. */
const HOLD_TO_DRAW = 280;

/**
 * Keeps the browser from taking a drag for scrolling, where the finger rested first or nothing
 * scrolls. Chromium would take a quick one for a fling even there, and drop the next tap.
 * @param {SVGElement} grid
 */
export function drawAfterARest(grid) {
  let pressedAt = 0;
  grid.addEventListener("touchstart", (event) => (pressedAt = event.timeStamp), { passive: true });
  grid.addEventListener("touchmove", (event) => {
    const draws = !grid.closest(".pans") || event.timeStamp - pressedAt > HOLD_TO_DRAW;
    if (draws && event.cancelable) event.preventDefault();
  }, { passive: false });
}

/**
 * The moves that one event stands for. A busy browser reports only the last, which would cut a
 * line's corners.
 * @param {PointerEvent} event
 */
export function movesIn(event) {
  const all = event.getCoalescedEvents ? event.getCoalescedEvents() : [];
  return all.length > 0 ? all : [event];
}
