// Runs one request in the Worker, between bringing its files up to date and storing what it changed.
import { Refused } from "../../../templates/studio/server.js";
import { t } from "../../../templates/studio/words.js";
import { areDrafts, FolderStore } from "./stores.js";

const MOST_TRIES = 5;
// No stored file has this stamp, so the Worker's copy is replaced or removed.
const UNSTORED = "";

export class Halted extends Error {}

/** @param {unknown} error @param {Store} store */
function refusalOfStorage(error, store) {
  if (!(error instanceof DOMException)) return error;
  const isFull = error.name === "QuotaExceededError";
  if (store instanceof FolderStore)
    return new Refused(isFull ? t("the disk that holds {0} is full", store.name) : t("the folder {0} cannot be used: {1}", store.name, error.message),
      t("your earlier puzzles are safe; put that right, close any of its files that another program has open, and try again"));
  return new Refused(isFull ? t("this browser's storage is full, so nothing was changed") : t("this browser cannot keep your work, so nothing was changed: {0}", error.message),
    t("on the first screen, save everything as a ZIP, and then remove the finished files; they can be made again"));
}

/** @param {NonNullable<FromWorker["failure"]>} failure */
function refusalOfFailure({ isOutOfMemory, reason }) {
  return isOutOfMemory
    ? new Refused(t("this is too much for the browser's memory, so nothing was changed"), t("ask for fewer puzzles, smaller pictures or a lower resolution"))
    : new Refused(t("bookgen has had to stop, and nothing was changed: {0}", reason), t("this is a fault in bookgen; please report it, with a backup of this publication"));
}

export class Runner {
  /** @param {string} script The Worker's. @param {Packs} packs @param {Store} store */
  constructor(script, packs, store) {
    this.script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.packs = packs;
    // It outlives each Worker, so that a spec without a seed is built as it was previewed.
    this.spareSeed = String(Math.floor(1e11 + Math.random() * 9e11));
    this.store = store;
    // It takes over between two requests.
    this.nextStore = store;
    /** @type {Worker | undefined} */
    this.worker = undefined;
    /** @type {Listing} What the Worker's copy holds. */
    this.known = new Map();
    this.nextListing = 0;
    /** @type {Progress | null} */
    this.progress = null;
    /** @type {(why: Error) => void} */
    this.fail = () => {};
    // It is then too late to cancel.
    this.isStoring = false;
    this.onStored = () => {};
  }

  /**
   * Nothing of the request under way is stored.
   * @param {Error} why
   */
  halt(why) {
    if (this.worker) this.worker.terminate();
    this.worker = undefined;
    this.fail(why);
  }

  /** @param {Worker} worker @param {Launch | Work} message @returns {Promise<FromWorker>} */
  exchange(worker, message) {
    let watchdog = 0;
    return new Promise((resolve, reject) => {
      if (worker !== this.worker) throw new Halted();
      this.fail = reject;
      worker.onerror = () => this.halt(new Refused(t("bookgen cannot start in this browser"), t("it needs one from 2024 or later")));
      worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        const { progress, drawing, failure } = data;
        if (worker !== this.worker) return;
        clearTimeout(watchdog);
        if (progress) this.progress = progress;
        else if (drawing) watchdog = setTimeout(() => this.halt(new Refused(t("{0} takes over {1} seconds to draw", drawing.name, drawing.seconds), t("simplify it, or export it as a PNG"))), drawing.seconds * 1000);
        else if (failure && "packs" in message) this.halt(new Refused(t("bookgen cannot start in this browser: {0}", failure.reason), t("it needs one from 2024 or later, with WebAssembly switched on")));
        else if (failure) this.halt(refusalOfFailure(failure));
        else if (drawing !== null) resolve(data);
      };
      worker.postMessage(message);
    }).finally(() => {
      clearTimeout(watchdog);
      this.progress = null;
    });
  }

  async start() {
    if (this.worker) return this.worker;
    const worker = new Worker(this.script);
    Object.assign(this, { worker, known: new Map(), nextListing: 0 });
    // A small computer would close the tab without a word long before 2 GB were refused.
    const mostMemory = Math.min(2, (navigator.deviceMemory || 8) / 4) * 2 ** 30;
    await this.exchange(worker, { packs: this.packs, mostMemory, spareSeed: this.spareSeed, leave: this.script });
    return worker;
  }

  /**
   * Listing a large folder takes a while, so a preview may rest on a listing that is a moment old.
   * @param {boolean} mustBeFresh
   */
  async changes(mustBeFresh) {
    /** @type {Map<string, StoredFile | null>} */
    const changes = new Map();
    const start = performance.now();
    if (!mustBeFresh && start < this.nextListing) return changes;
    const { listing, files } = await this.store.changesSince(this.known);
    for (const path of this.known.keys()) if (!listing.has(path)) changes.set(path, null);
    for (const [path, file] of files) changes.set(path, file);
    this.known = listing;
    this.nextListing = performance.now() + 10 * (performance.now() - start);
    return changes;
  }

  /**
   * False where they were not stored.
   * @param {Step[]} steps @param {boolean} isWanted
   */
  async keep(steps, isWanted) {
    /** @type {Listing | undefined} */
    let written;
    this.isStoring = true;
    try {
      if (isWanted) written = await this.store.commit(steps, this.known);
    } finally {
      this.isStoring = false;
      for (const { path } of steps) {
        const stamp = written ? written.get(path) : UNSTORED;
        if (stamp === undefined) this.known.delete(path);
        else this.known.set(path, stamp);
      }
      if (!written) this.nextListing = 0;
    }
    if (written && !areDrafts(steps)) this.onStored();
    return written !== undefined;
  }

  /** @param {Task} task */
  async run(task) {
    const { method, path, body, leave, mustBeFresh } = task;
    if (this.store !== this.nextStore) this.halt(new Halted());
    this.store = this.nextStore;
    try {
      for (let tries = 0; tries < MOST_TRIES; ++tries) {
        const worker = await this.start();
        const { done } = await this.exchange(worker, { method, path, body, leave, changes: await this.changes(mustBeFresh) });
        const { reply, steps } = /** @type {Done} */ (done);
        const isWanted = !task.isCancelled;
        // Where another tab came first, the work is done again on what that tab stored.
        if (steps.length === 0 || await this.keep(steps, isWanted) || !isWanted) return reply;
      }
    } catch (error) {
      throw refusalOfStorage(error, this.store);
    }
    throw new Refused(t("these files keep changing, so nothing was stored"), t("wait for your other tabs and programs to finish, and try again"));
  }
}
