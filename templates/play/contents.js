import { draggingFor } from "./drag.js";
import { Marking } from "./marking.js";
import { Puzzle } from "./puzzle.js";
import { keyOf, progressOf } from "./storage.js";
import { byId, edition, element, phrase, say } from "./words.js";

/** Finds the player's place: by the address, the list, a sheet's code, or where they left off. */
export class Contents {
  /** @param {(entry: Entry | undefined) => void} onOpen Gets none while the page asks which. */
  constructor(onOpen) {
    this.onOpen = onOpen;
    this.chooser = /** @type {HTMLSelectElement} */ (byId("chooser"));
    this.code = /** @type {HTMLInputElement} */ (byId("code"));
    this.hasSheets = new Set(edition.puzzles.map((entry) => entry.sheet)).size > 1;
    /** @type {Entry[]} All the puzzles, or those of one sheet. */
    this.listed = [];
    this.chooser.addEventListener("change", () => this.open(this.listed[this.chooser.selectedIndex]));
    byId("gate").addEventListener("submit", (event) => {
      event.preventDefault();
      this.takeCode();
    });
    byId("other-sheet").addEventListener("click", () => {
      history.replaceState(null, "", "#");
      this.ask("");
    });
    window.addEventListener("hashchange", () => this.followAddress());
  }

  /** The id and the sheet's code in the address; either may be empty. */
  get address() {
    const [id, sheet = ""] = location.hash.slice(1).toUpperCase().split("-");
    return { id, sheet };
  }

  /** @returns {Entry | undefined} */
  get next() {
    return this.listed[this.chooser.selectedIndex + 1];
  }

  followAddress() {
    const { id, sheet } = this.address;
    const found = edition.puzzles.filter((entry) => entry.id === id && (!sheet || entry.sheet === sheet));
    if (id && found.length === 0) this.ask(say("play.no_such_puzzle", { code: location.hash.slice(1, 40) }));
    else if (found.length === 1 || (id && !this.hasSheets)) this.open(found[0]);
    else if (this.hasSheets) this.ask("");
    else this.open(this.leftOffAt(edition.puzzles));
  }

  /** @param {Entry[]} entries */
  leftOffAt(entries) {
    // Release 1 stored no time of day, so there a begun puzzle comes before the others.
    const times = entries.map((entry) => (progressOf(entry) || { at: 0 }).at || Number(this.statusOf(entry) === "begun"));
    return entries[times.indexOf(Math.max(...times))];
  }

  /** @param {string} problem */
  ask(problem) {
    this.onOpen(undefined);
    document.body.classList.add("asking");
    byId("problem").textContent = problem;
    byId("gate").hidden = !this.hasSheets;
    byId("pupil").hidden = true;
    this.list(this.hasSheets ? [] : edition.puzzles);
    this.chooser.hidden = this.hasSheets;
    this.chooser.selectedIndex = -1;
    this.code.value = "";
    (this.hasSheets ? this.code : this.chooser).focus();
  }

  takeCode() {
    const code = this.code.value.replace(/[\s-]/g, "").toUpperCase();
    const sheet = edition.puzzles.filter((entry) => entry.sheet === code);
    if (sheet.length > 0) {
      this.open(sheet.find((entry) => entry.id === this.address.id) || this.leftOffAt(sheet));
    } else if (code) {
      byId("problem").textContent = say("play.no_such_sheet", { code });
      this.code.select();
    }
  }

  /**
   * The address names the puzzle, so that a reload or a printed code comes back to it.
   * @param {Entry} entry
   */
  open(entry) {
    document.body.classList.remove("asking");
    if (!this.listed.includes(entry)) this.list(edition.puzzles.filter((each) => each.sheet === entry.sheet));
    this.chooser.selectedIndex = this.listed.indexOf(entry);
    this.chooser.hidden = this.listed.length === 1;
    byId("pupil").hidden = !entry.sheet;
    byId("pupil-name").textContent = [entry.pupil, entry.sheet].filter(Boolean).join(" · ");
    byId("other-sheet").hidden = !this.hasSheets;
    const isShared = edition.puzzles.some((each) => each !== entry && each.id === entry.id);
    history.replaceState(null, "", `#${isShared ? keyOf(entry) : entry.id}`);
    this.onOpen(entry);
  }

  /** @param {Entry[]} entries */
  list(entries) {
    this.listed = entries;
    this.chooser.replaceChildren();
    /** @type {HTMLElement} */
    let parent = this.chooser;
    entries.forEach((entry, i) => {
      if (i === 0 || entry.heading !== entries[i - 1].heading) {
        parent = entry.heading ? element(this.chooser, "optgroup") : this.chooser;
        if (entry.heading) parent.setAttribute("label", entry.heading);
      }
      element(parent, "option", "", this.lineFor(entry));
    });
  }

  /** @param {Entry} entry */
  statusOf(entry) {
    const progress = progressOf(entry);
    if (!progress) return "";
    const { digits, notes } = progress.marks;
    const isFull = () => entry.groups.every((group) => group.cells.every((cell) => digits[cell] > 0));
    const isSolved = {
      type: () => isFull() && new Puzzle(entry).isSolved(digits),
      drag: () => digits.some(Boolean) && draggingFor(entry).game.solved,
      cycle: () => new Marking(entry).isSolved(digits),
    };
    if (isSolved[entry.input]()) return "solved";
    return digits.some((digit, cell) => digit !== entry.givens[cell] || notes[cell] > 0) ? "begun" : "";
  }

  /** @param {Entry} entry */
  lineFor(entry) {
    return entry.name + { solved: " ✓", begun: ` (${phrase("play.begun")})`, "": "" }[this.statusOf(entry)];
  }

  /**
   * Brings a puzzle's line up to date.
   * @param {string} key
   */
  mark(key) {
    const index = this.listed.findIndex((entry) => keyOf(entry) === key);
    if (index < 0) return;
    const line = this.lineFor(this.listed[index]);
    if (this.chooser.options[index].textContent !== line) this.chooser.options[index].textContent = line;
  }

  get isSheetDone() {
    return this.listed.every((entry) => entry.sheet && this.statusOf(entry) === "solved");
  }
}
