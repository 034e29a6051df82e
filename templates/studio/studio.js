// The address's # names the open spec; without one, the gallery shows.
import { button, el, showDialog } from "./dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { gallery } from "./gallery.js";
import { problemNote } from "./problems.js";
import { call, link, Refused, Stopped } from "./server.js";

const POLL_INTERVAL = 1000;

const stopped = el("div", { class: "banner", role: "alert", hidden: true },
  "The studio has stopped. What you have typed is kept, and will be there when you start it again and open this spec.");
const screen = el("div", { class: "screen" });

/** @type {Editor | undefined} */
let editor;

window.addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (reason instanceof Stopped) {
    stopped.hidden = false;
  } else if (reason instanceof Refused) {
    if (document.querySelector("dialog .problem")) return;
    const dialog = showDialog("That did not work", problemNote({ what: reason.message, hint: reason.hint }),
      el("div", { class: "actions" }, button("OK", () => dialog.close(), { class: "primary" })));
  } else {
    return;
  }
  event.preventDefault();
});

async function quit() {
  await call("quit", {});
  screen.replaceChildren(el("main", { class: "farewell" }, el("h1", {}, "The studio has stopped"), el("p", { class: "quiet" }, "You can close this tab.")));
}

/** @param {Draft} draft */
function edit(draft) {
  if (!draft.stamp && !draft.text) throw new Refused(`there is no ${draft.name} in ${draft.start.folder}`);
  if (decodeURIComponent(location.hash.slice(1)) !== draft.name) return;
  editor = new Editor(draft);
  screen.replaceChildren(editor.node);
  draft.settle();
}

/** @param {Start} start */
async function route(start) {
  if (editor) editor.close();
  editor = undefined;
  const name = decodeURIComponent(location.hash.slice(1));
  document.title = "bookgen studio";
  if (link.place) start.folder = link.place.name;
  if (!name) return screen.replaceChildren(await gallery(start, quit));
  try {
    edit(new Draft(start, name, await call("open", { name })));
  } catch (error) {
    location.replace("#");
    throw error;
  }
}

export async function runStudio() {
  document.body.replaceChildren(stopped, screen);
  const start = await call("start", {});
  // Only at first, or the gallery could not be reloaded.
  if (start.spec && !location.hash && !history.state) history.replaceState(null, "", `#${encodeURIComponent(start.spec)}`);
  window.addEventListener("hashchange", () => {
    history.replaceState("visited", "");
    route(start);
  });
  window.addEventListener("keydown", (event) => editor && editor.onKey(event));
  let isPolling = false;
  setInterval(async () => {
    if (!editor || document.hidden || isPolling) return;
    isPolling = true;
    await editor.poll().finally(() => { isPolling = false; });
    stopped.hidden = true;
  }, POLL_INTERVAL);
  await route(start);
}
