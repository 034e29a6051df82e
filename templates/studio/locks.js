// Publishing a volume or a day, and taking that back.
import { confirmed } from "./dom.js";
import { issuesOf } from "./layers.js";
import { call } from "./server.js";
import { itemsOf, valueAt } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/** @param {Entry | undefined} entry */
export const stateName = (entry) => !entry ? t("Not made yet")
  : { made: t("Made"), run: t("Has appeared"), published: t("Published"), withdrawn: t("Withdrawn") }[entry.state];

/** @param {Entry} entry */
export const hasLock = ({ state }) => ["published", "run"].includes(state);

/** @param {Settings} settings @param {string} what @param {Wish} wish */
export async function publish(settings, what, wish) {
  const words = t("Its files are made and its puzzles are locked, so that nothing changes them by accident. You can still change the look and the text. Nothing is sent anywhere.");
  if (await confirmed(t("Publish {0}?", what), words, t("Publish"))) await settings.desk.make({ ...wish, publish: true });
}

/**
 * False where the user thinks better of it.
 * @param {Settings} settings
 * @param {string} what
 * @param {{key?: string, issue?: string}} which
 */
export async function unlock({ draft, desk }, what, which) {
  const words = t("It is published. Unlock it only if it has not gone to print, or if you will send a corrected one. The published puzzles stay under History.");
  if (!await confirmed(t("Unlock {0}?", what), words, t("Unlock"))) return false;
  await call("unlock", { name: draft.name, text: draft.text, ...which });
  await desk.refresh();
  return true;
}

/**
 * Gives each published volume, as its own, the settings that chose its puzzles.
 * @param {Settings} settings
 */
export async function sparePublished({ draft, desk }) {
  const { name, text } = draft;
  /** @param {string} spec @param {string} issue */
  const settingsIn = async (spec, issue) => {
    const { view, tree } = await call("read", { name, text: spec, edits: [], cleared: [], issue, edition: "" });
    return view || tree;
  };
  /** @type {Record<string, Value | undefined>} What stands for a key that was not there. */
  const none = { sections: undefined, seed: undefined, groups: [], same_sheet: "false" };
  /** @type {Value[]} */
  const entries = [];
  for (const { key, issue } of desk.entries.filter((each) => each.state === "published" && issuesOf(draft.tree).includes(each.issue))) {
    const built = (await call("versions", { name, text, key })).find(({ isCurrent, hasSpec }) => isCurrent && hasSpec);
    const then = await settingsIn(built ? await call("spec-of-build", { name, text, key, number: built.number }) : draft.savedText || text, issue);
    const now = await settingsIn(text, issue);
    const changes = Object.keys(none).filter((each) => JSON.stringify(valueAt(then, [each])) !== JSON.stringify(valueAt(now, [each])))
      .map((each) => [each, valueAt(then, [each]) || none[each]]).filter(([, value]) => value !== undefined);
    if (changes.length > 0) entries.push({ issue, ...Object.fromEntries(changes) });
  }
  draft.change({ path: ["issues"], value: [...itemsOf(draft.get(["issues"])), ...entries] });
}

/** @param {Settings} settings @param {string} what @param {Wish} wish */
export async function withdraw(settings, what, wish) {
  const words = t("This notes that it never appeared, and removes its files. Its puzzles stay under History.");
  if (await confirmed(t("Withdraw {0}?", what), words, t("Withdraw"))) await settings.desk.make({ ...wish, withdraw: true });
}
