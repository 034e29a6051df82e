// The spec as the controls see it: with one volume's or edition's changes laid over it, and with
// each short form, such as `theme: modern`, standing for its mapping.
import { handleOf, layersOf, whichOf } from "./layers.js";
import { entriesOf, isMap, isOn, isSamePath, itemsOf, sortOfTile, valueAt, withEdit, wordAt } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */

const WIDTH_IN_COLUMNS = ["columns", "column_width", "gutter"];
/** The parent of the keys of a tile that is not puzzles. */
export const OWN_TILE = "sections.*.compose.*";

/** @param {Key} key */
export const pathOfKey = ({ parent, name }) => parent ? `${parent}.${name}` : name;

export class Settings {
  /**
   * @param {Draft} draft
   * @param {Desk} desk
   * @param {Scope} [scope] By default, the one that the user has chosen.
   */
  constructor(draft, desk, scope) {
    this.draft = draft;
    this.desk = desk;
    this.fixedScope = scope;
  }

  get scope() { return this.fixedScope || this.draft.scope; }
  get isNarrowed() { return Boolean(this.scope.issue || this.scope.edition); }
  get tree() { return (!this.fixedScope && this.draft.view) || this.draft.tree; }

  /** A template of the user's own shows in the keys that it is given. */
  get template() {
    const { tree } = this.draft;
    const named = (wordAt(tree, ["template"]) || wordAt(tree, ["template", "base"]) || "book").toLowerCase();
    if (["book", "daily", "worksheet"].includes(named)) return named;
    return valueAt(tree, ["dates"]) ? "daily" : valueAt(tree, ["pupils"]) ? "worksheet" : "book";
  }

  /** @param {Partial<Scope>} scope */
  within({ issue = "", edition = "" }) { return new Settings(this.draft, this.desk, { issue, edition }); }

  get keys() {
    const { template } = this;
    return this.draft.start.catalogue.keys.filter((key) => key.templates.includes(template));
  }

  /** @param {string} parent */
  keysUnder(parent) { return this.keys.filter((key) => key.parent === parent); }

  /** @param {Path} path @returns {Key | undefined} */
  keyAt(path) {
    if (path[0] === "by_date" && path.length > 2) return this.keyAt(path.slice(2));
    const { keys } = this;
    let parent = "";
    let key;
    for (const [i, step] of path.entries()) {
      if (typeof step === "number" || (key && key.type === "specials" && !parent.endsWith("*"))) {
        parent += ".*";
        const isTile = parent === OWN_TILE || (parent === "sections.*" && this.template === "daily");
        if (isTile) parent = sortOfTile(valueAt(this.tree, path.slice(0, i + 1))) ? OWN_TILE : "sections.*";
        continue;
      }
      const above = parent;
      key = keys.find((each) => each.parent === above && each.name === step);
      if (!key) return undefined;
      parent = key.shape || pathOfKey(key);
    }
    if (key && key.name === "count" && path.includes("compose")) return { ...key, usual: "1", help: t("How many of these each page has.") };
    return key;
  }

  /**
   * With the spelling that the spec uses, and down to the key that a single value stands for.
   * @param {Path} path
   */
  exact(path) {
    const key = typeof path[path.length - 1] === "string" ? this.keyAt(path) : undefined;
    if (!key) return path;
    const other = [...path.slice(0, -1), key.otherSpelling];
    if (key.otherSpelling && valueAt(this.tree, other) !== undefined) return other;
    return ["shelf", "text"].includes(key.type) && key.shorthand && isMap(valueAt(this.tree, path)) ? [...path, key.shorthand] : path;
  }

  /**
   * The mapping that a single value at this path is short for.
   * @param {Path} path
   * @returns {Value | undefined}
   */
  spelledOut(path) {
    const value = valueAt(this.tree, path);
    const key = typeof value === "string" && this.keyAt(path);
    if (!key || typeof value !== "string") return undefined;
    if (key.type === "length") return Object.fromEntries(this.keysUnder(pathOfKey(key)).map(({ name }) => [name, value]));
    const shorthand = key.type === "pages" ? "insert" : key.type === "specials" ? "from" : key.shorthand;
    const isOther = key.type === "switched" ? /^(true|false|yes|no|on|off)$/i.test(value) : key.type === "pupils" && /^\d+$/.test(value);
    return shorthand && !isOther ? { [shorthand]: value } : undefined;
  }

  /** @param {Path} path */
  get(path) {
    const value = valueAt(this.tree, this.exact(path));
    return value === undefined && path.length > 1 ? valueAt(this.spelledOut(path.slice(0, -1)), path.slice(-1)) : value;
  }

