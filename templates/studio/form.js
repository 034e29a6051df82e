// The left half: the tabs, whom the changes are for, and each problem beside its control.
import { menu } from "./controls.js";
import { button, el, offer } from "./dom.js";
import { controlNamed, fixButtons } from "./fixes.js";
import { issuesOf, labelsIn, placeInForm, whichOf } from "./layers.js";
import { panelsFor, tabLabels } from "./panels.js";
import { isAboutYaml, problemNote } from "./problems.js";
import { tabs } from "./tabs.js";
import { entriesOf, isMap, itemsOf, startsWith } from "./tree.js";
import { nameOfIssue } from "./volumes.js";
import { t } from "./words.js";
import { YamlPanel } from "./yaml.js";

/** @typedef {import("./settings.js").Settings} Settings */

/** These tabs are about the whole series. */
export const UNSCOPED = ["Volumes", "Editions", "History", "YAML"];

/** @param {Element} node @returns {Path} */
const pathOf = (node) => JSON.parse(node.getAttribute("data-path") || "[]");

/** @param {Settings} settings @param {Scope} scope */
export const nameOfScope = (settings, { issue, edition }) => [issue && nameOfIssue(settings, issue), edition && t("“{0}”", edition)].filter(Boolean).join(", ");

export class Form {
  /**
   * @param {Settings} settings
   * @param {(path: Path) => void} onVisit Told what the user is about to change.
   */
  constructor(settings, onVisit) {
    this.settings = settings;
    this.onVisit = onVisit;
    this.node = el("section", { class: "form", "aria-label": t("Settings") });
    this.general = el("div", { class: "problems general" });
    this.yaml = new YamlPanel(settings);
    const narrow = () => settings.desk.edit({ issue: this.issue.value, edition: this.edition.value });
    /** @type {HTMLSelectElement} */
    this.issue = menu(narrow, { name: "scope.issue", "aria-label": t("Changes apply to") });
    /** @type {HTMLSelectElement} */
    this.edition = menu(narrow, { name: "scope.edition", "aria-label": t("Changes apply to this edition") });
    this.scopeBar = el("div", { class: "scope" }, el("span", {}, t("Changes apply to")), this.issue, this.edition);
    /** @type {Record<string, Control>} */
    this.panels = {};
    this.tabs = tabs("", [], () => {});
    /** @type {Problem[]} */
    this.problems = [];
    /** @type {string | undefined} */
    this.shape = undefined;
    this.shown = "Puzzles";
    this.notes = "";
    this.node.addEventListener("focusin", ({ target }) => {
      const field = target instanceof Element && target.closest("[data-path]");
      if (field) onVisit(pathOf(field));
    });
  }

  build() {
    // Before the boxes are moved, which takes the focus from them.
    const focused = document.activeElement;
    const labels = tabLabels(this.settings.template);
    this.panels = { ...this.settings.tree ? panelsFor(this.settings) : {}, YAML: this.yaml };
    this.tabs = tabs(t("Settings"), Object.keys(this.panels).map((name) => [name, labels[name]]), (name) => this.show(name));
    for (const [name, { node }] of Object.entries(this.panels)) {
      node.classList.add("panel");
      node.setAttribute("role", "tabpanel");
      node.setAttribute("aria-label", labels[name]);
    }
    this.node.replaceChildren(this.tabs.node, el("div", { class: "panels" }, this.scopeBar, this.general, ...Object.values(this.panels).map(({ node }) => node)));
    this.show(this.shown in this.panels ? this.shown : Object.keys(this.panels)[0]);
    if (focused instanceof HTMLElement && this.node.contains(focused)) focused.focus();
  }

  /** @param {string} name */
  show(name) {
    this.shown = name;
    this.tabs.select(name);
    for (const [each, { node }] of Object.entries(this.panels)) node.hidden = each !== name;
    this.general.hidden = name === "YAML";
    this.showScope();
    if (this.settings.tree || name === "YAML") this.panels[name].sync();
    this.onVisit(name === "Cover" ? ["cover"] : name === "Pupils" ? ["pupils"] : []);
  }

