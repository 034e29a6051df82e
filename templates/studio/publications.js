// Starting a publication: from a text, as a copy of another, or from a project's ZIP.
import { capitalised, el, freshWord, inform, labelled, picked } from "./dom.js";
import { layersOf } from "./layers.js";
import { wordsFor } from "./messages.js";
import { call, unpackProject } from "./server.js";
import { isMap, isOn } from "./tree.js";
import { t } from "./words.js";

/** @param {string} name */
export const stemOf = (name) => name.replace(/^.*\/|\.ya?ml$/gi, "");

/**
 * The name of a spec that stands beside another.
 * @param {string} typed
 * @param {string} beside
 */
export const nameFor = (typed, beside) =>
  `${beside.replace(/[^/]*$/, "")}${typed.trim().replace(/\.ya?ml$/i, "").replace(/[/\\:*?"<>|]+/g, "-").replace(/^\.+/, "")}.yaml`;

/**
 * Keeps the text as a draft, and gives its name, which no other has.
 * @param {string} stem
 * @param {string} text
 * @param {string} beside
 */
export async function beginAs(stem, text, beside = "") {
  const taken = (await call("specs", {})).map(({ name }) => name);
  for (let copy = 1; ; ++copy) {
    const name = nameFor(copy === 1 ? stem : `${stem}-${copy}`, beside);
    if (!taken.includes(name) && await call("keep", { name, after: "", draft: { text, stamp: "" } })) return name;
  }
}

/**
 * @param {string} stem
 * @param {string} text
 * @param {Edit[]} edits
 * @param {string} beside
 */
export async function beginAndOpen(stem, text, edits, beside = "") {
  const edited = await call("read", { name: nameFor("new", beside), text, edits });
  location.hash = encodeURIComponent(await beginAs(stem, edited.text, beside));
}

/**
 * @param {import("./draft.js").Draft} draft
 * @param {Outline | undefined} outline
 */
export async function makeCopy(draft, outline) {
  const name = el("input", { type: "text", name: "copy.name", value: t("{0} copy", stemOf(draft.name)) });
  const layers = [[], ...layersOf(draft.tree)];
  const hasIsbn = layers.some((layer) => draft.get([...layer, "imprint", "isbn"]));
  const isFresh = await picked(t("Make a copy"), [
    { value: true, name: "copy.new", content: [el("strong", {}, t("With new puzzles")), t("For another book, week or paper that looks like this one.")] },
    { value: false, name: "copy.same", content: [el("strong", {}, t("With the same puzzles")), t("To try another design, or for a second class.")] },
  ], labelled(t("Name of the copy"), name), hasIsbn && el("p", { class: "quiet" }, t("The copy does not take the ISBN.")));
  if (isFresh === undefined) return;
  if (!isFresh && outline && outline.freshSeed) draft.change({ path: ["seed"], value: outline.freshSeed });
  await draft.settle();
  const own = [["imprint", "isbn"], ...isFresh ? [["redraw"], ["first_date"], ["seed"]] : []];
  /** @type {Edit[]} */
  const edits = layers.flatMap((layer) => own.map((path) => ({ path: [...layer, ...path], prune: layer.length })))
    .filter(({ path }) => draft.get(path) && !(path.length === 1 && path[0] === "seed"));
  // Two publications cannot have the same volume or day in one archive.
  if (isOn(draft.get(["archive"]))) edits.push({ path: isMap(draft.get(["archive"])) ? ["archive", "folder"] : ["archive"], prune: 0 });
  if (isFresh) edits.push({ path: ["seed"], value: freshWord() });
  await beginAndOpen(name.value.trim() || stemOf(draft.name), draft.text, edits, draft.name);
}

/**
 * Gives the name of its spec, where it has just one.
 * @param {File} zip
 */
export async function openProject(zip) {
  const { spec, notes } = await unpackProject(zip);
  const lines = [...notes.map(wordsFor), !spec && t("its publications are under Your own")].flatMap((line) => line || []);
  if (lines.length > 0) inform(t("The ZIP has been opened"), ...lines.map((line) => el("p", {}, `${capitalised(line)}.`)));
  return spec;
}
