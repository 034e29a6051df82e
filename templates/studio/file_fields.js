// Controls for pictures, fonts and other files, which are copied into the spec's folder; and for colours.
import { changing, field, fieldSet, fileNameOf, fixed, group, menu, optionsOf, showUnlessTyping, textInput } from "./controls.js";
import { button, el, fileButton, offer } from "./dom.js";
import { line, oneOf } from "./plain_fields.js";
import { upload } from "./server.js";
import { itemsOf, wordAt } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {import("./plain_fields.js").Builder} Builder */

export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg";
const FONTS = ".ttf,.otf,.ttc";

/**
 * @param {Settings} settings
 * @param {Path} path
 * @param {string} label
 * @param {string} accept
 * @param {(name: string) => void} [take]
 */
export const uploadButton = (settings, path, label, accept, take = (name) => settings.set(path, name)) =>
  fileButton(label, accept, async (chosen) => take(await upload(settings.draft.name, chosen)), `${path.join(".")}.file`);

/**
 * @param {string} words
 * @param {string} name
 * @param {() => void} remove
 */
export const chip = (words, name, remove) =>
  el("li", {}, el("span", {}, words), button("×", remove, { name, "aria-label": t("Remove {0}", words), title: t("Remove") }));

/**
 * @param {Settings} settings
 * @param {Path} path
 * @param {string} accept
 * @param {boolean} takesSeveral
 * @param {string[]} [replaced] The keys beside it that the first file takes the place of.
 */
function fileList(settings, path, accept, takesSeveral, replaced = []) {
  const names = () => itemsOf(settings.get(path)).map(String).filter((name) => name !== "shapes" && name !== "letters");
  const store = (/** @type {string[]} */ all) => settings.setAll([path, all.length === 0 ? undefined : takesSeveral ? all : all[0]],
    ...(names().length > 0 ? [] : replaced).map((name) => /** @type {[Path, undefined]} */ ([[...path.slice(0, -1), name], undefined])));
  return changing(names, () => fixed(el("div", { class: "line wrapping" },
    names().length > 0 && el("ul", { class: "chips" }, ...names().map((name, i) => chip(fileNameOf(name), `${path.join(".")}.${i}.remove`, () => store(names().filter((each) => each !== name))))),
    uploadButton(settings, path, takesSeveral ? t("Add a file…") : t("Choose a file…"), accept,
      (name) => store(takesSeveral ? [...new Set([...names(), name])] : [name])))));
}

/** @param {string} accept @param {boolean} takesSeveral @returns {Builder} */
const files = (accept, takesSeveral) => (settings, path, key) => {
  const list = fileList(settings, path, accept, takesSeveral && !key.parent.includes("specials"));
  return { node: fieldSet(path, key, list.node), sync: list.sync };
};

export const picture = files(PICTURES, false);
export const fonts = files(FONTS, true);
export const puzzleFiles = files("", true);

/**
 * The pictures decide how many puzzles there are and how hard, so the first one clears those.
 * @type {Builder}
 */
export function pictureFiles(settings, path, key) {
  const list = fileList(settings, path, PICTURES, true, ["count", "difficulty"]);
  return { node: fieldSet(path, key, list.node), sync: list.sync };
}

/** @type {Builder} */
export const font = (settings, path, key) => line(settings, path, key, { beside: [uploadButton(settings, path, t("Choose…"), FONTS)] });

/** @type {Builder} */
export const filePath = (settings, path, key) => line(settings, path, key,
  { beside: key.name === "file" ? [uploadButton(settings, path, t("Choose…"), ".xlsx,.xlsm,.ods,.csv,.tsv,.txt")] : [] });

/** @type {Builder} */
export const shelf = (settings, path, key) => oneOf(settings, path, key, optionsOf(key));

/** @type {Builder} */
export const page = (settings, path, key) =>
  oneOf(settings, path, key, optionsOf(key), uploadButton(settings, path, t("My own…"), `.md,.txt,.pdf,${PICTURES}`));

/** @type {Builder} */
export function symbols(settings, path, key) {
  // These two wait for a word or a file before the spec changes.
  let awaited = "";
  const sort = () => {
    const value = settings.get(path);
    const word = wordAt(value, []).toLowerCase();
    return awaited || (Array.isArray(value) ? "pictures" : ["", "shapes", "letters"].includes(word) ? word : "word");
  };
  const select = menu((value) => {
    awaited = ["word", "pictures"].includes(value) ? value : "";
    settings.set(path, awaited ? undefined : value || undefined);
    details.sync();
  });
  const details = changing(sort, () => {
    if (sort() === "pictures") return fileList(settings, path, PICTURES, true);
    const input = textInput((typed) => {
      awaited = "word";
      settings.set(path, typed || undefined);
    }, { name: `${path.join(".")}.word`, "aria-label": t("The word"), placeholder: t("As many different letters as the grid is wide") });
    return sort() === "word" && { node: el("div", { class: "line" }, input), sync: () => showUnlessTyping(settings, input, settings.word(path)) };
  });
  const node = field(path, key, select);
  node.insertBefore(details.node, node.querySelector(".help"));
  return { node, sync() {
    if (settings.draft.hasJumped) awaited = "";
    offer(select, [["", t("Numbers")], ...optionsOf(key), ["word", t("The letters of a word")], ["pictures", t("My own pictures")]], sort());
    details.sync();
  } };
}

/** @returns {Choice[]} */
const inks = () => [["#1f4e79", t("Blue")], ["#9c2f2f", t("Red")], ["#23694a", t("Green")], ["#5b3a82", t("Purple")], ["#b8621b", t("Amber")]];

/** @type {Builder} */
export function colours(settings, path, key) {
  const all = () => itemsOf(settings.get(path)).map(String);
  const store = (/** @type {string[]} */ list) => settings.set(path, list.length > 1 ? list : list[0]);
  const name = path.join(".");

  /** @param {number} index @returns {Control} */
  function one(index) {
    const set = (/** @type {string} */ ink) => store(Object.assign(all(), { [index]: ink }).filter(Boolean));
    const input = textInput((typed) => set(/^[\da-f]{6}$/i.test(typed) ? `#${typed}` : typed),
      { name: index === 0 ? name : `${name}.${index}`, "aria-label": t(key.label), placeholder: t(key.otherwise) });
    const swatches = inks().map(([ink, words]) => {
      const swatch = button("", () => set(ink), { class: "swatch", "aria-label": words, title: words });
      swatch.style.background = ink;
      return swatch;
    });
    const picker = el("input", { type: "color", class: "swatch", "aria-label": t("Another colour"), title: t("Another colour") });
    picker.addEventListener("change", () => set(picker.value));
    const remove = button("×", () => set(""), { class: "plain", name: `${name}.${index}.remove`, "aria-label": t("Remove this colour"), title: t("Remove") });
    return { node: el("div", { class: "line colour" }, input, ...swatches, picker, remove), sync() {
      showUnlessTyping(settings, input, all()[index] || "");
      swatches.forEach((swatch, i) => swatch.setAttribute("aria-pressed", String(inks()[i][0] === all()[index])));
      remove.disabled = !all()[index];
    } };
  }

  const add = button(t("Add another colour"), () => {
    const have = all().length > 0 ? all() : [inks()[0][0]];
    store([...have, (inks().find(([ink]) => !have.includes(ink)) || inks()[0])[0]]);
  }, { class: "link", name: `${name}.add` });
  const count = () => Math.max(all().length, 1);
  const list = changing(count, () => group(el("div"), Array.from({ length: count() }, (_, index) => one(index))));
  return { node: fieldSet(path, key, list.node, add), sync: list.sync };
}
