import { today } from "./clock.js";
import { Contents } from "./contents.js";
import { CyclePlay } from "./cycle.js";
import { keepDateInView, linkDays } from "./day_links.js";
import { DragPlay } from "./drag.js";
import { reportHeight, showsEmbedCode } from "./embed.js";
import { labelPage, listenToKeypad } from "./keypad.js";
import { Play } from "./play.js";
import { holdGridStill } from "./shell.js";
import { recall, remember } from "./storage.js";
import { byId, edition } from "./words.js";
import { listenToZoom } from "./zoom.js";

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

  for (const box of byId("options").querySelectorAll("input")) {
    box.checked = recall(box.id) !== false;
    box.addEventListener("change", () => {
      remember(box.id, box.checked);
      redraw();
    });
  }
  listenToKeypad(() => play);
  holdGridStill();
  listenToZoom(() => play && play.zoom);
  // A reader may have a page open for long before they come to the puzzle that is framed in it.
  let isInUse = window === parent;
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, () => (isInUse = true), { capture: true });
  window.addEventListener("resize", redraw);
  document.fonts.ready.then(redraw);
  window.addEventListener("storage", (event) => {
    contents.mark((event.key || "").replace("bookgen:", ""));
    if (play) play.catchUp();
  });
  setInterval(() => {
    if (!play || document.hidden) return;
    play.catchUp();
    if (isInUse) play.game.tick();
    play.showTime();
  }, 1000);
  contents.followAddress();
}

/**
 * A daily's page shows no puzzle before its date, and no link to a day that is still to come.
 * @param {Day} day
 */
function keepToItsDay(day) {
  let isStarted = false;
  const look = () => {
    linkDays(day);
    if (isStarted) return;
    isStarted = today() >= day.date;
    document.body.classList.toggle("waiting", !isStarted);
    byId("wait").hidden = isStarted;
    if (isStarted) start();
  };
  keepDateInView();
  byId("wait").textContent = day.notice;
  look();
  // One long timer would be late, since timers stand still while a device sleeps.
  setInterval(look, 1000);
}

labelPage();
reportHeight();
if (!showsEmbedCode()) {
  if (edition.day) keepToItsDay(edition.day);
  else start();
}
