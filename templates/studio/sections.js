// The puzzles: a card for each section.
import { changing, choice, file, fixed, folded, row, several, stack, text } from "./controls.js";
import { bandsOf, difficulty, WEEKDAYS } from "./difficulty.js";
import { button, capitalised, fileButton, freshWord } from "./dom.js";
import { askForKind, kindControl, kindOf } from "./kinds.js";
import { append, cards } from "./lists.js";
import { placedIn, rarerKeys, templateOf } from "./rarer_keys.js";
import { upload } from "./server.js";
import { isMap } from "./tree.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @type {Choice[]} */
const OPERATIONS = [["add", "+ Add"], ["subtract", "− Take away"], ["multiply", "× Multiply"], ["divide", "÷ Divide"]];
/** @type {Choice[]} */
const TABLES = Array.from({ length: 11 }, (_, i) => [String(i + 2), String(i + 2)]);
/** @type {Choice[]} */
const OWN_PAGES = [["notes", "Lines for notes"], ["tracker", "A tracker"], ["certificate", "A certificate"],
  ["belongs_to", "This book belongs to"], ["blank", "A blank page"]];

/** @param {string} size */
const squared = (size) => /^\d+$/.test(size) ? `${size} × ${size}` : size.replace("x", " × ");

/** @param {Draft} draft @param {Path} path */
function headingOf(draft, path) {
  const word = (/** @type {string} */ key) => draft.word([...path, key]);
  const kind = kindOf(draft, path);
  if (word("insert")) return `A page: ${word("insert").replace("_", " ")}`;
  if (!kind) return word("title") || word("from") || "A mix";
  const bands = isMap(draft.get([...path, "difficulty"])) ? [] : [...new Set(bandsOf(draft, path))];
  return [word("title") || `${kind.title} ${squared(word("size"))}`.trim(), capitalised(bands.join(" to "))].filter(Boolean).join(" · ");
}

/**
 * What chooses the puzzles.
 * @param {Draft} draft
 * @param {Path} path
 * @param {Control | false} count
 */
function recipe(draft, path, count) {
  const kind = kindOf(draft, path);
  const has = (/** @type {string} */ key) => Boolean(kind && kind.keys.includes(key));
  /** @type {Choice[]} */
  const sizes = kind ? kind.sizes.map((size) => [size, squared(size)]) : [];
  const hasTables = () => draft.get([...path, "tables"]) !== undefined;
  return stack(
    kindControl(draft, path),
    row(sizes.length > 1 && choice(draft, [...path, "size"], "Grid", sizes, { usual: kind && kind.usualSize }), count),
    difficulty(draft, path, templateOf(draft) === "daily"),
    has("operations") && changing(() => hasTables() && !draft.get([...path, "operations"]), () =>
      (!hasTables() || Boolean(draft.get([...path, "operations"]))) &&
      several(draft, [...path, "operations"], "Sums", OPERATIONS, { usual: OPERATIONS.map(([name]) => name) })),
    has("tables") && templateOf(draft) === "worksheet" && several(draft, [...path, "tables"], "Times tables to practise", TABLES),
    has("symbols") && choice(draft, [...path, "symbols"], "Filled with", [["", "Numbers"], ["shapes", "Shapes"], ["letters", "Letters"]]));
}

/** @param {Draft} draft @param {Path} path @param {Control} common @param {string[]} unwanted */
function withRarerKeys(draft, path, common, unwanted) {
  const { kinds, schema } = draft.start.catalogue;
  const kind = kindOf(draft, path);
  const isPlaced = placedIn(common);
  const foreign = kinds.flatMap(({ keys }) => keys).filter((key) => !kind || !kind.keys.includes(key));
  const isLeftOut = (/** @type {Path} */ below) => isPlaced(below) ||
    (draft.get(below) === undefined && [...unwanted, ...foreign].includes(String(below[below.length - 1])));
  return stack(common, folded("More about these puzzles", rarerKeys(draft, path, (schema.definitions || {}).section, isLeftOut)));
}

/** @param {Draft} draft @param {Path} path */
function mix(draft, path) {
  return cards(draft, path, {
    noun: "kind",
    headingOf: (own) => (kindOf(draft, own) || { title: "A recipe" }).title + " " + squared(draft.word([...own, "size"])),
    card: (own) => changing(() => draft.word([...own, "kind"]), () => {
      const kind = kindOf(draft, own);
      return stack(kindControl(draft, own), kind ? choice(draft, [...own, "size"], "Grid",
        kind.sizes.map((size) => [size, squared(size)]), { usual: kind.usualSize }) : false);
    }),
    adders: [button("Add a kind", () => askForKind(draft, (kind) => append(draft, path, { kind: kind.names[0] })))],
  });
}

/** @param {Draft} draft @param {Path} path */
function section(draft, path) {
  const at = (/** @type {string} */ key) => [...path, key];
  const sort = () => ["insert", "from", "mix"].find((key) => draft.get(at(key)) !== undefined);
  return changing(() => [sort(), draft.word(at("kind"))], () => {
    const template = templateOf(draft);
    const title = text(draft, at("title"), "Heading", { placeholder: sort() ? "" : "The kind and size" });
    if (sort() === "insert") return stack(choice(draft, at("insert"), "Page", OWN_PAGES), fixed(fileButton("Or your own text, picture or PDF…",
      ".md,.txt,.png,.jpg,.jpeg,.webp,.svg,.pdf", async (chosen) => draft.set(at("insert"), await upload(draft.name, chosen)))), title);
    const count = template !== "daily" && text(draft, at("count"), template === "book" ? "Puzzles" : "Puzzles a sheet",
      { placeholder: sort() === "from" ? "All" : template === "book" ? "12" : "4" });
    const source = sort() === "from" ? stack(file(draft, at("from"), "Puzzle file", ""), count)
      : sort() === "mix" ? stack(mix(draft, at("mix")), count, difficulty(draft, path, false)) : recipe(draft, path, count);
    const common = stack(source, template === "daily"
      ? stack(several(draft, at("days"), "Runs on", WEEKDAYS, { usual: WEEKDAYS.map(([day]) => day) }), title)
      : row(title, text(draft, at("per_page"), "On a page", { placeholder: "What suits" })));
    return withRarerKeys(draft, path, common, ["insert", "mix", "from", "kind", "count", "difficulty", "size"]);
  });
}

/** @param {Draft} draft @param {Path} path */
export function sections(draft, path) {
  const template = templateOf(draft);
  // With an id, a new heading keeps the puzzles.
  const adders = [button("Add puzzles", () => askForKind(draft, (kind) => append(draft, path, { id: freshWord(), kind: kind.names[0] })),
    { name: [...path, "add"].join(".") })];
  if (template !== "daily") adders.push(button("Add a page", () => append(draft, path, { insert: "notes" })));
  return cards(draft, path, { noun: "section", headingOf: (own) => headingOf(draft, own), card: (own) => section(draft, own), adders });
}
