// The line under the pages: what they come to, and whether they are fit to print.
import { button, capitalised, el, inform } from "./dom.js";
import { sizeInWords } from "./lengths.js";
import { wordsFor } from "./messages.js";
import { titleOfPart } from "./viewer.js";
import { counted, t } from "./words.js";

/** @param {Part} part */
const lengthOf = ({ name, count }) => name === "days" ? counted(count, "{0} day", "{0} days") : counted(count, "{0} page", "{0} pages");

/** @param {Outline} outline */
function extentOf({ parts, puzzles, pupils, isLocked }) {
  if (parts.length === 0) return t("No puzzles on these days");
  const published = parts[0].marks.filter(({ isPublished }) => isPublished).length;
  return [lengthOf(parts[0]), counted(puzzles, "{0} puzzle", "{0} puzzles"), pupils.length > 0 && counted(pupils.length, "{0} pupil", "{0} pupils"),
    published > 0 && counted(published, "{0} day published", "{0} days published"), isLocked && t("Published"), sizeInWords(parts[0].size)].filter(Boolean).join(" · ");
}

/** @param {Outline} outline @param {{names: string, words: string}[]} files */
function showReport({ parts }, files) {
  inform(t("Ready to print"), el("dl", { class: "report" }, ...parts.flatMap((part) => [el("dt", {}, titleOfPart(part.name)), el("dd", {}, `${lengthOf(part)}, ${sizeInWords(part.size)}`)])),
    el("p", {}, t("Every puzzle has exactly one solution. The size of the type, the lines, the margins and the inks of every page keep to the printer's rules.")),
    el("details", {}, el("summary", {}, t("The measurements, in English")),
      el("dl", { class: "report", lang: "en" }, ...files.flatMap(({ names, words }) => [el("dt", {}, names), el("dd", {}, words)]))));
}

/**
 * @param {Outline | undefined} outline The last that was good.
 * @param {Problem[]} problems
 * @param {{names: string, words: string}[] | undefined} report Once preflight is over.
 * @param {(problem: Problem) => void} goTo
 * @param {(problem: Problem) => string} whose Its volume and edition, if it has any.
 */
export function statusOf(outline, problems, report, goTo, whose) {
  const errors = problems.filter(({ isError }) => isError);
  const [first] = errors.length > 0 ? errors : problems;
  const more = (errors.length || problems.length) - 1;
  const words = first && [whose(first), capitalised(wordsFor(first.what) || t("bookgen cannot read one of the settings"))].filter(Boolean).join(": ");
  const problem = first && button(more > 0 ? t("{0} (and {1} more)", words, more) : words, () => goTo(first),
    { class: first.isError ? "link error" : "link warning", name: "status.problem" });
  if (errors.length > 0 || !outline) return [problem, outline && el("span", { class: "quiet" }, t("These are the last good pages."))];
  return [el("span", { class: "extent" }, extentOf(outline)),
    report ? button(`✓ ${t("Ready to print")}`, () => showReport(outline, report), { class: "link passed", name: "status.preflight" })
      : el("span", { class: "quiet" }, t("Checking every page…")),
    problem];
}
