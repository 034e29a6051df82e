// The first screen: examples as pictures, and the folder's own specs.
import { comingWeek } from "./days.js";
import { button, capitalised, confirmed, drawing, el, fileButton, freshWord, icon, offer } from "./dom.js";
import { beginAndOpen, openProject } from "./publications.js";
import { call, link, textOf } from "./server.js";
import { itemsOf, valueAt, wordAt } from "./tree.js";
import { firstWithPuzzles } from "./viewer.js";
import { language, LANGUAGES, switchLanguage, t, usesInches } from "./words.js";

/** @type {Map<Example, Page[]>} */
const drawn = new Map();

/** @param {Example} example */
const templateOf = ({ text }) => (/^template: (daily|worksheet)/m.exec(text) || ["", "book"])[1];

/**
 * In the studio's language, and on the user's own paper.
 * @param {Example} example
 */
async function textFor(example) {
  const [name, text] = ["example.yaml", example.text.replace(/^#.*\n/, "")];
  /** @type {Edit[]} */
  const edits = usesInches && templateOf(example) === "worksheet" ? [{ path: ["page", "size"], value: "letter" }] : [];
  if (language !== "en") {
    const { tree } = await call("read", { name, text, edits: [] });
    const paths = [["title"], ["subtitle"], ["author"], ["credit"], ...itemsOf(valueAt(tree, ["sections"])).flatMap((_, i) => [["sections", i, "title"], ["sections", i, "words"]])];
    edits.push({ path: ["language"], value: language }, ...paths.filter((path) => wordAt(tree, path)).map((path) => ({ path, value: t(wordAt(tree, path)) })));
  }
  return edits.length > 0 ? (await call("read", { name, text, edits })).text : text;
}

/**
 * The real pages, since a stored picture would come to differ from them.
 * @param {Example} example
 */
async function pagesOf(example) {
  const { outline } = await call("preview", { name: "example.yaml", text: await textFor(example), job: freshWord() });
  if (!outline) return [];
  const [first, second] = outline.parts;
  const places = first.name === "days" ? [[0, 1]] : second.name === "cover" ? [[1, 0], [0, firstWithPuzzles(first)]] : [[0, 0], [1, 0]];
  return (await Promise.all(places.map(([part, index]) => call("page", { view: outline.id, part, index })))).flatMap((page) => page || []);
}

/** @param {Example} example @param {HTMLElement} stage */
async function draw(example, stage) {
  const pages = drawn.get(example) || await pagesOf(example);
  // Other work has taken the place of its preview.
  if (pages.length === 0) return;
  drawn.set(example, pages);
  stage.style.setProperty("--shape", String(pages[pages.length - 1].shape));
  stage.replaceChildren(...pages.map(({ svg }) => drawing(svg, "")));
}

/** @param {File} file */
async function openFile(file) {
  if (!/\.zip$/i.test(file.name)) return beginAndOpen(file.name.replace(/^\.+|\.[^.]*$/g, ""), await textOf(file), []);
  const spec = await openProject(file);
  if (spec) location.hash = encodeURIComponent(spec);
  else window.dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {Example} example */
function cardOf(example) {
  const [, title, words] = /^# (.*?): (.*)\n/.exec(example.text) || [];
  const stage = el("span", { class: `stage ${templateOf(example)}` });
  /** @type {() => Edit[]} */
  const own = () => [{ path: ["seed"], value: freshWord() }, ...templateOf(example) === "daily" ? [{ path: ["dates"], value: comingWeek() }] : []];
  const node = button(stage, async () => beginAndOpen(example.name, await textFor(example), own()), { class: "example", name: example.name });
  node.append(el("strong", {}, t(title)), el("span", { class: "quiet" }, capitalised(t(words))));
  return { node, stage, example };
}

/** @param {{name: string, hasDraft: boolean}} spec */
function specRow({ name, hasDraft }) {
  const shown = name.replace(/\.yaml$/, "");
  const discard = async () => {
    if (!await confirmed(t("Discard the changes?"), t("What is not saved of “{0}” will be lost.", shown), t("Discard"))) return;
    await call("discard", { name });
    window.dispatchEvent(new HashChangeEvent("hashchange"));
  };
  return el("li", {}, el("a", { href: `#${encodeURIComponent(name)}` }, shown),
    hasDraft && el("small", { class: "quiet" }, t("not saved")), hasDraft && button("×", discard, { "aria-label": t("Discard the changes to {0}", shown), title: t("Discard") }));
}

export function languageMenu() {
  const select = el("select", { name: "studio.language", "aria-label": t("Language of the studio") });
  offer(select, LANGUAGES, language);
  select.addEventListener("change", () => switchLanguage(select.value));
  return select;
}

/** @param {Start} start @param {() => void} quit */
export async function gallery(start, quit) {
  const specs = await call("specs", {});
  const shelves = [["worksheet", t("For a class")], ["book", t("A book")], ["daily", t("For a newspaper")]].map(([template, title]) =>
    ({ title, cards: start.catalogue.gallery.filter((example) => templateOf(example) === template).map(cardOf) }));
  const open = fileButton(t("Open a backup…"), ".zip,.yaml,.yml", openFile);
  const place = link.place ? await link.place.note(specs.length > 0) : el("div", { class: "place" },
    el("p", { class: "quiet" }, t("Your work is kept in {0}.", start.folder)));
  const node = el("div", { class: "gallery" },
    el("header", {}, el("span", { class: "brand grows" }, icon(), "bookgen"), languageMenu(), open, !link.place && button(t("Quit"), quit, { name: "quit" })),
    el("main", {}, el("h1", {}, t("What would you like to make?")),
      el("p", { class: "quiet" }, t("Start from an example and make it your own.")), place,
      specs.length > 0 && el("section", {}, el("h2", {}, t("Your own")), el("ul", { class: "specs" }, ...specs.map(specRow))),
      ...shelves.map(({ title, cards }) => el("section", {}, el("h2", {}, title), el("div", { class: "shelf" }, ...cards.map((card) => card.node))))));
  const drawAll = async () => {
    for (const { example, stage } of shelves.flatMap(({ cards }) => cards)) if (node.isConnected) await draw(example, stage);
  };
  setTimeout(drawAll);
  return node;
}