  /** @param {Path} path */
  word(path) { return wordAt(this.get(path), []); }

  /**
   * What holds where the spec says nothing. Undefined where that depends on the pages.
   * @param {Path} path
   * @returns {Value | undefined}
   */
  usual(path) {
    if (path[0] === "by_date" && path.length > 2) return this.inForce(path.slice(2));
    const offer = this.offerAt(path.slice(0, -1));
    const known = offer ? offer.inForce[path[path.length - 1]] : this.desk.outline && valueAt(this.desk.outline.inForce, path);
    const key = this.keyAt(path);
    const value = isMap(known) && key && key.shorthand ? known[key.shorthand] : known;
    return (!isMap(value) && value) || (key && key.usual) || undefined;
  }

  /** @param {Path} path */
  inForce(path) {
    const value = this.get(path);
    return value === undefined ? this.usual(path) : value;
  }

  /** @param {Path} section */
  offerAt(section) { return section.length > 0 ? this.draft.offers.find(({ path }) => isSamePath(path, section)) : undefined; }

  /** Where the scope's changes stand in the tree, and what must be added for that. */
  layer() {
    const { issue, edition } = this.scope;
    const listed = this.draft.get(["issues"]);
    const entries = itemsOf(listed);
    const known = entries.map((entry) => isMap(entry) && whichOf(entry) === issue).lastIndexOf(true);
    /** @type {Edit[]} */
    const edits = !issue || known >= 0 ? [] : Array.isArray(listed) ? [{ path: ["issues", entries.length], value: { issue } }]
      : [{ path: ["issues"], value: [...entries, { issue }] }];
    /** @type {Path} */
    const root = [...issue ? ["issues", known >= 0 ? known : entries.length] : [], ...edition ? ["editions", edition] : []];
    return { root, edits };
  }

  /**
   * Gives a section an id that keeps its puzzles, whatever its heading becomes.
   * @param {Path} path
   * @returns {Edit | undefined}
   */
  idFor(path) {
    const section = this.draft.get(path);
    if (!isMap(section) || ["id", "insert"].some((key) => valueAt(section, [key]) !== undefined)) return undefined;
    const taken = itemsOf(this.draft.get(path.slice(0, -1))).map((each) => wordAt(each, ["id"]));
    let number = 1;
    while (taken.includes(`untitled-${number}`)) ++number;
    const id = wordAt(section, ["title"]) || `untitled-${number}`;
    return new Blob([id]).size > 100 ? undefined : { path: [...path, "id"], value: id };
  }

  /**
   * Where a path is written. A layer names a section or a group, and has a copy of any other list.
   * @param {Path} path
   */
  placeOf(path) {
    const { root, edits } = this.layer();
    const place = [...root];
    path.forEach((step, i) => {
      const above = path.slice(0, i);
      const long = i > 0 ? this.spelledOut(above) : undefined;
      if (long && !(this.isNarrowed && "base" in Object(long) && this.draft.get(place) === undefined)) edits.push({ path: [...place], value: long });
      if (typeof step !== "number" || !this.isNarrowed || Array.isArray(valueAt(edits.reduce(withEdit, this.draft.tree), place))) {
        place.push(step);
        return;
      }
      const id = path[i - 1] === "sections" ? this.idFor([...above, step]) : undefined;
      const handle = id ? String(id.value) : ["sections", "groups"].includes(String(path[i - 1])) && handleOf(valueAt(this.tree, [...above, step]));
      const named = entriesOf(this.draft.get(place)).map(([name]) => name).find((name) => ["id", "title", "kind"].some((key) => this.word([...above, step, key]) === name));
      if (id && !named) edits.push(id);
      if (!handle) edits.push({ path: [...place], value: itemsOf(valueAt(this.tree, above)) });
      place.push(named || handle || step);
    });
    return { place, edits, root };
  }

  /**
   * As the scope's own layer has it.
   * @param {Path} path
   */
  own(path) { return this.draft.get(this.placeOf(this.exact(path)).place); }

  /**
   * What an emptied field stands for. A volume or an edition must say that it goes without what the rest have,
   * and a tile without its text would be taken for puzzles.
   * @param {Path} path
   */
  nothingAt(path) {
    const key = this.keyAt(path);
    return (this.isNarrowed && this.within({}).word(path)) || (key && pathOfKey(key) === `${OWN_TILE}.text`) ? "" : undefined;
  }

