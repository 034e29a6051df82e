import { byId, element, label, say, write } from "./words.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** In milliseconds and CSS pixels, how far apart its two taps may be. */
const DOUBLE_TAP = { time: 450, gap: 32 };

export function labelPage() {
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.getAttribute("data-text") || "");
  for (const node of document.querySelectorAll("[data-label]")) node.setAttribute("aria-label", say(node.getAttribute("data-label") || ""));
}

/**
 * The number keys, and the buttons and help that differ from puzzle to puzzle.
 * @param {Puzzle} puzzle
 * @param {() => string} offerButtons Gives their keys, once they have their words.
 */
export function labelKeypad(puzzle, offerButtons) {
  const { entry, allDigits } = puzzle;
  const shapes = puzzle.cells.flatMap((cell) => puzzle.cluesAt(cell)).map((group) => group.shape.replace("sum_", ""));
  byId("cage").textContent = say(`play.${["cage", "run", "less", "view", "region"].find((shape) => shapes.includes(shape)) || "box"}`);
  byId("hint").textContent = say(entry.steps ? "play.hint" : "play.check");
  const typed = allDigits.map(label).join(" ");
  const more = [/\d\d/.test(typed) ? say("play.two_figures") : "", typed.includes("−") ? say("play.minus") : ""];
  byId("keys").textContent = [say("play.keys", { list: offerButtons() }), ...more].join(" ");
  const figures = Math.max(...allDigits.map((digit) => [...label(digit)].length));
  // A row of a phone holds about this many figures at a size that can be read.
  const rows = entry.digits > 9 || entry.digits * figures > 20 ? 2 : 1;
  byId("digits").style.setProperty("--keys", String(Math.ceil(entry.digits / rows)));
  document.body.style.setProperty("--figures", String(figures));
  byId("digits").replaceChildren();
  for (const digit of allDigits) write(element(byId("digits"), "button"), label(digit));
}

/**
 * @param {KeyboardEvent} event
 * @param {Playing} play
 * @returns {(() => void) | undefined}
 */
function actionFor(event, play) {
  const key = event.key.toLowerCase();
  const { actions } = play;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return key === "z" ? (event.shiftKey ? actions.redo : actions.undo) : key === "y" ? actions.redo : undefined;
  const own = play.actionFor(event);
  if (own) return own;
  const button = [...byId("tools").children].find((each) => (each.getAttribute("aria-keyshortcuts") || "").toLowerCase().split(" ").includes(key));
  return button && actions[button.id];
}

/**
 * After a tap on Hint or Next, a second one at once does nothing, whichever button has come under
 * the finger.
 */
function dropSecondTaps() {
  /** @type {MouseEvent | undefined} */
  let first;
  document.addEventListener("click", (event) => {
    // A key or a screen reader gives no count of clicks.
    if (event.detail === 0) return;
    if (first && event.timeStamp - first.timeStamp < DOUBLE_TAP.time && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP.gap) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      first = event.target === byId("hint") || event.target === byId("next") ? event : undefined;
    }
  }, { capture: true });
}

/** @param {() => Playing | undefined} current */
export function listenToKeypad(current) {
  dropSecondTaps();
  byId("help").addEventListener("click", () => byId("more").scrollIntoView());
  /** The last tap on a number, and how many selections there had been by then. */
  let tap = { digit: 0, time: 0, selections: -1 };
  byId("digits").addEventListener("click", (event) => {
    const play = current();
    const digit = [...byId("digits").children].findIndex((key) => key.contains(/** @type {Node} */ (event.target))) + 1;
    if (!play || !play.enter || digit === 0) return;
    const isDouble = digit === tap.digit && play.selections === tap.selections && event.timeStamp - tap.time < DOUBLE_TAP.time;
    if (!isDouble) play.enter(digit);
    tap = { digit, time: event.timeStamp, selections: play.selections || 0 };
  });
  for (const button of byId("tools").children) {
    button.addEventListener("click", () => {
      const play = current();
      if (play) play.actions[button.id]();
    });
  }
  document.addEventListener("keydown", (event) => {
    const play = current();
    const action = play && actionFor(event, play);
    // A key that is held down would run through the hints unread.
    const isHint = play && (action ? action === play.actions.hint : event.target === byId("hint") && event.key === "Enter");
    if (event.repeat && isHint) return event.preventDefault();
    if (!play || !action) return;
    event.preventDefault();
    // The list would take the next keys for a puzzle's number.
    if (event.target === byId("chooser")) play.focus();
    action();
  });
}
