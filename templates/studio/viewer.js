// The right half: the real pages, a spread at a time.
import { button, drawing, el, offer } from "./dom.js";
import { redrawDay, redrawPuzzle } from "./redraw.js";
import { call } from "./server.js";
import { tabs } from "./tabs.js";
import { Thumbnails } from "./thumbnails.js";
import { putAt, tileTools } from "./tile_tools.js";
import { startsWith } from "./tree.js";
import { nameOfIssue } from "./volumes.js";
import { dayName, t } from "./words.js";

/** @param {string} name */
export const titleOfPart = (name) => ({ pages: t("Pages"), days: t("Days"), cover: t("Cover"), key: t("Answer key"), slides: t("Slides"),
  booklet: t("Booklet"), proof: t("Proof") })[name] || name;

export class Viewer {
  /** @param {import("./settings.js").Settings} settings */
  constructor(settings) {
    this.settings = settings;
    /** @type {Outline | undefined} */
    this.outline = undefined;
    this.partName = "";
    this.index = 0;
    this.drawings = 0;
    /** The pages in view, as JSON. */
    this.shown = "";
    /** @type {Path | undefined} A section that has no pages yet. */
    this.awaited = undefined;
    /** A day or a pupil to turn to, once there is a page for it. */
    this.awaitedMark = "";
    this.tabs = tabs("", [], () => {});
    this.thumbnails = new Thumbnails((index) => this.goTo(this.partName, index));
    this.issue = el("select", { name: "view.issue", "aria-label": t("Volume or week in view"), hidden: true });
    this.edition = el("select", { name: "view.edition", "aria-label": t("Edition in view"), hidden: true });
    this.place = el("select", { name: "view.place", "aria-label": t("Go to") });
    this.back = button("‹", () => this.turn(-1), { name: "view.back", "aria-label": t("Back"), class: "turn" });
    this.next = button("›", () => this.turn(1), { name: "view.next", "aria-label": t("Next"), class: "turn" });
    this.spread = el("div", { class: "spread" });
    this.desk = el("div", { class: "desk", tabindex: "0", role: "group", "aria-label": t("Pages; the arrow keys turn them") }, this.spread);
    const zoom = button(t("Zoom"), () => zoom.setAttribute("aria-pressed", String(this.desk.classList.toggle("zoomed"))), { "aria-pressed": "false" });
    this.node = el("section", { class: "viewer", "aria-label": t("Preview") },
      el("div", { class: "bar" }, this.tabs.node, this.issue, this.edition, this.back, this.place, this.next, zoom),
      el("div", { class: "table" }, this.desk, this.thumbnails.node));
    for (const select of [this.issue, this.edition]) select.addEventListener("change", () => settings.desk.look({ issue: this.issue.value, edition: this.edition.value }));
    this.place.addEventListener("change", () => this.goTo(this.partName, Number(this.place.value)));
    this.desk.addEventListener("keydown", (event) => {
      const step = event.key === "ArrowRight" ? 1 : event.key === "ArrowLeft" ? -1 : 0;
      if (step === 0) return;
      this.desk.focus();
      this.turn(step);
    });
  }

  get parts() { return this.outline ? this.outline.parts : []; }
  get part() { return this.parts.find(({ name }) => name === this.partName) || this.parts[0]; }

  /**
   * The pages that lie open with this one. A book's first is a right-hand page.
   * @param {number} index
   */
  openAt(index) {
    if (!this.outline || !this.outline.hasSpreads || this.part.name !== "pages") return [index];
    const left = index - (index + 1) % 2;
    return [left, left + 1].filter((each) => each >= 0 && each < this.part.count);
  }

