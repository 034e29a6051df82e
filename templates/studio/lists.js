// A list of cards that can be added to, reordered and removed from.
import { answeringFor, buttonRow, changing, fixed, group, stack } from "./controls.js";
import { button, el } from "./dom.js";
import { itemsOf } from "./tree.js";
import { t } from "./words.js";

/**
 * An edition can change the cards of sections and groups, but not the list.
 * @param {import("./settings.js").Settings} settings
 * @param {Path} path
 * @param {Key} key
 * @param {{headingOf: (path: Path) => string, card: (path: Path) => Control | false, adders: (HTMLElement | false)[], remove?: (index: number) => void}} how
 */
export function cards(settings, path, key, { headingOf, card, adders, remove }) {
  const { draft } = settings;
  const count = () => itemsOf(settings.get(path)).length;
  const isFixed = Boolean(settings.scope.edition) && key.type !== "pages";
  let opened = 0;
  let known = count();

  /** @param {number} index */
  function tools(index) {
    /** @param {string} sign @param {string} what @param {string} words @param {number} other */
    const mover = (sign, what, words, other) => button(sign, () => {
      opened = opened === index ? other : opened === other ? index : opened;
      const next = list.node.querySelector(`[name="${CSS.escape([...path, other, what].join("."))}"]`);
      settings.swapWithNext(path, Math.min(index, other));
      if (next instanceof HTMLElement) next.focus();
    }, { name: [...path, index, what].join("."), "aria-label": `${words} (${index + 1})`, title: words, disabled: other < 0 || other >= count() });
    const takeOut = button("×", () => remove ? remove(index) : draft.change(...settings.removalOf(path, index)),
      { name: [...path, index, "remove"].join("."), "aria-label": `${t("Remove")} (${index + 1})`, title: t("Remove") });
    return el("div", { class: "tools" }, mover("↑", "up", t("Move up"), index - 1), mover("↓", "down", t("Move down"), index + 1), takeOut);
  }

  /** @param {number} index @returns {Control} */
  function item(index) {
    // A single value may stand for a list of one.
    const own = Array.isArray(settings.get(path)) ? [...path, index] : path;
    const heading = el("summary");
    const body = group(el("details", {}, heading), [card(own)]);
    // The toggle event comes late, and an answer from the server could shut the card before it.
    heading.addEventListener("click", (event) => {
      event.preventDefault();
      opened = opened === index ? -1 : index;
      list.sync();
      // Shutting a card above it would carry this one out of view.
      heading.scrollIntoView({ block: "nearest" });
    });
    return { node: answeringFor(own, el("div", { class: "card" }, body.node, !isFixed && tools(index))), sync() {
      heading.textContent = headingOf(own);
      body.node.toggleAttribute("open", opened === index);
      body.sync();
    } };
  }

  function showOpened() {
    const open = list.node.querySelector("details[open]");
    const first = open && open.querySelector("[name]");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
    if (open) open.scrollIntoView({ block: "nearest" });
  }

  let isAdding = false;
  const list = changing(() => [count(), Array.isArray(settings.get(path))], () => {
    if (count() > known && isAdding) {
      opened = count() - 1;
      queueMicrotask(showOpened);
    }
    known = count();
    isAdding = false;
    return stack(...Array.from({ length: count() }, (_, index) => item(index)));
  });
  const buttons = buttonRow(...adders);
  for (const type of ["click", "change"]) buttons.addEventListener(type, () => { isAdding = true; });
  const whole = stack(list, !isFixed && fixed(buttons));
  answeringFor(path, whole.node, key);
  return whole;
}
