import { today } from "./clock.js";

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

/** Shows the latest day that has come by the reader's clock and whose page is there, and lists those before it. */
async function showCalendar() {
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {{date: string, name: string, file: string}[]} */
  const all = JSON.parse(part("calendar").textContent || "[]");
  const due = all.filter((day) => day.date <= today()).reverse();
  const isThere = location.protocol === "file:" ? isOnDisk : isOnServer;
  let missing = 0;
  while (missing < due.length && !await isThere(encodeURIComponent(due[missing].file))) missing++;
  const [latest, ...earlier] = due.slice(missing);
  part("empty").hidden = Boolean(latest);
  part("late").hidden = !latest || missing === 0;
  part("today").hidden = !latest;
  part("earlier").hidden = earlier.length === 0;
  if (latest) part("today").setAttribute("src", encodeURIComponent(latest.file));
  for (const day of earlier) {
    const link = Object.assign(document.createElement("a"), { href: encodeURIComponent(day.file), textContent: day.name });
    part("days").appendChild(document.createElement("li")).append(link);
  }
}

showCalendar();
