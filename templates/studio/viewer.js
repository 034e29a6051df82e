// The right half: the real pages, a spread at a time.
import { button, capitalised, drawing, el, offer } from "./dom.js";
import { call } from "./server.js";
import { tabs } from "./tabs.js";
import { startsWith } from "./tree.js";

export class Viewer {
  /**
   * @param {{redraw: (which: string) => void, choose: (issue: string, edition: string) => void}} actions
   *   Choosing makes the preview again.
   */
  constructor(actions) {
    this.actions = actions;
    /** @type {Outline | undefined} */
    this.outline = undefined;
    this.partName = "";
    this.index = 0;
    this.drawings = 0;
    /** @type {Path | undefined} A section that has no pages yet. */
    this.awaited = undefined;
    this.tabs = tabs("Files", [], () => {});
    this.issue = el("select", { name: "view.issue", "aria-label": "Issue", hidden: true });
    this.edition = el("select", { name: "view.edition", "aria-label": "Edition", hidden: true });
    this.place = el("select", { name: "view.place", "aria-label": "Go to" });
    this.back = button("‹", () => this.turn(-1), { name: "view.back", "aria-label": "Back", class: "turn" });
    this.next = button("›", () => this.turn(1), { name: "view.next", "aria-label": "Next", class: "turn" });
    this.spread = el("div", { class: "spread" });
    this.desk = el("div", { class: "desk", tabindex: "0", role: "group", "aria-label": "Pages; the arrow keys turn them" }, this.spread);
    const zoom = button("Zoom", () => zoom.setAttribute("aria-pressed", String(this.desk.classList.toggle("zoomed"))), { "aria-pressed": "false" });
    this.node = el("section", { class: "viewer", "aria-label": "Preview" },
      el("div", { class: "bar" }, this.tabs.node, this.issue, this.edition, this.back, this.place, this.next, zoom), this.desk);
    for (const select of [this.issue, this.edition]) select.addEventListener("change", () => actions.choose(this.issue.value, this.edition.value));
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
      const fresh = tabs("Files", names.map(capitalised), (name) => this.goTo(name.toLowerCase(), 0));
      this.tabs.node.replaceWith(fresh.node);
      this.tabs = fresh;
    }
    offer(this.issue, outline.issues.map((issue) => [issue, `${outline.hasSpreads ? "Volume" : "No."} ${issue}`]), outline.issue);
    offer(this.edition, ["", ...outline.editions].map((name) => [name, capitalised(name) || "Main edition"]), outline.edition);
    this.issue.hidden = outline.issues.length === 0;
    this.edition.hidden = outline.editions.length === 0;
    // A part that has just been asked for is the one to look at.
    const added = before.length > 0 && names.find((name) => !before.includes(name));
    if (before.length === 0 && names.length > 0) this.index = firstWithPuzzles(outline.parts[0]);
    if (this.awaited) this.visit(this.awaited);
    this.awaited = undefined;
    return this.goTo(added || this.partName, added ? 0 : this.index);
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
    else if (path[0] === "pupils" && this.part !== pages) this.goTo(pages.name, 0);
    else if (!this.outline || !this.outline.hasSpreads) return;
    else if (path[0] === "sections" && own && !isInView) this.goTo(pages.name, own.index);
    else if (["title", "subtitle", "author"].includes(String(path[0])) && this.part === pages) this.goTo(pages.name, 0);
  }

  /** @param {number} step */
  turn(step) {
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
    if (!outline || !part) return this.spread.replaceChildren();
    this.partName = part.name;
    const open = this.openAt(Math.max(0, Math.min(index, part.count - 1)));
    this.index = open[open.length - 1];
    this.showPlace(open);
    const ticket = ++this.drawings;
    const pages = await Promise.all(open.map((each) => call("page", { view: outline.id, part: this.parts.indexOf(part), index: each })));
    const sheets = await Promise.all(pages.map((page, i) => page && this.sheet(page, `${capitalised(part.name)}: ${open[i] + 1} of ${part.count}`)));
    if (ticket !== this.drawings) return;
    // The server keeps only a few previews, and other tabs have taken their places.
    if (!pages[0]) return this.actions.choose(outline.issue, outline.edition);
    const hadFocus = this.spread.contains(document.activeElement);
    this.spread.style.setProperty("--shape", String(pages[0].shape * (outline.hasSpreads && part.name === "pages" ? 2 : 1)));
    this.spread.className = !outline.hasSpreads || part.name !== "pages" ? `spread ${part.name}` : open[0] === 0 ? "spread book first" : "spread book";
    this.spread.replaceChildren(...sheets.flatMap((sheet) => sheet || []));
    if (hadFocus) this.desk.focus();
  }

  /** @param {number[]} open */
  showPlace(open) {
    const { name, count, marks } = this.part;
    const places = new Map(Array.from({ length: count }, (_, index) => this.openAt(index)).map((pages) => {
      const mark = marks.filter(({ index }) => pages.includes(index)).pop();
      const numbers = pages.map((index) => index + 1).join("–");
      return [String(pages[0]), name === "days" && mark ? dayName(mark.title) + (mark.isPublished ? " ✓" : "") : mark ? `${numbers} · ${mark.title}` : `${numbers} of ${count}`];
    }));
    offer(this.place, [...places], String(open[0]));
    this.tabs.select(capitalised(name));
    this.back.disabled = open[0] === 0;
    this.next.disabled = this.index === count - 1;
  }

  /** @param {Page} page @param {string} words */
  async sheet(page, words) {
    const image = drawing(page.svg, words);
    await image.decode();
    return el("div", { class: "sheet" }, image, ...page.puzzles.map(({ redraw, box, series }) => {
      const isDay = series !== undefined;
      const first = button(isDay ? "Draw others for this day" : "Draw another", () => this.actions.redraw(redraw), { class: "primary" });
      const offers = el("div", { class: "offers", hidden: true }, first,
        ...(series || []).map((each) => button(`Draw another for ${each.title}`, () => this.actions.redraw(each.redraw))));
      const grid = button("", () => {
        offers.hidden = false;
        first.focus();
      }, { class: "grid", "aria-label": isDay ? `The puzzles of ${dayName(redraw)}` : `Puzzle ${redraw}` });
      offers.addEventListener("focusout", ({ relatedTarget }) => {
        offers.hidden = !(relatedTarget instanceof Node && offers.contains(relatedTarget));
      });
      // Safari gives a button no focus when it is pressed, and the offer would vanish first.
      offers.addEventListener("mousedown", (event) => event.preventDefault());
      const spot = el("div", { class: "spot" }, grid, offers);
      ["left", "top", "width", "height"].forEach((side, i) => spot.style.setProperty(side, `${box[i] * 100}%`));
      return spot;
    }));
  }
}

/** @param {string} date */
const dayName = (date) => new Date(`${date}T12:00`).toLocaleDateString("en-GB", { weekday: "short", day: "numeric", month: "short", year: "numeric" });

/** @param {Part} part */
export function firstWithPuzzles({ origins }) {
  return (origins.filter(({ path }) => startsWith(path, ["sections", 0])).pop() || { index: 0 }).index;
}
