import { Chart } from "./chart.js";
import { ARROWS } from "./drag.js";
import { faultsIn } from "./faults.js";
import { History } from "./history.js";
import { nextMarksIn, restOf, wrongMarkIn } from "./mark_hints.js";
import { Marking } from "./marking.js";
import { NO, OPEN, Packed, YES } from "./packed.js";
import { offerPens, showPen } from "./pens.js";
import { drawAfterARest, movesIn } from "./pointer.js";
import { isTicked, Shell, tell } from "./shell.js";
import { cluesReading, spotName } from "./spot_names.js";
import { afterTap, spotNear, Stroke } from "./stroke.js";
import { byId, digitFor, say } from "./words.js";

/** @typedef {import("./contents.js").Contents} Contents */

/**
 * A puzzle whose spots go round a few marks at a tap: the pointer, the keys and the message.
 * @extends {Shell<History>}
 */
export class CyclePlay extends Shell {
  /**
   * @param {Entry} entry
   * @param {Contents} contents
   */
  constructor(entry, contents) {
    const marking = new Marking(entry);
    super(entry, contents, new History(marking));
    this.marking = marking;
    this.chart = new Chart(marking);
    this.zoom = this.chart.zoom;
    /** @type {Spot | Constraint} A cell, a dot or an island. */
    this.cursor = marking.nodes[0] || marking.spots[0];
    this.message = "";
    /** @type {MarkAdvice | undefined} */
    this.advice = undefined;
    /** @type {Stroke | undefined} */
    this.stroke = undefined;
    const { game } = this;
    Object.assign(this.actions, {
      undo: () => this.travel(() => game.undo()),
      redo: () => this.travel(() => game.redo()),
      reset: () => {
        game.reset();
        this.settle(say("play.was_reset"));
      },
      cage: () => this.settle(cluesReading(marking, this.cursor, this.states)),
    });
    if (entry.answer) this.actions.hint = () => this.hint();
    byId("cage").textContent = say("cycle.clues");
    byId("hint").textContent = say(entry.ladder ? "play.hint" : "play.check");
    byId("keys").textContent = say(`cycle.${marking.nodes.length > 0 ? "line" : marking.token === "digit" ? "digit" : "cell"}_keys`, { list: this.offerButtons() });
    offerPens(marking.token, (isCrossing) => this.takePen(isCrossing));
    this.listenToPointer();
    this.redraw();
  }

  get states() {
    return this.game.marks.digits;
  }

  /** Digits have no crosses. */
  get isCrossing() {
    return this.mode && this.marking.token !== "digit";
  }

  /** @param {boolean} isCrossing */
  takePen(isCrossing) {
    this.switchMode(isCrossing);
    this.redraw();
  }

