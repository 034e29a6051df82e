// The ways from a daily's page to its other days.
import { today } from "./clock.js";
import { isInIndex } from "./embed.js";
import { byId, element } from "./words.js";

/**
 * A day gets its link once it has come.
 * @param {Day} day
 */
export function linkDays({ before, after, index, hasIndex }) {
  /** @type {(id: string, address: string | undefined) => void} */
  const link = (id, address) => {
    byId(id).hidden = !address;
    if (!address || byId(id).hasAttribute("href")) return;
    byId(id).setAttribute("href", address);
    // The index would otherwise show another day under today's address.
    if (isInIndex) byId(id).setAttribute("target", "_parent");
  };
  const addressOf = (/** @type {Day["before"]} */ other) => (other && other.file && other.date <= today() ? encodeURIComponent(other.file) : undefined);
  link("day-before", addressOf(before));
  link("day-after", addressOf(after));
  link("calendar", hasIndex && !isInIndex ? `${encodeURIComponent(index)}#calendar` : undefined);
  byId("other-days").hidden = !byId("other-days").querySelector("a:not([hidden])");
}

/** The title ends with the date, and gives way to it where there is no room for both. */
export function keepDateInView() {
  const heading = /** @type {HTMLElement} */ (document.querySelector("h1"));
  const text = heading.textContent || "";
  const dot = " · ";
  const cut = text.lastIndexOf(dot);
  heading.replaceChildren();
  heading.className = "dated";
  for (const part of [text.slice(0, cut), dot, text.slice(cut + dot.length)]) element(heading, "span", "", part);
}
