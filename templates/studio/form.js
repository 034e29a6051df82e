// The left half: the panels, the YAML, and each problem beside its control.
import { showUnlessTyping } from "./controls.js";
import { el } from "./dom.js";
import { panelsFor } from "./panels.js";
import { placeOf, problemNote } from "./problems.js";
import { templateOf } from "./rarer_keys.js";
import { tabs } from "./tabs.js";
import { startsWith } from "./tree.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Element} node @returns {Path} */
const pathOf = (node) => JSON.parse(node.getAttribute("data-path") || "[]");

export class Form {
  /**
   * @param {Draft} draft
   * @param {() => Outline | undefined} outlineOf
   * @param {(path: Path) => void} onVisit Told what the user is about to change.
   */
  constructor(draft, outlineOf, onVisit) {
    this.draft = draft;
    this.outlineOf = outlineOf;
    this.onVisit = onVisit;
    this.node = el("section", { class: "form", "aria-label": "Settings" });
    this.general = el("div", { class: "problems general" });
    this.yaml = el("textarea", { name: "yaml", "aria-label": "The spec as YAML", spellcheck: "false", wrap: "off" });
    this.yamlProblems = el("div", { class: "problems" });
    this.yaml.addEventListener("input", () => draft.type(this.yaml.value));
    /** @type {Record<string, Control>} */
    this.panels = {};
    this.tabs = tabs("", [], () => {});
    /** @type {Problem[]} */
    this.problems = [];
    /** @type {string | undefined} */
    this.template = undefined;
    this.shown = "Puzzles";
    this.node.addEventListener("focusin", ({ target }) => {
      const field = target instanceof Element && target.closest("[data-path]");
      if (field) onVisit(pathOf(field));
    });
  }

  build() {
    // Before the box is moved, which takes the focus from it.
    const focused = document.activeElement;
    const YAML = { node: el("div", { class: "yaml" }, this.yaml, this.yamlProblems),
      sync: () => showUnlessTyping(this.draft, this.yaml, this.draft.text) };
    this.panels = { ...this.draft.tree ? panelsFor(this.draft, this.outlineOf) : {}, YAML };
    this.tabs = tabs("Settings", Object.keys(this.panels), (name) => this.show(name));
    for (const [name, { node }] of Object.entries(this.panels)) {
      node.classList.add("panel");
      node.setAttribute("role", "tabpanel");
      node.setAttribute("aria-label", name);
    }
    this.node.replaceChildren(this.tabs.node, this.general, ...Object.values(this.panels).map(({ node }) => node));
    this.show(this.shown in this.panels ? this.shown : Object.keys(this.panels)[0]);
    if (focused === this.yaml) this.yaml.focus();
  }

  /** @param {string} name */
  show(name) {
    this.shown = name;
    this.tabs.select(name);
    for (const [each, { node }] of Object.entries(this.panels)) node.hidden = each !== name;
    this.general.hidden = name === "YAML";
    if (name === "Cover") this.onVisit(["cover"]);
    if (name === "Pupils") this.onVisit(["pupils"]);
  }

  sync() {
    const { tree } = this.draft;
    // While the YAML cannot be read, the panels wait as they are.
    const template = tree ? templateOf(this.draft) : this.template || "";
    if (template !== this.template) this.build();
    this.template = template;
    for (const [name, panel] of Object.entries(this.panels)) {
      panel.node.toggleAttribute("inert", !tree && name !== "YAML");
      if (tree || name === "YAML") panel.sync();
    }
    this.showProblems(this.problems);
  }

  /**
   * The field with the longest path that leads to the problem.
   * @param {Problem} problem
   */
  fieldFor({ path }) {
    return [...this.node.querySelectorAll("[data-path]")].filter((node) => startsWith(path, pathOf(node)))
      .sort((a, b) => pathOf(b).length - pathOf(a).length)[0];
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    this.problems = problems;
    for (const list of this.node.querySelectorAll(".problems")) list.replaceChildren();
    for (const input of this.node.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
    for (const problem of problems) {
      const place = placeOf(problem, this.draft.name);
      const field = this.fieldFor(problem);
      const list = field ? field.querySelector(":scope > .problems") : this.general;
      if (list) list.append(problemNote(problem, field && problem.file === this.draft.name ? "" : place));
      const input = field && field.querySelector(":scope > .line > [name]");
      if (input && problem.isError) input.setAttribute("aria-invalid", "true");
      this.yamlProblems.append(problemNote(problem, place));
    }
    Object.entries(this.panels).forEach(([name, { node }], i) => {
      const worst = name === "YAML" ? "" : node.querySelector(".error") ? "error" : node.querySelector(".warning") ? "warning" : "";
      this.tabs.buttons[i].dataset.problem = worst;
    });
  }

  /**
   * Brings its control into view, or else its line.
   * @param {Problem} problem
   */
  goTo(problem) {
    const field = this.fieldFor(problem);
    const [name] = Object.entries(this.panels).find(([, { node }]) => node.contains(field)) || ["YAML"];
    this.show(name);
    if (!field) {
      const start = this.draft.text.split("\n").slice(0, Math.max(problem.line - 1, 0)).reduce((sum, line) => sum + line.length + 1, 0);
      this.yaml.setSelectionRange(start, start);
      this.yaml.focus();
      return;
    }
    for (let fold = field.closest("details"); fold; fold = fold.parentElement && fold.parentElement.closest("details")) fold.open = true;
    const input = field.querySelector("[name]");
    if (input instanceof HTMLElement) input.focus();
    field.scrollIntoView({ block: "center" });
  }
}
