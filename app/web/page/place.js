// What the first screen says of where the work is kept, and the ways to change that.
import { button, confirmed, el, saveFile, showDialog } from "../../../templates/studio/dom.js";
import { openProject } from "../../../templates/studio/publications.js";
import { call, download, fetchFile } from "../../../templates/studio/server.js";
import { t } from "../../../templates/studio/words.js";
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
    const words = el("p", { class: "quiet", role: "status" }, t("Your browser asks each time before bookgen may use it."));
    const goOn = async () => {
      if (await folder.requestPermission(TO_WRITE) === "granted" && await isThere()) resolve(new FolderStore(folder));
      else words.textContent = t("The folder cannot be opened. If it has moved, work in the browser, and choose the folder again there.");
    };
    document.body.replaceChildren(el("main", { class: "farewell" }, el("h1", {}, t("Your work is in the folder {0}", folder.name)), words,
      el("div", { class: "actions" }, button(t("Work in the browser"), () => browser.set("folder", undefined).then(() => resolve(browser))),
        button(t("Go on there"), goOn, { class: "primary", name: "go-on" }))));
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
    const risk = isKept ? t("Clearing the browser's data would remove it, so save a copy now and then.") : t("A browser can clear what it keeps, so save a copy now and then.");
    const words = this.isOnDisk ? t("Your work is kept in the folder {0}, and never leaves this computer.", this.name)
      : `${t("Your work is kept in this browser, and never leaves this computer.")} ${hasWork ? risk : ""}`;
    const inBrowser = !this.isOnDisk && hasWork;
    return el("div", { class: "place" }, el("p", { class: "quiet" }, words), el("div", { class: "links" },
      hasWork && link(t("Save everything as a ZIP"), () => download("everything"), "everything"),
      "showDirectoryPicker" in window && link(this.isOnDisk ? t("Work in another folder…") : t("Work in a folder…"), () => this.chooseFolder(inBrowser), "folder"),
      this.isOnDisk && link(t("Work in the browser"), () => this.moveTo(undefined), "browser"),
      inBrowser && link(t("Remove files…"), () => this.offerRemoving(), "remove"),
      link(t("Licences"), async () => saveFile(new File([await unpacked(this.runner.packs.licences)], "bookgen-licences.txt")), "licences")));
  }

  /** @param {boolean} hasWork */
  async chooseFolder(hasWork) {
    const folder = await showDirectoryPicker({ id: "bookgen", ...TO_WRITE }).catch(() => undefined);
    if (!folder) return;
    // It refuses one that is too large.
    await new FolderStore(folder).allFiles();
    const brings = hasWork && await confirmed(t("Bring your work along?"), t("It is copied into {0}, and nothing there is lost.", folder.name), t("Copy it"), t("Leave it"));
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
      const words = paths.filter(isItsOwn).length > 1 ? t("The record of its puzzles goes with it. Only a ZIP that you have saved can bring them back.")
        : t("Only a ZIP that you have saved can bring it back.");
      if (await confirmed(t("Remove {0}?", stem), words, t("Remove"))) await remove(isItsOwn);
    };
    const rows = paths.filter((path) => !isDraft(path) && /\.ya?ml$|(^|\/)files\//.test(path)).map((path) =>
      el("li", {}, el("span", { class: "grows" }, path), button(t("Remove…"), () => removeOne(path), { "aria-label": t("Remove {0}", path) })));
    const removeAll = async () => {
      if (!await confirmed(t("Remove everything?"), t("Every publication, class list and record of what you printed goes from this browser. Only a ZIP that you have saved can bring them back."), t("Remove everything"))) return;
      for (const key of Object.keys(localStorage)) if (key.startsWith(`bookgen-studio:${this.name}/`)) localStorage.removeItem(key);
      await remove(() => true);
    };
    const dialog = showDialog(t("Remove files from this browser"),
      el("p", {}, t("The finished files take the most room, and can be made again. On a shared computer, save a ZIP and then remove everything.")),
      el("div", { class: "scrolls" }, el("ul", { class: "files" }, ...rows)),
      el("div", { class: "actions" }, button(t("Cancel"), () => dialog.close()), button(t("Everything…"), removeAll, { name: "remove.all" }),
        button(t("The finished files"), () => remove((path) => /^([^/]*\.project\/)?out\//.test(path)), { class: "primary", name: "remove.outputs" })));
  }
}