  showScope() {
    const { settings } = this;
    const { tree, scope } = settings.draft;
    const issues = [...new Set([...issuesOf(tree), ...itemsOf(settings.draft.get(["issues"])).map(whichOf), scope.issue])].filter(Boolean);
    const editions = entriesOf(settings.draft.get(["editions"])).map(([name]) => name);
    /** @type {(names: string[], wordsOf: (name: string) => string) => Choice[]} */
    const alone = (names, wordsOf) => names.map((name) => [name, t("Only {0}", wordsOf(name))]);
    offer(this.issue, [["", settings.template === "book" ? t("All volumes") : t("All weeks")], ...alone(issues, (issue) => nameOfIssue(settings, issue))], scope.issue);
    offer(this.edition, [["", settings.template === "daily" ? t("All papers") : t("All editions")], ...alone(editions, (name) => t("“{0}”", name))], scope.edition);
    this.issue.hidden = issues.length === 0;
    this.edition.hidden = editions.length === 0;
    this.scopeBar.hidden = (this.issue.hidden && this.edition.hidden) || UNSCOPED.includes(this.shown);
    this.scopeBar.classList.toggle("narrowed", settings.isNarrowed);
  }

  sync() {
    const { tree, template, scope } = this.settings;
    // While the YAML cannot be read, the panels wait as they are.
    const shape = tree ? JSON.stringify([template, scope]) : this.shape || "";
    if (shape !== this.shape) this.build();
    else if (this.panels[this.shown].node.hidden) this.show(this.shown);
    this.shape = shape;
    for (const [name, panel] of Object.entries(this.panels)) {
      panel.node.toggleAttribute("inert", !tree && name !== "YAML");
      if (tree || name === "YAML") panel.sync();
    }
    this.showScope();
    this.markChanges();
    this.markOwnValues();
    this.showProblems();
  }

  /** Where the volume in view does not follow a field, the field says so. */
  markOwnValues() {
    const { settings } = this;
    const { outline } = settings.desk;
    const layers = settings.isNarrowed || !outline ? [] : itemsOf(settings.draft.get(["issues"]))
      .filter((entry) => isMap(entry) && labelsIn(whichOf(entry)).includes(outline.issue)).map((entry) => settings.within({ issue: whichOf(entry) }));
    for (const field of this.node.querySelectorAll(layers.length > 0 ? ".field[data-key]:not(.switch)" : ".field:has(> .own)")) {
      const path = pathOf(field);
      const layer = ["issues", "editions", "pupils"].includes(String(path[0])) ? undefined
        : layers.find((each) => each.own(path) !== undefined && JSON.stringify(each.own(path)) !== JSON.stringify(settings.get(path)));
      const words = layer ? t("Differs in {0}", nameOfIssue(settings, layer.scope.issue)) : "";
      const mark = field.querySelector(":scope > .own");
      if (mark && mark.textContent === words) continue;
      if (mark) mark.remove();
      if (layer) field.append(button(words, () => settings.desk.edit(layer.scope), { class: "link reset own", name: `${path.join(".")}.own_value` }));
    }
  }

  /** Each field that the volume or edition changes says so, and can be put back. */
  markChanges() {
    const { settings } = this;
    for (const field of settings.isNarrowed ? this.node.querySelectorAll(".field[data-key]") : []) {
      const path = pathOf(field);
      const own = ["issues", "editions", "pupils"].includes(String(path[0])) ? undefined : settings.own(path);
      // In a list that the volume has for itself, everything is its own.
      const isInOwnList = path.some((step, i) => typeof step === "number" && Array.isArray(settings.own(path.slice(0, i))));
      const isChanged = (Boolean(own) || own === "") && !isInOwnList && !(isMap(own) && field.matches(".switch"));
      const mark = field.querySelector(":scope > .reset");
      if (mark && !isChanged) mark.remove();
      if (!mark && isChanged) field.append(button(t("Changed here. Put back"), () => settings.set(path, undefined), { class: "link reset", name: `${path.join(".")}.reset` }));
    }
  }

