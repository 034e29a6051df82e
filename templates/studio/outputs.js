// Making the finished files, and what can be done with them.
import { rangeName } from "./days.js";
import { button, capitalised, el, freshWord, picked, showDialog } from "./dom.js";
import { carryOut } from "./fixes.js";
import { issuesOf } from "./layers.js";
import { sizeInWords } from "./lengths.js";
import { publish } from "./locks.js";
import { wordsFor } from "./messages.js";
import { print } from "./printing.js";
import { progressOf } from "./progress.js";
import { stemOf } from "./publications.js";
import { call, download, link } from "./server.js";
import { entriesOf, isOn, valueAt, wordAt } from "./tree.js";
import { nameOfIssue } from "./volumes.js";
import { counted, dayName, t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

const isOnDisk = () => !link.place || link.place.isOnDisk;

/**
 * The volume or week and the edition that a file's name stands for.
 * @param {Settings} settings
 * @param {string} file
 */
function versionOf(settings, file) {
  const { tree, name } = settings.draft;
  /** @param {string[]} names @param {string} text */
  const longestAt = (names, text) => names.filter((each) => /^[-.]/.test(text.slice(each.length + 1)) && text.startsWith(`-${each}`)).sort((a, b) => b.length - a.length)[0];
  const rest = file.slice(stemOf(name).replace(/^.*\//, "").length);
  const issue = longestAt(issuesOf(tree), rest);
  const edition = longestAt(entriesOf(valueAt(tree, ["editions"])).map(([each]) => each), issue ? rest.slice(issue.length + 1) : rest);
  const isTerm = !issue && issuesOf(tree).length > 1 && settings.template === "worksheet";
  return [issue ? nameOfIssue(settings, issue) : isTerm && t("All weeks"), edition].filter(Boolean);
}

/** @param {Settings} settings @param {string} file @param {Built["days"][string] | undefined} day */
function purposeOf(settings, file, day) {
  const purposes = [["-cover.pdf", t("The cover")], ["-key.pdf", t("The answer key")], ["-slides.pdf", t("Slides for the whiteboard")],
    ["-booklet.pdf", t("A booklet to fold and staple")], [".proof.pdf", t("All the days with their solutions, to proofread")],
    ["-solutions.pdf", t("The solutions")], [".html", t("To play on screen")]];
  const usual = settings.template === "book" ? t("The inside pages") : settings.template === "worksheet" ? t("The sheets") : file.replace(/^.*\./, "").toUpperCase();
  const [, purpose = usual] = purposes.find(([ending]) => file.endsWith(ending)) || [];
  return [...day ? [dayName(day.date), day.edition] : versionOf(settings, file), purpose].filter(Boolean).join(" · ");
}

/** @param {Settings} settings @param {Built} built @param {Wish} wish */
function fileList(settings, { folder, files, days }, { only }) {
  const isMain = (/** @type {string} */ file) => only ? /-only(-key)?\.pdf$/.test(file) : file in days || (/^[^/]*\.(pdf|html|eps)$/.test(file) && !/-(puzzle|solution)-\d+\./.test(file));
  const rowOf = (/** @type {string} */ file) => el("li", {},
    el("span", { class: "grows" }, isMain(file) && el("strong", {}, only && `${only} · `, purposeOf(settings, file, days[file])), isMain(file) && el("br"), el("small", {}, file)),
    file.endsWith(".pdf") && button(t("Print"), () => print(`${folder}/${file}`), { "aria-label": t("Print {0}", file) }),
    button(t("Download"), () => download(`download/${folder}/${file}`), { "aria-label": t("Download {0}", file) }));
  const rank = (/** @type {string} */ file) => `${file in days ? `${days[file].edition}/${days[file].date}` : ""} ${file.replace(/\.\w+$/, "")}`;
  const main = (files || []).filter(isMain).sort((a, b) => rank(a).localeCompare(rank(b), "en", { numeric: true }));
  const rest = (files || []).filter((file) => !isMain(file));
  const others = el("details", { open: main.length === 0 }, el("summary", {}, t("Other files ({0})", rest.length)));
  others.addEventListener("toggle", () => others.append(el("ul", { class: "files" }, ...rest.map(rowOf))), { once: true });
  return [el("ul", { class: "files" }, ...main.map(rowOf)), rest.length > 0 && others];
}

/**
 * What the printer's own form asks, for the book in view.
 * @param {Settings} settings
 * @param {Built} built
 */
function uploadNote(settings, built) {
  const { outline } = settings.desk;
  const [pages] = outline ? outline.parts : [];
  if (!pages || built.notices.length === 0 || settings.template !== "book" || !(built.files || []).includes(pages.file)) return false;
  return el("p", {}, t("On the printer's site, upload the inside pages as the manuscript, and the cover as a ready-made cover. {0} is {1}, with {2}.",
    pages.file, sizeInWords(pages.size), counted(pages.count, "{0} page", "{0} pages")),
  " ", t("Choose the same paper there as under Printing, and order a proof copy before you sell it."));
}

/** @param {Settings} settings @param {Built} built @param {Wish} wish @returns {(HTMLElement | false)[]} */
function resultOf(settings, built, wish) {
  const { draft } = settings;
  const remarks = built.remarks.map(wordsFor).filter(Boolean).map((words) => el("p", { class: "problem warning" }, `${capitalised(words)}.`));
  const backup = wish.publish === true && el("p", { class: "line" }, el("span", { class: "grows quiet" }, isOnDisk() ? t("A backup holds the settings, your pictures and the record of what is published.")
    : t("A backup of this publication is now in your downloads. Keep it, since a browser can forget.")),
  button(t("Download a backup"), () => download(`project/${draft.name}`), { name: "backup" }));
  return [...remarks, built.toSendAgain.length > 0 && el("p", { class: "problem warning" }, t("These have changed, so send again any that you have sent: {0}", built.toSendAgain.join(", "))),
    built.toCallBack.length > 0 && el("p", { class: "problem warning" }, t("These are no longer wanted, so call back any that you have sent: {0}", built.toCallBack.join(", "))),
    uploadNote(settings, built), ...fileList(settings, built, wish), backup,
    isOnDisk() && el("p", { class: "quiet" }, t("The files are in {0}.", `${draft.start.folder}/${built.folder}`))];
}

/** @param {Settings} settings @param {Wish} wish */
async function askToPublish(settings, wish) {
  const issues = issuesOf(settings.draft.tree).filter((label) => !settings.desk.entries.some(({ issue, state }) => issue === label && state === "published"));
  if (settings.template === "daily") return publish(settings, rangeName(wish.dates || wordAt(settings.draft.tree, ["dates"])) || t("today"), wish.dates ? { dates: wish.dates } : {});
  const issue = wish.issue || (issues.length < 2 ? issues[0] || "" : await picked(t("Publish which?"),
    [...issues, ""].map((label) => ({ value: label, name: `publish.${label || "all"}`, content: [el("strong", {}, label ? nameOfIssue(settings, label) : t("All"))] }))));
  if (issue !== undefined) await publish(settings, nameOfIssue(settings, issue || issues.join(", ")), issue ? { issue } : {});
}

/** @param {Settings} settings @param {Wish} wish */
async function build({ draft }, wish) {
  const job = freshWord();
  const work = call("build", { name: draft.name, stamp: draft.stamp, job, ...wish });
  const waiting = showDialog(wish.publish ? t("Publishing") : t("Making the files"), progressOf(job, work));
  waiting.addEventListener("cancel", (event) => {
    event.preventDefault();
    call("cancel", { job });
  });
  return work.finally(() => waiting.close());
}

/**
 * Of the saved spec. A replaced puzzle that a later change has taken out needs no replacing, so its entry is dropped.
 * @param {Settings} settings
 * @param {Wish} wish
 * @returns {Promise<Built>}
 */
export async function makeFiles(settings, wish) {
  const built = await build(settings, wish);
  const stale = built.problems.filter(({ what, isError }) => isError && Object(what).pattern === "no puzzle has the id {}");
  if (stale.length === 0) return built;
  const { text } = settings.draft;
  for (const problem of stale.reverse()) carryOut(settings, problem, problem.fixes[0]);
  return await settings.draft.save() && settings.draft.text !== text ? makeFiles(settings, wish) : built;
}

/**
 * @param {Settings} settings
 * @param {Built} built
 * @param {Wish} wish
 * @param {(problem: Problem, before: () => void) => HTMLElement} noteFor
 */
export function showFiles(settings, built, wish, noteFor) {
  const { draft } = settings;
  const { files } = built;
  if (wish.publish && files && !isOnDisk()) download(`project/${draft.name}`);
  const isAsked = (/** @type {Entry} */ { key, issue }) => settings.template === "daily" ? Object.values(built.days || {}).some(({ date }) => date === key) : !wish.issue || issue === wish.issue;
  const isOpen = settings.desk.entries.some((entry) => entry.state === "made" && isAsked(entry));
  const canPublish = files !== null && isOpen && !wish.publish && !wish.withdraw && !wish.only && isOn(settings.inForce(["archive"]));
  const title = !files ? t("No files were made") : wish.publish ? t("Published") : wish.withdraw ? t("Withdrawn") : t("Your files for “{0}”", stemOf(draft.name));
  const contents = built.isCancelled ? [el("p", {}, t("Cancelled. Earlier files are as they were."))]
    : [...built.problems.map((problem) => noteFor(problem, () => dialog.close())), ...files ? resultOf(settings, built, wish) : []];
  const dialog = showDialog(title, el("div", { class: "scrolls stack" }, ...contents),
    canPublish && el("p", { class: "quiet" }, t("Once these are printed or handed out, Publish locks their puzzles, so that the answers always match.")), el("div", { class: "actions" },
    canPublish && button(t("Publish…"), () => {
      dialog.close();
      return askToPublish(settings, wish);
    }, { name: "publish" }),
    files && !link.place && button(t("Open the folder"), () => call("show-outputs", { name: draft.name })),
    files && files.length > 0 && button(t("Download all"), () => download("all", { name: draft.name, files }), { name: "all" }),
    button(t("Done"), () => dialog.close(), { class: "primary", name: "done", autofocus: true })));
}
