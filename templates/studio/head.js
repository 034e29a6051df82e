// The bar over an open spec: its name, whether it is saved, and what can be done with it as a whole.
import { button, confirmed, el, icon, labelled } from "./dom.js";
import { languageMenu } from "./gallery.js";
import { beginAs, makeCopy, nameFor, stemOf } from "./publications.js";
import { call, download } from "./server.js";
import { t } from "./words.js";

export class Head {
  /** @param {import("./draft.js").Draft} draft @param {Desk} desk */
  constructor(draft, desk) {
    this.draft = draft;
    this.name = el("input", { type: "text", name: "name", "aria-label": t("Name of this publication and its files"), title: t("Rename"), spellcheck: "false" });
    this.name.addEventListener("change", () => this.rename());
    this.state = el("span", { class: "quiet grows saved", role: "status" });
    this.undo = button(t("Undo"), () => draft.undo(), { name: "undo" });
    this.redo = button(t("Redo"), () => draft.redo(), { name: "redo" });
    const items = el("div", { class: "items" },
      button(t("Make a copy…"), () => makeCopy(draft, desk.outline), { name: "copy" }),
      button(t("Rename"), () => this.name.select(), { name: "rename" }),
      button(t("Download a backup"), async () => await this.save() && download(`project/${draft.name}`), { name: "project" }),
      el("a", { href: "#", class: "button" }, t("Start or open another")));
    const menu = el("details", { class: "menu" }, el("summary", { class: "button", name: "menu" }, t("File")), items);
    items.addEventListener("click", ({ target }) => { menu.open = target instanceof Element && target.closest("label") !== null; });
    items.append(labelled(t("Language of the studio"), languageMenu()));
    menu.addEventListener("keydown", ({ key }) => { menu.open = menu.open && key !== "Escape"; });
    this.clash = el("div", { class: "banner", role: "alert", hidden: true },
      el("p", { class: "grows" }, t("Another program has changed this publication's file, and you have changes of your own here.")),
      button(t("Keep both"), () => this.keepBoth(), { name: "both" }), button(t("Overwrite it with mine…"), () => this.overwrite(), { name: "mine" }));
    this.notice = el("div", { class: "banner", role: "alert", hidden: true });
    this.node = el("div", {}, el("header", {}, el("h1", {}, el("a", { href: "#", class: "brand", "aria-label": "bookgen" }, icon(), el("span", {}, "bookgen"))),
      this.name, button(t("Save"), () => this.save(), { name: "save" }), this.state, menu, this.undo, this.redo,
      button(t("Print"), () => desk.make({}, true), { name: "print" }),
      button(t("Make the files"), () => desk.make({}), { class: "primary", name: "make" })), this.clash, this.notice);
    this.closeMenu = (/** @type {Event} */ { target }) => { menu.open = menu.open && target instanceof Node && menu.contains(target); };
    // Another tab with this spec follows its new name.
    this.channel = new BroadcastChannel(`bookgen-studio:${draft.start.folder}`);
    this.channel.onmessage = ({ data: { from, to } }) => from === draft.name && this.takeName(to);
    draft.onSetAside = (name) => this.tell(t("Another tab had other changes. They are kept as “{0}”, on the first screen.", stemOf(name)));
  }

  sync() {
    const { draft } = this;
    if (document.activeElement !== this.name) this.name.value = stemOf(draft.name);
    this.state.textContent = draft.isSaved ? t("Saved") : t("Not saved yet");
    this.undo.disabled = draft.past.length === 0;
    this.redo.disabled = draft.future.length === 0;
    document.title = `${draft.isSaved ? "" : "• "}${draft.name} – bookgen studio`;
  }

  /** @param {string} words */
  tell(words) {
    this.notice.replaceChildren(el("p", { class: "grows" }, words), button(t("OK"), () => { this.notice.hidden = true; }));
    this.notice.hidden = false;
  }

  async save() {
    const isSaved = await this.draft.save();
    this.clash.hidden = isSaved;
    this.sync();
    return isSaved;
  }

  /** @param {string} name */
  takeName(name) {
    this.draft.name = name;
    history.replaceState(history.state, "", `#${encodeURIComponent(name)}`);
    this.sync();
  }

  async rename() {
    const from = this.draft.name;
    const to = nameFor(this.name.value, from);
    this.name.blur();
    try {
      if (!stemOf(to) || stemOf(to) === stemOf(from)) return;
      await this.draft.rename(to);
      this.takeName(to);
      this.channel.postMessage({ from, to });
    } finally {
      this.sync();
    }
  }

  async keepBoth() {
    const { draft } = this;
    const mine = await beginAs(t("{0} (mine)", stemOf(draft.name)), draft.text, draft.name);
    const opened = await call("open", { name: draft.name });
    draft.remember("");
    draft.jumpTo(opened.text);
    await draft.overwriteNext(opened);
    this.clash.hidden = true;
    this.tell(t("This is now the other program's version. Yours is kept as “{0}”, on the first screen.", stemOf(mine)));
  }

  async overwrite() {
    if (!await confirmed(t("Overwrite the file?"), t("The changes that were made to it elsewhere will be lost."), t("Overwrite"))) return;
    await this.draft.overwriteNext(await call("open", { name: this.draft.name }));
    await this.save();
  }
}
