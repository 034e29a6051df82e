// The first screen: examples as pictures, and the folder's own specs.
import { button, capitalised, confirmed, drawing, el, fileButton, freshWord, icon } from "./dom.js";
import { call, link, openProject, textOf } from "./server.js";
import { firstWithPuzzles } from "./viewer.js";

const SHELVES = [["worksheet", "For a class"], ["book", "A book"], ["daily", "For a newspaper"]];

/** @type {Map<Example, Page[]>} */
const drawn = new Map();

/** @param {Example} example */
const templateOf = ({ text }) => (/^template: (\w+)/m.exec(text) || ["", "book"])[1];

/**
 * The real pages, since a stored picture would come to differ from them.
 * @param {Example} example
 */
async function pagesOf(example) {
  const { outline } = await call("preview", { name: "example.yaml", text: example.text, job: freshWord() });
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

/** Monday to Sunday. */
function nextWeek() {
  const today = new Date();
  const day = (/** @type {number} */ after) => new Date(Date.UTC(today.getFullYear(), today.getMonth(),
    today.getDate() + (8 - today.getDay()) % 7 + after)).toISOString().slice(0, 10);
  return `${day(0)}..${day(6)}`;
}

/**
 * Opens it as a draft, under a name that is free.
 * @param {string} stem
 * @param {string} text
 * @param {Edit[]} edits
 */
async function begin(stem, text, edits) {
  const taken = (await call("specs", {})).map(({ name }) => name);
  let name = `${stem}.yaml`;
  for (let copy = 2; taken.includes(name); ++copy) name = `${stem}-${copy}.yaml`;
  await call("keep", { name, text: (await call("read", { name, text, edits })).text, stamp: "" });
  location.hash = encodeURIComponent(name);
}

/** @param {File} file */
async function openFile(file) {
  if (!/\.zip$/i.test(file.name)) return begin(file.name.replace(/^\.+|\.[^.]*$/g, ""), await textOf(file), []);
  const spec = await openProject(file);
  if (spec) location.hash = encodeURIComponent(spec);
  else window.dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {Example} example */
function cardOf(example) {
  const [, title, words] = /^# (.*?): (.*)\n/.exec(example.text) || [];
  const stage = el("span", { class: `stage ${templateOf(example)}` });
  /** @type {() => Edit[]} */
  const own = () => [{ path: ["seed"], value: freshWord() }, ...templateOf(example) === "daily" ? [{ path: ["dates"], value: nextWeek() }] : []];
  const node = button(stage, () => begin(example.name, example.text.replace(/^#.*\n/, ""), own()), { class: "example", name: example.name });
  node.append(el("strong", {}, title), el("span", { class: "quiet" }, capitalised(words)));
  return { node, stage, example };
}

/** @param {{name: string, hasDraft: boolean}} spec */
function specRow({ name, hasDraft }) {
  const discard = async () => {
    if (!await confirmed("Discard the changes?", `What is not saved of ${name} will be lost.`, "Discard")) return;
    await call("discard", { name });
    window.dispatchEvent(new HashChangeEvent("hashchange"));
  };
  return el("li", {}, el("a", { href: `#${encodeURIComponent(name)}` }, name.replace(/\.yaml$/, "")),
    hasDraft && el("small", { class: "quiet" }, "not saved"), hasDraft && button("×", discard, { "aria-label": `Discard the changes to ${name}`, title: "Discard" }));
}

/** @param {Start} start @param {() => void} quit */
export async function gallery(start, quit) {
  const specs = await call("specs", {});
  const shelves = SHELVES.map(([template, title]) =>
    ({ title, cards: start.catalogue.gallery.filter((example) => templateOf(example) === template).map(cardOf) }));
  const open = fileButton("Open a project or a spec…", ".zip,.yaml,.yml", openFile);
  const place = link.place ? await link.place.note(specs.length > 0) : el("div", { class: "place" },
    el("p", { class: "quiet" }, `Your work is kept in ${start.folder}.`));
  const node = el("div", { class: "gallery" },
    el("header", {}, el("span", { class: "brand grows" }, icon(), "bookgen"), open, !link.place && button("Quit", quit, { name: "quit" })),
    el("main", {}, el("h1", {}, "What would you like to make?"),
      el("p", { class: "quiet" }, "Start from an example and make it your own."), place,
      specs.length > 0 && el("section", {}, el("h2", {}, "Your own"), el("ul", { class: "specs" }, ...specs.map(specRow))),
      ...shelves.map(({ title, cards }) => el("section", {}, el("h2", {}, title), el("div", { class: "shelf" }, ...cards.map((card) => card.node))))));
  const drawAll = async () => {
    for (const { example, stage } of shelves.flatMap(({ cards }) => cards)) if (node.isConnected) await draw(example, stage);
  };
  setTimeout(drawAll);
  return node;
}
