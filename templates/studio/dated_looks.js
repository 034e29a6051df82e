// A daily's days with another look: a sponsor's month, or a deeper block on Saturdays.
import { answeringFor, buttonRow, changing, fixed, group, note, pills, row, stack } from "./controls.js";
import { dateInput, dayChoices, daysIn, endsOf, rangeName } from "./days.js";
import { button, confirmed, el, labelled } from "./dom.js";
import { controlFor } from "./fields.js";
import { entriesOf } from "./tree.js";
import { changesIn, changesNote } from "./volumes.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

const WITH_CONTROLS = ["sponsor", "title", "footer", "page"];

/** @param {string} days */
const nameOfDays = (days) => days.split(",").map((part) => endsOf(part).length > 0 ? rangeName(part)
  : dayChoices().filter(([day]) => daysIn(part).includes(day)).map(([, label]) => label).join(", ") || part).join(", ");

/** @param {Settings} settings @param {Path} path */
async function addDays(settings, path) {
  const [first, last] = [dateInput("by_date.first"), dateInput("by_date.last")];
  /** @type {string[]} */
  let weekdays = [];
  const boxes = pills(["by_date"], dayChoices(), () => weekdays, (days) => { weekdays = days; });
  const form = el("div", { class: "stack" }, el("div", { class: "row" }, labelled(t("First day"), first), labelled(t("Last day"), last)),
    note(t("Or these days of every week:")), boxes.node);
  if (!await confirmed(t("Which days?"), form, t("Add"))) return;
  const days = [first.value && (last.value > first.value ? `${first.value}..${last.value}` : first.value), ...weekdays].filter(Boolean).join(", ");
  if (days && settings.get([...path, days]) === undefined) settings.set([...path, days], {});
}

/** @param {Settings} settings @param {Path} own */
function daysCard(settings, own) {
  const control = (/** @type {string[]} */ ...keys) => controlFor(settings, [...own, ...keys]);
  const others = () => changesIn(settings, Object.fromEntries(entriesOf(settings.get(own)).filter(([key]) => !WITH_CONTROLS.includes(key))));
  const head = el("div", { class: "line" }, el("strong", { class: "grows" }, nameOfDays(String(own[own.length - 1]))),
    button(t("Remove"), () => settings.set(own, undefined), { class: "link", name: `${own.join(".")}.remove` }));
  const card = group(el("div", { class: "card stack padded" }, head), [control("sponsor"), control("sponsor", "logo"),
    row(control("page", "width"), control("page", "height")), control("title"), control("footer"),
    changing(others, () => fixed(changesNote(others()) || el("div")))]);
  answeringFor(own, card.node);
  return card;
}

/** @type {import("./plain_fields.js").Builder} */
export function looksByDate(settings, path, key) {
  const names = () => entriesOf(settings.get(path)).map(([days]) => days);
  const all = stack(fixed(el("p", {}, t(key.help))), changing(names, () => stack(...names().map((days) => daysCard(settings, [...path, days])))),
    fixed(buttonRow(button(t("Give some days another look…"), () => addDays(settings, path), { name: `${path.join(".")}.add` }))));
  answeringFor(path, all.node, key);
  return all;
}
