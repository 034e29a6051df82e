// Other versions with the same puzzles: a hardback, a translation, another newspaper.
import { answeringFor, buttonRow, changing, fieldSet, fixed, group, note, pills, stack } from "./controls.js";
import { button, confirmed, el, labelled, picked } from "./dom.js";
import { handleOf, issuesOf, layersOf } from "./layers.js";
import { range } from "./plain_fields.js";
import { headingOf } from "./sections.js";
import { entriesOf, itemsOf, valueAt, wordAt, wordsOf } from "./tree.js";
import { changesIn, changesNote } from "./volumes.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/**
 * @param {Settings} settings
 * @returns {{id: string, title: string, words: string, keys: Record<string, Value>}[]}
 */
function startsFor(settings) {
  const other = { id: "other", title: t("Something else"), words: t("Starts the same, and you choose what differs."), keys: {} };
  if (settings.template === "daily") return [{ ...other, title: t("Another paper"), words: t("It follows the main paper, except where you give it its own size, title, holidays or numbers.") }];
  const large = { id: "large", title: t("Large print"), words: t("Nothing under 16 pt, on a large page."), keys: { large_print: "true" } };
  const translation = { id: "translation", title: t("Translation"), words: t("Choose its language under Look."), keys: {} };
  if (settings.template === "worksheet") return [{ ...large, words: t("Adds a second set of sheets. Once it is added, Print beside a name under Pupils prints just that child's.") }, translation, other];
  const isHome = ["home", "newspaper"].includes(wordAt(settings.inForce(["printer"]), []));
  const size = /in$|letter/.test(wordAt(settings.inForce(["page", "size"]), [])) ? "letter" : "a4";
  return [
    { id: "hardcover", title: t("Hardcover"), words: t("The same pages in a hard cover."), keys: { binding: "hardcover", ...isHome && { printer: "kdp" } } },
    { ...large, keys: { ...large.keys, page: { size } } },
    { id: "printable", title: t("Printable"), words: t("A download that buyers print at home."), keys: { printer: "home", ...settings.word(["binding"]) && { binding: "paperback" }, page: { size, facing: "false" } } },
    translation, other];
}

/** @param {string} typed */
const fitForAFile = (typed) => typed.trim().replace(/[\s/\\]+/g, "-").slice(0, 30);

/** @param {Settings} settings */
async function addEdition(settings) {
  const name = el("input", { type: "text", name: "edition.name", placeholder: t("It becomes part of the files' names") });
  const starts = startsFor(settings);
  const start = settings.template === "daily" ? await confirmed(t("Add a paper"), el("div", {}, labelled(t("Name"), name), note(starts[0].words)), t("Go on")) && starts[0]
    : await picked(t("Add an edition"), starts.map((each) =>
    ({ value: each, name: `edition.${each.id}`, content: [el("strong", {}, each.title), each.words] })), labelled(t("Name"), name));
  if (!start) return;
  const stem = fitForAFile(name.value) || fitForAFile(start.title.toLowerCase());
  let edition = stem;
  for (let copy = 2; settings.get(["editions", edition]) !== undefined || edition === "main"; ++copy) edition = `${stem}-${copy}`;
  // It would otherwise have the book's own ISBN and spine.
  const spine = settings.word(["cover", "spine"]) !== "" && { cover: { spine: "" } };
  settings.set(["editions", edition], { ...start.keys, ...settings.template === "book" && { imprint: { isbn: "" }, ...spine } });
  // Larger type leaves less room for as many puzzles on a page.
  if (start.id === "large") {
    const isSheet = settings.template === "worksheet";
    settings.within({ edition }).setAll(...itemsOf(settings.get(["sections"])).flatMap((section, i) =>
      ["insert", "compose", "solutions"].some((key) => valueAt(section, [key])) || !(isSheet || valueAt(section, ["per_page"])) ? [] : /** @type {[Path, Value][]} */ ([[["sections", i, "per_page"], "1"]])));
  }
  settings.desk.edit({ issue: "", edition });
}

/**
 * The series and tiles that a paper takes. Each gets an id, so that a new heading does not lose it.
 * @type {import("./plain_fields.js").Builder}
 */
function taken(settings, path, key) {
  const sections = () => itemsOf(settings.get(["sections"]));
  const isNamed = (/** @type {Value} */ section) => wordsOf(settings.get(path)).some((name) =>
    ["id", "title", "kind"].some((each) => wordAt(section, [each]).toLowerCase() === name.toLowerCase()));
  const ticked = () => sections().flatMap((section, i) => settings.get(path) === undefined || isNamed(section) ? [String(i)] : []);
  /** @param {string[]} chosen */
  function store(chosen) {
    if ([0, sections().length].includes(chosen.length)) return settings.set(path, undefined);
    for (const i of chosen) {
      const id = settings.idFor(["sections", Number(i)]);
      if (id) settings.set(id.path, id.value);
    }
    settings.set(path, chosen.map((i) => handleOf(sections()[Number(i)])));
  }
  const headings = () => sections().map((_, i) => headingOf(settings, ["sections", i]));
  const boxes = changing(headings, () => pills(path, headings().map((heading, i) => [String(i), heading]), ticked, store));
  return { node: fieldSet(path, key, boxes.node), sync: boxes.sync };
}

/** @param {Settings} settings @param {string} edition */
function editionCard(settings, edition) {
  const { draft, desk } = settings;
  const path = ["editions", edition];
  const places = () => layersOf(draft.tree).filter((layer) => layer[layer.length - 2] === "editions" && layer[layer.length - 1] === edition);
  const leave = () => draft.scope.edition === edition && desk.edit({ ...draft.scope, edition: "" });
  const name = el("input", { type: "text", value: edition, name: `${path.join(".")}.name` });
  name.addEventListener("change", () => {
    const key = fitForAFile(name.value);
    if (!key || settings.get(["editions", key]) !== undefined) return Object.assign(name, { value: edition });
    leave();
    draft.change(...places().map((place) => ({ path: place, key })));
  });
  const remove = () => {
    leave();
    draft.change(...places().map((place) => ({ path: place, prune: place.length - 2 })));
  };
  const changes = () => changesIn(settings, settings.get(path));
  const [onlyFor] = settings.keysUnder("editions.*");
  const card = group(el("div", { class: "card stack padded" }), [fixed(labelled(t("Name"), name)),
    changing(changes, () => fixed(changesNote(changes()) || note(t("Nothing differs yet.")))),
    onlyFor.name === "only" ? taken(settings, [...path, "only"], onlyFor) : issuesOf(draft.tree).length > 0 && range(settings, [...path, "issues"], onlyFor),
    fixed(el("div", { class: "links" }, button(t("Change only this one"), () => desk.edit({ issue: "", edition }), { class: "link", name: `${path.join(".")}.edit` }),
      button(t("Remove"), remove, { class: "link", name: `${path.join(".")}.remove` })))]);
  answeringFor(path, card.node);
  return card;
}

/** @type {import("./plain_fields.js").Builder} */
export function editions(settings, path, key) {
  const names = () => entriesOf(settings.get(path)).map(([name]) => name);
  const all = stack(fixed(el("p", {}, t(key.help))),
    changing(() => [names(), issuesOf(settings.draft.tree).length > 0], () => stack(...names().map((name) => editionCard(settings, name)))),
    fixed(buttonRow(button(settings.template === "daily" ? t("Add a paper…") : t("Add an edition…"), () => addEdition(settings), { name: "editions.add" }))));
  answeringFor(path, all.node, key);
  return all;
}