  /** @param {Outline} outline */
  show(outline) {
    const before = this.parts.map(({ name }) => name);
    const names = outline.parts.map(({ name }) => name);
    this.outline = outline;
    if (names.join() !== before.join()) {
      const fresh = tabs(t("Files"), names.map((name) => [name, titleOfPart(name)]), (name) => this.goTo(name, 0));
      this.tabs.node.replaceWith(fresh.node);
      this.tabs = fresh;
    }
    offer(this.issue, outline.issues.map((issue) => [issue, nameOfIssue(this.settings, issue)]), outline.issue);
    offer(this.edition, ["", ...outline.editions].map((name) => [name, name || (this.settings.template === "daily" ? t("Main paper") : t("Main edition"))]), outline.edition);
    this.issue.hidden = outline.issues.length === 0;
    this.edition.hidden = outline.editions.length === 0;
    // A part that has just been asked for is the one to look at.
    const added = before.length > 0 && names.find((name) => !before.includes(name));
    if (before.length === 0 && names.length > 0) this.index = firstWithPuzzles(outline.parts[0]);
    if (this.awaited) this.visit(this.awaited);
    this.awaited = undefined;
    const mark = this.markOf(this.awaitedMark);
    this.awaitedMark = "";
    return mark ? this.goTo(names[0], mark.index) : this.goTo(added || this.partName, added ? 0 : this.index);
  }

  /** @param {string} name */
  markOf(name) { return this.parts.length > 0 && this.parts[0].marks.find(({ title }) => title === name); }

  /**
   * Now, and again once the pages that are on their way have come.
   * @param {string} name
   */
  turnTo(name) {
    const mark = this.markOf(name);
    this.awaitedMark = name;
    if (mark) this.goTo(this.parts[0].name, mark.index);
  }

  /** The name of the PDF that has the page in view. */
  get file() {
    const { part } = this;
    return !part ? "" : part.name === "days" ? part.marks[this.index].file || "" : part.file;
  }

  /**
   * Turns to where a change of this path will show.
   * @param {Path} path
   */
  visit(path) {
    if (this.parts.length === 0) return;
    const [pages] = this.parts;
    const isOwn = (/** @type {{path: Path}} */ origin) => path.length > 1 && startsWith(origin.path, path.slice(0, 2));
    const open = this.openAt(this.index).map((index) => pages.origins.filter((origin) => origin.index <= index).pop());
    const isInView = this.part === pages && open.some((origin) => origin && isOwn(origin));
    const own = pages.origins.filter(isOwn).pop();
    this.awaited = path[0] === "sections" && !own ? path : undefined;
    if (path[0] === "cover" && this.parts.some(({ name }) => name === "cover")) this.goTo("cover", 0);
    else if (path[0] === "pupils" && this.part !== pages && !this.awaitedMark) this.goTo(pages.name, 0);
    else if (!this.outline || !this.outline.hasSpreads) return;
    else if (path[0] === "sections" && own && !isInView) this.goTo(pages.name, own.index);
    else if (["title", "subtitle", "author"].includes(String(path[0])) && this.part === pages) this.goTo(pages.name, 0);
  }

  /** @param {number} step */
  turn(step) {
    this.awaitedMark = "";
    const open = this.openAt(this.index);
    this.goTo(this.partName, step > 0 ? open[open.length - 1] + 1 : open[0] - 1);
  }

