// One open spec: the head, the form, the pages, and what keeps them in step.
import { button, confirmed, el, freshWord, icon } from "./dom.js";
import { Form } from "./form.js";
import { makeFiles } from "./outputs.js";
import { progressOf } from "./progress.js";
import { redraw } from "./redraw.js";
import { call, download, Refused } from "./server.js";
import { statusOf } from "./status.js";
import { Viewer } from "./viewer.js";

/** @typedef {import("./draft.js").Draft} Draft */

const PAUSE_AFTER_A_CHANGE = 40;
const WAIT_BEFORE_PROGRESS = 500;

export class Editor {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.job = freshWord();
    this.choice = { issue: "", edition: "" };
    this.previews = 0;
    this.timer = 0;
    this.inputs = "";
    /** @type {Viewer} */
    this.viewer = new Viewer({
      redraw: (which) => this.viewer.outline && redraw(draft, this.viewer.outline, which),
      choose: (issue, edition) => {
        this.choice = { issue, edition };
        this.preview();
      },
    });
    this.form = new Form(draft, () => this.viewer.outline, (path) => this.viewer.visit(path));
    this.name = el("input", { type: "text", name: "name", "aria-label": "The spec's name", spellcheck: "false" });
    this.name.addEventListener("change", () => this.rename());
    this.state = el("span", { class: "quiet grows" });
    this.undo = button("Undo", () => draft.undo(), { name: "undo" });
    this.redo = button("Redo", () => draft.redo(), { name: "redo" });
    this.conflict = el("div", { class: "banner", role: "alert", hidden: true },
      el("p", { class: "grows" }, "This file has been changed on the disk, and you have changes of your own here."),
      button("Load that file", () => this.meetDisk(true), { name: "theirs" }),
      button("Overwrite it with mine…", () => this.overwrite(), { name: "mine" }));
    this.status = el("div", { class: "status", role: "status" });
    this.viewer.node.append(this.status);
    this.node = el("div", { class: "editor" },
      el("header", {}, el("h1", {}, el("a", { href: "#", class: "brand" }, icon(), "bookgen")),
        this.name, this.state, this.undo, this.redo, button("Save", () => this.save(), { name: "save" }),
        button("Download project", async () => await this.save() && download(`project/${draft.name}`),
          { name: "project", title: "The spec, its files and its archive as one ZIP" }),
        button("Make the files", async () => await this.save() && makeFiles(draft), { class: "primary", name: "make" })),
      this.conflict, el("main", {}, this.form.node, this.viewer.node));
    draft.onChange = () => {
      this.form.sync();
      this.showState();
      this.viewer.node.setAttribute("aria-busy", "true");
      ++this.previews;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.preview(), PAUSE_AFTER_A_CHANGE);
    };
  }

  showState() {
    const { draft } = this;
    if (document.activeElement !== this.name) this.name.value = draft.name.replace(/\.yaml$/, "");
    this.state.textContent = draft.isSaved ? "Saved" : "Not saved yet";
    this.undo.disabled = draft.past.length === 0;
    this.redo.disabled = draft.future.length === 0;
    document.title = `${draft.isSaved ? "" : "• "}${draft.name} – bookgen studio`;
  }

  /** @param {Problem[]} problems @param {{names: string, words: string}[]} [report] */
  report(problems, report) {
    const { outline } = this.viewer;
    this.form.problems = problems;
    this.form.sync();
    const keepSeed = outline && outline.freshSeed && button("No seed: keep these puzzles",
      () => this.draft.set(["seed"], outline.freshSeed), { class: "link warning" });
    this.status.replaceChildren(...[...statusOf(outline, problems, report, (problem) => this.form.goTo(problem)), keepSeed].flatMap((node) => node || []));
  }

  async preview() {
    const ticket = ++this.previews;
    const isLatest = () => ticket === this.previews;
    const { job, draft: { name, text } } = this;
    this.viewer.node.setAttribute("aria-busy", "true");
    const work = call("preview", { name, text, job, ...this.choice });
    const slow = setTimeout(() => isLatest() && this.status.replaceChildren(progressOf(job, work)), WAIT_BEFORE_PROGRESS);
    const { outline, problems, isCancelled, inputs } = await work.catch((error) => {
      // The Worker of a studio without a server has had to be stopped.
      if (!(error instanceof Refused)) throw error;
      const problem = { isError: true, what: error.message, hint: error.hint, items: [], file: "", line: 0, path: [] };
      return { outline: null, problems: [problem], isCancelled: false, inputs: "" };
    }).finally(() => clearTimeout(slow));
    if (!isLatest()) return;
    this.inputs = inputs;
    if (outline) await this.viewer.show(outline);
    if (!isLatest()) return;
    this.viewer.node.removeAttribute("aria-busy");
    if (isCancelled) this.status.replaceChildren("Cancelled. These pages are not up to date.", button("Try again", () => this.preview(), { class: "link" }));
    else this.report(problems);
    const checked = outline && await call("preflight", { view: outline.id, job });
    if (!checked || !isLatest()) return;
    this.report([...problems, ...checked.problems.filter(({ what }) => problems.every((known) => known.what !== what))], checked.files);
  }

  async save() {
    const isSaved = await this.draft.save();
    this.conflict.hidden = isSaved;
    this.showState();
    return isSaved;
  }

  async rename() {
    const typed = this.name.value.trim();
    this.name.blur();
    try {
      if (typed) await this.draft.rename(/\.ya?ml$/i.test(typed) ? typed : `${typed}.yaml`);
      history.replaceState(null, "", `#${encodeURIComponent(this.draft.name)}`);
    } finally {
      this.showState();
    }
  }

  /** @param {boolean} takesText */
  async meetDisk(takesText) {
    await this.draft.meetDisk(takesText);
    this.conflict.hidden = true;
  }

  async overwrite() {
    if (!await confirmed("Overwrite the file?", "The changes that were made to it elsewhere will be lost.", "Overwrite")) return;
    await this.meetDisk(false);
    await this.save();
  }

  /** Looks for changes on the disk. */
  async poll() {
    const { draft } = this;
    const { name, stamp } = draft;
    const now = await call("stamps", { name });
    if (draft.isStale) await draft.settle();
    if (name !== draft.name || stamp !== draft.stamp) return;
    if (now.spec !== stamp && now.spec && draft.isSaved) await this.meetDisk(true);
    else if (now.spec !== stamp && !now.spec) await this.meetDisk(false);
    else this.conflict.hidden = now.spec === stamp;
    if (this.inputs && now.inputs !== this.inputs && !this.viewer.node.hasAttribute("aria-busy")) await this.preview();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog")) return;
    const key = event.key.toLowerCase();
    if (key === "s") this.save();
    else if (key === "z" && !event.shiftKey) this.draft.undo();
    else if (key === "z" || key === "y") this.draft.redo();
    else return;
    event.preventDefault();
  }

  close() {
    clearTimeout(this.timer);
    ++this.previews;
    this.draft.onChange = () => {};
    call("cancel", { job: this.job });
  }
}
