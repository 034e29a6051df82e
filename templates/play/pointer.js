/**
 * The moves that one event stands for. A busy browser reports only the last, which would cut a
 * line's corners.
 * @param {PointerEvent} event
 */
export function movesIn(event) {
  const all = event.getCoalescedEvents ? event.getCoalescedEvents() : [];
  return all.length > 0 ? all : [event];
}
