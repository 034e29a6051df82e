// The buttons that mend a problem.
import { optionsOf } from "./controls.js";
import { button } from "./dom.js";
import { issuesOf, placeInForm } from "./layers.js";
import { sparePublished, unlock } from "./locks.js";
import { makeCopy } from "./publications.js";
import { chooseColumns } from "./pupils.js";
import { isMap, itemsOf } from "./tree.js";
import { nameOfIssue } from "./volumes.js";
import { dayName, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/**
 * The path of the control that a key of a fix, or of a message, stands for.
 * @param {Settings} settings
 * @param {Pick<Problem, "path">} problem
 * @param {string} key
 * @returns {Path}
 */
export function controlNamed({ draft }, problem, key) {
  const { path } = placeInForm(draft.tree, problem.path);
  if (key === ".") return path;
  const [first, ...rest] = key.split(".");
  if (first !== "sections" || rest.length === 0) return [first, ...rest];
  const list = Math.max(path.lastIndexOf("sections"), rest[0] === "per_page" ? -1 : path.lastIndexOf("mix"));
  return [...list >= 0 && typeof path[list + 1] === "number" ? path.slice(0, list + 2) : ["sections", 0], ...rest];
}

/** @param {Settings} settings @param {Path} path @param {string} value */
function wordsForSetting(settings, path, value) {
  const key = settings.keyAt(path);
  if (!key || typeof path[path.length - 1] === "number" || key.type === "redraw") return t("Take it out");
  if (!value) return t("Reset “{0}”", t(key.label));
  if (key.type === "flag") return value === "true" ? t("Turn on “{0}”", t(key.label)) : t("Turn off “{0}”", t(key.label));
  const [, label] = optionsOf(key).find(([name]) => name === value) || [];
  return t("Set “{0}” to {1}", t(key.label), label || (key.type === "date" ? dayName(value) : value.replace(/(\d)(mm|in)$/, "$1 $2")));
}

/**
 * The key at fault is changed where it is written. Any other goes to the edition that has the problem, if an edition can have it.
 * @param {Settings} settings
 * @param {Problem} problem
 * @param {Fix} fix
 */
export function carryOut(settings, problem, fix) {
  const { draft } = settings;
  const { scope } = placeInForm(draft.tree, problem.path);
  for (const { key, value } of fix.settings) {
    const path = controlNamed(settings, problem, key);
    const isLast = typeof problem.path[problem.path.length - 1] === "number" && itemsOf(draft.get(problem.path.slice(0, -1))).length === 1;
    const { choosesPuzzles = true } = settings.keyAt(path) || {};
    if (key === ".") draft.change({ path: isLast && !value ? problem.path.slice(0, -1) : problem.path, value: value || undefined });
    else settings.within({ issue: scope.issue, edition: scope.edition || (value && !choosesPuzzles ? problem.edition : "") }).set(path, value || undefined);
  }
}

/**
 * A value that the spec does not give is blamed on its mapping, which must stay.
 * @param {Settings} settings
 * @param {Problem} problem
 * @param {Fix} fix
 */
const canBeDone = ({ draft }, { path, file }, fix) => fix.settings.every(({ key, value }) =>
  key !== "." || (file === draft.name && path.length > 0 && !(isMap(draft.get(path)) && (value || typeof path[path.length - 1] === "number"))));

/**
 * @param {Settings} settings
 * @param {Problem} problem
 * @param {() => void} before
 */
export function fixButtons(settings, problem, before = () => {}) {
  const { draft, desk } = settings;
  const issue = problem.issue || (desk.outline ? desk.outline.issue : "");
  /** @param {Fix} fix @returns {[string, () => unknown]} */
  function offerOf(fix) {
    if (fix.action === "unlock") return [t("Unlock it…"), () => unlock(settings, nameOfIssue(settings, issue || "1"), { issue })];
    if (fix.action === "make_a_copy") return [t("Make a copy…"), () => makeCopy(draft, desk.outline)];
    if (fix.action === "choose_columns") return [t("Show me the choices…"), () => chooseColumns(settings.within({}))];
    if (fix.action === "replace_day") return [t("Change the published day"), () => desk.make({ dates: fix.settings[0].value, publish: true, replace: true, all: !problem.isError })];
    return [fix.settings.map(({ key, value }) => wordsForSetting(settings, controlNamed(settings, problem, key), value)).join(" + "), () => carryOut(settings, problem, fix)];
  }
  const offers = problem.fixes.filter((fix) => canBeDone(settings, problem, fix)).map(offerOf);
  const isLocked = problem.fixes.some(({ action }) => action === "unlock");
  const isSeries = issuesOf(draft.tree).length > 1 && !settings.isNarrowed && !problem.path.includes("redraw");
  if (isLocked && isSeries) offers.unshift([t("Change only what is not published"), () => sparePublished(settings)]);
  if (isLocked && draft.past.length > 0) offers.unshift([t("Undo"), () => draft.undo()]);
  return offers.map(([words, action], i) => button(words, () => {
    before();
    return action();
  }, { name: `fix.${i}` }));
}
