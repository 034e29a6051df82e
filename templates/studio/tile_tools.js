// Adding, pinning and resizing tiles on the page itself.
import { buttonRow, optionsOf } from "./controls.js";
import { button, el, showDialog } from "./dom.js";
import { placeInForm } from "./layers.js";
import { headingOf, removeTile } from "./sections.js";
import { tileAdders } from "./tiles.js";
import { itemsOf, sortOfTile, valueAt, wordAt } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/** Row by row. The middle is wherever the tile fits best. */
const PINS = ["top_left", "top", "top_right", "left", "", "right", "bottom_left", "bottom", "bottom_right"];
const ARROWS = ["↖", "↑", "↗", "←", "·", "→", "↙", "↓", "↘"];
const STEP_IN_MM = 5;
const LEAST_IN_MM = 10;

/** @param {HTMLElement} node @param {number[]} box In shares of the page. */
export function putAt(node, box) {
  ["left", "top", "width", "height"].forEach((side, i) => node.style.setProperty(side, `${box[i] * 100}%`));
  return node;
}

/** @param {number} value @param {number} least @param {number} most */
const within = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * Calls back with how far the pointer has gone, and with where it is, in shares of the page.
 * @param {HTMLElement} handle
 * @param {(moved: number[], at: number[], isDone: boolean) => void} onDrag
 * @param {() => void} onCancel
 */
function draggable(handle, onDrag, onCancel) {
  /** @type {number[] | undefined} */
  let start;
  let isDragging = false;
  /** @param {PointerEvent} event @param {boolean} isDone */
  function follow({ clientX, clientY }, isDone) {
    const sheet = handle.closest(".sheet");
    if (!start || !sheet) return;
    const { left, top, width, height } = sheet.getBoundingClientRect();
    isDragging = isDragging || Math.hypot(clientX - start[0], clientY - start[1]) > 4;
    if (isDragging) onDrag([(clientX - start[0]) / width, (clientY - start[1]) / height], [(clientX - left) / width, (clientY - top) / height], isDone);
    if (isDone) start = undefined;
  }
  handle.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    [start, isDragging] = [[event.clientX, event.clientY], false];
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", (event) => follow(event, false));
  handle.addEventListener("pointerup", (event) => follow(event, true));
  handle.addEventListener("pointercancel", () => {
    start = undefined;
    onCancel();
  });
  // A drag ends in a click, which is not meant as one.
  handle.addEventListener("click", (event) => {
    if (isDragging) event.stopImmediatePropagation();
    isDragging = false;
  }, { capture: true });
}

class TileTools {
  /** @param {Settings} settings @param {TileSpot} spot @param {Page} page */
  constructor(settings, spot, page) {
    this.settings = settings;
    this.spot = spot;
    this.page = page;
    const { scope, path } = placeInForm(settings.draft.tree, spot.path);
    this.path = path;
    /** It stands in a list that a volume or an edition has for itself. */
    this.scope = scope.issue || scope.edition ? scope : undefined;
    this.name = `tile.${path.join(".")}`;
    this.sort = sortOfTile(this.keys);
    this.ghost = el("div", { class: "ghost", hidden: true });
    this.pad = this.makePad();
    const heading = this.scope ? t("Tile") : headingOf(settings, path);
    this.node = putAt(el("div", { class: this.sort ? "tile own" : "tile" }, this.makeHandle(heading), this.sort !== "solutions" && this.makeGrip(heading), this.pad), spot.box);
  }

  get keys() { return this.scope ? this.settings.draft.get(this.spot.path) : this.settings.get(this.path); }
  get pin() { return wordAt(this.keys, ["at"]).toLowerCase().replace(/[ -]/g, "_"); }

  /** @param {[number, string, string | undefined][]} changes Each with the place of its tile in the list. */
  change(changes) {
    const list = (this.scope ? this.spot.path : this.path).slice(0, -1);
    if (this.scope) this.settings.draft.change(...changes.map(([index, key, value]) => ({ path: [...list, index, key], value })));
    else this.settings.setAll(...changes.map(([index, key, value]) => /** @type {[Path, Value | undefined]} */ ([[...list, index, key], value])));
    this.settings.desk.showEdit();
  }

