// The studio with no server: the same page, whose requests go to a Worker.
import workerScript from "bookgen-worker";
import { el } from "../../../templates/studio/dom.js";
import { problemNote } from "../../../templates/studio/problems.js";
import { link, Refused } from "../../../templates/studio/server.js";
import { runStudio } from "../../../templates/studio/studio.js";
import { loadWords, t } from "../../../templates/studio/words.js";
import { unpacked } from "../packs.js";
import { lastStore, Place } from "./place.js";
import { Queue } from "./queue.js";
import { Runner } from "./runner.js";
import { BrowserStore } from "./stores.js";

/**
 * The site names each pack's file, and the single file holds it as text.
 * @param {HTMLElement} node
 * @param {(bytes: number) => void} onMore
 */
async function packIn({ dataset, textContent }, onMore) {
  const pack = new Uint8Array(Number(dataset.size));
  if (!dataset.file) {
    const text = atob(textContent || "");
    for (let i = 0; i < text.length; ++i) pack[i] = text.charCodeAt(i);
    return pack;
  }
  const { ok, body } = await fetch(dataset.file);
  if (!ok || !body) throw new Error(`${dataset.file} is missing`);
  const reader = body.getReader();
  for (let size = 0, part = await reader.read(); part.value; size += part.value.length, part = await reader.read()) {
    pack.set(part.value, size);
    onMore(part.value.length);
  }
  return pack;
}

const packNodes = () => [...document.querySelectorAll("script")].filter(({ dataset }) => dataset.pack);

/** @param {string} language @returns {Promise<Words>} */
async function wordsIn(language) {
  const [node] = packNodes().filter(({ dataset }) => dataset.pack === `words-${language}`);
  return new Response(await unpacked(await packIn(node, () => {}))).json();
}

/** @returns {Promise<Packs>} */
async function loadPacks() {
  try {
    await loadWords(wordsIn);
    const nodes = packNodes().filter(({ dataset }) => !String(dataset.pack).startsWith("words-"));
    const bar = el("progress", { "aria-label": t("Loading"), value: "0", max: String(nodes.reduce((sum, { dataset }) => sum + Number(dataset.size), 0)) });
    document.body.replaceChildren(el("main", { class: "farewell" }, el("h1", {}, t("Starting bookgen")), bar));
    return Object.fromEntries(await Promise.all(nodes.map(async (node) => [node.dataset.pack, await packIn(node, (bytes) => { bar.value += bytes; })])));
  } catch {
    throw new Refused(t("a part of bookgen has not arrived"), t("check your connection and load the page again, or get a new copy of the file"));
  }
}

async function main() {
  const isSite = document.querySelector("script[src]") !== null;
  const packs = await loadPacks();
  // Only now, so that it finds the large files in the browser's cache. Without HTTPS there is none.
  if (isSite && navigator.serviceWorker) navigator.serviceWorker.register("offline.js").catch(() => {});
  // One host may serve several copies, each with work of its own.
  const browser = await BrowserStore.open(`bookgen ${isSite ? new URL(".", location.href).pathname : "file"}`).catch(() => {
    throw new Refused(t("this browser lets bookgen keep nothing"), t("allow this page to store data, or use another browser"));
  });
  const runner = new Runner(workerScript, packs, await lastStore(browser));
  await runner.start();
  // Some browsers put the question to the user, so it waits until there is something to lose.
  runner.onStored = () => {
    runner.onStored = () => {};
    if (navigator.storage && runner.store === browser) navigator.storage.persist();
  };
  const queue = new Queue(runner);
  window.addEventListener("beforeunload", (event) => queue.isBuilding && event.preventDefault());
  Object.assign(link, { fetch: queue.fetch.bind(queue), place: new Place(browser, runner) });
  await runStudio();
}

main().catch((error) => document.body.replaceChildren(el("main", { class: "farewell" }, el("h1", {}, t("bookgen could not start")),
  problemNote({ what: error.what || error.message, hint: error.hint || t("it needs a browser from 2024 or later") }))));
