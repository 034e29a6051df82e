import { draggingFor } from "./drag.js";
import { Marking } from "./marking.js";
import { keyOf, progressOf } from "./progress.js";
import { Puzzle } from "./puzzle.js";
import { PARTLY, SolvedDays, WHOLLY } from "./solved_days.js";
import { allOf, byId, edition, element, phrase, say } from "./words.js";

/** More would not fit under the grid on a phone. */
const MOST_RUNS_NAMED = 5;

/**
 * "2, 5 to 9 and 12 more"
 * @param {number[]} numbers They rise.
 */
function inRuns(numbers) {
  const all = new Set(numbers);
  /** @type {number[][]} */
  const runs = [];
  for (const number of numbers) {
    if (all.has(number - 1)) runs[runs.length - 1].push(number);
    else runs.push([number]);
  }
  const named = runs.slice(0, MOST_RUNS_NAMED).flatMap((run) => (run.length < 3 ? run.map(String) : [phrase("play.range", { first: run[0], second: run[run.length - 1] })]));
  const others = runs.slice(MOST_RUNS_NAMED).flat().length;
  return allOf(others > 0 ? [...named, phrase("play.and_more", { need: others })] : named);
}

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
    /** @type {Status[]} Of those. */
    this.statuses = [];
    this.days = edition.day && new SolvedDays(encodeURIComponent(edition.day.index));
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

  /** Their places in the list. */
  get unsolved() {
    return [...this.statuses.keys()].filter((index) => this.statuses[index] !== "solved");
  }

  /** @returns {Entry | undefined} The next that is unsolved, and after the last the first. */
  get next() {
    const { unsolved } = this;
    return this.listed[[...unsolved.filter((index) => index > this.chooser.selectedIndex), ...unsolved][0]];
  }

  /** What to say where the open puzzle is solved and none is left after it. */
  get ending() {
    const { listed, unsolved } = this;
    const at = this.chooser.selectedIndex;
    if (unsolved.length === 0 && listed[0].sheet) return [say("play.sheet_done")];
    if (listed.length === 1 || unsolved.some((index) => index > at)) return [];
    const list = edition.day ? allOf(unsolved.map((index) => listed[index].name)) : inRuns(unsolved.map((index) => index + 1));
    return [at === listed.length - 1 ? say("play.last_puzzle") : "", unsolved.length > 0 ? say("play.unsolved", { list }) : say("play.all_solved")];
  }

  /** In words, once it is longer than a day. */
  get streak() {
    const days = this.days && edition.day ? this.days.streakAt(edition.day.date) : 0;
    return days > 1 ? say("play.streak", { need: days }) : "";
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
    this.statuses = entries.map((entry) => this.statusOf(entry));
    this.chooser.replaceChildren();
    /** @type {HTMLElement} */
    let parent = this.chooser;
    entries.forEach((entry, i) => {
      if (i === 0 || entry.heading !== entries[i - 1].heading) {
        parent = entry.heading ? element(this.chooser, "optgroup") : this.chooser;
        if (entry.heading) parent.setAttribute("label", entry.heading);
      }
      element(parent, "option", "", this.lineAt(i));
    });
  }

  /**
   * @param {Entry} entry
   * @returns {Status}
   */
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

  /** @param {number} index */
  lineAt(index) {
    const place = edition.day && this.listed.length > 1 ? `${index + 1}/${this.listed.length} · ` : "";
    return place + this.listed[index].name + { solved: " ✓", begun: ` (${phrase("play.begun")})`, "": "" }[this.statuses[index]];
  }

  /**
   * Brings a puzzle's line up to date, and its day in the calendar.
   * @param {string} key
   * @param {boolean} [isSolved] The open puzzle knows that even where nothing is stored.
   */
  mark(key, isSolved) {
    const index = this.listed.findIndex((entry) => keyOf(entry) === key);
    if (index < 0) return;
    this.statuses[index] = isSolved ? "solved" : this.statusOf(this.listed[index]);
    const line = this.lineAt(index);
    if (this.chooser.options[index].textContent !== line) this.chooser.options[index].textContent = line;
    const { day } = edition;
    if (day && this.days && this.statuses.includes("solved")) this.days.note(day.date, day.before ? day.before.date : "", this.unsolved.length === 0 ? WHOLLY : PARTLY);
  }
}
