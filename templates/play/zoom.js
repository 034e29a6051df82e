// How large the grid is in its frame: as the screen allows, or as the player has zoomed it.
import { isEmbedded } from "./embed.js";
import { recall, remember } from "./storage.js";
import { byId } from "./words.js";

/** Cells in CSS pixels. Smaller ones than the first get the buttons, and none grows past the second. */
const [ROOMY_CELL, LARGEST_CELL] = [34, 96];
const ZOOM_STEP = 1.4;
/** A grid that is zoomed out as far as it goes shows whole, however the room changes. */
const WHOLE = 0;

/** The open puzzle's grid, as it is measured for the screen. */
export class Zoom {
  /**
   * @param {Entry} entry
   * @param {{width: number, height: number}} extent In cells.
   * @param {CellSizes} sizes
   */
  constructor(entry, { width, height }, sizes) {
    this.width = width;
    this.height = height;
    this.sizes = sizes;
    this.scroller = byId("scroller");
    this.key = `zoom:${entry.kind}:${entry.rows}x${entry.cols}`;
    /** @type {number | null} The player's size for a cell of such grids, if they have chosen one. */
    this.chosen = recall(this.key);
    for (const [name, value] of Object.entries({ width, height })) document.body.style.setProperty(`--${name}`, String(value));
  }

  get cell() {
    return byId("board").getBoundingClientRect().width / this.width;
  }

  /** Sets the size of a cell. Says whether the grid then scrolls. */
  fit() {
    const { scroller, chosen } = this;
    const { toFit, least, scrolling } = this.sizes;
    // By the window and not by the frame, or a long message would change the choice.
    const tallest = isEmbedded ? 0.8 * screen.availHeight : innerHeight;
    const whole = Math.min((innerWidth - 30) / this.width, (tallest - 32) / this.height);
    scroller.style.setProperty("--tallest", `${tallest - 14}px`);
    scroller.style.setProperty("--least", `${chosen !== null ? chosen : whole >= toFit ? least : scrolling}px`);
    const pans = scroller.scrollWidth > scroller.clientWidth + 1 || scroller.scrollHeight > scroller.clientHeight + 1;
    scroller.classList.toggle("pans", pans);
    byId("zoom").hidden = whole >= Math.max(ROOMY_CELL, toFit) && !chosen;
    byId("zoom-out").setAttribute("aria-disabled", String(!pans));
    byId("zoom-in").setAttribute("aria-disabled", String(this.cell > LARGEST_CELL - 1));
    return pans;
  }

  /**
   * What was under the first point comes under the second.
   * @param {number} cell
   * @param {Point} from In the window.
   * @param {Point} [to]
   */
  resize(cell, from, to = from) {
    const before = byId("board").getBoundingClientRect();
    this.chosen = WHOLE;
    this.fit();
    const size = Math.min(cell, LARGEST_CELL);
    if (size > this.cell * 1.08) this.chosen = size;
    this.fit();
    remember(this.key, this.chosen);
    const after = byId("board").getBoundingClientRect();
    const growth = after.width / before.width;
    this.scroller.scrollBy(after.left + (from[0] - before.left) * growth - to[0], after.top + (from[1] - before.top) * growth - to[1]);
  }

  /**
   * Round the selection if that is in view, and otherwise round the middle.
   * @param {1 | -1} way
   */
  step(way) {
    const frame = this.scroller.getBoundingClientRect();
    const middleOf = (/** @type {DOMRect} */ box) => /** @type {Point} */ ([box.left + box.width / 2, box.top + box.height / 2]);
    const [x, y] = middleOf((document.querySelector('#board :is([aria-selected="true"], .cursor, .head)') || this.scroller).getBoundingClientRect());
    const isInView = x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
    this.resize(this.cell * ZOOM_STEP ** way, isInView ? [x, y] : middleOf(frame), middleOf(frame));
  }
}

/**
 * The buttons, two fingers, and a touchpad's pinch, which comes as the wheel with Ctrl.
 * @param {() => Zoom | undefined} current
 */
export function listenToZoom(current) {
  const scroller = byId("scroller");
  /** @type {(target: HTMLElement, type: string, act: (zoom: Zoom, event: any) => void) => void} */
  const on = (target, type, act) => target.addEventListener(type, (event) => {
    const zoom = current();
    if (zoom) act(zoom, event);
  }, { passive: false });
  on(byId("zoom-in"), "click", (zoom) => zoom.step(1));
  on(byId("zoom-out"), "click", (zoom) => zoom.step(-1));
  on(scroller, "wheel", (zoom, /** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const turn = Math.max(-30, Math.min(30, event.deltaY));
    // A slow pinch comes in steps that would each fall back to the whole grid.
    zoom.resize(zoom.cell * Math.max(Math.exp(-turn / 100), turn < 0 && !zoom.chosen ? 1.1 : 0), [event.clientX, event.clientY]);
  });

  /** @type {{cellsApart: number, middle: Point} | undefined} */
  let pinch;
  const follow = (/** @type {Zoom} */ zoom, /** @type {TouchEvent} */ event) => {
    const [a, b] = event.touches;
    if (event.type !== "touchmove") pinch = undefined;
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const gap = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
    /** @type {Point} */
    const middle = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
    if (pinch) zoom.resize(gap / pinch.cellsApart, pinch.middle, middle);
    pinch = { cellsApart: pinch ? pinch.cellsApart : gap / zoom.cell, middle };
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) on(scroller, type, follow);
}
