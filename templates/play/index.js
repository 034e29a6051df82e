import { showCalendar } from "./calendar.js";
import { today } from "./clock.js";
import { isEmbedded, reportHeight, showsEmbedCode } from "./embed.js";

/**
 * A page on a disk may not read its neighbours, but it can learn whether one loads as a script.
 * None of it runs, since its first character is already a syntax error.
 * @param {string} address
 * @returns {Promise<boolean>}
 */
function isOnDisk(address) {
  const expected = (/** @type {Event} */ error) => error.preventDefault();
  window.addEventListener("error", expected);
  const probe = Object.assign(document.createElement("script"), { src: address });
  return new Promise((resolve) => {
    probe.onload = () => resolve(true);
    probe.onerror = () => resolve(false);
    document.head.append(probe);
  }).finally(() => {
    probe.remove();
    window.removeEventListener("error", expected);
  });
}

/** @param {string} address */
async function isOnServer(address) {
  try {
    // The browser may remember what stood in for the page an hour ago, and the server may call that unchanged.
    const reply = await fetch(address, { cache: "reload" });
    // Some servers answer any unknown address with their front page, and call that a success.
    return reply.ok && new DOMParser().parseFromString(await reply.text(), "text/html").getElementById("edition") !== null;
  } catch (error) {
    // A site may forbid such requests and still allow the frame, so the page gets its chance.
    return true;
  }
}

/** @param {string} file */
function frameFor(file) {
  const frame = Object.assign(document.createElement("iframe"), { id: "today", name: isEmbedded ? "bookgen-today" : "today", title: document.title, src: encodeURIComponent(file) });
  frame.setAttribute("allow", "clipboard-write");
  window.addEventListener("message", (event) => {
    if (event.source === frame.contentWindow) frame.style.height = `${event.data.bookgenHeight}px`;
  });
  return frame;
}

/** Shows the latest day that has come by the reader's clock and whose page is there, under a calendar that ends with it. */
async function showLatestDay() {
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {{index: string, days: ListedDay[]}} */
  const { index, days } = JSON.parse(part("days").textContent || "");
  const due = days.filter((day) => day.date <= today()).reverse();
  const isThere = location.protocol === "file:" ? isOnDisk : isOnServer;
  let missing = 0;
  while (missing < due.length && !await isThere(encodeURIComponent(due[missing].file))) missing++;
  const latest = due[missing];
  part("empty").hidden = Boolean(latest);
  part("late").hidden = !latest || missing === 0;
  part("earlier").hidden = !latest;
  if (!latest) return;
  part("late").after(frameFor(latest.file));
  showCalendar(index, due.slice(missing));
  if (location.hash === "#calendar") part("earlier").setAttribute("open", "");
}

reportHeight();
if (!showsEmbedCode()) showLatestDay();
