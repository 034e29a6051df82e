/** Starts the page, and keeps the open puzzle in step with the clock, the window and other tabs. */
function start() {
  /** @type {Play | undefined} */
  let play;
  const contents = new Contents((entry) => {
    const takesFocus = [byId("code"), byId("start"), byId("next")].some((each) => each === document.activeElement);
    play = entry && new Play(entry, contents);
    if (play && takesFocus) play.focus();
  });
  const redraw = () => play && play.show(play.advice);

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
  setInterval(() => play && !document.hidden && play.tick(), 1000);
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
