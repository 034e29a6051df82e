// Tiles that are not puzzles: text, a picture, empty space and earlier solutions.
import { field, fieldSet, fileNameOf, menu, showUnlessTyping, stack, textInput } from "./controls.js";
import { button, el, freshWord, offer } from "./dom.js";
import { controlFor } from "./fields.js";
import { PICTURES, uploadButton } from "./file_fields.js";
import { askForKind } from "./kinds.js";
import { sidesOf, unitOfPage, units } from "./lengths.js";
import { OWN_TILE } from "./settings.js";
import { sortOfTile, wordAt } from "./tree.js";
import { t, translatorInto } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {import("./plain_fields.js").Builder} Builder */

const ADVERTS = `.pdf,${PICTURES}`;
/** @type {Record<string, string[]>} */
const KEYS_OF_TILE = { text: ["title", "text", "frame", "size"], picture: ["picture", "size", "weight"], space: ["space"], solutions: ["solutions", "title"] };

/** @param {Settings} settings @param {Path} path @param {string} sort */
export function headingOfTile(settings, path, sort) {
  const own = settings.word([...path, sort]);
  const words = sort === "picture" ? fileNameOf(own) : sort === "space" ? t("Empty space") : sort === "solutions" ? t("Earlier solutions")
    : own.replace(/^[#\s]+/, "").split("\n")[0].slice(0, 40) || t("Text");
  return settings.word([...path, "title"]) || words;
}

/** @param {Settings} settings @param {Path} path */
export function ownTile(settings, path) {
  const names = [...KEYS_OF_TILE[sortOfTile(settings.get(path)) || "text"], "at", "days", "dates", "id"];
  return stack(...names.flatMap((name) => settings.keysUnder(OWN_TILE).filter((key) => key.name === name))
    .map((key) => controlFor(settings, [...path, key.name], key)));
}

/**
 * @param {Settings} settings
 * @param {Path} list
 * @param {(tile: Record<string, Value>) => void} add
 */
export function tileAdders(settings, list, add) {
  const name = list.join(".");
  const isDaily = settings.template === "daily";
  // Editions know a daily's tiles by their ids.
  const addNew = (/** @type {Record<string, Value>} */ keys) => add(isDaily ? { id: freshWord(), ...keys } : keys);
  const addKind = async () => {
    const chosen = await askForKind(settings);
    if (chosen) addNew({ kind: chosen.names[0] });
  };
  const addCoupon = async () => {
    const t = await translatorInto(wordAt(settings.inForce(["language"]), []).slice(0, 2));
    addNew({ title: t("Entry form"), text: `${t("Name")} ______\n\n${t("Address")} ______ ______`, frame: "coupon" });
  };
  return [button(t("Add puzzles"), addKind, { name: `${name}.add` }),
    button(t("Add text"), () => addNew({ title: t("A tip"), text: t("Type your own words here.") }), { name: `${name}.add_text` }),
    uploadButton(settings, [...list, "add_picture"], t("Add a picture or an advert…"), ADVERTS, (picture) => addNew({ picture })),
    !isDaily && button(t("Add a coupon"), addCoupon, { name: `${name}.add_coupon` }),
    button(t("Add empty space"), () => addNew({ space: unitOfPage(settings) === "in" ? "2x1.5in" : "50x35mm" }), { name: `${name}.add_space` }),
    !isDaily && button(t("Add earlier solutions"), () => addNew({ solutions: "previous" }), { name: `${name}.add_solutions` })];
}

/** @type {Builder} */
export function tileSize(settings, path, key) {
  const name = path.join(".");
  let unit = unitOfPage(settings);
  function store() {
    const sides = inputs.map((input) => input.value.trim().replace(",", "."));
    // Half a size waits for the rest.
    if (sides.every(Boolean)) settings.set(path, sides.join("x") + (/[a-z]/i.test(sides[1]) ? "" : unit));
    else if (!sides.some(Boolean) && key.name === "size") settings.set(path, undefined);
  }
  const inputs = [["width", t("Width")], ["height", t("Height")]].map(([side, words]) =>
    textInput(store, { name: `${name}.${side}`, inputmode: "decimal", "aria-label": words, placeholder: words }));
  const select = menu((chosen) => {
    sidesOf(settings.word(path), chosen).amounts.forEach((amount, i) => { inputs[i].value = amount; });
    unit = chosen;
    store();
  }, { class: "unit", name: `${name}.unit`, "aria-label": t("Unit of {0}", t(key.label)) });
  const line = el("div", { class: "line" }, inputs[0], el("span", {}, "×"), inputs[1], select);
  return { node: fieldSet(path, key, el("div", {}, line)), sync() {
    const own = sidesOf(settings.word(path));
    unit = own.unit || unit;
    offer(select, units(), unit);
    if (!line.contains(document.activeElement) || settings.draft.hasJumped) inputs.forEach((input, i) => showUnlessTyping(settings, input, own.amounts[i]));
  } };
}

/** @type {Builder} */
export function tilePicture(settings, path, key) {
  const name = el("span", { class: "grows" });
  return { node: fieldSet(path, key, el("div", { class: "line" }, name, uploadButton(settings, path, t("Choose a file…"), ADVERTS))),
    sync: () => { name.textContent = fileNameOf(settings.word(path)); } };
}

/** @type {Builder} */
export function earlierSolutions(settings, path, key) {
  const select = menu((value) => settings.set(path, value));
  return { node: field(path, key, select, uploadButton(settings, path, t("Choose a file…"), ".jsonl")), sync() {
    const word = settings.word(path);
    /** @type {Choice[]} */
    const choices = [["previous", t("Of the volume before")], ["false", t("None")]];
    offer(select, choices.some(([each]) => each === word) ? choices : [...choices, [word, fileNameOf(word)]], word);
  } };
}