  get index() { return Number(this.path[this.path.length - 1]); }

  /**
   * A corner holds one tile, so one that is there lets go.
   * @param {string} pin
   */
  pinTo(pin) {
    const list = this.scope ? this.settings.draft.get(this.spot.path.slice(0, -1)) : this.settings.get(this.path.slice(0, -1));
    const rivals = itemsOf(list).flatMap((tile, i) => pin.includes("_") && i !== this.index && wordAt(tile, ["at"]) === pin ? [i] : []);
    if (pin !== this.pin) this.change([[this.index, "at", pin || undefined], ...rivals.map((i) => /** @type {[number, string, undefined]} */ ([i, "at", undefined]))]);
  }

  /** @param {string} pin */
  nameOfPin(pin) {
    const key = this.settings.keysUnder("sections.*").find(({ name }) => name === "at");
    return !key ? pin : (optionsOf(key).find(([name]) => name === pin) || ["", t(key.otherwise)])[1];
  }

  makePad() {
    const { desk } = this.settings;
    const pins = PINS.map((pin, i) => button(ARROWS[i], () => this.pinTo(pin),
      { name: `${this.name}.at.${pin || "free"}`, "aria-label": this.nameOfPin(pin), title: this.nameOfPin(pin), "aria-pressed": String(pin === this.pin) }));
    const open = () => {
      if (this.scope) desk.edit(this.scope);
      desk.goTo([...this.path, this.sort || (valueAt(this.keys, ["from"]) ? "from" : "kind")]);
    };
    const pad = el("div", { class: "pad", hidden: true }, el("small", {}, t("Pinned to")), el("div", { class: "pins" }, ...pins),
      button(t("Settings"), open, { name: `${this.name}.open` }),
      !this.scope && !this.settings.scope.edition && button(t("Remove"), () => removeTile(this.settings, this.path), { name: `${this.name}.remove` }));
    pad.addEventListener("focusout", ({ relatedTarget }) => { pad.hidden = !(relatedTarget instanceof Node && pad.contains(relatedTarget)); });
    // Safari gives a button no focus when it is pressed, and the pad would vanish first.
    pad.addEventListener("mousedown", (event) => event.preventDefault());
    pad.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Escape") this.handle.focus();
    });
    return pad;
  }

  get handle() { return /** @type {HTMLElement} */ (this.node.firstElementChild); }

  /** @param {number[]} box @param {string} words */
  showGhost(box, words) {
    putAt(this.ghost, box).textContent = words;
    this.ghost.hidden = false;
  }

  /** @param {string} heading */
  makeHandle(heading) {
    const handle = button(el("span", {}, `${ARROWS[PINS.indexOf(this.pin)] || ""} ${t("Move")}`.replace("· ", "")), () => {
      this.pad.hidden = false;
      /** @type {HTMLElement} */ (this.pad.querySelector("[aria-pressed=true]") || this.pad.querySelector("button")).focus();
    }, { class: "handle", name: this.name, "aria-label": t("Move {0}", heading), title: t("Drag it to a side or a corner, or click for more") });
    const { hole, box } = this.spot;
    draggable(handle, (_, at, isDone) => {
      const [column, row] = [0, 1].map((axis) => within(Math.floor((at[axis] - hole[axis]) / hole[axis + 2] * 3), 0, 2));
      const pin = PINS[row * 3 + column];
      this.showGhost([hole[0] + (hole[2] - box[2]) * column / 2, hole[1] + (hole[3] - box[3]) * row / 2, box[2], box[3]], this.nameOfPin(pin));
      this.ghost.hidden = isDone;
      if (isDone) this.pinTo(pin);
    }, () => { this.ghost.hidden = true; });
    return handle;
  }

  /**
   * A picture and a grid keep their shape. A puzzle has no exact size, but a share of the room.
   * @param {number[]} grown In shares of the page.
   * @param {boolean} isDone
   */
  resize(grown, isDone) {
    const { box, hole } = this.spot;
    const { size } = this.page;
    const keepsShape = !this.sort || this.sort === "picture";
    const least = (/** @type {number} */ axis) => LEAST_IN_MM / size[axis] / box[axis + 2];
    const most = (/** @type {number} */ axis) => hole[axis + 2] / box[axis + 2];
    const free = [0, 1].map((axis) => 1 + grown[axis] / box[axis + 2]);
    const leading = free[Math.abs(free[0] - 1) >= Math.abs(free[1] - 1) ? 0 : 1];
    const times = [0, 1].map((axis) => keepsShape ? within(leading, Math.max(least(0), least(1)), Math.min(most(0), most(1))) : within(free[axis], least(axis), most(axis)));
    const [width, height] = [0, 1].map((axis) => box[axis + 2] * times[axis]);
    const [wide, high] = [width * size[0], height * size[1]].map((side, axis) => Math.min(Math.round(side), Math.floor(hole[axis + 2] * size[axis])));
    const left = this.pin.includes("right") ? box[0] + box[2] - width : box[0];
    const top = this.pin.includes("bottom") ? box[1] + box[3] - height : box[1];
    this.showGhost([left, top, width, height], this.sort ? t("{0} × {1} mm", wide, high) : `${Math.round(times[0] * 100)}%`);
    this.ghost.hidden = isDone;
    if (!isDone) return;
    const weight = within((Number(wordAt(this.keys, ["weight"])) || 1) * times[0] ** 2, 0.1, 10);
    this.change([this.sort ? [this.index, this.sort === "space" ? "space" : "size", `${wide}x${high}mm`] : [this.index, "weight", String(Number(weight.toFixed(2)))]]);
  }

  /** @param {string} heading */
  makeGrip(heading) {
    // It is at the corner that is free to move.
    const way = [this.pin.includes("right") ? -1 : 1, this.pin.includes("bottom") ? -1 : 1];
    const grip = el("button", { type: "button", class: `grip ${way[0] < 0 ? "left" : "right"} ${way[1] < 0 ? "top" : "bottom"}`, name: `${this.name}.resize`,
      "aria-label": t("Resize {0} with the arrow keys", heading), title: t("Drag to resize") });
    draggable(grip, (moved, _, isDone) => this.resize(moved.map((share, axis) => share * way[axis]), isDone), () => { this.ghost.hidden = true; });
    grip.addEventListener("keydown", (event) => {
      /** @type {Record<string, number[]>} */
      const steps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
      if (!(event.key in steps)) return;
      event.preventDefault();
      event.stopPropagation();
      this.resize(steps[event.key].map((step, axis) => step * way[axis] * STEP_IN_MM / this.page.size[axis]), true);
    });
    return grip;
  }
}

