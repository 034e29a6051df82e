// A daily's days: which are to be made, which are made or published, and what can be done with each.
import { answeringFor, buttonRow, changing, fixed, note, showUnlessTyping, stack } from "./controls.js";
import { after, comingWeek, dateInput, dayChoices, daysIn, endsOf, isHoliday, rangeName, setHoliday, today, weekdayOf, WEEKDAYS } from "./days.js";
import { button, confirmed, el, labelled } from "./dom.js";
import { publish, stateName, unlock, withdraw } from "./locks.js";
import { redrawDay } from "./redraw.js";
import { itemsOf, valueAt } from "./tree.js";
import { dayName, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/** @type {Record<string, string>} */
const MARKS = { made: "•", run: "✓", published: "✓", withdrawn: "×" };

/** @param {Settings} settings @param {string} date */
function hasPuzzles(settings, date) {
  const day = WEEKDAYS[weekdayOf(date)];
  return !daysIn(settings.get(["skip_dates"])).includes(day) &&
    itemsOf(settings.get(["sections"])).some((series) => daysIn(valueAt(series, ["days"]) || "mon..sun").includes(day));
}

/** @param {Settings} settings @param {string} date */
const entryOn = (settings, date) => settings.desk.entries.find(({ key }) => key === date);

/** @param {Settings} settings @param {string} date */
function stateOn(settings, date) {
  if (isHoliday(settings, date)) return t("Holiday");
  return hasPuzzles(settings, date) || entryOn(settings, date) ? stateName(entryOn(settings, date)) : t("No puzzle on this day");
}

/** @param {Settings} settings @param {string} date */
async function switchHoliday(settings, date) {
  const isOff = !isHoliday(settings, date);
  const changesFiles = settings.desk.entries.some(({ key }) => key >= date);
  const words = t("The days after it get other solutions and numbers, so their files are made again. You will see which to send again.");
  if (changesFiles && !await confirmed(isOff ? t("No paper on {0}?", dayName(date)) : t("A paper on {0} after all?", dayName(date)), words, t("Go on"))) return;
  setHoliday(settings, date, isOff);
  if (changesFiles) await settings.desk.make(isOff ? {} : { dates: date });
}

/** @param {Settings} settings @param {string} date */
function dayCard(settings, date) {
  const entry = entryOn(settings, date);
  const state = entry ? entry.state : "";
  const isOff = isHoliday(settings, date);
  const runs = !isOff && hasPuzzles(settings, date);
  const what = dayName(date);
  /** @param {boolean} isWanted @param {string} name @param {string} label @param {() => unknown} action */
  const offer = (isWanted, name, label, action) => isWanted && button(label, action, { name: `day.${name}` });
  return el("div", { class: "card stack padded" }, el("p", {}, el("strong", {}, dayName(date, { dateStyle: "full" })), ` · ${stateOn(settings, date)}`), buttonRow(
    offer(runs, "make", state === "withdrawn" ? t("Bring it back") : t("Make this day's files"), () => settings.desk.make({ dates: date })),
    offer(runs && ["", "made"].includes(state), "publish", t("Publish…"), () => publish(settings, what, { dates: date })),
    offer(runs && state !== "withdrawn", "replace", t("Replace its puzzles"), () => redrawDay(settings, date, date)),
    offer(isOff || runs, "holiday", isOff ? t("Not a holiday") : t("Holiday"), () => switchHoliday(settings, date)),
    offer(entry !== undefined && state === "published" && !entry.hasRun, "unlock", t("Unlock…"), () => unlock(settings, what, { key: date })),
    offer(state !== "" && state !== "withdrawn", "withdraw", t("Withdraw…"), () => withdraw(settings, what, { dates: date }))));
}

/** @param {Settings} settings @param {Path} path @returns {Control} */
function dateRange(settings, path) {
  const [first, last] = ["first", "last"].map((end) => dateInput(`dates.${end}`));
  const node = el("div", { class: "row" }, labelled(t("Make the days from"), first), labelled(t("To"), last));
  let span = 0;
  first.addEventListener("focus", () => { span = Math.max(0, last.valueAsNumber - first.valueAsNumber) || 0; });
  node.addEventListener("change", ({ target }) => {
    if (!first.validity.valid || !last.validity.valid) return;
    // As many days as before, from the new start.
    if (target === first && first.value && (span > 0 || first.value > last.value)) last.valueAsNumber = first.valueAsNumber + span;
    settings.set(path, [...new Set([first.value, last.value])].filter(Boolean).join("..") || undefined);
  });
  return { node, sync() {
    const ends = endsOf(settings.word(path));
    showUnlessTyping(settings, first, ends[0] || "");
    showUnlessTyping(settings, last, ends[1] || "");
  } };
}

/** @type {import("./plain_fields.js").Builder} */
export function calendar(settings, path, key) {
  // Every paper has the same days.
  const whole = settings.within({});
  const ends = () => endsOf(whole.word(path) || today());
  let start = "";
  let month = "";
  let chosen = "";

  /** @param {string} date */
  function cell(date) {
    const [first, last] = ends();
    const entry = entryOn(settings, date);
    const isOff = isHoliday(settings, date) || !hasPuzzles(settings, date);
    const classes = [first <= date && date <= last && "due", isOff && "off", !date.startsWith(month) && "outside", date === today() && "today"];
    const node = button(String(Number(date.slice(8))), () => {
      chosen = date;
      settings.desk.look({ day: date });
      all.sync();
    }, { name: `day.${date}`, class: classes.filter(Boolean).join(" "), "aria-pressed": String(date === chosen), "aria-label": `${dayName(date)}: ${stateOn(settings, date)}` });
    node.append(el("small", {}, entry && !isHoliday(settings, date) ? MARKS[entry.state] : ""));
    return node;
  }

  /** @param {number} days */
  function turn(days) {
    month = after(`${month}-15`, days).slice(0, 7);
    all.sync();
  }

  function monthGrid() {
    const monday = after(`${month}-01`, -weekdayOf(`${month}-01`));
    const dates = Array.from({ length: 42 }, (_, i) => after(monday, i)).filter((date) => after(date, -weekdayOf(date)).slice(0, 7) <= month);
    return el("div", {}, el("div", { class: "line month" },
      button("‹", () => turn(-30), { class: "plain", name: "month.back", "aria-label": t("The month before") }),
      el("strong", { class: "grows" }, dayName(`${month}-01`, { month: "long", year: "numeric" })),
      button("›", () => turn(30), { class: "plain", name: "month.next", "aria-label": t("The month after") })),
    el("div", { class: "calendar" }, ...dayChoices().map(([, label]) => el("span", {}, label)), ...dates.map(cell)),
    note(t("Shaded: to be made. • made, ✓ published, × withdrawn. Click a day to see or change it.")));
  }

  const nextWeek = () => whole.set(path, whole.word(path) ? [1, 7].map((days) => after(ends()[1], days)).join("..") : comingWeek());
  const shape = () => [month, chosen, ends(), settings.desk.entries, settings.get(["skip_dates"]), WEEKDAYS.map((_, i) => hasPuzzles(settings, after(today(), i)))];
  const all = stack(dateRange(whole, path),
    fixed(buttonRow(button(t("Next week"), nextWeek, { name: "dates.next" }),
      button(t("Publish these days…"), () => publish(settings, rangeName(ends().join("..")), {}), { name: "dates.publish" }))),
    changing(shape, () => stack(fixed(monthGrid()), chosen !== "" && fixed(dayCard(settings, chosen)))));
  answeringFor(path, all.node, key);
  return { node: all.node, sync() {
    const [first = today()] = ends();
    if (first !== start) [start, month, chosen] = [first, first.slice(0, 7), ""];
    all.sync();
  } };
}
