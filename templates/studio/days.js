// Controls for weekdays, runs of dates, holidays and specials.
import { answeringFor, buttonRow, changing, fieldSet, fixed, group, pills, showUnlessTyping, stack } from "./controls.js";
import { button, confirmed, el, labelled } from "./dom.js";
import { controlFor } from "./fields.js";
import { chip, uploadButton } from "./file_fields.js";
import { entriesOf, isMap, wordsOf } from "./tree.js";
import { dayName, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {import("./plain_fields.js").Builder} Builder */

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const A_MONDAY = "2024-01-01";
const DAY = 24 * 3600 * 1000;

/** @param {string} date @param {number} days */
export const after = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
/** @param {string} date */
export const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7;
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10);
/** Monday to Sunday. */
export const comingWeek = () => [0, 6].map((day) => after(today(), (7 - weekdayOf(today())) % 7 + day)).join("..");

/**
 * The first and the last date, or none.
 * @param {string} range
 */
export function endsOf(range) {
  const dates = range.match(/\d{4}-\d\d-\d\d/g) || [];
  return dates.length > 0 && dates.every((date) => !isNaN(Date.parse(date))) ? [dates[0], dates[dates.length - 1]] : [];
}

/** @param {string} range */
export const rangeName = (range) => [...new Set(endsOf(range))].map((date) => dayName(date)).join(" – ") || range;

/** @returns {Choice[]} */
export const dayChoices = () => WEEKDAYS.map((day, i) => [day, dayName(after(A_MONDAY, i), { weekday: "short" })]);

/**
 * "mon..wed, weekend" gives five. Dates are passed over.
 * @param {Value | undefined} value
 */
export function daysIn(value) {
  const named = wordsOf(value).flatMap((word) => {
    const ends = word.toLowerCase().replace("weekdays", "mon..fri").replace("weekend", "sat..sun").split(/\.\.+|-| to /).map((end) => WEEKDAYS.indexOf(end.trim().slice(0, 3)));
    const [first, last = first] = ends;
    return ends.includes(-1) ? [] : Array.from({ length: (last - first + 7) % 7 + 1 }, (_, i) => WEEKDAYS[(first + i) % 7]);
  });
  return WEEKDAYS.filter((day) => named.includes(day));
}

/** @type {Builder} */
export function weekdays(settings, path, key) {
  const level = [...path.slice(0, -1), "difficulty"];
  const boxes = pills(path, dayChoices(), () => daysIn(settings.inForce(path)), (days) => {
    const levels = settings.get(level);
    const lacking = days.filter((day) => !entriesOf(levels).some(([named]) => daysIn(named).includes(day)));
    if (days.length === 0) boxes.sync();
    // A new day needs a level, where each has its own.
    else settings.setAll([path, days], ...isMap(levels) ? lacking.map((day) => /** @type {[Path, Value]} */ ([[...level, day], Object.values(levels)[0]])) : []);
  });
  return { node: fieldSet(path, key, boxes.node), sync: boxes.sync };
}

/**
 * A paper that has holidays of its own gets the change too.
 * @param {Settings} settings
 * @param {(entries: string[]) => string[]} change
 */
function changeHolidays(settings, change) {
  const others = settings.isNarrowed ? [] : entriesOf(settings.get(["editions"])).map(([name]) => ["editions", name, "skip_dates"]);
  settings.setAll(...[["skip_dates"], ...others.filter((path) => settings.get(path) !== undefined)].map((path) => {
    const entries = [...new Set(change(wordsOf(settings.get(path))))];
    return /** @type {[Path, Value | undefined]} */ ([path, entries.length > 0 || path.length > 1 || settings.isNarrowed ? entries : undefined]);
  }));
}

/** @param {Settings} settings @param {string} date */
export const isHoliday = (settings, date) => wordsOf(settings.get(["skip_dates"])).map(endsOf).some(([first, last]) => first <= date && date <= last);

/** @param {Settings} settings @param {string} date @param {boolean} isOff */
export function setHoliday(settings, date, isOff) {
  changeHolidays(settings, (entries) => isOff ? [...entries, date] : entries.flatMap((entry) => {
    const [first, last] = endsOf(entry);
    if (!(first <= date && date <= last)) return [entry];
    return [[first, after(date, -1)], [after(date, 1), last]].filter(([from, to]) => from <= to).map((ends) => [...new Set(ends)].join(".."));
  }));
}

