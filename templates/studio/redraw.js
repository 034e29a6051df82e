// Replacing one puzzle. It is named by its id, which stays with it wherever it moves.
import { changing, fieldSet, fixed, note } from "./controls.js";
import { endsOf } from "./days.js";
import { confirmed, el } from "./dom.js";
import { chip } from "./file_fields.js";
import { layersOf } from "./layers.js";
import { hasLock, unlock } from "./locks.js";
import { isMap, itemsOf, wordAt, wordsOf } from "./tree.js";
import { nameOfIssue } from "./volumes.js";
import { dayName, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/** @param {Value | undefined} value @returns {Value[]} */
const entriesIn = (value) => itemsOf(value).flatMap((item) => isMap(item) ? /** @type {Value[]} */ ([item]) : wordsOf(item));

/**
 * A volume that has a list of its own does not see the spec's.
 * @param {Settings} settings
 */
const listsOf = ({ draft }) => [["redraw"], ...layersOf(draft.tree).map((layer) => [...layer, "redraw"]).filter((path) => draft.get(path) !== undefined)];

/** @param {Settings} settings @param {string} which */
function addEntry(settings, which) {
  const { draft, desk: { outline } } = settings;
  // Without a seed, it would be about the last build's puzzles, and not about those in view.
  const seed = outline && outline.freshSeed ? [{ path: ["seed"], value: outline.freshSeed }] : [];
  draft.change(...seed, ...listsOf(settings).map((path) => ({ path, value: [...entriesIn(draft.get(path)), which] })));
}

/** @param {Settings} settings @param {string} id */
export async function redrawPuzzle(settings, id) {
  const { outline } = settings.desk;
  if (outline && (!outline.isLocked || await unlock(settings, nameOfIssue(settings, outline.issue), { key: outline.key }))) addEntry(settings, id);
}

/**
 * @param {Settings} settings
 * @param {string} date
 * @param {string} which The date again, or the id of one of its puzzles.
 */
export async function redrawDay(settings, date, which) {
  const { draft, desk } = settings;
  const isLocked = desk.entries.some((entry) => entry.key === date && hasLock(entry));
  const words = which !== date ? t("This day is published. Just this puzzle is replaced, at once. You will see which files to send again.") : t("This day is published. It gets new puzzles at once, and the next day gets their solutions. You will see which files to send again.");
  if (isLocked && !await confirmed(which === date ? t("Replace the puzzles of {0}?", dayName(date)) : t("Replace this puzzle?"), words, t("Replace"))) return;
  const before = draft.text;
  addEntry(settings, which);
  // An entry that was not carried out would be an error from then on.
  if (isLocked && !await desk.make({ dates: date, publish: true, replace: true })) draft.jumpTo(before);
}

/** @type {import("./plain_fields.js").Builder} */
export function replaced(settings, path, key) {
  const { draft } = settings;
  const all = () => listsOf(settings).map((own) => ({ own, entries: entriesIn(draft.get(own)) }));
  /** @param {Value} entry */
  const nameOf = (entry) => {
    const [date] = endsOf(wordAt(entry, []) || wordAt(entry, ["date"]));
    return date ? dayName(date) : t("Puzzle {0}", String(entry));
  };
  const list = changing(all, () => {
    const chips = all().flatMap(({ own, entries }) => entries.map((entry, i) => chip(nameOf(entry), `${own.join(".")}.${i}.remove`, () => {
      draft.change({ path: own, value: entries.length > 1 ? entries.filter((_, other) => other !== i) : undefined });
      settings.desk.showEdit();
    })));
    return fixed(chips.length > 0 ? el("ul", { class: "chips" }, ...chips) : note(t("None. To replace a puzzle, click it on the page.")));
  });
  return { node: fieldSet(path, key, list.node), sync: list.sync };
}
