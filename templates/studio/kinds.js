// The kinds of puzzle, chosen by their pictures, and their grids.
import { answeringFor, changing, fixed, menu, optionsOf } from "./controls.js";
import { button, drawing, el, labelled, offer, picked } from "./dom.js";
import { oneOf } from "./plain_fields.js";
import { wordAt } from "./tree.js";
import { language, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {import("./plain_fields.js").Builder} Builder */

/**
 * An entry of a mix may have it from its section.
 * @param {Settings} settings
 * @param {Path} section
 */
export function kindOf(settings, section) {
  const name = settings.word([...section, "kind"]) || (section.includes("mix") || section.includes("compose") ? settings.word([...section.slice(0, -2), "kind"]) : "");
  return settings.draft.start.catalogue.kinds.find(({ names }) => names.includes(name.toLowerCase()));
}

/** @param {Kind} each */
export const titleOf = (each) => each.titles[language];

/** @param {Settings} settings */
export const askForKind = (settings) => picked(t("Which kind of puzzle?"), settings.draft.start.catalogue.kinds
  .map((each) => ({ value: each, name: each.names[0], content: [drawing(each.picture, ""), titleOf(each)] })));

/**
 * Another kind has other sizes, levels and keys, so it starts from its own.
 * @type {Builder}
 */
export function kind(settings, path, key) {
  const section = path.slice(0, -1);
  const now = kindOf(settings, section);
  const node = button(now ? drawing(now.picture, "") : "", async () => {
    const chosen = await askForKind(settings);
    if (!chosen || chosen === now) return;
    const { place, edits } = settings.listAt(section.slice(0, -1));
    const own = typeof section[section.length - 1] === "number" ? [...place, ...section.slice(-1)] : undefined;
    const named = JSON.stringify(settings.get([...section, "difficulty"]) || "").toLowerCase();
    const levels = optionsOf(settings.keyAt([...section, "difficulty"]) || key).map(([name]) => name).filter((name) => named.includes(name));
    const hasLevels = (/** @type {string} */ size) => size in chosen.levels && levels.every((level) => chosen.levels[size].includes(level));
    const keepsSize = hasLevels(settings.word([...section, "size"]));
    const stale = [...now ? now.keys : [], ...keepsSize || hasLevels(chosen.usualSize) ? [] : ["difficulty"], "per_page"]
      .filter((name) => settings.get([...section, name]) !== undefined && !(keepsSize && name === "size"));
    settings.draft.change(...own ? edits : [], { path: [...own || section, "kind"], value: chosen.names[0] },
      ...stale.map((name) => ({ path: [...own || section, name] })));
  }, { class: "kind", name: path.join(".") });
  node.append(el("span", {}, el("strong", {}, now ? titleOf(now) : t("No kind yet")), el("small", {}, t("Choose another kind…"))));
  return fixed(answeringFor(path, el("div", { class: "field" }, node), key));
}

/** @param {string} size */
export const squared = (size) => /^\d+$/.test(size) ? `${size} × ${size}` : size.replace("x", " × ");

/** @param {Settings} settings @param {Path} section */
export function sizeOf(settings, section) {
  const own = kindOf(settings, section);
  return wordAt(settings.inForce([...section, "size"]), []) || (own ? own.usualSize : "");
}

/** @type {Builder} */
export function grid(settings, path, key) {
  const section = path.slice(0, -1);
  const { sizes, takesOblongs } = kindOf(settings, section) || { sizes: [], takesOblongs: false };
  const sides = () => sizeOf(settings, section).split(/\s*[x×]\s*/i);
  if (!takesOblongs) {
    const square = oneOf(settings, path, { ...key, otherwise: "" }, sizes.map((size) => [size, squared(size)]));
    return { node: square.node, sync() {
      square.sync();
      const select = square.node.querySelector("select");
      if (select) select.value = sizeOf(settings, section);
    } };
  }
  const both = changing(sides, () => {
    const [across, down = across] = sides();
    const store = (/** @type {string} */ cols, /** @type {string} */ rows) => settings.set(path, cols === rows ? cols : `${cols}x${rows}`);
    const cols = menu((value) => store(value, across === down ? value : down), { name: path.join(".") });
    const rows = menu((value) => store(across, value), { name: `${path.join(".")}.rows` });
    // A spec may have a size that the menu steps over.
    const all = [...new Set([...sizes, across, down])].sort((a, b) => Number(a) - Number(b));
    offer(cols, all.map((size) => [size, size]), across);
    offer(rows, all.map((size) => [size, size]), down);
    return fixed(el("div", { class: "row" }, labelled(t("Squares across"), cols), labelled(t("Squares down"), rows)));
  });
  return { node: answeringFor(path, el("div", { class: "field" }, both.node), key), sync: both.sync };
}