  /**
   * The old pages stay until the new ones are drawn.
   * @param {string} partName
   * @param {number} index
   */
  async goTo(partName, index) {
    this.partName = partName;
    const { outline, part } = this;
    if (!outline || !part) return this.showSheets([], "");
    this.partName = part.name;
    const open = this.openAt(Math.max(0, Math.min(index, part.count - 1)));
    this.index = open[open.length - 1];
    this.showPlace(open);
    const ticket = ++this.drawings;
    const pages = await Promise.all(open.map((each) => call("page", { view: outline.id, part: this.parts.indexOf(part), index: each })));
    const sheets = await Promise.all(pages.map((page, i) => page && this.sheet(page, t("{0}: {1} of {2}", titleOfPart(part.name), open[i] + 1, part.count))));
    if (ticket !== this.drawings) return;
    // The server keeps only a few previews, and other tabs have taken their places.
    if (!pages[0]) return this.settings.desk.refresh();
    this.spread.style.setProperty("--shape", String(pages[0].shape * (outline.hasSpreads && part.name === "pages" ? 2 : 1)));
    this.spread.className = !outline.hasSpreads || part.name !== "pages" ? `spread ${part.name}` : open[0] === 0 ? "spread book first" : "spread book";
    this.showSheets(sheets.flatMap((sheet) => sheet || []), JSON.stringify([part.name, part.count, open, pages]));
    this.thumbnails.show(outline, part, open, (each) => part.name === "days" ? dayName(part.marks[each].title, { weekday: "short", day: "numeric" }) : String(each + 1));
    if (!this.node.hasAttribute("aria-busy")) this.thumbnails.draw();
  }

  /**
   * Pages that have not changed are left alone, since the user may be pressing a button on them.
   * @param {HTMLElement[]} sheets
   * @param {string} shown
   */
  showSheets(sheets, shown) {
    if (shown === this.shown) return;
    this.shown = shown;
    const focused = this.spread.contains(document.activeElement) && document.activeElement;
    this.spread.replaceChildren(...sheets);
    // A tile that is being resized by the keys keeps the focus.
    const same = focused && focused.matches(".grip") && this.spread.querySelector(`[name="${CSS.escape(focused.getAttribute("name") || "")}"]`);
    if (focused) (same instanceof HTMLElement ? same : this.desk).focus();
  }

  /** @param {number[]} open */
  showPlace(open) {
    const { name, count, marks } = this.part;
    const places = new Map(Array.from({ length: count }, (_, index) => this.openAt(index)).map((pages) => {
      const mark = marks.filter(({ index }) => pages.includes(index)).pop();
      const numbers = pages.map((index) => index + 1).join("–");
      return [String(pages[0]), name === "days" && mark ? dayName(mark.title) + (mark.isPublished ? " ✓" : "") : mark ? `${numbers} · ${mark.title}` : t("{0} of {1}", numbers, count)];
    }));
    offer(this.place, [...places], String(open[0]));
    this.tabs.select(name);
    this.back.disabled = open[0] === 0;
    this.next.disabled = this.index === count - 1;
  }

  /** @param {Page} page @param {string} words */
  async sheet(page, words) {
    const image = drawing(page.svg, words);
    await image.decode();
    return el("div", { class: "sheet" }, image, ...page.puzzles.map(({ redraw, number = 0, box, series }) => {
      const { settings } = this;
      const isDay = series !== undefined;
      const first = isDay ? button(t("Draw others for this day"), () => redrawDay(settings, redraw, redraw), { class: "primary" })
        : button(t("Draw another"), () => redrawPuzzle(settings, redraw), { class: "primary" });
      const offers = el("div", { class: "offers", hidden: true }, first,
        ...(series || []).map((each) => button(t("Draw another for {0}", each.title), () => redrawDay(settings, redraw, each.redraw))));
      const grid = button("", () => {
        offers.hidden = false;
        first.focus();
      }, { class: "grid", "aria-label": isDay ? t("The puzzles of {0}", dayName(redraw)) : t("Puzzle {0}", String(number)) });
      offers.addEventListener("focusout", ({ relatedTarget }) => {
        offers.hidden = !(relatedTarget instanceof Node && offers.contains(relatedTarget));
      });
      // Safari gives a button no focus when it is pressed, and the offer would vanish first.
      offers.addEventListener("mousedown", (event) => event.preventDefault());
      return putAt(el("div", { class: "spot" }, grid, offers), box);
    }), ...tileTools(this.settings, page));
  }
}

/** @param {Part} part */
export function firstWithPuzzles({ origins }) {
  return (origins.filter(({ path }) => startsWith(path, ["sections", 0])).pop() || { index: 0 }).index;
}
