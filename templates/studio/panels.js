// The form's tabs, for each template.
import { answeringFor, changing, chapter, choice, colour, file, fixed, row, several, showUnlessTyping, stack, text, toggle } from "./controls.js";
import { button, el, fileButton, freshWord } from "./dom.js";
import { pupils } from "./pupils.js";
import { FONTS, placedIn, rarerKeys, templateOf } from "./rarer_keys.js";
import { sections } from "./sections.js";
import { upload } from "./server.js";
import { isMap, isOn } from "./tree.js";

/** @typedef {import("./draft.js").Draft} Draft */

const PICTURES = ".png,.jpg,.jpeg,.webp,.svg";

/** @type {Record<string, Choice[]>} */
const CHOICES = {
  theme: [["classic", "Classic"], ["modern", "Modern"], ["playful", "Playful"], ["children", "For children"]],
  language: [["en", "English"], ["nl", "Nederlands"], ["de", "Deutsch"], ["es", "Español"], ["fr", "Français"]],
  sheet: [["a4", "A4"], ["letter", "US Letter"], ["a5", "A5"], ["a3", "A3"], ["a4 landscape", "A4, landscape"],
    ["letter landscape", "US Letter, landscape"]],
  trim: [["a4", "A4"], ["a5", "A5"], ["letter", "US Letter (8.5 × 11 in)"], ["5x8in", "5 × 8 in"], ["5.5x8.5in", "5.5 × 8.5 in"],
    ["6x9in", "6 × 9 in"], ["7x10in", "7 × 10 in"], ["8x10in", "8 × 10 in"]],
  printer: [["home", "At home, or a local shop"], ["kdp", "Amazon KDP"], ["ingramspark", "IngramSpark"], ["lulu", "Lulu"]],
  paper: [["", "As usual"], ["white", "White"], ["cream", "Cream"], ["standard_colour", "Standard colour"], ["premium_colour", "Premium colour"]],
  binding: [["paperback", "Paperback"], ["hardcover", "Hardcover"]],
  cover: [["", "To suit the theme"], ["framed", "Framed"], ["band", "Band"], ["numeral", "Numeral"], ["pattern", "Pattern"],
    ["children", "For children"], ["plain", "Plain, over my picture"], ["none", "My picture alone"]],
  formats: [["pdf", "PDF"], ["svg", "SVG"], ["png", "PNG"], ["eps", "EPS"], ["html", "To play on screen"]],
  book: [["back", "At the back"], ["section", "After each section"], ["separate", "In a file of their own"], ["none", "Nowhere"]],
  worksheet: [["separate", "In a key of their own"], ["back", "After the sheets"], ["none", "Nowhere"]],
  daily: [["previous", "In the next day's block"], ["same_day", "In a block of their own"], ["upside_down", "Upside down"], ["none", "Nowhere"]],
};

/** @param {Draft} draft @param {string} template */
function puzzles(draft, template) {
  const reseed = button("New puzzles", () => draft.set(["seed"], freshWord()));
  return stack(
    text(draft, ["title"], "Title"),
    template === "book" ? row(text(draft, ["subtitle"], "Subtitle"), text(draft, ["author"], "Author"))
      : template === "worksheet" ? row(text(draft, ["subtitle"], "Subtitle"), text(draft, ["class"], "Class"))
        : text(draft, ["credit"], "Credit line"),
    chapter("Puzzles", sections(draft, ["sections"])),
    text(draft, ["seed"], "Seed", { help: "The same seed gives the same puzzles.", placeholder: "None: others each time", beside: [reseed] }),
    template !== "daily" && text(draft, ["issues"], template === "book" ? "Volumes" : "Weeks",
      { placeholder: "Just one", help: "For several with no puzzle twice, type 1..12.", isList: true }));
}

