// The class as a list of pupils, each with a group, however the spec gives it.
import { isMap, itemsOf, valueAt, wordAt } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/** @param {Settings} settings */
export const groupsOf = (settings) => itemsOf(settings.get(["groups"]));

/** @param {Settings} settings */
export const listFileOf = (settings) => settings.word(["pupils", "file"]);

/**
 * Where the spec names a file, or its groups list their members, only the program can tell.
 * @param {Settings} settings
 * @returns {Pupil[]}
 */
export function rollOf(settings) {
  const listed = settings.get(["pupils"]);
  const namesMembers = groupsOf(settings).some((group) => itemsOf(valueAt(group, ["pupils"])).some((each) => !/^\d+$/.test(String(each))));
  if (listFileOf(settings) || namesMembers) return (settings.desk.outline ? settings.desk.outline.pupils : []).filter(({ name }) => name).map((pupil) => ({ ...pupil }));
  return Array.isArray(listed) ? listed.map((each) => ({ name: wordAt(each, isMap(each) ? ["name"] : []), group: wordAt(each, ["group"]) })) : [];
}

/** @returns {Record<string, string>} */
export const levelNames = () => ({ easier: t("Easier"), harder: t("Harder") });

/**
 * The changes that make this the class. A group that the spec lacks is added, and those called Easier and Harder get that level.
 * @param {Settings} settings
 * @param {Pupil[]} roll
 * @param {Value[]} known Groups to take settings from.
 * @returns {[Path, Value | undefined][]}
 */
function changesForRoll(settings, roll, known = []) {
  const pupils = roll.filter(({ name }) => name);
  const groups = groupsOf(settings);
  const isNamed = (/** @type {string} */ name) => (/** @type {Value} */ group) => wordAt(group, ["name"]).toLowerCase() === name.toLowerCase();
  const lacking = pupils.map(({ group }) => group).filter((name, i, all) =>
    name && !groups.some(isNamed(name)) && all.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === i);
  const added = lacking.map((name) => {
    const [level] = Object.entries(levelNames()).find(([, words]) => words === name) || [];
    const difficulty = level || wordAt(known.find(isNamed(name)), ["difficulty"]);
    const starters = wordAt(known.find(isNamed(name)), ["starter_digits"]);
    return { name, ...difficulty && { difficulty }, ...starters && { starter_digits: starters }, pupils: [] };
  });
  /** @type {[Path, Value][]} */
  const emptied = groups.flatMap((group, i) => JSON.stringify(valueAt(group, ["pupils"])) === "[]" ? [] : [[["groups", i, "pupils"], []]]);
  /** @type {[Path, Value][]} */
  const appended = groups.length === 0 && added.length > 0 ? [[["groups"], added]] : added.map((group, i) => [["groups", groups.length + i], group]);
  return [...emptied, ...appended, [["pupils"], pupils.length > 0 ? pupils.map(({ name, group }) => group ? { name, group } : name) : undefined]];
}

/** @param {Settings} settings @param {Pupil[]} roll @param {Value[]} [known] */
export function setRoll(settings, roll, known) {
  settings.setAll(...changesForRoll(settings, roll, known));
  settings.desk.showEdit();
}
