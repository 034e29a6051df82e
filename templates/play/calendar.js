// The index's calendar: a link for each day that is there, with the solved ones marked.
import { PARTLY, SolvedDays, WHOLLY } from "./solved_days.js";

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} fields
 */
function dateInWords(date, fields) {
  return new Date(date).toLocaleDateString(document.documentElement.lang, { ...fields, timeZone: "UTC" });
}

/**
 * Its weeks start on Monday.
 * @param {string} month As in 2027-01.
 * @param {Map<string, HTMLElement>} links By date, the latest first.
 */
function monthTable(month, links) {
  const table = document.createElement("table");
  table.createCaption().textContent = dateInWords(month, { month: "long", year: "numeric" });
  let week = table.createTHead().insertRow();
  // The year 2024 began on a Monday.
  for (let day = 1; day <= 7; day++) week.appendChild(document.createElement("th")).textContent = dateInWords(`2024-01-0${day}`, { weekday: "short" });
  const [body, date] = [table.createTBody(), new Date(month)];
  const [latest] = links.keys();
  for (date.setUTCDate(1 - ((date.getUTCDay() + 6) % 7)); date.toISOString().slice(0, 7) <= month; date.setUTCDate(date.getUTCDate() + 1)) {
    const iso = date.toISOString().slice(0, 10);
    if (date.getUTCDay() === 1 && iso > latest) break;
    if (date.getUTCDay() === 1) week = body.insertRow();
    week.insertCell().append(iso.startsWith(month) ? links.get(iso) || String(date.getUTCDate()) : "");
  }
  return table;
}

/**
 * @param {string} index The name of this page's file, as the days' pages know it.
 * @param {ListedDay[]} days The latest first.
 */
export function showCalendar(index, days) {
  const [months, streak] = ["months", "streak"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  const links = new Map(days.map(({ date, file }) => [date, Object.assign(document.createElement("a"), { href: encodeURIComponent(file), textContent: Number(date.slice(8)) })]));
  months.append(...[...new Set(days.map(({ date }) => date.slice(0, 7)))].map((month) => monthTable(month, links)));
  const solved = new SolvedDays(encodeURIComponent(index));
  const mark = () => {
    const { all } = solved;
    for (const { date, name } of days) {
      const link = /** @type {HTMLElement} */ (links.get(date));
      link.className = (all[date] && { [PARTLY]: "partly", [WHOLLY]: "solved" }[all[date].solved]) || "";
      link.title = [name, months.dataset[link.className]].filter(Boolean).join(", ");
      link.setAttribute("aria-label", link.title);
    }
    // The latest day is still to be played, so it breaks no streak.
    const count = Math.max(...days.slice(0, 2).map(({ date }) => solved.streakAt(date)));
    streak.hidden = count < 2;
    streak.textContent = (streak.dataset.words || "").replace("{need}", String(count));
  };
  mark();
  window.addEventListener("pageshow", mark);
  window.addEventListener("storage", (event) => event.key === `bookgen:${solved.key}` && mark());
}
