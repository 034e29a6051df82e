// The puzzles, with a card for each section; and pages of the user's own.
import { changing, fieldSet, fileNameOf, folded, optionsOf, row, stack } from "./controls.js";
import { levelsOf } from "./difficulty.js";
import { button, freshWord } from "./dom.js";
import { controlFor } from "./fields.js";
import { uploadButton } from "./file_fields.js";
import { askForKind, kindOf, sizeOf, squared, titleOf } from "./kinds.js";
import { cards } from "./lists.js";
import { isMap, itemsOf } from "./tree.js";
import { counted, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {import("./plain_fields.js").Builder} Builder */

/** @param {Settings} settings @param {Path} path */
function labelOfValue(settings, path) {
  const key = settings.keyAt(path);
  const [, label] = (key && optionsOf(key).find(([name]) => name === settings.word(path))) || [];
  return label || fileNameOf(settings.word(path));
}

/** @param {Settings} settings @param {Path} path */
export function headingOf(settings, path) {
  const own = kindOf(settings, path);
  const title = settings.word([...path, "title"]);
  if (settings.get([...path, "insert"])) return title || labelOfValue(settings, [...path, "insert"]);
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
  const own = has("from") || has("mix") ? undefined : kindOf(settings, path);
  const isInMix = path.includes("mix");
  return settings.keysUnder("sections.*").filter(({ name, kinds, topic }) => {
    if (has("insert")) return ["insert", "title"].includes(name);
    if (has(name)) return true;
    if (["insert", "from", "mix"].includes(name)) return false;
    if (kinds.length > 0 || name === "symbols") return own !== undefined && own.keys.includes(name) && (name !== "size" || own.sizes.length > 1);
    if (name === "count") return !isInMix && (has("from") || settings.template !== "daily");
    return topic === "recipe" ? !has("from") && !(name === "kind" && has("mix")) : !isInMix;
  });
}

/** @param {Settings} settings @param {Path} path */
function section(settings, path) {
  return changing(() => [["insert", "from", "mix"].map((name) => settings.get([...path, name]) !== undefined), settings.word([...path, "kind"])], () => {
    const keys = keysOf(settings, path);
    const isRare = (/** @type {Key} */ key) => key.name === "tables" ? settings.template !== "worksheet" : key.isRare;
    /** @param {string} name */
    const take = (name) => {
      const [key] = keys.splice(keys.findIndex((each) => each.name === name && !isRare(each)) >>> 0, 1);
      const isAllByDefault = name === "count" && settings.get([...path, "from"]) !== undefined;
      const isPage = name === "title" && settings.get([...path, "insert"]) !== undefined;
      return key !== undefined && controlFor(settings, [...path, name], isAllByDefault ? { ...key, usual: "", otherwise: "All" } : isPage ? { ...key, otherwise: "" } : key);
    };
    const first = [take("insert"), take("from"), take("mix"), take("kind"), take("words"), row(take("size"), take("count")), take("difficulty")];
    const last = row(take("title"), take("per_page"));
    const rest = (/** @type {boolean} */ rare) => keys.filter((key) => isRare(key) === rare).map((key) => controlFor(settings, [...path, key.name], key));
    return stack(...first, ...rest(false), last, folded(t("More about these puzzles"), ...rest(true)));
  });
}

/** @type {Builder} */
export function sections(settings, path, key) {
  const name = path.join(".");
  const isMix = key.name === "mix";
  const isPaged = settings.template !== "daily";
  // With an id, a new heading keeps the puzzles.
  const add = (/** @type {Record<string, Value>} */ keys) => settings.append(path, isMix ? keys : { id: freshWord(), ...keys });
  const addKind = async () => {
    const chosen = await askForKind(settings);
    if (chosen) add({ kind: chosen.names[0] });
  };
  const adders = isMix ? [button(t("Add a kind"), addKind, { name: `${name}.add` })] : [
    button(t("Add puzzles"), addKind, { name: `${name}.add` }),
    isPaged && button(t("Add a mix of kinds"), () => add({ mix: [{ kind: "sudoku" }, { kind: "calcudoku" }] }), { name: `${name}.add_mix` }),
    uploadButton(settings, path, t("Add my own puzzles…"), "", (from) => add({ from })),
    isPaged && button(t("Add a page"), () => settings.append(path, { insert: "notes" }), { name: `${name}.add_page` })];
  /** @param {Path} own */
  function withCount(own) {
    const count = Number(settings.word([...own, "count"]));
    return [headingOf(settings, own), count > 0 && counted(count, "{0} puzzle", "{0} puzzles")].filter(Boolean).join(" · ");
  }
  return cards(settings, path, key, { adders, headingOf: withCount,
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
