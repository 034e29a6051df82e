// Controls for lengths. Each has its unit beside it.
import { changing, checkbox, field, menu, optionsOf, showUnlessTyping, textInput, when } from "./controls.js";
import { el, labelled, offer } from "./dom.js";
import { isOn, wordAt } from "./tree.js";
import { t, usesInches } from "./words.js";

/** @typedef {import("./plain_fields.js").Builder} Builder */

/** @type {Record<string, number>} */
const POINTS = { mm: 72 / 25.4, cm: 72 / 2.54, in: 72, pt: 1, p: 12 };
/** @returns {Choice[]} */
export const units = () => [["mm", "mm"], ["cm", "cm"], ["in", t("inches")], ["pt", t("points")], ["p", t("picas")]];

/**
 * Picas keep their points, as in 29p7.5.
 * @param {string} length
 */
function partsOf(length) {
  const [, amount, unit, rest] = /^([\d.,]*)\s*(mm|cm|in|pt|p|")?[a-z]*([\d.]*)$/i.exec(length.trim()) || ["", length, "", ""];
  return { amount: rest ? `${amount}p${rest}` : amount, unit: unit === "\"" ? "in" : (unit || "").toLowerCase() };
}

/** @param {string} length @param {string} unit */
function amountIn(length, unit) {
  const own = partsOf(length);
  const [whole, rest = "0"] = own.amount.replace(",", ".").split("p");
  const points = Number(whole) * POINTS[own.unit] + Number(rest);
  return own.unit === unit || isNaN(points) ? own.amount : String(Number((points / POINTS[unit]).toFixed(unit === "in" ? 3 : 2)));
}

/** @param {string} typed @param {string} unit */
const withUnit = (typed, unit) => /[a-z"]/i.test(typed) ? typed : typed + unit;

/**
 * The two sides of "90x60mm" or "9 cm × 6 cm", in that unit or else its own.
 * @param {string} size
 * @param {string} [wanted]
 */
export function sidesOf(size, wanted) {
  const sides = size.split(/[x×]/i);
  const { unit } = partsOf(sides[sides.length - 1]);
  return { unit, amounts: sides.length === 2 && unit ? sides.map((side) => amountIn(withUnit(side.trim(), unit), wanted || unit)) : ["", ""] };
}

/** @param {[number, number]} points */
export function sizeInWords(points) {
  const isRound = points.every((side) => Math.abs(side / 9 - Math.round(side / 9)) < 0.001);
  const [width, height] = points.map((side) => Number((side / POINTS[isRound ? "in" : "mm"]).toFixed(isRound ? 3 : 1)));
  return isRound ? t("{0} × {1} in", width, height) : t("{0} × {1} mm", width, height);
}

/** @param {import("./settings.js").Settings} settings */
export function unitOfPage(settings) {
  const size = wordAt(settings.inForce(["page", "size"]), []);
  return /in$|letter/.test(size) || (settings.template === "book" && usesInches && !/^[ab]\d|[cm]m$/.test(size)) ? "in" : "mm";
}

/** @type {Builder} */
export function length(settings, path, key) {
  const isType = key.limits !== undefined && key.limits[1] <= 72;
  let unit = isType ? "pt" : unitOfPage(settings);
  // A unit that is chosen after typing belongs to what was typed. Otherwise the length is converted.
  let isFresh = false;
  const input = textInput((typed) => {
    isFresh = true;
    settings.set(path, typed ? withUnit(typed, unit) : key.name === "spine" ? settings.nothingAt(path) : undefined);
  }, { inputmode: "decimal" });
  const select = menu((chosen) => {
    const amount = isFresh ? partsOf(input.value).amount : amountIn(settings.word(path), chosen);
    unit = chosen;
    if (amount) settings.set(path, withUnit(amount, unit));
    else sync();
  }, { class: "unit", name: `${path.join(".")}.unit`, "aria-label": t("Unit of {0}", t(key.label)) });
  const node = field(path, key, input, select);
  node.addEventListener("focusout", ({ relatedTarget }) => { isFresh = isFresh && [select, input, null].some((each) => each === relatedTarget); });
  function sync() {
    const own = partsOf(settings.word(path));
    const usual = wordAt(settings.usual(path), []);
    unit = own.unit || unit;
    offer(select, units(), unit);
    input.placeholder = usual ? amountIn(usual, unit) : t(key.otherwise);
    showUnlessTyping(settings, input, own.amount);
  }
  return { node, sync };
}

/** @type {Builder} */
export function pageSize(settings, path, key) {
  const OTHER = "other";
  const choices = optionsOf(key);
  let wantsOther = false;
  const word = () => wordAt(settings.inForce(path), []).toLowerCase();
  const isOther = () => wantsOther || choices.every(([each]) => each !== word());
  const select = menu((value) => {
    wantsOther = value === OTHER;
    if (wantsOther) sides.sync();
    else settings.set(path, value);
  });
  const sides = when(isOther, () => {
    const store = () => {
      wantsOther = true;
      if (width.value.trim() && height.value.trim()) settings.set(path, `${width.value.trim()}x${withUnit(height.value.trim(), unit.value)}`);
    };
    const [width, height] = ["width", "height"].map((side) => textInput(store, { name: `${path.join(".")}.${side}`, inputmode: "decimal" }));
    const unit = menu(store, { name: `${path.join(".")}.unit` });
    offer(unit, units().slice(0, 3), usesInches ? "in" : "mm");
    const node = el("div", { class: "row" }, labelled(t("Width"), width), labelled(t("Height"), height), labelled(t("Unit"), unit));
    return { node, sync() {
      const [across, down] = word().split(/[x×]/).map(partsOf);
      if (!down || (node.contains(document.activeElement) && !settings.draft.hasJumped)) return;
      [width.value, height.value, unit.value] = [across.amount, down.amount, down.unit];
    } };
  });
  const node = field(path, key, select);
  node.insertBefore(sides.node, node.querySelector(".help"));
  return { node, sync() {
    offer(select, [...choices, [OTHER, isOther() && !/\d[x×]/.test(word()) && !wantsOther ? word().toUpperCase() : t("Another size…")]], isOther() ? OTHER : word());
    sides.sync();
  } };
}

/** @type {Builder} */
export function largePrint(settings, path, key) {
  const input = checkbox((isTicked) => settings.set(path, String(isTicked)));
  const points = () => /\d\d/.test(settings.word(path)) ? amountIn(settings.word(path), "pt") : "16";
  const size = changing(() => [isOn(settings.inForce(path)), points()], () => {
    const select = menu((value) => settings.set(path, value === "16" ? "true" : `${value}pt`), { name: `${path.join(".")}.size` });
    offer(select, [...new Set(["16", "18", "20", "24", "28", "36", "48", points()])].map((each) => [each, `${each} pt`]), points());
    return isOn(settings.inForce(path)) && { node: labelled(t("Size of the digits"), select), sync() {} };
  });
  const node = field(path, key, input);
  node.insertBefore(size.node, node.lastChild);
  return { node, sync() {
    input.checked = isOn(settings.inForce(path));
    size.sync();
  } };
}
