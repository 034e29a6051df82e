/** In milliseconds. In a grid that scrolls, a finger that rests so long goes on to draw. */
const HOLD_TO_DRAW = 280;

/**
 * Keeps the browser from taking a drag for scrolling, where the finger rested first.
 * @param {SVGElement} grid
 */
export function drawAfterARest(grid) {
  let pressedAt = 0;
  grid.addEventListener("touchstart", (event) => (pressedAt = event.timeStamp), { passive: true });
  grid.addEventListener("touchmove", (event) => {
    if (event.cancelable && event.timeStamp - pressedAt > HOLD_TO_DRAW) event.preventDefault();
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
