// Who gets a sheet: names typed or pasted, a class list, or a number; and their groups.
import { classList, listFileAt } from "./class_list.js";
import { changing, chapter, field, fixed, folded, row, several, showUnlessTyping, stack, text, toggle } from "./controls.js";
import { button, counted, el, fileButton } from "./dom.js";
import { append, cards } from "./lists.js";
import { sections } from "./sections.js";
import { upload } from "./server.js";
import { itemsOf } from "./tree.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * One comma is "Khan, Aaliyah", and more are a list.
 * @param {string} typed
 * @returns {Value | undefined}
 */
function pupilsIn(typed) {
  if (/^\s*\d+\s*$/.test(typed)) return typed.trim();
  const names = typed.split("\n").flatMap((line) => /,.*,|;/.test(line) ? line.split(/[,;]/) : line)
    .map((name) => name.replace(/^\s*(\d+[.)]|[-*•])\s+/, "").trim()).filter(Boolean);
  return names.length > 0 ? names : undefined;
}

/** @param {Draft} draft @param {Path} path @param {string} label @param {string} help @returns {Control} */
function typedNames(draft, path, label, help) {
  const input = el("textarea", { rows: "6", placeholder: "Ana\nBen\nChloé", spellcheck: "false" });
  // Columns from a spreadsheet are a class list, with all that its reader knows of headings.
  input.addEventListener("input", async () => draft.set(path,
    /\S\t/.test(input.value) ? await upload(draft.name, new File([input.value], "pupils.tsv")) : pupilsIn(input.value)));
  return { node: field(path, label, input, { help }), sync: () => showUnlessTyping(draft, input, itemsOf(draft.get(path)).join("\n")) };
}

/** @param {() => Outline | undefined} outlineOf */
function namesAsRead(outlineOf) {
  const pupilsOf = () => (outlineOf() || { pupils: [] }).pupils;
  return changing(pupilsOf, () => fixed(el("div", { class: "field" },
    el("p", { class: "help" }, pupilsOf().length > 0 ? counted(pupilsOf().length, "pupil") + (pupilsOf()[0].name ? ", as read:" : ", with a line for the name.")
      : "One sheet, to photocopy."),
    el("ul", { class: "names" }, ...pupilsOf().filter(({ name }) => name)
      .map(({ name, group }) => el("li", {}, name, group && el("small", {}, ` ${group}`)))))));
}

/** @param {Draft} draft @param {Path} path @param {() => Outline | undefined} outlineOf */
function members(draft, path, outlineOf) {
  const names = () => draft.get(["pupils"]) === undefined ? [] : [...new Set((outlineOf() || { pupils: [] }).pupils.flatMap(({ name }) => name || []))];
  const help = "Leave this empty where the class list has a column for groups.";
  return changing(() => [listFileAt(draft, path), names()], () => listFileAt(draft, path) ? classList(draft, path)
    : names().length > 0 ? several(draft, path, "Who is in it?", names().map((name) => [name, name]), { help })
      : typedNames(draft, path, "Who is in it?", "A name on each line, or how many."));
}

/** @param {Draft} draft @param {Path} path @param {() => Outline | undefined} outlineOf */
function pupilGroup(draft, path, outlineOf) {
  const own = [...path, "sections"];
  return stack(
    row(text(draft, [...path, "name"], "Name"), text(draft, [...path, "starter_digits"], "Digits to start with", { placeholder: "0" })),
    members(draft, [...path, "pupils"], outlineOf),
    folded("Puzzles of its own", sections(draft, own)));
}

/** @param {Draft} draft @param {() => Outline | undefined} outlineOf */
export function pupils(draft, outlineOf) {
  const choose = fileButton("Take a class list from a file…", ".xlsx,.xlsm,.ods,.csv,.tsv,.txt,.xls",
    async (chosen) => draft.set(["pupils"], await upload(draft.name, chosen)));
  const addGroup = () => append(draft, ["groups"], { name: `Group ${itemsOf(draft.get(["groups"])).length + 1}` });
  return stack(
    changing(() => listFileAt(draft, ["pupils"]), () => listFileAt(draft, ["pupils"]) ? classList(draft, ["pupils"])
      : typedNames(draft, ["pupils"], "Pupils", "A name on each line, typed or pasted; or just how many there are.")),
    fixed(el("div", { class: "line" }, choose)),
    namesAsRead(outlineOf),
    toggle(draft, ["same_sheet"], "Everyone in a group gets the same puzzles"),
    text(draft, ["starter_digits"], "Digits to start with", { placeholder: "0", help: "Printed in each puzzle." }),
    chapter("Groups", cards(draft, ["groups"], {
      noun: "group",
      headingOf: (path) => draft.word([...path, "name"]) || "A group",
      card: (path) => pupilGroup(draft, path, outlineOf),
      adders: [button("Add a group", addGroup, { name: "groups.add" })],
    })));
}
