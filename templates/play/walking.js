import { History } from "./history.js";
import { oneOf, phrase, say } from "./words.js";

/** A drag or a tap goes round a corner for the player, but finds no way for them. */
const MOST_STEPS_AT_ONCE = 12;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * A trail through passages, from one cell to another. The marks hold each cell's place on it.
 * @implements {Dragging}
 */
export class Walking {
  /**
   * @param {Entry} entry
   * @param {Walk} walk
   */
  constructor(entry, walk) {
    this.entry = entry;
    this.walk = walk;
    this.keys = "drag.walk_keys";
    const cells = [...entry.givens.keys()];
    /** @type {Point[]} */
    this.centres = cells.map((cell) => [walk.centres[cell * 2], walk.centres[cell * 2 + 1]]);
    /** @type {number[][]} */
    this.exits = cells.map(() => []);
    walk.passages.forEach((cell, i) => this.exits[cell].push(walk.passages[i ^ 1]));
    this.game = new History({ entry, cells, isSolved: (places) => places[walk.to] > 0 });
    this.trail = this.storedTrail();
    /** @type {number | undefined} The place on the route that a hint has shown. */
    this.hinted = undefined;
    this.message = this.trail.length === 1 ? say("drag.walk_start") : "";
  }

  get head() {
    return this.trail[this.trail.length - 1];
  }

  storedTrail() {
    const trail = [this.walk.from];
    const following = () => this.exits[trail[trail.length - 1]].find((cell) => this.game.marks.digits[cell] === trail.length);
    for (let next = following(); next !== undefined; next = following()) trail.push(next);
    return trail;
  }

  keep() {
    this.game.change(() => {
      this.game.marks.digits.fill(0);
      this.trail.forEach((cell, place) => (this.game.marks.digits[cell] = place));
    });
  }

  /** @param {number} cell */
  step(cell) {
    if (this.head === this.walk.to) return;
    if (cell === this.trail[this.trail.length - 2]) this.trail.pop();
    else this.trail.push(cell);
    Object.assign(this, { hinted: undefined, message: "" });
  }

  /** @param {Point} point */
  press(point) {
    const onTrail = this.trail.findIndex((cell) => distance(this.centres[cell], point) < 0.5);
    if (onTrail >= 0) this.trail.length = onTrail + 1;
    this.drag(point);
  }

  /** @param {Point} point */
  drag(point) {
    const most = Math.min(MOST_STEPS_AT_ONCE, 1.5 + 1.4 * distance(this.centres[this.head], point));
    const ways = [[this.head]];
    for (const way of ways) {
      const onwards = way.length > most ? [] : this.exits[way[way.length - 1]].filter((cell) => !way.includes(cell));
      ways.push(...onwards.map((cell) => [...way, cell]));
    }
    const miss = (/** @type {number[]} */ way) => distance(this.centres[way[way.length - 1]], point);
    const best = ways.reduce((a, b) => miss(b) < miss(a) ? b : a);
    if (miss(best) < 0.8) best.slice(1).forEach((cell) => this.step(cell));
  }

  release() {
    this.keep();
  }

  /** @param {number} cell */
  angleTo(cell) {
    const [from, to] = [this.centres[this.head], this.centres[cell]];
    return Math.atan2(to[1] - from[1], to[0] - from[0]);
  }

  /** For a player who cannot see it. */
  describe() {
    const names = ["right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"];
    const onwards = this.exits[this.head].filter((cell) => cell !== this.trail[this.trail.length - 2]);
    const list = oneOf(onwards.map((cell) => phrase(`way.${names[(Math.round(this.angleTo(cell) * 4 / Math.PI) + 8) % 8]}`)));
    this.message = onwards.length === 0 ? say("drag.dead_end") : say("drag.ways_on", { list });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Point | undefined} arrow
   */
  actionFor({ key, shiftKey }, arrow) {
    if (!arrow && key !== "Backspace") return undefined;
    const nearness = (/** @type {number} */ cell) => arrow ? Math.cos(this.angleTo(cell) - Math.atan2(arrow[1], arrow[0])) : 0;
    const suited = arrow ? this.exits[this.head].filter((cell) => nearness(cell) > 0.45).sort((a, b) => nearness(b) - nearness(a)) : this.trail.slice(-2, -1);
    return () => {
      if (suited.length > 0) this.step(suited[shiftKey && suited.length > 1 ? 1 : 0]);
      this.keep();
      this.describe();
    };
  }

  hint() {
    const { hints: route = [] } = this.entry;
    if (this.hinted !== undefined) {
      this.trail = route.slice(0, this.hinted + 1);
      this.keep();
      this.letGo();
      return;
    }
    this.game.countHint();
    const right = this.trail.filter((cell, place) => route[place] === cell).length;
    this.hinted = Math.min(route.length - 1, right + Math.max(3, Math.round(route.length / 10)));
    this.message = `${say(right < this.trail.length ? "drag.off_route" : "drag.on_route")} ${say("drag.press_to_go")}`;
  }

  letGo() {
    Object.assign(this, { trail: this.storedTrail(), hinted: undefined, message: "" });
  }

  lastWords() {
    return "";
  }

  drawing() {
    /** @type {Drawing} */
    const drawing = { lines: [["trail", this.trail.map((cell) => this.centres[cell])]], rings: [["head", this.centres[this.head]]] };
    if (this.hinted !== undefined) drawing.rings.push(["hinted", this.centres[(this.entry.hints || [])[this.hinted]]]);
    return drawing;
  }
}
