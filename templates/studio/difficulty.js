// One level or a rising run of them, from those that a section's settings offer.
import { answeringFor, changing, fixed, menu, optionsOf } from "./controls.js";
import { dayChoices, daysIn } from "./days.js";
import { button, el, labelled, offer } from "./dom.js";
import { entriesOf, isMap, wordAt } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */

/**
 * Its first level and its last.
 * @param {Settings} settings
 * @param {Path} section
 */
export function levelsOf(settings, section) {
  const inherited = (section.includes("mix") || section.includes("compose")) && settings.word([...section.slice(0, -2), "difficulty"]);
  const given = settings.word([...section, "difficulty"]) || inherited || wordAt(settings.usual([...section, "difficulty"]), []) || "medium";
  const ends = given.toLowerCase().split(/\.\.+| to /).map((level) => level.trim());
  return [ends[0], ends[ends.length - 1]];
}

/** @type {import("./plain_fields.js").Builder} */
export function difficulty(settings, path, key) {
  const section = path.slice(0, -1);
  const all = optionsOf(key);
  const rank = (/** @type {string} */ level) => all.findIndex(([name]) => name === level);
  const isDaily = settings.template === "daily";
  const whole = section.includes("mix") || section.includes("compose") ? section.slice(0, -2) : section;
  const days = () => daysIn(settings.inForce([...whole, "days"]));

  /**
   * One that is chosen and not on offer is marked.
   * @param {string} chosen
   * @returns {Choice[]}
   */
  function onOffer(chosen) {
    const { bands } = settings.offerAt(section) || { bands: all.map(([name]) => name) };
    return all.filter(([name]) => bands.includes(name) || name === chosen).map(([name, label]) => [name, bands.includes(name) ? label : `${label} ✗`]);
  }

  /** @returns {Control} */
  function ramp() {
    const store = () => settings.set(path, rank(to.value) > rank(from.value) ? `${from.value}..${to.value}` : from.value);
    const from = menu(store, { name: path.join(".") });
    const to = menu(store, { name: `${path.join(".")}.last` });
    const byDay = () => {
      const [first, last] = levelsOf(settings, section).map(rank);
      settings.set(path, Object.fromEntries(days().map((day, i) => [day, all[first + Math.floor(i * (last - first + 1) / days().length)][0]])));
    };
    const withPaper = () => days().filter((day) => !daysIn(settings.get(["skip_dates"])).includes(day));
    const spread = button(t("Some levels fall on days without a paper. Leave those days out"), () => settings.set([...section, "days"], withPaper()),
      { class: "link warning", name: `${path.join(".")}.spread` });
    const each = button(t("Choose a level for each day"), byDay, { class: "link", name: `${path.join(".")}.by_day` });
    const node = el("div", {}, el("div", { class: "row" }, labelled(t(key.label), from), labelled(isDaily ? t("Rising in the week to") : t("Rising to"), to)),
      each, spread);
    return { node, sync() {
      const [first, last] = levelsOf(settings, section);
      each.hidden = !isDaily && settings.get([...whole, "dates"]) === undefined;
      spread.hidden = !isDaily || section.includes("mix") || first === last || [0, days().length].includes(withPaper().length);
      offer(from, onOffer(first), first);
      offer(to, [["", t("No harder")], ...onOffer(last).filter(([name]) => rank(name) > rank(first))], last === first ? "" : last);
    } };
  }

  const levelsByDay = () => Object.fromEntries(entriesOf(settings.get(path)).flatMap(([named, level]) => daysIn(named).map((day) => [day, String(level)])));

  function byWeekday() {
    const levels = levelsByDay();
    const menus = dayChoices().filter(([day]) => days().includes(day)).map(([day, label]) => {
      const select = menu((value) => settings.set(path, { ...levelsByDay(), [day]: value }), { name: [...path, day].join(".") });
      offer(select, onOffer(levels[day]), levels[day]);
      return labelled(label, select);
    });
    return fixed(el("fieldset", { class: "field" }, el("legend", {}, t(key.label)), el("div", { class: "row wrapping" }, ...menus),
      button(t("Use one level, or a rising one"), () => settings.set(path, Object.values(levels)[0]), { class: "link", name: `${path.join(".")}.one` })));
  }

  const body = changing(() => isMap(settings.get(path)) && [settings.get(path), days(), onOffer("")], () => isMap(settings.get(path)) ? byWeekday() : ramp());
  return { node: answeringFor(path, el("div", { class: "field" }, body.node), key), sync: body.sync };
}
