// Groups of pupils with easier, harder or other sheets.
import { changing, chapter, field, fieldSet, fixed, note, optionsOf, pills, row, showUnlessTyping, stack, textInput } from "./controls.js";
import { button } from "./dom.js";
import { controlFor } from "./fields.js";
import { layersOf } from "./layers.js";
import { cards } from "./lists.js";
import { sheetCount } from "./pupils.js";
import { groupsOf, levelNames, rollOf, setRoll } from "./roll.js";
import { isOn, itemsOf, wordAt } from "./tree.js";
import { counted, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/** @param {Settings} settings */
const namesOf = (settings) => groupsOf(settings).map((group) => wordAt(group, ["name"]).toLowerCase());

/** @param {Pupil} pupil @param {string} name */
const isIn = ({ group }, name) => group.toLowerCase() === name.toLowerCase();

/**
 * Its pupils, and the weeks' changes to it, follow the name.
 * @param {Settings} settings
 * @param {Path} path
 * @param {Key} key
 * @returns {Control}
 */
function groupName(settings, path, key) {
  const { draft } = settings;
  const input = textInput((name) => {
    const old = settings.word(path);
    if (!name || (name.toLowerCase() !== old.toLowerCase() && namesOf(settings).includes(name.toLowerCase()))) return;
    const roll = rollOf(settings).map((pupil) => isIn(pupil, old) ? { ...pupil, group: name } : pupil);
    const changes = layersOf(draft.tree).map((layer) => [...layer, "groups", old]).filter((place) => draft.get(place) !== undefined);
    draft.change(...changes.map((place) => ({ path: place, key: name })), { path, value: name });
    if (roll.length > 0) setRoll(settings, roll);
  });
  return { node: field(path, key, input), sync: () => showUnlessTyping(settings, input, settings.word(path)) };
}

/**
 * By their rows, so that two who share a name are two.
 * @param {Settings} settings
 * @param {Path} path
 * @param {Key} key
 */
function members(settings, path, key) {
  const name = () => settings.word([...path.slice(0, -1), "name"]);
  return changing(() => rollOf(settings).map((pupil) => pupil.name), () => {
    const ticked = () => rollOf(settings).flatMap((pupil, i) => isIn(pupil, name()) ? [String(i)] : []);
    const choose = (/** @type {string[]} */ rows) => setRoll(settings, rollOf(settings).map((pupil, i) =>
      ({ name: pupil.name, group: rows.includes(String(i)) ? name() : isIn(pupil, name()) ? "" : pupil.group })));
    const inner = rollOf(settings).length === 0 ? sheetCount(settings, path, t("How many of the sheets?"), [])
      : pills(path, rollOf(settings).map((pupil, i) => [String(i), pupil.name]), ticked, choose);
    return { node: fieldSet(path, key, inner.node), sync: inner.sync };
  });
}

/** @param {Settings} settings @param {Path} path */
function groupCard(settings, path) {
  const keys = Object.fromEntries(settings.keysUnder("groups.*").map((key) => [key.name, key]));
  const control = (/** @type {string} */ name) => controlFor(settings, [...path, name], keys[name]);
  const hasOwn = () => settings.get([...path, "sections"]) !== undefined;
  const takeOwn = () => settings.set([...path, "sections"], itemsOf(settings.get(["sections"])));
  const card = stack(row(!settings.isNarrowed && groupName(settings, [...path, "name"], keys.name), control("difficulty")),
    !settings.isNarrowed && members(settings, [...path, "pupils"], keys.pupils),
    control("starter_digits"), changing(hasOwn, () => hasOwn() ? chapter(t(keys.sections.label), control("sections"))
      : !settings.scope.edition && fixed(fieldSet([...path, "sections"], keys.sections, button(t("Start from the class's puzzles"), takeOwn, { name: `${path.join(".")}.own` })))));
  card.node.addEventListener("focusin", () => {
    const first = rollOf(settings).find((pupil) => isIn(pupil, settings.word([...path, "name"])));
    if (first) settings.desk.look({ pupil: first.name });
  });
  return card;
}

/** @param {Settings} settings @param {string} level */
function addGroup(settings, level) {
  const stem = levelNames()[level] || t("Group");
  let name = level ? stem : `${stem} 1`;
  for (let copy = 2; namesOf(settings).includes(name.toLowerCase()); ++copy) name = `${stem} ${copy}`;
  const isNameless = rollOf(settings).length === 0;
  const sheets = Number(settings.word(["pupils"])) || 1;
  const taken = groupsOf(settings).reduce((sum, group) => Number(sum) + (Number(wordAt(group, ["pupils"])) || 0), 0);
  // Without names, the group gets one sheet, and the rest of the class keeps at least one.
  if (isNameless && sheets < Number(taken) + 2 && !(isOn(settings.get(["same_sheet"])) && sheets > 1)) settings.set(["pupils"], String(Number(taken) + 2));
  settings.append(["groups"], { name, ...level && { difficulty: level }, pupils: isNameless ? "1" : [] });
}

/** @type {import("./plain_fields.js").Builder} */
export function groups(settings, path, key) {
  const whole = settings.within({});
  /** @param {number} index */
  function remove(index) {
    const roll = rollOf(whole).map((pupil) => isIn(pupil, whole.word([...path, index, "name"])) ? { ...pupil, group: "" } : pupil);
    whole.draft.change(...whole.removalOf(path, index));
    if (roll.length > 0) setRoll(whole, roll);
  }
  /** @param {Path} own */
  function headingOf(own) {
    const name = settings.word([...own, "name"]);
    const size = rollOf(whole).filter((pupil) => isIn(pupil, name)).length || Number(settings.word([...own, "pupils"])) || 0;
    const isOwn = settings.get([...own, "sections"]) !== undefined;
    const shown = settings.keyAt([...own, isOwn ? "sections" : "difficulty"]);
    const level = wordAt(settings.inForce([...own, "difficulty"]), []);
    const [, sheets] = shown ? optionsOf(shown).find(([each]) => each === level) || ["", t(shown.label)] : [];
    return [name, counted(size, "{0} pupil", "{0} pupils"), sheets !== name && sheets].filter(Boolean).join(" · ");
  }
  return chapter(t(key.label), fixed(note(t(key.help))), cards(settings, path, key, { headingOf, remove, card: (own) => groupCard(settings, own),
    adders: [["easier", t("Add an easier group")], ["harder", t("Add a harder group")], ["", t("Add another group")]]
      .map(([level, words]) => button(words, () => addGroup(whole, level), { name: `groups.add${level && "_"}${level}` })) }));
}