/** @param {string} name @param {string} value */
export const dateInput = (name, value = "") => el("input", { type: "date", name, value, min: "1900-01-01", max: "2200-12-31" });

/**
 * The dates of one section or tile. They say how many puzzles there are, in place of its count.
 * @type {Builder}
 */
export function runOfDates(settings, path, key) {
  const inputs = [dateInput(path.join(".")), dateInput(`${path.join(".")}.last`)];
  const beside = (/** @type {string} */ name) => [...path.slice(0, -1), name];
  function store() {
    const [first, last] = inputs.map((input) => input.validity.valid ? input.value : "");
    if (!inputs[0].validity.valid) return;
    const gone = first ? ["count", "pages"] : settings.template === "daily" ? [] : ["days", ...isMap(settings.get(beside("difficulty"))) ? ["difficulty"] : []];
    settings.setAll([path, first ? `${first}..${last >= first ? last : `${first.slice(0, 4)}-12-31`}` : undefined],
      ...gone.map((name) => /** @type {[Path, undefined]} */ ([beside(name), undefined])));
  }
  for (const input of inputs) input.addEventListener("change", store);
  return { node: fieldSet(path, key, el("div", { class: "row" }, labelled(t("First day"), inputs[0]), labelled(t("Last day"), inputs[1]))),
    sync: () => inputs.forEach((input, i) => showUnlessTyping(settings, input, endsOf(settings.word(path))[i] || "")) };
}

/** @type {Builder} */
export function holidays(settings, path, key) {
  const dated = () => wordsOf(settings.get(path)).filter((entry) => /\d/.test(entry));
  const boxes = pills(path, dayChoices(), () => daysIn(settings.get(path)), (days) => {
    const before = daysIn(settings.get(path));
    changeHolidays(settings, (entries) => [...WEEKDAYS.filter((day) => days.includes(day) === before.includes(day) ? daysIn(entries).includes(day) : days.includes(day)),
      ...entries.filter((entry) => /\d/.test(entry))]);
  });
  const list = changing(dated, () => fixed(el("ul", { class: "chips" }, ...dated().map((entry, i) =>
    chip(rangeName(entry), `skip_dates.${i}.remove`, () => changeHolidays(settings, (entries) => entries.filter((each) => each !== entry)))))));
  const add = async () => {
    const [first, last] = [dateInput("holiday.first"), dateInput("holiday.last")];
    const isWanted = await confirmed(t("Add a holiday"), el("div", { class: "row" }, labelled(t("On"), first), labelled(t("Up to and including (if longer)"), last)), t("Add"));
    if (isWanted && first.value) changeHolidays(settings, (entries) => [...entries, last.value > first.value ? `${first.value}..${last.value}` : first.value]);
  };
  return { node: fieldSet(path, key, boxes.node, list.node, button(t("Add a holiday…"), add, { class: "link", name: "skip_dates.add" })), sync() {
    boxes.sync();
    list.sync();
  } };
}

/** @type {Builder} */
export function specials(settings, path, key) {
  const dates = () => entriesOf(settings.get(path)).map(([date]) => date);
  const list = changing(dates, () => stack(...dates().map((date) => {
    const own = [...path, date];
    const head = el("div", { class: "line" }, el("strong", { class: "grows" }, rangeName(date)),
      button(t("Remove"), () => settings.set(own, undefined), { class: "link", name: `${own.join(".")}.remove` }));
    const card = group(el("div", { class: "card stack padded" }, head), settings.keysUnder("sections.*.specials.*").map((each) => controlFor(settings, [...own, each.name], each)));
    answeringFor(own, card.node);
    return card;
  })));
  const add = uploadButton(settings, path, t("Add a special…"), "", async (from) => {
    const date = dateInput("special.date", endsOf(settings.word(["dates"]))[0]);
    if (await confirmed(t("On which day?"), labelled(t("Date"), date), t("Add")) && date.value) settings.set([...path, date.value], { from });
  });
  return { node: fieldSet(path, key, list.node, buttonRow(add)), sync: list.sync };
}
