// Making the finished files, and publishing them, which locks their puzzles.
import { button, confirmed, el, freshWord, showDialog } from "./dom.js";
import { placeOf, problemNote } from "./problems.js";
import { progressOf } from "./progress.js";
import { call, download, escaped, fetchFile, link, Refused } from "./server.js";
import { isOn } from "./tree.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {string} file */
async function print(file) {
  // At once, since a browser lets only the click itself open a tab.
  const tab = window.open(link.place ? "" : escaped(`print/${file}`));
  if (!tab || !link.place) return;
  try {
    tab.location.replace(URL.createObjectURL(await fetchFile(`print/${file}`)));
  } catch (error) {
    tab.close();
    throw error;
  }
}

/** @param {string} folder @param {string} file */
function fileRow(folder, file) {
  return el("li", {}, el("span", { class: "grows" }, file),
    file.endsWith(".pdf") && button("Print", () => print(`${folder}/${file}`), { "aria-label": `Print ${file}` }),
    button("Download", () => download(`download/${folder}/${file}`), { "aria-label": `Download ${file}` }));
}

const isOnDisk = () => !link.place || link.place.isOnDisk;

/** @param {Draft} draft */
function projectNote(draft) {
  const name = draft.name.replace(/^.*\/|\.[^.]*$/g, "");
  return el("ul", { class: "files" }, el("li", {},
    el("span", { class: "grows" }, `${name}.project.zip`, el("br"), el("small", { class: "quiet" }, isOnDisk()
      ? "The spec, its files and the record of what is published, to back up."
      : "The spec, its files and the record of what is published. It is now in your downloads: keep it, since a browser can forget.")),
    button("Download", () => download(`project/${draft.name}`), { "aria-label": "Download the project" })));
}

/**
 * The PDFs first, and of those the one with the shortest name.
 * @param {string} folder
 * @param {string[]} files
 */
function fileList(folder, files) {
  const rowOf = (/** @type {string} */ file) => fileRow(folder, file);
  const isMain = (/** @type {string} */ file) => /^[^/]*\.(pdf|html)$/.test(file);
  const main = files.filter(isMain).sort((a, b) => a.replace(/\.\w+$/, "").localeCompare(b.replace(/\.\w+$/, ""), "en", { numeric: true }));
  const rest = files.filter((file) => !isMain(file));
  const others = el("details", { open: main.length === 0 }, el("summary", {}, `Other files (${rest.length})`));
  others.addEventListener("toggle", () => others.append(el("ul", { class: "files" }, ...rest.map(rowOf))), { once: true });
  return [el("ul", { class: "files" }, ...main.map(rowOf)), others];
}

/** @param {Draft} draft @param {Built} built */
function resultOf(draft, built) {
  const notes = built.problems.map((problem) => problemNote(problem, problem.file === draft.name ? "" : placeOf(problem, draft.name)));
  if (built.isCancelled) return [el("p", {}, "Cancelled. Earlier files are as they were.")];
  if (!built.files) return notes;
  return [el("p", { class: "quiet" }, isOnDisk() ? `They are in ${draft.start.folder}/${built.folder}.`
    : "Print or download the ones that you need. Download all also saves the project, as your backup."), ...notes, ...fileList(built.folder, built.files),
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
  if (publish && built.files && !isOnDisk()) download(`project/${draft.name}`);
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
    el("div", { class: "scrolls stack" }, publish && built.files && projectNote(draft), ...resultOf(draft, built)),
    el("div", { class: "actions" },
      canPublish && button("Publish…", askToPublish, { name: "publish" }),
      built.files && !link.place && button("Open the folder", () => call("show-outputs", { name: draft.name })),
      built.files && button("Download all", () => download("all", { name: draft.name, files: built.files }), { name: "all" }),
      button("Done", () => dialog.close(), { class: "primary", name: "done" })));
}