/** @param {Draft} draft @param {string} template */
function look(draft, template) {
  const spelling = draft.get(["color"]) === undefined ? "colour" : "color";
  return stack(
    row(changing(() => isMap(draft.get(["theme"])), () =>
      choice(draft, isMap(draft.get(["theme"])) ? ["theme", "base"] : ["theme"], "Theme", CHOICES.theme, { usual: "classic" })),
    choice(draft, ["language"], "Language", CHOICES.language, { usual: "en" })),
    template !== "daily" && choice(draft, ["page", "size"], "Page", template === "book" ? CHOICES.trim : CHOICES.sheet, { usual: "a4" }),
    colour(draft, [spelling], "Colour", { placeholder: "Black only" }),
    file(draft, ["logo"], "Logo", PICTURES),
    choice(draft, ["answers"], "Answers", CHOICES[template], { usual: CHOICES[template][0][0] }),
    toggle(draft, ["large_print"], "Large print"),
    toggle(draft, ["time_box"], "A line for one's time"),
    template !== "daily" && toggle(draft, ["worked_example"], "A worked example"),
    template !== "daily" && toggle(draft, ["hints"], "Hints for each puzzle"),
    template === "daily" && toggle(draft, ["masthead"], "The title and date", { usual: true }),
    template === "daily" && toggle(draft, ["rules"], "Short rules", { usual: true }),
    text(draft, ["footer"], "Footer"),
    file(draft, ["fallback_fonts"], "Fonts for other alphabets", FONTS, { isList: true, help: "For a name or a title with letters that the theme's fonts lack." }),
    changing(() => isMap(draft.get(["theme"])), () => isMap(draft.get(["theme"]))
      ? file(draft, ["theme", "fonts", "all"], "Font", FONTS, { placeholder: "The theme's", help: "Bold, italic and the digits can have their own, under More." })
      : fixed(button("Use a font of my own…", () => draft.set(["theme"], { base: draft.word(["theme"]) || "classic" }), { class: "link", name: "theme.own" }))));
}

/**
 * For any key that takes a file and has no button of its own.
 * @param {Draft} draft
 */
function anyFile(draft) {
  const words = el("small", { class: "quiet grows", role: "status" }, "Such as puzzles of your own, or a picture for a text.");
  return fixed(el("div", { class: "line" }, fileButton("Add a file…", "", async (chosen) => {
    words.textContent = `Name it as ${await upload(draft.name, chosen)}`;
    draft.onChange();
  }), words));
}

/** @param {Draft} draft */
function cover(draft) {
  return stack(toggle(draft, ["cover"], "Make a cover"), changing(() => isOn(draft.get(["cover"])), () => isOn(draft.get(["cover"])) && stack(
    choice(draft, ["cover", "style"], "Design", CHOICES.cover),
    colour(draft, ["cover", draft.get(["cover", "color"]) === undefined ? "colour" : "color"], "Colour", { placeholder: "Dark blue" }),
    file(draft, ["cover", "image"], "Picture", PICTURES, { help: "An upright one is the front. A wide one is taken for the whole wrap." }),
    text(draft, ["cover", "back_text"], "On the back", { lines: 5 }),
    row(text(draft, ["cover", "badge"], "Badge"), text(draft, ["cover", "price"], "Price", { placeholder: "$9.99" })))));
}

/** @param {Draft} draft @returns {Control} */
function dateRange(draft) {
  const [first, last] = ["first", "last"].map((end) => el("input", { type: "date", name: `dates.${end}`, min: "1900-01-01", max: "2200-12-31" }));
  const node = answeringFor(["dates"], el("div", { class: "field" },
    el("div", { class: "row" }, el("label", {}, "From", first), el("label", {}, "To", last))));
  let span = 0;
  first.addEventListener("focus", () => { span = Math.max(0, last.valueAsNumber - first.valueAsNumber) || 0; });
  node.addEventListener("change", () => {
    if (!first.validity.valid || !last.validity.valid) return;
    // As many days as before, from the new start.
    if (first.value > last.value && document.activeElement === first) last.valueAsNumber = first.valueAsNumber + span;
    const days = [...new Set([first.value, last.value])].filter(Boolean);
    draft.set(["dates"], days.join("..") || undefined);
  });
  return { node, sync() {
    const ends = draft.word(["dates"]).split("..").map((date) => date.trim());
    showUnlessTyping(draft, first, ends[0]);
    showUnlessTyping(draft, last, ends[ends.length - 1]);
  } };
}

