import { button, el } from "./dom.js";
import { call } from "./server.js";
import { t } from "./words.js";

/** @param {string} label */
const stageName = (label) => ({ puzzles: t("Puzzles"), hints: t("Hints"), days: t("Days") })[label] || t("Pages");

/**
 * Shows how far a job has come, with a way to cancel it, until its promise is settled.
 * @param {string} job
 * @param {Promise<unknown>} work
 */
export function progressOf(job, work) {
  const words = el("span", {}, t("Working…"));
  const bar = el("progress", { "aria-label": t("Progress") });
  const timer = setInterval(async () => {
    const progress = await call("progress", { job }).catch(() => null);
    if (!progress || progress.total === 0) return;
    words.textContent = t("{0}: {1} of {2}", stageName(progress.label), progress.done, progress.total);
    bar.value = progress.done / progress.total;
  }, 200);
  const stop = () => clearInterval(timer);
  work.then(stop, stop);
  return el("div", { class: "progress" }, words, bar, button(t("Cancel"), () => call("cancel", { job }), { name: "cancel" }));
}
