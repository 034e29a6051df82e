// The class as a table, which can be typed, pasted, loaded or taken from another worksheet.
import { askForClass } from "./class_list.js";
import { answeringFor, buttonRow, changing, fixed, folded, menu, note, showUnlessTyping, stack, textInput, when } from "./controls.js";
import { button, el, fileButton, inform, labelled, offer, picked } from "./dom.js";
import { controlFor } from "./fields.js";
import { unlock } from "./locks.js";
import { stemOf } from "./publications.js";
import { groupsOf, levelNames, listFileOf, rollOf, setRoll } from "./roll.js";
import { call, readClassList } from "./server.js";
import { entriesOf, itemsOf, valueAt, wordAt } from "./tree.js";
import { nameOfIssue } from "./volumes.js";
import { counted, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/**
 * Those who are in the class already are not added again. Of two who share a name, the second is.
 * @param {Pupil[]} roll
 * @param {Pupil[]} more
 */
function joined(roll, more) {
  const names = roll.map(({ name }) => name);
  return [...roll, ...more.filter(({ name }) => names.splice(names.indexOf(name) >>> 0, 1).length === 0)];
}

/**
 * Pupils who stay keep their groups, unless the new list has its own.
 * @param {Settings} settings
 * @param {Pupil[]} pupils
 * @param {Value[]} [groups]
 */
async function takeClass(settings, pupils, groups) {
  const roll = rollOf(settings);
  const replaces = roll.length === 0 || await picked(t("This worksheet has a class already"), [
    { value: true, name: "class.replace", content: [el("strong", {}, t("Use only the new list"))] },
    { value: false, name: "class.join", content: [el("strong", {}, t("Add those who are missing"))] }]);
  if (replaces === undefined) return;
  const before = [...roll];
  const groupOf = (/** @type {string} */ name) => (before.splice(before.findIndex((each) => each.name === name) >>> 0, 1)[0] || { group: "" }).group;
  setRoll(settings, replaces ? pupils.map(({ name, group }) => ({ name, group: group || groupOf(name) })) : joined(roll, pupils), groups);
  // A group that only came with the old list goes with it.
  for (const [index, group] of [...groupsOf(settings).entries()].reverse()) {
    const isBare = entriesOf(group).every(([key]) => ["name", "pupils"].includes(key));
    if (isBare && !rollOf(settings).some((pupil) => pupil.group === wordAt(group, ["name"]))) settings.draft.change(...settings.removalOf(["groups"], index));
  }
}

/**
 * For a file that the spec names and that is in doubt. Its pupils go into the table.
 * @param {Settings} settings
 */
export async function chooseColumns(settings) {
  const file = listFileOf(settings);
  const found = await askForClass(({ sheet = settings.word(["pupils", "sheet"]), encoding = settings.word(["pupils", "encoding"]) }) =>
    call("class-list", { name: settings.draft.name, file, sheet, encoding }));
  if (found) setRoll(settings, found.pupils);
}

/** @param {Settings} settings */
async function reuseClass(settings) {
  const classes = (await call("classes", { name: settings.draft.name })).filter(({ pupils: all }) => all.some(({ name }) => name));
  if (classes.length === 0) return inform(t("No other worksheet has a class yet"), el("p", {}, t("Once this one has its names, any new worksheet can take them from here.")));
  const chosen = await picked(t("Take the class of which worksheet?"), classes.map((each) => ({ value: each, name: `class.${each.spec}`, content: [
    el("strong", {}, [wordAt(each.tree, ["class"]), stemOf(each.spec)].filter(Boolean).join(" · ")),
    `${counted(each.pupils.length, "{0} pupil", "{0} pupils")}: ${each.pupils.slice(0, 3).map(({ name }) => name).join(", ")}…`] })));
  if (!chosen) return;
  await takeClass(settings, chosen.pupils.filter(({ name }) => name), itemsOf(valueAt(chosen.tree, ["groups"])));
  for (const key of ["class", "fallback_fonts"]) if (settings.get([key]) === undefined && !chosen.spec.includes("/")) settings.set([key], valueAt(chosen.tree, [key]));
}

/**
 * Its last row is always empty. A row whose name has been rubbed out stays until the table is left.
 * @param {Settings} settings
 * @param {HTMLElement} remark
 * @returns {Control}
 */
function table(settings, remark) {
  const [nameKey, groupKey] = settings.keysUnder("pupils.*");
  const body = el("tbody");
  const node = el("table", { class: "roll" }, el("thead", {}, el("tr", {}, el("th", { "data-key": "pupils.*.name" }, t(nameKey.label)),
    el("th", { "data-key": "pupils.*.group" }, t(groupKey.label)), el("td"))), body);
  /** @type {Pupil[]} */
  let roll = [];
  /** @type {Control[]} */
  const rows = [];
  const store = () => setRoll(settings, roll);

  /** @param {ClipboardEvent} event */
  async function paste(event) {
    const text = event.clipboardData ? event.clipboardData.getData("text/plain").trim() : "";
    // One comma is "Khan, Aaliyah", and more are a list.
    if (!/[\n\t;]|,.*,/.test(text)) return;
    event.preventDefault();
    const file = new File([/[\n\t]/.test(text) ? text : text.replace(/[,;]/g, "\n")], "pasted.txt");
    const found = await askForClass((source) => readClassList(file, source));
    if (!found) return;
    remark.textContent = found.remark;
    roll = joined(roll.filter(({ name }) => name), found.pupils);
    store();
    rows.forEach((row, i) => Object.assign(row.node.querySelector("input") || {}, { value: roll[i].name }));
  }

  /** @param {number} index @returns {Control} */
  function rowAt(index) {
    const name = textInput((typed) => {
      roll[index].name = typed;
      store();
    }, { name: `pupils.${index}`, "aria-label": t("Name of pupil {0}", index + 1), spellcheck: "false" });
    name.addEventListener("paste", paste);
    name.addEventListener("keydown", ({ key }) => {
      const next = rows[index + ({ Enter: 1, ArrowDown: 1, ArrowUp: -1 }[key] || 0)];
      const input = next && next.node.querySelector("input");
      if (input && input !== name) input.focus();
    });
    const group = menu((value) => {
      roll[index].group = value;
      settings.desk.look({ pupil: roll[index].name });
      store();
    }, { name: `pupils.${index}.group`, "aria-label": t("Group of pupil {0}", index + 1) });
    const { desk } = settings;
    const print = button(t("Print"), () => desk.make({ only: roll[index].name, ...desk.outline && desk.outline.issues.length > 0 && { issue: desk.outline.issue } }, true),
      { class: "link", name: `pupils.${index}.print`, title: t("Print only this pupil's sheet") });
    const remove = button("×", () => {
      roll.splice(index, 1);
      store();
    }, { class: "plain", name: `pupils.${index}.remove`, title: t("Remove") });
    return { node: el("tr", {}, el("td", {}, name), el("td", {}, group), el("td", {}, print, remove)), sync() {
      const pupil = roll[index];
      const groups = groupsOf(settings);
      const levels = Object.entries(levelNames()).filter(([level]) => !groups.some((each) => wordAt(each, ["difficulty"]) === level));
      const names = new Set([...levels.map(([, words]) => words), ...groups.map((each) => wordAt(each, ["name"])), pupil.group]);
      offer(group, [["", t("Usual")], ...[...names].filter(Boolean).map((each) => /** @type {Choice} */ ([each, each]))], pupil.group);
      showUnlessTyping(settings, name, pupil.name);
      name.placeholder = index > 0 ? t("Another pupil") : t("Type a name, or paste a list");
      for (const each of [group, print, remove]) each.hidden = !pupil.name;
      print.setAttribute("aria-label", t("Print the sheet of {0}", pupil.name));
      remove.setAttribute("aria-label", t("Remove {0}", pupil.name));
    } };
  }

  function sync() {
    const isTyping = node.contains(document.activeElement) && document.activeElement instanceof HTMLInputElement;
    if (!isTyping || settings.draft.hasJumped) roll = rollOf(settings);
    if (roll.length === 0 || roll[roll.length - 1].name) roll.push({ name: "", group: "" });
    for (const { node: row } of rows.splice(roll.length)) row.remove();
    while (rows.length < roll.length) body.append(rows[rows.push(rowAt(rows.length)) - 1].node);
    for (const row of rows) row.sync();
  }

  return { node, sync };
}

/**
 * How many sheets without a name.
 * @param {Settings} settings
 * @param {Path} path
 * @param {string} label
 * @param {Value | undefined} none
 * @returns {Control}
 */
export function sheetCount(settings, path, label, none) {
  const input = textInput((typed) => (/^\d*$/.test(typed)) && settings.set(path, Number(typed) > 0 ? typed : none), { name: `${path.join(".")}.count`, inputmode: "numeric" });
  return { node: labelled(label, input), sync: () => showUnlessTyping(settings, input, settings.word(path)) };
}

/** @param {Settings} settings */
function lockNote(settings) {
  const { outline } = settings.desk;
  if (!outline || !outline.isLocked) return false;
  const what = nameOfIssue(settings, outline.issue);
  return fixed(el("p", { class: "problem warning" }, t("{0} is published, so a pupil who moves to another group keeps their sheet in it.", what), " ",
    button(t("Unlock it…"), () => unlock(settings, what, { key: outline.key }), { name: "pupils.unlock" })));
}

/** @type {import("./plain_fields.js").Builder} */
export function pupils(given, path, key) {
  // The class is the same in every week.
  const settings = given.within({});
  const remark = el("p", { class: "help", role: "status" });
  const load = async (/** @type {File} */ file) => {
    const found = await askForClass((source) => readClassList(file, source));
    if (!found) return;
    remark.textContent = found.remark;
    await takeClass(settings, found.pupils);
  };
  const count = el("p", { class: "help" });
  const lockInView = () => settings.desk.outline && [settings.desk.outline.isLocked, settings.desk.outline.key];
  const all = stack(
    fixed(buttonRow(fileButton(t("Load a class list…"), ".xlsx,.xlsm,.ods,.csv,.tsv,.txt,.xls", load, "pupils.load"),
      button(t("Use another worksheet's class…"), () => reuseClass(settings), { name: "pupils.reuse" }))),
    fixed(el("div", {}, count, remark)), changing(lockInView, () => lockNote(settings)), table(settings, remark),
    when(() => rollOf(settings).length === 0 && !listFileOf(settings), () => stack(sheetCount(settings, path, t("Or, without names: how many different sheets?"), undefined),
      fixed(note(t("Leave both empty for one sheet to photocopy."))))),
    folded(t("Read the class from a file each time"), ...settings.keysUnder("pupils").map((each) => controlFor(settings, [...path, each.name], each))));
  answeringFor(path, all.node, key);
  return { node: all.node, sync() {
    const { length } = rollOf(settings);
    count.textContent = length === 0 ? t(key.help) : [`${counted(length, "{0} pupil", "{0} pupils")}.`,
      listFileOf(settings) && t("They are read from {0}. After a change here, the table no longer follows that file.", listFileOf(settings))].filter(Boolean).join(" ");
    all.sync();
  } };
}
