// The address's # names the open spec; without one, the gallery shows.
import { el, inform } from "./dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { gallery } from "./gallery.js";
import { problemNote } from "./problems.js";
import { stemOf } from "./publications.js";
import { call, link, Refused, Stopped } from "./server.js";
import { t } from "./words.js";

const POLL_INTERVAL = 1000;

const stopped = el("div", { class: "banner", role: "alert", hidden: true });
const screen = el("div", { class: "screen" });

/** @type {Editor | undefined} */
let editor;

window.addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (reason instanceof Stopped) {
    stopped.textContent = t("bookgen has stopped, so nothing can be saved. What you type waits in this browser. Start bookgen again, and this page carries on by itself.");
    stopped.hidden = false;
  } else if (reason instanceof Refused) {
    if (document.querySelector("dialog .problem.error")) return;
    inform(t("That did not work"), problemNote(reason));
  } else {
    return;
  }
  event.preventDefault();
});

async function quit() {
  await call("quit", {});
  screen.replaceChildren(el("main", { class: "farewell" }, el("h1", {}, t("The studio has stopped")), el("p", { class: "quiet" }, t("You can close this tab."))));
}

/** @param {Draft} draft */
function edit(draft) {
  if (!draft.stamp && !draft.held) throw new Refused(t("there is no “{0}” in {1}", stemOf(draft.name), draft.start.folder));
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
    if (!(error instanceof Stopped)) location.replace("#");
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
  window.addEventListener("storage", (event) => editor && editor.draft.onStorage(event));
  window.addEventListener("pagehide", () => editor && editor.draft.handOver());
  let isPolling = false;
  const poll = async () => {
    if ((!editor && stopped.hidden) || document.hidden || isPolling) return;
    isPolling = true;
    await (editor ? editor.poll(!stopped.hidden) : route(start)).finally(() => { isPolling = false; });
    Object.assign(stopped, { hidden: true });
  };
  setInterval(poll, POLL_INTERVAL);
  document.addEventListener("visibilitychange", poll);
  window.addEventListener("focus", poll);
  await route(start);
}
