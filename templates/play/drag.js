import { drawAfterARest, movesIn } from "./pointer.js";
import { Shell, tell } from "./shell.js";
import { Sketch } from "./sketch.js";
import { Spelling } from "./spelling.js";
import { Walking } from "./walking.js";
import { byId, say } from "./words.js";

/** @typedef {import("./contents.js").Contents} Contents */
/** @typedef {import("./history.js").History} History */

/** @type {Record<string, Point>} */
export const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * What a line means follows from the entry's rules.
 * @param {Entry} entry
 * @returns {Dragging}
 */
export function draggingFor(entry) {
  if (entry.spell) return new Spelling(entry, entry.spell, /** @type {UnruledFigure} */ (entry.sketch));
  return new Walking(entry, /** @type {Walk} */ (entry.walk));
}

/**
 * A puzzle that is played by drawing lines, with a finger, a mouse or the keys.
 * @extends {Shell<History>}
 */
export class DragPlay extends Shell {
  /**
   * @param {Entry} entry
   * @param {Contents} contents
   */
  constructor(entry, contents) {
    const dragging = draggingFor(entry);
    super(entry, contents, dragging.game);
    this.dragging = dragging;
    this.sketch = new Sketch(entry, /** @type {UnruledFigure} */ (entry.sketch));
    this.zoom = this.sketch.zoom;
    const { game } = this;
    const travel = (/** @type {() => void} */ action, message = "") => () => {
      action();
      dragging.letGo();
      dragging.message = message;
      this.redraw();
    };
    Object.assign(this.actions, { undo: travel(() => game.undo()), redo: travel(() => game.redo()), reset: travel(() => game.reset(), say("play.was_reset")) });
    if (entry.hints && entry.hints.length > 0) this.actions.hint = () => this.act(() => dragging.hint(), true);
    byId("hint").textContent = say("play.hint");
    byId("keys").textContent = say(dragging.keys, { list: this.offerButtons() });
    byId("list").replaceChildren();
    byId("list").dataset.title = entry.title;
    this.listenToPointer();
    this.redraw();
  }

  listenToPointer() {
    const { svg } = this.sketch;
    /** @type {number | undefined} The one that is drawing. */
    let pointer;
    // The browser has taken the touch for scrolling, or a second finger has come to zoom.
    const giveUp = () => {
      pointer = undefined;
      this.act(() => this.dragging.letGo());
    };
    drawAfterARest(svg);
    svg.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) return giveUp();
      if (event.button !== 0) return;
      pointer = event.pointerId;
      svg.setPointerCapture(pointer);
      this.act(() => this.dragging.press(this.sketch.pointOf(event)));
    });
    svg.addEventListener("pointermove", (event) => {
      if (event.pointerId !== pointer) return;
      this.act(() => {
        for (const move of movesIn(event)) if (!this.game.solved) this.dragging.drag(this.sketch.pointOf(move));
      });
    });
    svg.addEventListener("pointerup", (event) => {
      if (event.pointerId !== pointer) return;
      pointer = undefined;
      this.act(() => this.dragging.release());
    });
    svg.addEventListener("pointercancel", giveUp);
  }

  /**
   * @param {() => void} action
   * @param {boolean} [mayBeOutOfView]
   */
  act(action, mayBeOutOfView) {
    if (this.game.solved) return;
    action();
    this.redraw();
    if (mayBeOutOfView) this.sketch.reveal();
  }

  /** @param {KeyboardEvent} event */
  actionFor(event) {
    // Enter and the space bar belong to a button that has the focus.
    const isOnControl = event.target instanceof HTMLElement && event.target !== document.body;
    const arrow = event.target === byId("chooser") ? undefined : ARROWS[event.key];
    const action = isOnControl && !arrow ? undefined : this.dragging.actionFor(event, arrow);
    return action && (() => {
      this.focus();
      this.act(action, true);
    });
  }

  focus() {
    this.sketch.svg.focus({ preventScroll: true });
  }

  catchUp() {
    if (this.game.catchUp()) {
      this.dragging.letGo();
      this.redraw();
    }
    this.showTime();
  }

  redraw() {
    const { dragging, game } = this;
    const { lines, rings } = dragging.drawing();
    this.showButtons(false);
    byId("board").classList.toggle("solved", game.solved);
    tell(game.solved ? this.news(dragging.lastWords()) : dragging.message || this.news());
    this.sketch.show(lines, rings);
  }
}
