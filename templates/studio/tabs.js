import { button, el } from "./dom.js";

/**
 * The arrow keys go from one tab to the next.
 * @param {string} label
 * @param {Choice[]} choices
 * @param {(name: string) => void} show
 */
export function tabs(label, choices, show) {
  const buttons = choices.map(([name, words]) => button(words, () => show(name), { role: "tab", name: `tab.${name}` }));
  const node = el("div", { role: "tablist", "aria-label": label }, ...buttons);
  node.addEventListener("keydown", (event) => {
    const step = ["ArrowRight", "ArrowDown"].includes(event.key) ? 1 : ["ArrowLeft", "ArrowUp"].includes(event.key) ? choices.length - 1 : 0;
    if (step === 0) return;
    const next = (buttons.findIndex((each) => each === event.target) + step) % choices.length;
    event.preventDefault();
    buttons[next].focus();
    show(choices[next][0]);
  });
  return {
    node,
    buttons,
    /** @param {string} name */
    select(name) {
      buttons.forEach((each, i) => {
        each.setAttribute("aria-selected", String(choices[i][0] === name));
        each.tabIndex = choices[i][0] === name ? 0 : -1;
      });
    },
  };
}