/** @param {Draft} draft */
function days(draft) {
  const inColumns = () => draft.get(["page", "columns"]) !== undefined;
  return stack(
    dateRange(draft),
    text(draft, ["skip_dates"], "No paper on", { isList: true, placeholder: "sun, 2027-12-25" }),
    text(draft, ["first_date"], "The series began on", { placeholder: "The first day that you made",
      help: "As 2027-01-04. That day shows no solution, and has the first number." }),
    text(draft, ["first_number"], "Its first number", { placeholder: "No numbers" }),
    chapter("The hole",
      changing(inColumns, () => inColumns()
        ? row(text(draft, ["page", "columns"], "Columns"), text(draft, ["page", "column_width"], "Each"), text(draft, ["page", "gutter"], "Gutter"))
        : text(draft, ["page", "width"], "Width", { placeholder: "29p7.5", help: "As 125mm, 4.9in or, in picas, 29p7.5." })),
      text(draft, ["page", "height"], "Height", { placeholder: "What the puzzles need" })));
}

/** @param {Draft} draft @param {string} template */
function print(draft, template) {
  const facing = draft.get(["page", "facing"]);
  return stack(
    template === "book" && stack(
      choice(draft, ["printer"], "Printer", CHOICES.printer, { usual: "home" }),
      row(choice(draft, ["binding"], "Binding", CHOICES.binding, { usual: "paperback" }), choice(draft, ["paper"], "Paper", CHOICES.paper)),
      row(text(draft, ["imprint", "isbn"], "ISBN"), text(draft, ["imprint", "year"], "Year")),
      toggle(draft, ["page", "facing"], "Facing pages", { usual: true, help: "Turn this off for loose sheets." })),
    template === "worksheet" && stack(
      toggle(draft, ["two_up"], "Two sheets on a page, to cut"),
      changing(() => isOn(draft.get(["two_up"])), () => toggle(draft, ["duplex"], "Printed on both sides",
        { usual: (facing === undefined || isOn(facing)) && !isOn(draft.get(["two_up"])), help: "Blank backs keep the sheets apart." })),
      toggle(draft, ["slides"], "Slides for the whiteboard")),
    several(draft, ["formats"], "Files", CHOICES.formats, { usual: ["pdf"] }),
    text(draft, ["archive"], "Archive", { placeholder: "Beside the spec", help: "The folder that keeps every puzzle you have made. Name one only to share it with other specs." }));
}

/**
 * By their names.
 * @param {Draft} draft
 * @param {() => Outline | undefined} outlineOf
 * @returns {Record<string, Control>}
 */
export function panelsFor(draft, outlineOf) {
  const template = templateOf(draft);
  /** @type {Record<string, Control>} */
  const own = template === "book" ? { Cover: cover(draft) } : template === "daily" ? { Days: days(draft) } : { Pupils: pupils(draft, outlineOf) };
  const common = { Puzzles: puzzles(draft, template), ...own, Look: look(draft, template), Print: print(draft, template) };
  const mappings = () => Object.entries(isMap(draft.tree) ? draft.tree : {}).flatMap(([key, value]) =>
    isMap(value) && key !== "page" && key !== "imprint" && key !== "play" ? key : []);
  const More = changing(mappings, () => {
    const isPlaced = placedIn(...Object.values(common));
    return rarerKeys(draft, [], draft.start.catalogue.schema, (path) => path[0] === "template" || path[0] === "pupils" || isPlaced(path));
  });
  return { ...common, More: stack(anyFile(draft), More) };
}
