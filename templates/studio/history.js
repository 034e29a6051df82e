// What was made before, and the way back to it.
import { changing, fixed, menu, note, stack } from "./controls.js";
import { endsOf } from "./days.js";
import { button, confirmed, el, labelled, offer } from "./dom.js";
import { hasLock, stateName } from "./locks.js";
import { call } from "./server.js";
import { nameOfIssue } from "./volumes.js";
import { counted, dayName, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/** @param {Settings} settings @param {Entry} entry */
const nameOf = (settings, { key, issue }) => endsOf(key).length > 0 && settings.template === "daily" ? dayName(key) : nameOfIssue(settings, issue);

/** @param {Settings} settings @param {Entry} entry @param {Version} version */
async function goBack(settings, entry, { number, hasOtherSettings, hasSpec }) {
  const { draft, desk } = settings;
  const { key, issue } = entry;
  const isLocked = hasLock(entry);
  const takesSettings = hasOtherSettings && hasSpec;
  const words = [takesSettings ? t("Its puzzles come back, and with them all the settings of that day. Undo restores today's settings.") : t("Its puzzles come back, with today's look and text."),
    isLocked && t("They take the place of the published ones."), t("Today's puzzles stay in this list.")];
  if (!await confirmed(t("Go back to this version?"), words.filter(Boolean).join(" "), t("Go back"))) return;
  if (takesSettings) {
    const text = await call("spec-of-build", { name: draft.name, text: draft.text, key, number });
    draft.remember("");
    draft.jumpTo(text);
    await draft.settle();
  }
  const which = settings.template === "daily" ? { dates: key } : draft.get(["issues"]) === undefined ? {} : { issue };
  await desk.make({ ...which, key, number, publish: isLocked, replace: isLocked });
}

/** @param {Settings} settings @param {Entry} entry @param {Version} version */
function versionRow(settings, entry, version) {
  const { number, madeOn, isCurrent, puzzles, others, hasOtherSettings } = version;
  const difference = isCurrent ? stateName(entry) : others === puzzles ? t("all different from now")
    : others > 0 ? counted(others, "{0} differs from now", "{0} differ from now") : hasOtherSettings ? t("with other settings") : t("the same as now");
  return el("li", {}, el("span", { class: "grows" }, el("strong", {}, madeOn ? dayName(madeOn) : t("Earlier")), el("br"),
    el("small", { class: "quiet" }, `${counted(puzzles, "{0} puzzle", "{0} puzzles")} · ${difference}`)),
  isCurrent ? el("span", { class: "state" }, t("Now"))
    : (others > 0 || hasOtherSettings) && button(t("Go back to this…"), () => goBack(settings, entry, version), { name: `version.${number}` }));
}

/** @param {Settings} settings @returns {Control} */
export function history(settings) {
  const { draft, desk } = settings;
  const entries = () => settings.template === "daily" ? [...desk.entries].reverse()
    : desk.entries.filter(({ issue }) => issue).sort((a, b) => a.issue.localeCompare(b.issue, "en", { numeric: true }));
  let chosen = "";
  /** @type {Entry[]} It is another list after each build. */
  let seen = [];
  let builds = 0;
  const body = changing(() => [builds, chosen, all.node.hidden], () => {
    const entry = entries().find(({ key }) => key === chosen) || entries()[0];
    if (!entry) return fixed(note(t("Nothing has been made yet. Each time that you make the files with other puzzles, a version is kept here.")));
    const select = menu((key) => {
      chosen = key;
      body.sync();
    }, { name: "history.entry" });
    offer(select, entries().map((each) => [each.key, `${nameOf(settings, each)} · ${stateName(each)}`]), entry.key);
    const list = el("ul", { class: "files" });
    if (!all.node.hidden) {
      call("versions", { name: draft.name, text: draft.text, key: entry.key })
        .then((versions) => list.append(...versions.map((version) => versionRow(settings, entry, version))));
    }
    return stack(entries().length > 1 && fixed(labelled(t("History of"), select)), fixed(list));
  });
  const all = stack(fixed(el("p", {}, t("Every set of puzzles that you have made is kept, newest first."))), body);
  return { node: all.node, sync() {
    if (seen !== desk.entries) ++builds;
    seen = desk.entries;
    all.sync();
  } };
}
