// The puzzles, with a card for each section; and pages of the user's own.
import { changing, fieldSet, fileNameOf, folded, note, optionsOf, row, stack } from "./controls.js";
import { today } from "./days.js";
import { levelsOf } from "./difficulty.js";
import { button, el, freshWord } from "./dom.js";
import { controlFor } from "./fields.js";
import { uploadButton } from "./file_fields.js";
import { askForKind, kindOf, sizeOf, squared, titleOf } from "./kinds.js";
import { cards } from "./lists.js";
import { headingOfTile, ownTile, tileAdders } from "./tiles.js";
import { isMap, itemsOf, sortOfTile } from "./tree.js";
import { counted, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {import("./plain_fields.js").Builder} Builder */

/** @param {Settings} settings @param {Path} path */
function labelOfValue(settings, path) {
  const key = settings.keyAt(path);
  const [, label] = (key && optionsOf(key).find(([name]) => name === settings.word(path))) || [];
  return label || fileNameOf(settings.word(path));
}

/**
 * In a book's own list of sections, a text is that of some puzzles.
 * @param {Settings} settings
 * @param {Path} path
 */
const ownTileAt = (settings, path) => (settings.template === "daily" || path.includes("compose")) && sortOfTile(settings.get(path));

/** @param {Settings} settings @param {Path} path */
export function headingOf(settings, path) {
  const sort = ownTileAt(settings, path) || (settings.get([...path, "solutions"]) && "solutions");
  if (sort) return headingOfTile(settings, path, sort);
  const own = kindOf(settings, path);
  const title = settings.word([...path, "title"]);
  if (settings.get([...path, "insert"])) return title || labelOfValue(settings, [...path, "insert"]);
  if (settings.get([...path, "compose"])) return title || t("A composed page");
  if (settings.get([...path, "from"])) return title || itemsOf(settings.get([...path, "from"])).map((name) => fileNameOf(String(name))).join(", ");
  if (!own || settings.get([...path, "mix"])) return title || t("A mix");
  const key = settings.keyAt([...path, "difficulty"]);
  const levels = !key || isMap(settings.get([...path, "difficulty"])) ? [] : optionsOf(key).filter(([name]) => levelsOf(settings, path).includes(name));
  return [title || `${titleOf(own)} ${squared(sizeOf(settings, path))}`, levels.map(([, label]) => label).join(" – ")].filter(Boolean).join(" · ");
}

/**
 * The keys that this sort of section has. One that the spec gives is always shown.
 * @param {Settings} settings
 * @param {Path} path
 */
function keysOf(settings, path) {
  const has = (/** @type {string} */ name) => settings.get([...path, name]) !== undefined;
  const own = has("from") || has("mix") || has("compose") ? undefined : kindOf(settings, path);
  const isInMix = path.includes("mix");
  const isTile = path.includes("compose");
  const isDaily = settings.template === "daily";
  return settings.keysUnder("sections.*").filter(({ name, kinds, topic }) => {
    if (has("insert")) return ["insert", "title"].includes(name);
    if (has("solutions")) return ["solutions", "title"].includes(name);
    if (has(name)) return true;
    if (["insert", "from", "mix", "compose", "solutions"].includes(name)) return false;
    if (kinds.length > 0 || name === "symbols") return own !== undefined && own.keys.includes(name) && (name !== "size" || own.sizes.length > 1);
    if (name === "count") return isTile || (!isInMix && !has("compose") && !has("dates") && (has("from") || !isDaily));
    if (name === "pages") return has("compose") && !has("dates");
    if (name === "days") return isDaily || has("dates");
    if (["at", "weight"].includes(name)) return isDaily || isTile;
    if (has("compose")) return ["difficulty", "title", "rules", "text", "dates", "id"].includes(name);
    if (topic === "recipe") return !has("from") && !(name === "kind" && has("mix"));
    return isTile ? ["title", "rules", "answers", "prize"].includes(name) : !isInMix;
  });
}

/** @param {Settings} settings @param {Path} path */
function section(settings, path) {
  const has = (/** @type {string} */ name) => settings.get([...path, name]) !== undefined;
  return changing(() => [["insert", "from", "mix", "compose", "solutions"].map(has), has("dates") && !ownTileAt(settings, path), ownTileAt(settings, path), settings.word([...path, "kind"])], () => {
    if (ownTileAt(settings, path)) return ownTile(settings, path);
    const keys = keysOf(settings, path);
    const isTile = path.includes("compose");
    /** @param {Key} key */
    const isRare = ({ name, isRare: usually }) => name === "tables" ? settings.template !== "worksheet"
      : ["dates", "days"].includes(name) && has("dates") ? false : name === "rules" ? !has("compose") : name === "prize" ? !isTile : name === "at" ? !isTile : usually;
    /** @param {string} name */
    const take = (name) => {
      const [key] = keys.splice(keys.findIndex((each) => each.name === name && !isRare(each)) >>> 0, 1);
      const isAllByDefault = name === "count" && has("from") && !isTile;
      const isPage = name === "title" && (isTile || ["insert", "compose", "solutions"].some(has));
      return key !== undefined && controlFor(settings, [...path, name], isAllByDefault ? { ...key, usual: "", otherwise: "All" } : isPage ? { ...key, otherwise: "" } : name === "count" ? undefined : key);
    };
    const first = [take("insert"), take("solutions"), take("from"), take("mix"), take("compose"), take("kind"), take("words"), row(take("size"), take("count"), take("pages")), take("dates"), take("difficulty")];
    const last = row(take("title"), take("per_page"));
    const rest = (/** @type {boolean} */ rare) => keys.filter((key) => isRare(key) === rare).map((key) => controlFor(settings, [...path, key.name], key));
    return stack(...first, ...rest(false), last, folded(t("More about these puzzles"), ...rest(true)));
  });
}

/** @param {Settings} settings @param {Path} own */
function withCount(settings, own) {
  const count = Number(settings.word([...own, "count"]));
  return [headingOf(settings, own), count > 0 && counted(count, "{0} puzzle", "{0} puzzles")].filter(Boolean).join(" · ");
}

/**
 * A composed page goes with its last tile.
 * @param {Settings} settings
 * @param {Path} tile
 */
export function removeTile(settings, tile) {
  const isLast = tile.includes("compose") && itemsOf(settings.get(tile.slice(0, -1))).length === 1;
  const gone = isLast ? tile.slice(0, -2) : tile;
  settings.draft.change(...settings.removalOf(gone.slice(0, -1), Number(gone[gone.length - 1])));
}

/** @type {Builder} */
export function tiles(settings, path, key) {
  const list = cards(settings, path, key, { adders: tileAdders(settings, path, (tile) => settings.append(path, tile)),
    headingOf: (own) => withCount(settings, own), card: (own) => section(settings, own), remove: (index) => removeTile(settings, [...path, index]) });
  return { node: el("fieldset", { class: "field" }, el("legend", {}, t(key.label)), list.node, note(t("You can also move and resize the tiles on the page itself."))), sync: list.sync };
}

/** @type {Builder} */
export function sections(settings, path, key) {
  const name = path.join(".");
  const isMix = key.name === "mix";
  const isPaged = settings.template !== "daily";
  const nextYear = Number(today().slice(0, 4)) + 1;
  // With an id, a new heading keeps the puzzles.
  const add = (/** @type {Record<string, Value>} */ keys) => settings.append(path, isMix ? keys : { id: freshWord(), ...keys });
  const addKind = async () => {
    const chosen = await askForKind(settings);
    if (chosen) add({ kind: chosen.names[0] });
  };
  const adders = isMix ? [button(t("Add a kind"), addKind, { name: `${name}.add` })] : [
    ...isPaged ? [button(t("Add puzzles"), addKind, { name: `${name}.add` })] : tileAdders(settings, path, (tile) => settings.append(path, tile)),
    isPaged && button(t("Add a composed page"), () => add({ rules: "beside", compose: [{ kind: "sudoku" }, { kind: "calcudoku" }] }), { name: `${name}.add_composed` }),
    settings.template === "book" && button(t("Add a puzzle a day"), () => add({ kind: "sudoku", dates: `${nextYear}-01-01..${nextYear}-12-31` }), { name: `${name}.add_dated` }),
    isPaged && button(t("Add a mix of kinds"), () => add({ mix: [{ kind: "sudoku" }, { kind: "calcudoku" }] }), { name: `${name}.add_mix` }),
    uploadButton(settings, path, t("Add my own puzzles…"), "", (from) => add({ from })),
    isPaged && button(t("Add a page"), () => settings.append(path, { insert: "notes" }), { name: `${name}.add_page` }),
    isPaged && button(t("Add earlier solutions"), () => add({ solutions: "previous" }), { name: `${name}.add_solutions` })];
  return cards(settings, path, key, { adders, headingOf: (own) => withCount(settings, own),
    card: (own) => !(settings.scope.edition && settings.get([...own, "insert"])) && section(settings, own) });
}

/** @type {Builder} */
export function pages(settings, path, key) {
  const [insert, title] = settings.keysUnder("front_pages.*");
  const list = cards(settings, path, key, {
    headingOf: (own) => settings.word([...own, "title"]) || (optionsOf(key).find(([name]) => name === settings.word([...own, "insert"])) || ["", fileNameOf(settings.word([...own, "insert"]))])[1],
    card: (own) => stack(controlFor(settings, [...own, "insert"], insert), controlFor(settings, [...own, "title"], title)),
    adders: [button(t("Add a page"), () => settings.append(path, "notes"), { name: `${path.join(".")}.add` })],
  });
  return { node: fieldSet(path, key, list.node), sync: list.sync };
}
