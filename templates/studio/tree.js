// Reading a spec's tree. Keys match in any letter case.

/** @param {Value | undefined} value @returns {value is {[key: string]: Value}} */
export const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {Value | undefined} tree
 * @param {Path} path
 * @returns {Value | undefined}
 */
export function valueAt(tree, [step, ...rest]) {
  if (step === undefined) return tree;
  if (typeof step === "number") return Array.isArray(tree) ? valueAt(tree[step], rest) : undefined;
  const entry = isMap(tree) && Object.entries(tree).find(([key]) => key.toLowerCase() === step.toLowerCase());
  return entry ? valueAt(entry[1], rest) : undefined;
}

/** @param {Path} path @param {Path} start */
export const startsWith = (path, start) =>
  start.every((step, i) => String(step).toLowerCase() === String(path[i]).toLowerCase());

/** @param {Path} a @param {Path} b */
export const isSamePath = (a, b) => a.length === b.length && startsWith(a, b);

/**
 * Anything else counts as a list of one.
 * @param {Value | undefined} value
 */
export const itemsOf = (value) => Array.isArray(value) ? value : value === undefined || value === null ? [] : [value];

/**
 * "a, b" counts as two.
 * @param {Value | undefined} value
 */
export const wordsOf = (value) => itemsOf(value).flatMap((item) => typeof item === "string" ? item.split(",") : [])
  .map((word) => word.trim()).filter(Boolean);

/** @param {Value | undefined} value */
export const isOn = (value) => isMap(value) || (typeof value === "string" && !/^(false|no|off|n|0)$/i.test(value));

/**
 * What a tile is, unless it is puzzles.
 * @param {Value | undefined} item
 */
export const sortOfTile = (item) => !["kind", "from", "mix", "compose"].some((key) => valueAt(item, [key]) !== undefined) &&
  ["text", "picture", "space", "solutions"].find((key) => valueAt(item, [key]) !== undefined);

/** @param {Value | undefined} value */
export const entriesOf = (value) => isMap(value) ? Object.entries(value) : [];

/**
 * Empty for anything but text.
 * @param {Value | undefined} tree
 * @param {Path} path
 */
export function wordAt(tree, path) {
  const value = valueAt(tree, path);
  return typeof value === "string" ? value : "";
}

/**
 * A copy, as the server will make it, but for the mappings that it prunes.
 * @param {Value | undefined} tree
 * @param {Edit} edit
 * @returns {Value}
 */
export function withEdit(tree, edit) {
  const [step, ...rest] = edit.path;
  const old = valueAt(tree, [step]);
  if (old === undefined && edit.value === undefined) return tree === undefined ? null : tree;
  const value = rest.length > 0 ? withEdit(old, { ...edit, path: rest }) : edit.value;
  if (typeof step === "number") {
    const items = Array.isArray(tree) ? [...tree] : [];
    if (edit.swap && rest.length === 0) items.splice(step, 2, items[step + 1], items[step]);
    else items.splice(step, 1, ...value === undefined ? [] : [value]);
    return items;
  }
  const others = entriesOf(tree).filter(([key]) => key.toLowerCase() !== step.toLowerCase());
  if (edit.key && rest.length === 0) return Object.fromEntries([...others, [edit.key, old || null]]);
  return value === undefined ? Object.fromEntries(others) : { ...Object.fromEntries(entriesOf(tree)), [step]: value };
}
