// Making the finished files, and publishing them, which locks their puzzles.
import { button, confirmed, el, freshWord, showDialog } from "./dom.js";
import { placeOf, problemNote } from "./problems.js";
import { progressOf } from "./progress.js";
import { call, escaped, Refused } from "./server.js";
import { isOn } from "./tree.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {string} file */
function fileRow(file) {
  return el("li", {}, el("span", { class: "grows" }, file),
    file.endsWith(".pdf") && el("a", { class: "button", href: escaped(`print/${file}`), target: "_blank", "aria-label": `Print ${file}` }, "Print"),
    el("a", { class: "button", href: escaped(`download/${file}`), download: true, "aria-label": `Download ${file}` }, "Download"));
}

/**
 * The PDFs first, and of those the one with the shortest name.
 * @param {string[]} files
 */
function fileList(files) {
  const isMain = (/** @type {string} */ file) => /^[^/]*\.(pdf|html)$/.test(file);
  const main = files.filter(isMain).sort((a, b) => a.replace(/\.\w+$/, "").localeCompare(b.replace(/\.\w+$/, ""), "en", { numeric: true }));
  const rest = files.filter((file) => !isMain(file));
  const others = el("details", { open: main.length === 0 }, el("summary", {}, `Other files (${rest.length})`));
  others.addEventListener("toggle", () => others.append(el("ul", { class: "files" }, ...rest.map(fileRow))), { once: true });
  return [el("ul", { class: "files" }, ...main.map(fileRow)), others];
}

/** @param {Draft} draft @param {Built} built */
function resultOf(draft, built) {
  const notes = built.problems.map((problem) => problemNote(problem, problem.file === draft.name ? "" : placeOf(problem, draft.name)));
  if (built.isCancelled) return [el("p", {}, "Cancelled. Earlier files are as they were.")];
  if (!built.files) return notes;
  return [el("p", { class: "quiet" }, `They are in ${draft.start.folder}/out.`), ...notes, ...fileList(built.files),
    el("details", {}, el("summary", {}, "What was made"), el("pre", {}, built.lines.join("\n"))),
    ...built.notices.map((notice) => el("p", { class: "quiet" }, notice))];
}

/**
 * Of the saved spec.
 * @param {Draft} draft
 * @param {boolean} publish
 */
export async function makeFiles(draft, publish = false) {
  const job = freshWord();
  const work = call("build", { name: draft.name, stamp: draft.stamp, job, publish });
  const waiting = showDialog(publish ? "Publishing" : "Making the files", progressOf(job, work));
  waiting.addEventListener("cancel", (event) => {
    event.preventDefault();
    call("cancel", { job });
  });
  const built = await work.finally(() => waiting.close());
  // The pages say which days are published.
  if (publish) draft.onChange();
  const askToPublish = async () => {
    const dates = draft.word(["dates"]).split("..").map((date) => date.trim());
    const words = `This locks ${dates[0] ? `the puzzles of ${dates.join(" to ")}` : "these puzzles"}. ` +
      "You can still change their looks and their titles.";
    if (!await confirmed("Publish these puzzles?", words, "Publish")) return;
    if (!await draft.save()) throw new Refused(`${draft.name} has changed on the disk`, "nothing was published");
    dialog.close();
    await makeFiles(draft, true);
  };
  const canPublish = built.files && !publish && (draft.get(["archive"]) === undefined || isOn(draft.get(["archive"])));
  const dialog = showDialog(!built.files ? "No files were made" : publish ? "Published" : "Your files",
    el("div", { class: "scrolls stack" }, ...resultOf(draft, built)),
    el("div", { class: "actions" },
      canPublish && button("Publish…", askToPublish, { name: "publish" }),
      built.files && button("Open the folder", () => call("show-outputs", {})),
      button("Done", () => dialog.close(), { class: "primary", name: "done" })));
}
