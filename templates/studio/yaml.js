// The spec's own text, with the numbers of its lines.
import { showUnlessTyping } from "./controls.js";
import { el } from "./dom.js";
import { t } from "./words.js";

export class YamlPanel {
  /** @param {import("./settings.js").Settings} settings */
  constructor(settings) {
    this.settings = settings;
    this.box = el("textarea", { name: "yaml", "aria-label": t("The settings as YAML"), spellcheck: "false", wrap: "off" });
    this.numbers = el("pre", { class: "numbers", "aria-hidden": "true" });
    this.problems = el("div", { class: "problems" });
    this.node = el("div", { class: "yaml" }, el("p", { class: "help" }, t("These are the same settings as text. You never need to edit it.")),
      el("div", { class: "lines" }, this.numbers, this.box), this.problems);
    this.box.addEventListener("input", () => {
      settings.draft.type(this.box.value);
      this.showNumbers();
    });
    this.box.addEventListener("scroll", () => { this.numbers.scrollTop = this.box.scrollTop; });
  }

  showNumbers() {
    const numbers = this.box.value.split("\n").map((_, i) => i + 1).join("\n");
    if (this.numbers.textContent !== numbers) this.numbers.textContent = numbers;
    this.numbers.scrollTop = this.box.scrollTop;
  }

  sync() {
    showUnlessTyping(this.settings, this.box, this.settings.draft.text);
    this.showNumbers();
  }

  /** @param {number} line */
  goTo(line) {
    const start = this.box.value.split("\n").slice(0, Math.max(line - 1, 0)).reduce((sum, each) => sum + each.length + 1, 0);
    this.box.setSelectionRange(start, start);
    this.box.focus();
  }
}
