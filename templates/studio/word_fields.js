// Controls for a word search's words, a grid's shape, and the pictures in a maze.
import { changing, field, fileNameOf, fixed, menu, optionsOf, showUnlessTyping } from "./controls.js";
import { el, offer } from "./dom.js";
import { chip, PICTURES, uploadButton } from "./file_fields.js";
import { oneOf } from "./plain_fields.js";
import { entriesOf, isMap, itemsOf } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./plain_fields.js").Builder} Builder */

const WORD_FILES = ".txt,.csv,.tsv,.xlsx,.xlsm,.ods";

/**
 * Any form that a spec may have, as it would be typed.
 * @param {Value | undefined} value
 * @returns {string}
 */
function asLines(value) {
  if (Array.isArray(value)) return value.map(asLines).join("\n");
  if (!isMap(value)) return String(value || "");
  return entriesOf(value).map(([name, under]) => typeof under === "string" ? `${name} = ${under}` : `# ${name}\n${asLines(under)}`).join("\n");
}

/** @type {Builder} */
export function wordLists(settings, path, key) {
  const builtIn = () => {
    const { wordLists: all } = settings.draft.start.catalogue;
    return all[settings.word(["language"]).toLowerCase()] || all.en;
  };
  // These two wait for words or a file before the spec changes.
  let awaited = "";
  const files = () => itemsOf(settings.get(path)).map(String);
  const sort = () => {
    const value = settings.get(path);
    if (awaited || value === undefined) return awaited;
    const known = typeof value === "string" && builtIn().find(([name]) => name === value.toLowerCase());
    const isPath = (/** @type {string} */ name) => !name.includes("\n") && (/\.(txt|md|[ct]sv|xls[xm]?|ods)$|\//i.test(name) || (name === value && !/[,;=]/.test(name)));
    return known ? known[0] : !isMap(value) && files().length > 0 && files().every(isPath) ? "+file" : "+own";
  };
  const select = menu((value) => {
    awaited = value.startsWith("+") ? value : "";
    settings.set(path, awaited ? undefined : value || undefined);
    details.sync();
    const box = node.querySelector("textarea");
    if (box) box.focus();
  });

  function pasteBox() {
    const box = el("textarea", { class: "whole", rows: "7", name: `${path.join(".")}.own`, "aria-label": t("My own words"), placeholder: t("Type or paste one word on each line") });
    box.addEventListener("input", () => {
      awaited = "+own";
      // With the end of a line, a single word is not taken for a list's name.
      settings.set(path, box.value.trim() ? `${box.value.trim()}\n` : undefined);
    });
    const help = el("p", { class: "help" }, t("For a clue, type word = clue. To start a list with a title, type # and the title."));
    return { node: el("div", {}, box, help), sync: () => showUnlessTyping(settings, box, asLines(settings.get(path)).trim()) };
  }

  const fileChoice = () => changing(files, () => fixed(el("div", {},
    el("div", { class: "line wrapping" },
      files().length > 0 && el("ul", { class: "chips" }, ...files().map((name, i) => chip(fileNameOf(name) || name, `${path.join(".")}.${i}.remove`, () => {
        const others = files().filter((each) => each !== name);
        awaited = "+file";
        settings.set(path, others.length > 0 ? others : undefined);
      }))),
      uploadButton(settings, path, t("Add a file…"), WORD_FILES, (name) => settings.set(path, files().length > 0 ? [...new Set([...files(), name])] : name))),
    el("p", { class: "help" }, t("A spreadsheet has a list in each column, under its title.")))));

  const details = changing(sort, () => sort() === "+own" ? pasteBox() : sort() === "+file" && fileChoice());
  const node = field(path, key, select);
  node.insertBefore(details.node, node.querySelector(".help"));
  return { node, sync() {
    if (settings.draft.hasJumped) awaited = "";
    /** @type {Choice[]} */
    const lists = builtIn().map(([name, title, isForChildren]) => [name, isForChildren ? t("{0} (for children)", title) : title]);
    offer(select, [["", t(key.otherwise)], ["+own", t("My own words")], ["+file", t("A file of lists")], ...lists.sort((a, b) => a[1].localeCompare(b[1]))], sort());
    details.sync();
  } };
}

/** @type {Builder} */
export function namedOrOwnPicture(settings, path, key) {
  const several = () => Array.isArray(settings.get(path)) ? itemsOf(settings.get(path)).map(String) : [];
  return changing(several, () => oneOf(settings, path, several().length > 0 ? { ...key, otherwise: several().map(fileNameOf).join(", ") } : key,
    optionsOf(key), uploadButton(settings, path, t("My own…"), PICTURES)));
}
