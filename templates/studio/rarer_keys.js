// Controls for whatever the schema has and the form has not placed itself.
import { chapter, choice, file, several, stack, text } from "./controls.js";
import { capitalised } from "./dom.js";
import { isMap } from "./tree.js";

/** @typedef {import("./draft.js").Draft} Draft */

export const FONTS = ".ttf,.otf,.ttc";

/**
 * A template of the user's own shows in the keys that it is given.
 * @param {Draft} draft
 */
export function templateOf(draft) {
  const named = (draft.word(["template"]) || draft.word(["template", "base"]) || "book").toLowerCase();
  if (["book", "daily", "worksheet"].includes(named)) return named;
  return draft.get(["dates"]) ? "daily" : draft.get(["pupils"]) ? "worksheet" : "book";
}

/** @param {string} key */
const labelFor = (key) => capitalised(key.replace(/_/g, " ")).replace(/\b(dpi|isbn|url|id|pdf|svg|png|eps|html)\b/i, (word) => word.toUpperCase());

/** @param {string[]} values @returns {Choice[]} */
const choicesOf = (values) => values.map((value) => [value, labelFor(value)]);

/**
 * Each form that a value may take.
 * @param {Draft} draft
 * @param {Schema} schema
 * @returns {Schema[]}
 */
function formsOf(draft, schema) {
  const { definitions = {} } = draft.start.catalogue.schema;
  if (schema.$ref) return formsOf(draft, definitions[schema.$ref.replace("#/definitions/", "")]);
  return schema.anyOf ? schema.anyOf.flatMap((each) => formsOf(draft, each)) : [schema];
}

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Schema} schema
 */
function controlFor(draft, path, schema) {
  const label = labelFor(String(path[path.length - 1]));
  const forms = formsOf(draft, schema);
  const types = forms.flatMap((form) => form.type || []);
  const help = schema.description || forms[0].description;
  const items = forms[0].items && formsOf(draft, forms[0].items)[0].enum;
  const words = types.includes("boolean") && !types.includes("string") ? ["true", "false"] : schema.enum;
  if (words) return choice(draft, path, label, [["", "As usual"], ...choicesOf(words).map(yesOrNo)], { help });
  if (items) return several(draft, path, label, choicesOf(items), { help });
  if (types.every((type) => type === "object") && !forms[0].enum)
    return text(draft, path, label, { help, isLocked: true });
  const extras = { help, isList: types.includes("array"), lines: /paragraphs/.test(help || "") ? 3 : 0 };
  const endings = extras.lines > 0 ? ".md,.txt" : path[path.length - 2] === "fonts" ? FONTS : undefined;
  return endings ? file(draft, path, label, endings, extras) : text(draft, path, label, extras);
}

/** @param {Choice} given @returns {Choice} */
const yesOrNo = ([value, words]) => [value, value === "true" ? "Yes" : value === "false" ? "No" : words];

/**
 * @param {Draft} draft
 * @param {Path} path
 * @param {Schema} schema
 * @param {(path: Path) => boolean} isLeftOut
 * @returns {Control}
 */
export function rarerKeys(draft, path, schema, isLeftOut) {
  const { properties = {} } = formsOf(draft, schema).find((form) => form.properties) || {};
  const plain = [];
  const chapters = [];
  for (const [key, each] of Object.entries(properties)) {
    const below = [...path, key];
    const isForeign = each["x-for"] && !each["x-for"].includes(templateOf(draft));
    if (isForeign || (key === "color" && draft.get(below) === undefined)) continue;
    const hasKeys = formsOf(draft, each).some((form) => form.properties);
    // Where a word or a switch will do for a mapping, its keys show once it is one.
    const isOpened = hasKeys && (each.type === "object" || isMap(draft.get(below)));
    if (isOpened) {
      const inner = rarerKeys(draft, below, each, isLeftOut);
      if (inner.node.childElementCount > 0) chapters.push(chapter(labelFor(key), inner));
    } else if (!isLeftOut(below)) {
      plain.push(controlFor(draft, below, each));
    }
  }
  return stack(...plain, ...chapters);
}

/**
 * Whether the controls have a field for a path.
 * @param {...Control} controls
 */
export function placedIn(...controls) {
  for (const control of controls) control.sync();
  const paths = controls.flatMap(({ node }) => [...node.querySelectorAll("[data-path]")].map((each) => each.getAttribute("data-path")));
  return (/** @type {Path} */ path) => paths.includes(JSON.stringify(path));
}