/** @param {Settings} settings @param {TileTools} first */
function addButton(settings, first) {
  const list = first.path.slice(0, -1);
  const ask = () => {
    if (first.scope) settings.desk.edit(first.scope);
    const adders = tileAdders(settings, ["page", ...list], (tile) => {
      dialog.close();
      const index = itemsOf(settings.get(list)).length;
      settings.append(list, tile);
      settings.desk.showEdit();
      settings.desk.goTo([...list, index, sortOfTile(tile) || "kind"]);
    });
    const dialog = showDialog(t("Add a tile"), buttonRow(...adders), el("div", { class: "actions" }, button(t("Cancel"), () => dialog.close(), { name: "no" })));
  };
  const [left, top, width, height] = first.spot.hole;
  return putAt(el("div", { class: "adding" }, button(`+ ${t("Add a tile")}`, ask, { name: `tile.${list.join(".")}.add` })), [left, top + height, width, 0]);
}

/**
 * What lies over a page that has tiles.
 * @param {Settings} settings
 * @param {Page} page
 */
export function tileTools(settings, page) {
  const all = page.tiles.filter(({ path }) => typeof path[path.length - 1] === "number").map((spot) => new TileTools(settings, spot, page));
  const mayAdd = all.length > 0 && !settings.scope.edition && !(all[0].scope && all[0].scope.edition);
  return [...all.map(({ node }) => node), ...all.map(({ ghost }) => ghost), ...mayAdd ? [addButton(settings, all[0])] : []];
}