  listenToPointer() {
    const { chart, marking } = this;
    const { svg } = chart;
    let pointer = -1;
    // The browser has taken the touch for scrolling, or a second finger has come to zoom.
    const giveUp = () => {
      this.stroke = undefined;
      this.showChart();
    };
    drawAfterARest(svg);
    svg.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary) return giveUp();
      if (this.game.solved || (event.button !== 0 && event.button !== 2)) return;
      this.catchUp();
      pointer = event.pointerId;
      svg.setPointerCapture(pointer);
      svg.classList.remove("by-keys");
      this.stroke = new Stroke(marking, this.states, chart.pointOf(event), event.button === 2 || event.ctrlKey || this.isCrossing);
      const { spot } = this.stroke;
      if (spot) this.cursor = spot.nodes[0] || spot;
    });
    svg.addEventListener("pointermove", (event) => {
      const { stroke } = this;
      chart.hover(stroke || event.pointerType !== "mouse" || this.game.solved ? undefined : spotNear(marking, this.states, chart.pointOf(event)));
      if (!stroke || event.pointerId !== pointer) return;
      const shown = () => `${[...stroke.choices]} ${stroke.trail.length}`;
      const before = shown();
      for (const move of movesIn(event)) stroke.moveTo(chart.pointOf(move));
      if (shown() !== before) this.showChart();
    });
    svg.addEventListener("pointerup", (event) => {
      const { stroke } = this;
      if (!stroke || event.pointerId !== pointer) return;
      this.cursor = stroke.nodes[stroke.nodes.length - 1] || this.cursor;
      // A tap on an island does nothing, so it gets the instructions.
      if (stroke.spot || stroke.isDrag) this.mark(stroke.outcome());
      else this.settle(say(`cycle.start.${marking.token}`));
      this.focus();
    });
    svg.addEventListener("pointercancel", giveUp);
    svg.addEventListener("pointerleave", () => chart.hover(undefined));
    svg.addEventListener("contextmenu", (event) => event.preventDefault());
    // The cursor takes the focus when the press ends.
    svg.addEventListener("mousedown", (event) => event.preventDefault());
    svg.addEventListener("keyup", (event) => event.key === "Tab" && svg.classList.add("by-keys"));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  actionFor(event) {
    const arrow = event.target === byId("chooser") ? undefined : ARROWS[event.key];
    const action = arrow ? () => this.move(arrow, event.shiftKey) : this.markingAction(event);
    return action && (() => {
      this.chart.svg.classList.add("by-keys");
      action();
      this.focus();
      this.chart.reveal(this.cursor.at);
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  markingAction(event) {
    const { marking } = this;
    const key = event.key.toLowerCase();
    if (marking.nodes.length > 0) return key === "x" ? () => this.takePen(!this.isCrossing) : undefined;
    const spot = /** @type {Spot} */ (this.cursor);
    const put = (/** @type {number} */ state) => () => this.mark(new Map([[spot.marks[0], state]]));
    const tap = (/** @type {boolean} */ isCrossing) => () => this.mark(afterTap(marking, this.states, spot, isCrossing));
    if (key === "delete" || key === "backspace") return put(OPEN);
    if (digitFor(key) > 0) return put([NO, YES][digitFor(key) - 1]);
    if (key === "x" && marking.token !== "digit") return tap(true);
    // Enter and the space bar belong to a button that has the focus.
    const isOnControl = event.target instanceof HTMLElement && event.target !== document.body;
    return (key === " " || key === "enter") && !isOnControl ? tap(this.isCrossing) : undefined;
  }

  /**
   * @param {Point} way
   * @param {boolean} draws
   */
  move(way, draws) {
    const { marking, cursor, states } = this;
    if ("place" in cursor) {
      const next = marking.wayFrom(cursor, way);
      // An island usually has more bridges to come, so there the cursor stays.
      if (next && !(draws && cursor.place === "island")) this.cursor = next.node;
      if (!next || !draws) return this.redraw();
      this.mark(afterTap(marking, states, next.spot, this.isCrossing));
      // The focus is not on the line, so a screen reader would not tell of it.
      byId("spoken").textContent = spotName(marking, next.spot, this.states);
      return;
    }
    const next = marking.spots.find(({ at }) => at.every((place, axis) => place === cursor.at[axis] + way[axis])) || cursor;
    this.cursor = next;
    if (draws) this.mark(new Map([[next.marks[0], states[cursor.marks[0]]]]));
    else this.redraw();
  }

  /**
   * @param {Choices} choices
   * @param {number[]} states They change, all but the givens.
   */
  apply(choices, states) {
    for (const [mark, state] of choices) states[mark] = this.marking.entry.givens[mark] || state;
    return states;
  }

  /** @param {Choices} choices One step for Undo. */
  mark(choices) {
    if (!this.game.solved) this.game.change(() => this.apply(choices, this.states));
    this.settle("", this.advice && !this.game.solved ? restOf(this.advice, choices, this.states) : undefined);
  }

  /**
   * After a change, which leaves a drag out of date.
   * @param {string} [message]
   * @param {MarkAdvice} [advice] What is left of a hint.
   */
  settle(message = "", advice = undefined) {
    Object.assign(this, { message, advice, stroke: undefined });
    this.redraw();
  }

  /**
   * Shows a spot that Undo or Redo changes, which might be out of view.
   * @param {() => void} action
   */
  travel(action) {
    const before = [...this.states];
    action();
    this.settle();
    const changed = before.findIndex((state, mark) => state !== this.states[mark]);
    if (changed >= 0) this.chart.reveal(this.marking.spotOf[changed].at);
  }

  hint() {
    this.catchUp();
    const { marking, states, advice: shown } = this;
    if (this.game.solved) return;
    if (shown) return this.mark(new Map([...shown.folded.map((mark) => /** @type {[number, number]} */ ([mark, NO])), ...shown.choices]));
    this.game.countHint();
    const advice = (this.advice = wrongMarkIn(marking, states) || nextMarksIn(marking, states));
    if (!advice) return this.settle(say("cycle.all_right"));
    const spots = [...advice.choices.keys()].map((mark) => marking.spotOf[mark]);
    if (advice.wrong) byId("spoken").textContent = spotName(marking, advice.wrong, states);
    this.cursor = spots[0].nodes[0] || spots[0];
    this.redraw();
    for (const spot of [spots[spots.length - 1], spots[0]]) this.chart.reveal(spot.at);
  }

  focus() {
    this.chart.focus();
  }

  catchUp() {
    if (this.game.catchUp()) this.settle();
    this.showTime();
  }

  /** The message waits for the end of a drag, since a new one could move the grid under the hand. */
  showChart() {
    const { marking, stroke, cursor, advice } = this;
    const states = stroke ? this.apply(stroke.choices, [...this.states]) : this.states;
    // While a hint points at a wrong mark, nothing else is red.
    const faults = isTicked("show-clashes") && !(advice && advice.wrong) ? faultsIn(marking, states) : [];
    const run = stroke && marking.token === "block" && stroke.trail.length > 2 ? { at: stroke.last, length: stroke.trail.length } : undefined;
    const isBegun = states.some((state, mark) => state !== marking.entry.givens[mark]);
    this.chart.show({ states, faults, advice, cursor, run, isBegun, solved: this.game.solved });
    return { faults, isBegun };
  }

  lastWords() {
    const bytes = new Packed(this.marking.entry.secret || "").all((packed) => packed.number());
    return bytes.length > 0 ? say("cycle.picture", { word: new TextDecoder().decode(new Uint8Array(bytes)) }) : "";
  }

  redraw() {
    const { game, advice, marking, zoom } = this;
    const { faults, isBegun } = this.showChart();
    this.showButtons(false);
    showPen(this.isCrossing);
    document.body.classList.toggle("counting", advice !== undefined);
    const needsHold = zoom.fit() && marking.token !== "digit" && matchMedia("(any-pointer: coarse)").matches;
    const opening = isBegun ? "" : say(`cycle.start.${this.isCrossing ? "crossing" : marking.token}`) + (needsHold ? ` ${say("cycle.hold")}` : "");
    const broken = [...new Set(faults.map((fault) => say(`cycle.fault.${fault.name}`)))].slice(0, 2).join(" ");
    const isFull = !this.states.includes(OPEN);
    tell(game.solved ? this.news(this.lastWords()) : advice ? advice.text : this.message || broken || (isFull ? say("play.not_yet") : this.news() || opening));
    zoom.fit();
  }
}