  /**
   * The field with the longest path that leads there.
   * @param {Path} path
   */
  fieldFor(path) {
    return [...this.node.querySelectorAll("[data-path]")].filter((node) => startsWith(path, pathOf(node)))
      .sort((a, b) => pathOf(b).length - pathOf(a).length)[0];
  }

  /**
   * With its buttons, and the volume or file that it is in.
   * @param {Problem} problem
   * @param {() => void} [before] Called before a button or a link does its work.
   */
  noteFor(problem, before = () => {}) {
    const { settings } = this;
    const { file, line } = problem;
    const isOwn = !file || file === settings.draft.name;
    const where = [nameOfScope(settings, problem), !isOwn && t("{0}, line {1}", file.replace(/^.*\//, ""), line)].filter(Boolean).join(", ");
    /** @param {() => void} action */
    const leaving = (action) => {
      before();
      action();
    };
    const showLine = isOwn && line > 0 && isAboutYaml(problem) ? [button(t("Show the line"), () => leaving(() => this.showLine(line)), { name: "fix.line" })] : [];
    return problemNote(problem, { where, buttons: [...fixButtons(settings, problem, before), ...showLine],
      visit: (key) => leaving(() => settings.desk.goTo(controlNamed(settings, problem, key))) });
  }

  /** @param {Problem} problem */
  fieldOfProblem(problem) {
    return isAboutYaml(problem) ? undefined : this.fieldFor(placeInForm(this.settings.draft.tree, problem.path).path);
  }

  showProblems() {
    const fields = this.problems.map((problem) => this.fieldOfProblem(problem));
    // A button that is replaced while it is being pressed does nothing.
    const notes = JSON.stringify(this.problems);
    if (notes === this.notes && this.node.querySelectorAll(".problem").length === 2 * fields.length) return;
    this.notes = notes;
    for (const list of this.node.querySelectorAll(".problems")) list.replaceChildren();
    for (const input of this.node.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
    this.problems.forEach((problem, i) => {
      const field = fields[i];
      ((field && field.querySelector(":scope > .problems")) || this.general).append(this.noteFor(problem));
      const input = field && field.querySelector(":scope > .line > [name]");
      if (input && problem.isError) input.setAttribute("aria-invalid", "true");
      const where = !problem.file ? "" : problem.file === this.settings.draft.name ? t("Line {0}", problem.line) : t("{0}, line {1}", problem.file, problem.line);
      this.yaml.problems.append(problemNote(problem, { where, isBesideYaml: true }));
    });
    Object.entries(this.panels).forEach(([name, { node }], i) => {
      this.tabs.buttons[i].dataset.problem = name === "YAML" ? "" : node.querySelector(".problem.error") ? "error" : node.querySelector(".problem.warning") ? "warning" : "";
    });
  }

  /** @param {number} line */
  showLine(line) {
    this.show("YAML");
    this.yaml.goTo(line);
  }

  /**
   * Brings its control into view.
   * @param {Path} path
   */
  goTo(path) {
    // A key of a section is shown in any section that has it.
    const field = this.fieldFor(path);
    const exact = field && pathOf(field).length === path.length ? field
      : this.node.querySelector(`[data-key="${CSS.escape(path.map((step) => typeof step === "number" ? "*" : step).join("."))}"]`) || field;
    const [name] = Object.entries(this.panels).find(([, { node }]) => node.contains(exact)) || [this.shown === "YAML" ? Object.keys(this.panels)[0] : this.shown];
    this.show(name);
    if (!exact) return;
    for (let fold = exact.closest("details"); fold; fold = fold.parentElement && fold.parentElement.closest("details")) {
      if (!fold.open && fold.firstElementChild instanceof HTMLElement) fold.firstElementChild.click();
    }
    const input = exact.querySelector("[name]");
    if (input instanceof HTMLElement) input.focus({ preventScroll: true });
    (exact.querySelector(":scope > .problems > *") || exact).scrollIntoView({ block: "center" });
  }
}
