// What the first screen says of where the work is kept, and the ways to change that.
import { button, confirmed, el, saveFile, showDialog } from "../../../templates/studio/dom.js";
import { call, download, fetchFile, openProject } from "../../../templates/studio/server.js";
import { unpacked } from "../packs.js";
import { FolderStore, isDraft } from "./stores.js";

/** @typedef {import("./stores.js").BrowserStore} BrowserStore */
/** @typedef {import("./runner.js").Runner} Runner */

/** @type {{mode: "readwrite"}} */
const TO_WRITE = { mode: "readwrite" };

/**
 * The folder that was last worked in, once the user has let the page at it again.
 * @param {BrowserStore} browser
 * @returns {Promise<Store>}
 */
export async function lastStore(browser) {
  /** @type {FileSystemDirectoryHandle | undefined} */
  const folder = await browser.setting("folder");
  if (!folder) return browser;
  const isThere = () => folder.values().next().then(() => true, () => false);
  if (await folder.queryPermission(TO_WRITE) === "granted" && await isThere()) return new FolderStore(folder);
  return new Promise((resolve) => {
    const words = el("p", { class: "quiet", role: "status" }, "Your browser asks each time before bookgen may use it.");
    const goOn = async () => {
      if (await folder.requestPermission(TO_WRITE) === "granted" && await isThere()) resolve(new FolderStore(folder));
      else words.textContent = "The folder cannot be opened. If it has moved, work in the browser, and choose the folder again there.";
    };
    document.body.replaceChildren(el("main", { class: "farewell" }, el("h1", {}, `Your work is in the folder ${folder.name}`), words,
      el("div", { class: "actions" }, button("Work in the browser", () => browser.set("folder", undefined).then(() => resolve(browser))),
        button("Go on there", goOn, { class: "primary", name: "go-on" }))));
  });
}

export class Place {
  /** @param {BrowserStore} browser @param {Runner} runner */
  constructor(browser, runner) {
    this.browser = browser;
    this.runner = runner;
  }

  get name() { return this.runner.store.name; }
  get isOnDisk() { return this.runner.store !== this.browser; }

  /** @param {boolean} hasWork */
  async note(hasWork) {
    const link = (/** @type {string} */ label, /** @type {() => unknown} */ action, /** @type {string} */ name) => button(label, action, { class: "link", name });
    const isKept = navigator.storage && await navigator.storage.persisted();
    const words = this.isOnDisk ? `Your work is kept in the folder ${this.name}, and never leaves this computer.`
      : "Your work is kept in this browser, and never leaves this computer." + (!hasWork ? ""
        : ` ${isKept ? "Clearing the browser's data would remove it" : "A browser can clear what it keeps"}, so save a copy now and then.`);
    const inBrowser = !this.isOnDisk && hasWork;
    return el("div", { class: "place" }, el("p", { class: "quiet" }, words), el("div", { class: "links" },
      hasWork && link("Save everything as a ZIP", () => download("everything"), "everything"),
      "showDirectoryPicker" in window && link(this.isOnDisk ? "Work in another folder…" : "Work in a folder…", () => this.chooseFolder(inBrowser), "folder"),
      this.isOnDisk && link("Work in the browser", () => this.moveTo(undefined), "browser"),
      inBrowser && link("Remove files…", () => this.offerRemoving(), "remove"),
      link("Licences", async () => saveFile(new File([await unpacked(this.runner.packs.licences)], "bookgen-licences.txt")), "licences")));
  }

  /** @param {boolean} hasWork */
  async chooseFolder(hasWork) {
    const folder = await showDirectoryPicker({ id: "bookgen", ...TO_WRITE }).catch(() => undefined);
    if (!folder) return;
    // It refuses one that is too large.
    await new FolderStore(folder).allFiles();
    const brings = hasWork && await confirmed("Bring your work along?", `It is copied into ${folder.name}, and nothing there is lost.`, "Copy it", "Leave it");
    await this.moveTo(folder, brings ? await fetchFile("everything") : undefined);
  }

  /** @param {FileSystemDirectoryHandle | undefined} folder @param {File} [work] */
  async moveTo(folder, work) {
    await this.browser.set("folder", folder);
    this.runner.nextStore = folder ? new FolderStore(folder) : this.browser;
    await (work ? openProject(work) : call("specs", {}));
    window.dispatchEvent(new HashChangeEvent("hashchange"));
  }

  async offerRemoving() {
    const paths = [...(await this.browser.list()).keys()];
    /** @param {(path: string) => boolean} isChosen */
    const remove = async (isChosen) => {
      dialog.close();
      await this.browser.commit([...(await this.browser.list()).keys()].filter(isChosen).map((path) => ({ path, bytes: null })));
      window.dispatchEvent(new HashChangeEvent("hashchange"));
    };
    /** @param {string} path */
    const removeOne = async (path) => {
      const stem = path.replace(/\.ya?ml$/, "");
      const isItsOwn = (/** @type {string} */ each) => each === path || (stem !== path && each.startsWith(`${stem}.archive/`));
      const words = paths.filter(isItsOwn).length > 1 ? "The record of its puzzles goes with it. Only a ZIP that you have saved can bring them back."
        : "Only a ZIP that you have saved can bring it back.";
      if (await confirmed(`Remove ${stem}?`, words, "Remove")) await remove(isItsOwn);
    };
    const rows = paths.filter((path) => !isDraft(path) && /\.ya?ml$|(^|\/)files\//.test(path)).map((path) =>
      el("li", {}, el("span", { class: "grows" }, path), button("Remove…", () => removeOne(path), { "aria-label": `Remove ${path}` })));
    const removeAll = async () => {
      if (!await confirmed("Remove everything?", "Every spec, class list and record of what you printed goes from this browser. Only a ZIP that you have saved can bring them back.", "Remove everything")) return;
      for (const key of Object.keys(localStorage)) if (key.startsWith(`bookgen-studio:${this.name}/`)) localStorage.removeItem(key);
      await remove(() => true);
    };
    const dialog = showDialog("Remove files from this browser",
      el("p", {}, "The finished files take the most room, and can be made again. On a shared computer, save a ZIP and then remove everything."),
      el("div", { class: "scrolls" }, el("ul", { class: "files" }, ...rows)),
      el("div", { class: "actions" }, button("Cancel", () => dialog.close()), button("Everything…", removeAll, { name: "remove.all" }),
        button("The finished files", () => remove((path) => /^([^/]*\.project\/)?out\//.test(path)), { class: "primary", name: "remove.outputs" })));
  }
}
