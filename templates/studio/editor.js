// One open spec: the head, the form, the pages, and what keeps them in step.
import { endsOf } from "./days.js";
import { button, el, freshWord } from "./dom.js";
import { Form, nameOfScope, UNSCOPED } from "./form.js";
import { Head } from "./head.js";
import { issuesOf, labelsIn, placeInForm } from "./layers.js";
import { context } from "./messages.js";
import { makeFiles, showFiles } from "./outputs.js";
import { print } from "./printing.js";
import { progressOf } from "./progress.js";
import { call, Refused } from "./server.js";
import { pathOfKey, Settings } from "./settings.js";
import { statusOf } from "./status.js";
import { Viewer } from "./viewer.js";
import { t } from "./words.js";

/** @typedef {import("./draft.js").Draft} Draft */

const PAUSE_AFTER_A_KEY = 30;
const WAIT_BEFORE_PROGRESS = 500;

/** @implements {Desk} */
export class Editor {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.job = freshWord();
    /** @type {Scope & {dates?: string}} What the pages show. It has dates for a day that is not among the spec's. */
    this.inView = { issue: "", edition: "" };
    this.dates = "";
    this.previews = 0;
    this.timer = 0;
    this.inputs = "";
    this.stamps = "";
    /** @type {string | undefined} The text that all the files were last made from. */
    this.madeFrom = undefined;
    /** @type {Entry[]} */
    this.entries = [];
    this.entriesSeenFor = "";
    /** @type {Settings} */
    this.settings = new Settings(draft, this);
    /** @type {Viewer} */
    this.viewer = new Viewer(this.settings);
    /** @type {Form} */
    this.form = new Form(this.settings, (path) => {
      this.leaveScopeThatIsGone();
      this.viewer.visit(path);
    });
    /** @type {Head} */
    this.head = new Head(draft, this);
    this.status = el("div", { class: "status", role: "status" });
    /** @type {HTMLButtonElement[]} A phone has room for one half at a time. */
    this.sides = [["form", t("Settings")], ["pages", t("Pages")]].map(([side, words]) => button(words, () => this.showSide(side), { name: `side.${side}`, value: side }));
    /** @type {HTMLElement} */
    this.node = el("div", { class: "editor" }, this.head.node, el("main", {}, this.form.node, this.viewer.node, this.status, el("div", { class: "sides" }, ...this.sides)));
    this.node.addEventListener("pointerdown", this.head.closeMenu);
    this.showSide("form");
    context.labelOf = (name) => this.labelOf(name);
    draft.onTouch = () => this.head.sync();
    // Only a key press is likely to be followed by another at once.
    this.pauseEnds = 0;
    this.form.node.addEventListener("input", ({ target }) => {
      if (target instanceof Element && target.matches("[type=text], textarea")) this.pauseEnds = performance.now() + PAUSE_AFTER_A_KEY;
    }, { capture: true });
    draft.onChange = () => this.onChange();
  }

  get outline() { return this.viewer.outline; }

  /** @param {string} side */
  showSide(side) {
    this.node.dataset.side = side;
    for (const each of this.sides) each.setAttribute("aria-pressed", String(each.value === side));
  }

  /**
   * A message gives a key's path, or only its own name.
   * @param {string} name
   */
  labelOf(name) {
    const keys = [...this.settings.keys, ...this.draft.start.catalogue.keys];
    const blamed = this.form.problems.map(({ path }) => this.settings.keyAt(placeInForm(this.draft.tree, path).path)).find((key) => key && key.name === name);
    const key = blamed || keys.find((each) => pathOfKey(each).replace(/\.\*/g, "") === name) || keys.find((each) => each.name === name);
    return key ? t(key.label) : name;
  }

  /** Not while the number of volumes is being typed, since the form is then built again. */
  leaveScopeThatIsGone() {
    const { draft } = this;
    const { issue, edition } = draft.scope;
    const isGone = (edition && draft.get(["editions", edition]) === undefined) || labelsIn(issue).some((label) => !issuesOf(draft.tree).includes(label));
    if (draft.tree && isGone && !UNSCOPED.includes(this.form.shown)) draft.narrowTo({ issue: "", edition: "" });
  }

  onChange() {
    const { settings } = this;
    this.leaveScopeThatIsGone();
    if (this.dates !== settings.word(["dates"])) {
      this.dates = settings.word(["dates"]);
      this.viewer.index = 0;
      delete this.inView.dates;
    }
    context.volume = settings.template === "worksheet" ? t("week") : t("volume");
    this.form.sync();
    this.head.sync();
    this.viewer.node.setAttribute("aria-busy", "true");
    this.viewer.thumbnails.pause();
    ++this.previews;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.preview(), this.pauseEnds - performance.now());
  }

  /** @param {Partial<Scope> & {day?: string, pupil?: string}} at */
  look({ day, pupil, ...scope }) {
    const { draft, viewer } = this;
    const [first, last] = endsOf(this.dates);
    const dates = day === undefined ? this.inView.dates : first <= day && day <= last ? undefined : day;
    const before = JSON.stringify(this.inView);
    this.inView = { issue: this.inView.issue, edition: this.inView.edition, ...scope, ...dates && { dates } };
    const { issue, edition } = this.inView;
    // Nobody means to go on changing a volume that they no longer see, nor one that a click on its card has only shown.
    const next = UNSCOPED.includes(this.form.shown) ? "" : issue;
    const narrowed = { issue: !draft.scope.issue || labelsIn(draft.scope.issue).includes(issue) ? draft.scope.issue : next, edition: draft.scope.edition && edition };
    if (narrowed.issue !== draft.scope.issue || narrowed.edition !== draft.scope.edition) draft.narrowTo(narrowed);
    viewer.turnTo(day || pupil || "");
    if (JSON.stringify(this.inView) !== before) this.preview();
  }

  /** @param {Scope} scope */
  edit(scope) {
    const { draft } = this;
    const wasAway = ["Volumes", "Editions"].includes(this.form.shown);
    draft.narrowTo(scope);
    this.inView = { ...this.inView, issue: draft.version.issue || this.inView.issue, edition: scope.edition };
    if (wasAway && (scope.issue || scope.edition)) this.form.shown = scope.edition ? "Look" : "Puzzles";
  }

  /** @param {Path} path */
  goTo(path) {
    this.showSide("form");
    this.form.goTo(path);
  }

  showEdit() { this.form.sync(); }

  /** @param {Problem} problem */
  async goToProblem(problem) {
    const { scope, path } = placeInForm(this.draft.tree, problem.path);
    const wanted = { issue: scope.issue, edition: scope.edition };
    if ((wanted.issue || wanted.edition) && JSON.stringify(wanted) !== JSON.stringify(this.draft.scope)) {
      this.edit(wanted);
      await this.draft.settle();
    }
    this.goTo(path);
  }

  /** @param {Problem[]} problems @param {{names: string, words: string}[]} [report] */
  report(problems, report) {
    const { outline } = this;
    this.form.problems = problems;
    this.form.sync();
    const keepSeed = outline && outline.freshSeed && button(t("These puzzles will be different next time. Keep them"),
      () => this.draft.change({ path: ["seed"], value: outline.freshSeed }), { class: "link warning" });
    const isBehind = this.madeFrom !== undefined && this.madeFrom !== this.draft.text && !problems.some(({ isError }) => isError);
    const makeAgain = isBehind && button(t("Changed since the files were made"), () => this.make({}), { class: "link warning", name: "status.behind" });
    this.status.replaceChildren(...[...statusOf(outline, problems, report, (problem) => this.goToProblem(problem), (problem) => nameOfScope(this.settings, problem)), keepSeed, makeAgain].flatMap((node) => node || []));
  }

  async preview() {
    const ticket = ++this.previews;
    const isLatest = () => ticket === this.previews;
    const { job, draft: { name, text, version } } = this;
    this.viewer.node.setAttribute("aria-busy", "true");
    const work = call("preview", { name, text, job, ...this.inView, edited: version });
    const slow = setTimeout(() => isLatest() && this.status.replaceChildren(progressOf(job, work)), WAIT_BEFORE_PROGRESS);
    const { outline, problems, isCancelled, inputs } = await work.catch((error) => {
      // The Worker of a studio without a server has had to be stopped.
      if (!(error instanceof Refused)) throw error;
      const problem = { isError: true, what: error.what, hint: error.hint, text: error.message, items: [], fixes: [], file: "", line: 0, path: [], issue: "", edition: "" };
      return { outline: null, problems: [problem], isCancelled: false, inputs: "" };
    }).finally(() => clearTimeout(slow));
    if (!isLatest()) return;
    this.inputs = inputs;
    if (outline) await this.viewer.show(outline);
    if (!isLatest()) return;
    if (isCancelled) this.status.replaceChildren(t("Cancelled. These pages are not up to date."), button(t("Try again"), () => this.preview(), { class: "link" }));
    else this.report(problems);
    this.viewer.node.removeAttribute("aria-busy");
    if (!isCancelled && this.entriesSeenFor !== JSON.stringify([name, issuesOf(this.draft.tree), this.draft.get(["archive"])])) await this.readArchive();
    if (!outline) return;
    await this.viewer.thumbnails.draw();
    const checked = isLatest() && await call("preflight", { view: outline.id, job });
    if (!isLatest()) return;
    // The pages are lost when the Worker is replaced, or when other tabs' previews take their place.
    if (!checked) await this.preview();
    else this.report([...problems, ...checked.problems.filter((problem) => problems.every((known) => known.text !== problem.text))], checked.files);
  }

  /** While the spec has an error, the archive stays as it was last seen. */
  async readArchive() {
    const { name, text, tree } = this.draft;
    const seenFor = JSON.stringify([name, issuesOf(tree), this.draft.get(["archive"])]);
    try {
      Object.assign(this, { entries: await call("archive", { name, text }), entriesSeenFor: seenFor });
      this.form.sync();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }

  async refresh() {
    await this.readArchive();
    this.preview();
  }

  /** @param {Wish} given @param {boolean} prints */
  async make(given, prints = false) {
    if (!await this.head.save()) return false;
    const { outline, settings, inView: { dates } } = this;
    const inView = { ...outline && outline.issues.length > 0 && { issue: outline.issue }, ...dates && { dates } };
    const wish = prints ? { ...inView, needsPdf: true, ...given } : given;
    const built = await makeFiles(settings, wish);
    if (built.files && (this.madeFrom === undefined || !(wish.issue || wish.dates || wish.only))) this.madeFrom = this.draft.text;
    await this.refresh();
    showFiles(settings, built, wish, (problem, before) => this.form.noteFor(problem, before));
    const pdfs = (built.files || []).filter((file) => /^[^/]*\.pdf$/.test(file) && (!wish.only || file.endsWith("-only.pdf"))).sort((a, b) => a.length - b.length);
    const inViewer = wish.only ? this.viewer.file.replace(/(-key)?\.pdf$/, "-only.pdf") : this.viewer.file;
    if (prints && pdfs.length > 0) await print(`${built.folder}/${pdfs.includes(inViewer) ? inViewer : pdfs[0]}`);
    return built.files !== null;
  }

  /**
   * Looks for changes from other tabs and programs.
   * @param {boolean} wasStopped
   */
  async poll(wasStopped) {
    const { draft } = this;
    const now = await call("stamps", { name: draft.name });
    if (draft.isStale || wasStopped) await draft.reread();
    const stamps = `${now.spec} ${now.draft}`;
    if (stamps !== this.stamps && !draft.settling) {
      const isAgreed = await draft.follow();
      Object.assign(this, { stamps: draft.settling ? "" : stamps });
      Object.assign(this.head.clash, { hidden: isAgreed });
    }
    if (this.inputs && now.inputs !== this.inputs && !this.viewer.node.hasAttribute("aria-busy")) await this.refresh();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog")) return;
    const key = event.key.toLowerCase();
    if (key === "s") this.head.save();
    else if (key === "p") this.make({}, true);
    else if (key === "z" && !event.shiftKey) this.draft.undo();
    else if (key === "z" || key === "y") this.draft.redo();
    else return;
    event.preventDefault();
  }

  close() {
    clearTimeout(this.timer);
    ++this.previews;
    this.viewer.thumbnails.pause();
    this.head.channel.close();
    Object.assign(this.draft, { onChange: () => {}, onTouch: () => {} });
    call("cancel", { job: this.job });
  }
}
