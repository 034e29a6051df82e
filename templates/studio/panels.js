// The form's tabs, laid out from the keys' declarations.
import { buttonRow, chapter, fixed, folded, group, note, stack, when } from "./controls.js";
import { button, confirmed, el, freshWord } from "./dom.js";
import { controlFor } from "./fields.js";
import { history } from "./history.js";
import { search } from "./search.js";
import { isOn } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/** @param {string} template @returns {Record<string, string>} */
export const tabLabels = (template) => ({
  Puzzles: t("Puzzles"), Pupils: t("Pupils"), Calendar: t("Calendar"), Cover: t("Cover"), Look: t("Look"), Print: t("Printing"),
  Volumes: template === "book" ? t("Volumes") : t("Weeks"), Editions: template === "daily" ? t("Papers") : t("Editions"),
  More: t("More"), History: t("History"), YAML: "YAML",
});

/** @param {Key} key @returns {Path} */
const pathOf = ({ parent, name }) => [...parent ? parent.split(".") : [], name];

/**
 * Those of a cover show only while there is one.
 * @param {Settings} settings
 * @param {Key} key
 */
function placed(settings, key) {
  const above = settings.keyAt(pathOf(key).slice(0, -1));
  const build = () => controlFor(settings, pathOf(key), key);
  return above && above.type === "switched" ? when(() => isOn(settings.inForce([above.name])), build) : build();
}

/** @param {Settings} settings */
function newPuzzles(settings) {
  const ask = async () => {
    const { entries, outline } = settings.desk;
    const isSure = (entries.length === 0 && settings.get(["issues"]) === undefined) || (outline && outline.isLocked) ||
      await confirmed(t("Draw all new puzzles?"), t("Every puzzle that is not published is replaced. Undo brings them back."), t("New puzzles"));
    if (isSure) settings.setAll([["redraw"], undefined], [["seed"], freshWord()]);
  };
  return !settings.scope.edition && fixed(el("div", { class: "field" }, buttonRow(button(t("Draw all new puzzles"), ask, { name: "reseed" })),
    note(t("To replace just one, click it on the page."))));
}

/** @param {Settings} settings @param {Key[]} keys */
function topic(settings, keys) {
  const controls = (/** @type {boolean} */ isRare) => keys.filter((key) => key.isRare === isRare).map((key) => placed(settings, key));
  const rare = () => folded(t("More options"), ...controls(true));
  const switched = keys[0].type === "switched" && keys[0].name;
  return [...controls(false), switched ? when(() => isOn(settings.inForce([switched])), rare) : rare(), keys[0].topic === "puzzles" && newPuzzles(settings)];
}

/** @param {Settings} settings @param {string} tab @param {Key[]} keys */
function panel(settings, tab, keys) {
  const topics = [...new Set(keys.map((key) => key.topic))].map((name) => keys.filter((key) => key.topic === name));
  const parts = topics.map((own) => ({ title: t(own[0].topicLabel), controls: topic(settings, own) })).filter(({ controls }) => controls.some(Boolean));
  if (parts.length === 0) return stack(fixed(note(t("An edition has the same puzzles and pupils. To change these, choose All editions above."))));
  if (tab === "More")
    return stack(search(settings), ...parts.map(({ title, controls }) => group(el("details", { class: "topic" }, el("summary", {}, title)), [stack(...controls)])));
  return stack(...parts.map(({ title, controls }, i) => i === 0 && keys[0].topic !== "hole" ? stack(...controls) : chapter(title, ...controls)));
}

/**
 * By their names.
 * @param {Settings} settings
 * @returns {Record<string, Control>}
 */
export function panelsFor(settings) {
  // The keys of a list's entries, and of a class list, are placed by that list's own control.
  const keys = settings.keys.filter(({ parent, type }) => !parent.includes("*") && parent !== "pupils" && type !== "mapping");
  const tabs = Object.keys(tabLabels(settings.template)).filter((tab) => keys.some((key) => key.tab === tab));
  return { ...Object.fromEntries(tabs.map((tab) => [tab, panel(settings, tab, keys.filter((key) => key.tab === tab))])),
    History: history(settings.within({})) };
}
