import { keyOfMode } from "./progress.js";
import { copyResult, resultOf } from "./result.js";
import { recall, remember } from "./storage.js";
import { byId, element, say, topic, useTopic, write } from "./words.js";

/** @typedef {import("./contents.js").Contents} Contents */
/** @typedef {import("./history.js").History} History */

/** @param {string} id */
export function isTicked(id) {
  return /** @type {HTMLInputElement} */ (byId(id)).checked;
}

/** The buttons that a solved puzzle loses, and those that it gains. */
const [WHILE_SOLVING, ONCE_SOLVED] = [["hint", "cage", "all-notes"], ["share", "next"]];

/**
 * What stands round the open puzzle, however it is played: its name, its clock and its buttons.
 * @template {History} Game
 */
export class Shell {
  /**
   * @param {Entry} entry
   * @param {Contents} contents
   * @param {Game} game
   */
  constructor(entry, contents, game) {
    useTopic(entry);
    this.contents = contents;
    this.game = game;
    /** @type {Record<string, () => void>} By the id of its button. The others are hidden. */
    this.actions = {
      next: () => contents.next && contents.open(contents.next),
      share: () => copyResult(resultOf(entry, this.finish, game.hints, contents.streak), (message) => {
        this.shared = message;
        this.redraw();
      }),
    };
    /** The result, once it has been asked for. */
    this.shared = "";
    /** Whether notes or crosses are switched on. */
    this.mode = recall(keyOfMode(entry)) === true;
    document.body.dataset.input = entry.input;
    byId("name").textContent = entry.name;
    write(byId("rules"), topic.rules);
    byId("band").replaceChildren();
    if (entry.band_name) element(byId("band"), "span", "word", `${entry.band_name} `);
    for (let i = 0; i < 5 && entry.band_name; i++) element(byId("band"), "span", i <= entry.band ? "mark filled" : "mark");
    byId("scroller").scrollTo(0, 0);
    window.scrollTo(0, 0);
    // So that the file opens here next time.
    game.save();
  }

  /** Each way of playing has its own. */
  redraw() {}

  /** @param {boolean} mode */
  switchMode(mode) {
    this.mode = mode;
    remember(keyOfMode(this.game.rules.entry), mode);
  }

  /**
   * Shows the buttons that have an action, and gives their keys in words.
   * @param {(key: string) => boolean} isTaken
   */
  offerButtons(isTaken = () => false) {
    return [...byId("tools").querySelectorAll("button")].flatMap((button) => {
      button.hidden = !(button.id in this.actions);
      const key = button.getAttribute("aria-keyshortcuts") || "";
      return key.length === 1 && !button.hidden && !isTaken(key.toLowerCase()) ? [`${key}\u00a0${button.textContent}`] : [];
    }).join(", ");
  }

  showTime() {
    const { seconds } = this.game;
    byId("timer").hidden = !isTicked("show-timer");
    byId("timer").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }

  /** @param {boolean} isAdvising */
  showButtons(isAdvising) {
    const { solved, past, future, key } = this.game;
    this.showTime();
    this.contents.mark(key, solved);
    if (!solved) this.shared = "";
    byId("message").classList.toggle("finished", solved && !isAdvising && !this.shared);
    const focused = document.activeElement;
    for (const id of WHILE_SOLVING) byId(id).hidden = solved || !(id in this.actions);
    for (const id of ONCE_SOLVED) byId(id).hidden = !solved || (id === "next" && !this.contents.next);
    if (solved && focused instanceof HTMLElement && WHILE_SOLVING.includes(focused.id)) byId("share").focus({ preventScroll: true });
    byId("undo").setAttribute("aria-disabled", String(past.length === 0));
    byId("redo").setAttribute("aria-disabled", String(future.length === 0));
  }

  get finish() {
    return isTicked("show-timer") ? say("play.solved_in", { time: byId("timer").textContent || "" }) : say("play.solved");
  }

  /**
   * What there is to say when nothing was asked.
   * @param {string} [lastWords] What the solved puzzle shows.
   */
  news(lastWords) {
    if (!this.game.solved) return this.game.isSaved ? "" : say("play.not_saved");
    return this.shared || [this.finish, lastWords, ...this.contents.ending, this.contents.streak].filter(Boolean).join(" ");
  }
}

/**
 * A tap on the grid may close a long message. It keeps its room until the hand is elsewhere, or
 * the grid would move between two taps.
 */
export function holdGridStill() {
  const { style } = byId("message");
  const letGo = () => (style.minHeight = "");
  byId("board").addEventListener("pointerdown", () => (style.minHeight = `${byId("message").getBoundingClientRect().height}px`), { capture: true });
  byId("tools").addEventListener("click", letGo, { capture: true });
  for (const type of ["change", "hashchange", "resize"]) window.addEventListener(type, letGo, { capture: true });
}

const SMALLEST_TYPE = 10;

/**
 * In type that is small enough to show all of it.
 * @param {string} message
 */
export function tell(message) {
  const node = byId("message");
  // A screen reader would say it again.
  if (node.dataset.said !== message) write(node, message);
  node.dataset.said = message;
  node.style.fontSize = "";
  let size = parseFloat(getComputedStyle(node).fontSize);
  while (node.scrollHeight > node.clientHeight + 1 && size > SMALLEST_TYPE) node.style.fontSize = `${(size -= 0.5)}px`;
}