  /**
   * Undefined takes the key out, and with it any mapping that then says nothing.
   * @param {Path} given
   * @param {Value | undefined} value
   * @returns {Edit[]}
   */
  editsFor(given, value) {
    const path = this.exact(given);
    const { place, edits, root } = this.placeOf(path);
    const [last, beforeLast] = [path[path.length - 1], path[path.length - 3]];
    const id = last === "title" && beforeLast === "sections" && !this.isNarrowed && this.idFor(path.slice(0, -1));
    if (id) edits.push(id);
    if (value === undefined) {
      if (valueAt(edits.reduce(withEdit, this.draft.tree), place) === undefined) return [];
      // An empty mapping still says that there is a cover.
      const top = this.keyAt(path.slice(0, 1));
      const stays = top && top.type === "switched" && !top.shorthand && !this.isNarrowed;
      return [...edits, { path: place, prune: root.length + (path[0] === "by_date" && path.length > 2 ? 2 : stays ? 1 : 0) }];
    }
    const rivals = path[0] !== "page" ? [] : last === "width" ? WIDTH_IN_COLUMNS : WIDTH_IN_COLUMNS.includes(String(last)) ? ["width"] : [];
    const gone = rivals.map((key) => [...place.slice(0, -1), key]).filter((each) => this.draft.get(each) !== undefined);
    return [...edits, { path: place, value }, ...gone.map((each) => ({ path: each, prune: each.length }))];
  }

  /**
   * One step to undo.
   * @param {...[Path, Value | undefined]} changes
   */
  setAll(...changes) {
    const { draft } = this;
    const { tree } = draft;
    // Each may rest on what the one before has added.
    const edits = changes.flatMap(([path, value]) => {
      const own = this.editsFor(path, value);
      draft.tree = own.reduce(withEdit, draft.tree);
      if (draft.view && value !== undefined && !this.fixedScope) draft.view = withEdit(draft.view, { path: this.exact(path), value });
      return own;
    });
    draft.tree = tree;
    if (edits.length > 0) draft.change(...edits);
  }

  /** @param {Path} path @param {Value | undefined} value */
  set(path, value) { this.setAll([path, value]); }

  /**
   * Its settings wait under a key that means nothing, and come back with it.
   * @param {Path} path
   * @param {boolean} isWanted
   */
  switchTo(path, isWanted) {
    const { place, edits } = this.placeOf(path);
    const name = String(path[path.length - 1]);
    const waiting = [...place.slice(0, -1), `x-${name}`];
    const own = this.draft.get(place);
    const hasSettings = isMap(own) || (isOn(own) && this.spelledOut(path) !== undefined);
    if (!isWanted && hasSettings) edits.push({ path: place, key: `x-${name}` });
    if (isWanted && this.draft.get(waiting) !== undefined) edits.push({ path: waiting, key: name });
    else if (isWanted && this.isNarrowed && isOn(this.draft.get(path))) edits.push({ path: place });
    else edits.push({ path: place, value: String(isWanted) });
    this.draft.change(...edits);
  }

  /**
   * The edits that let a list be changed where it stands, and its place.
   * @param {Path} path
   */
  listAt(path) {
    const { place, edits } = this.placeOf(path);
    if (!Array.isArray(this.draft.get(place))) edits.push({ path: place, value: itemsOf(this.get(path)) });
    return { place, edits };
  }

  /** @param {Path} path @param {Value} item */
  append(path, item) {
    const { place, edits } = this.placeOf(path);
    const items = itemsOf(this.get(path));
    this.draft.change(...edits, Array.isArray(this.draft.get(place)) ? { path: [...place, items.length], value: item } : { path: place, value: [...items, item] });
  }

  /** @param {Path} path @param {number} index */
  swapWithNext(path, index) {
    const { place, edits } = this.listAt(path);
    this.draft.change(...edits, { path: [...place, index], swap: true });
  }

  /**
   * The changes that volumes and editions have for it go too.
   * @param {Path} path
   * @param {number} index
   * @returns {Edit[]}
   */
  removalOf(path, index) {
    const items = itemsOf(this.get(path));
    const { place, edits } = this.listAt(path);
    const handle = handleOf(items[index]);
    const isShared = items.filter((item) => handleOf(item) === handle).length > 1;
    const changes = this.isNarrowed || isShared ? [] : layersOf(this.draft.tree).map((layer) => ({ path: [...layer, ...path, handle], prune: layer.length }));
    return [...changes.filter((edit) => this.draft.get(edit.path) !== undefined), ...edits,
      { path: items.length > 1 || this.isNarrowed ? [...place, index] : place }];
  }
}
