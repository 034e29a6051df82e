import { today } from "./clock.js";
import { Contents } from "./contents.js";
import { CyclePlay } from "./cycle.js";
import { DragPlay } from "./drag.js";
import { labelPage, listenToKeypad } from "./keypad.js";
import { Play } from "./play.js";
import { recall, remember } from "./storage.js";
import { byId, edition } from "./words.js";

/** By an entry's way of input. */
const PLAYS = { type: Play, drag: DragPlay, cycle: CyclePlay };

/** Starts the page, and keeps the open puzzle in step with the clock, the window and other tabs. */
function start() {
  /** @type {Playing | undefined} */
  let play;
  const contents = new Contents((entry) => {
    const takesFocus = [byId("code"), byId("start"), byId("next")].some((each) => each === document.activeElement);
    play = entry && new PLAYS[entry.input](entry, contents);
    if (play && takesFocus) play.focus();
  });
  const redraw = () => play && play.redraw();

  labelPage();
  for (const box of byId("options").querySelectorAll("input")) {
    box.checked = recall(box.id) !== false;
    box.addEventListener("change", () => {
      remember(box.id, box.checked);
      redraw();
    });
  }
  listenToKeypad(() => play);
  window.addEventListener("resize", redraw);
  document.fonts.ready.then(redraw);
  window.addEventListener("storage", (event) => {
    if (play) play.catchUp();
    contents.mark((event.key || "").replace("bookgen:", ""));
  });
  setInterval(() => {
    if (!play || document.hidden) return;
    play.catchUp();
    play.game.tick();
    play.showTime();
  }, 1000);
  contents.followAddress();
}

/** A daily's page shows no puzzle before its date. */
function startOnItsDay() {
  const { day } = edition;
  const isEarly = day !== undefined && today() < day.date;
  document.body.classList.toggle("waiting", isEarly);
  byId("wait").hidden = !isEarly;
  if (!day || !isEarly) return start();
  if (!byId("wait").textContent) byId("wait").textContent = day.notice;
  // One long timer would be late, since timers stand still while a device sleeps.
  setTimeout(startOnItsDay, 1000);
}

startOnItsDay();
