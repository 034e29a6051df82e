// A strip of small pages. Only those in sight are drawn, one at a time.
import { button, drawing, el } from "./dom.js";
import { call } from "./server.js";
import { t } from "./words.js";

export class Thumbnails {
  /** @param {(index: number) => void} goTo */
  constructor(goTo) {
    this.goTo = goTo;
    this.node = el("nav", { class: "thumbnails", "aria-label": t("All pages") });
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    /** What they are pages of. It is empty while a newer preview is on its way. */
    this.source = { view: "", part: 0 };
    this.partName = "";
    /** @type {Set<number>} */
    this.drawn = new Set();
    this.isDrawing = false;
    this.node.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.node);
  }

  pause() { this.source = { view: "", part: 0 }; }

  /**
   * The old pictures stay until the new ones are drawn.
   * @param {Outline} outline
   * @param {Part} part
   * @param {number[]} open
   * @param {(index: number) => string} labelOf
   */
  show(outline, part, open, labelOf) {
    const source = { view: outline.id, part: outline.parts.indexOf(part) };
    if (source.view !== this.source.view || source.part !== this.source.part) Object.assign(this, { source, drawn: new Set() });
    for (const old of this.buttons.splice(part.name === this.partName ? part.count : 0)) old.remove();
    this.partName = part.name;
    for (let index = this.buttons.length; index < part.count; ++index) {
      this.buttons.push(button(el("span", { class: "paper" }), () => this.goTo(index), { name: `thumbnail.${index}` }));
      this.buttons[index].append(el("small"));
      this.node.append(this.buttons[index]);
    }
    this.node.style.setProperty("--shape", String(part.size[0] / part.size[1]));
    this.node.hidden = part.count < 2;
    this.buttons.forEach((each, index) => {
      Object(each.lastChild).textContent = labelOf(index);
      each.setAttribute("aria-current", String(open.includes(index)));
      each.tabIndex = index === open[0] ? 0 : -1;
    });
    const { offsetTop, offsetLeft, offsetHeight, offsetWidth } = this.buttons[open[0]];
    if (!this.isInSight(open[0])) this.node.scrollTo(offsetLeft - offsetWidth, offsetTop - offsetHeight);
  }

  /** @param {number} index */
  isInSight(index) {
    const { offsetTop, offsetLeft, offsetHeight, offsetWidth } = this.buttons[index];
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = this.node;
    return offsetTop + offsetHeight > scrollTop && offsetTop < scrollTop + clientHeight && offsetLeft + offsetWidth > scrollLeft && offsetLeft < scrollLeft + clientWidth;
  }

  async draw() {
    const { source, drawn } = this;
    const index = source.view && !this.isDrawing ? this.buttons.findIndex((_, i) => !drawn.has(i) && this.isInSight(i)) : -1;
    if (index < 0) return;
    drawn.add(index);
    this.isDrawing = true;
    const page = await call("page", { ...source, index }).finally(() => { this.isDrawing = false; });
    if (page && source === this.source && this.buttons[index]) Object(this.buttons[index].firstChild).replaceChildren(drawing(page.svg, ""));
    await this.draw();
  }
}
