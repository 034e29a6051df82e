// A layer is a mapping of changes: an entry of `issues`, an edition, or one edition of some issues.
import { entriesOf, isMap, itemsOf, valueAt, wordAt, wordsOf } from "./tree.js";

const MOST_ISSUES = 200;

/** @param {Value} tree @returns {Path[]} */
export function layersOf(tree) {
  const ofIssues = itemsOf(valueAt(tree, ["issues"])).flatMap((entry, i) => isMap(entry) ? [["issues", i]] : []);
  const editionsIn = (/** @type {Path} */ layer) => entriesOf(valueAt(tree, [...layer, "editions"])).map(([name]) => [...layer, "editions", name]);
  return [...ofIssues, ...[[], ...ofIssues].flatMap(editionsIn)];
}

/**
 * "1..3, spring" gives 1, 2, 3 and spring.
 * @param {Value | undefined} value
 */
export const labelsIn = (value) => wordsOf(value).flatMap((word) => {
  const [, first, last] = /^(\d+)\s*(?:\.\.+|…| – | to )\s*(\d+)$/.exec(word) || [];
  if (!first) return [word];
  return Array.from({ length: Math.min(Number(last) - Number(first) + 1, MOST_ISSUES + 1) }, (_, i) => String(Number(first) + i).padStart(first.length, "0"));
});

/**
 * The reverse, with runs of numbers as ranges.
 * @param {string[]} labels
 */
export function rangesOf(labels) {
  /** @type {string[][]} */
  const runs = [];
  labels.forEach((label, i) => {
    if (i > 0 && Number(label) === Number(labels[i - 1]) + 1) runs[runs.length - 1][1] = label;
    else runs.push([label]);
  });
  return runs.map((run) => run.join(".."));
}

/**
 * Ranges as people type them, such as 4-6, in the spec's own form. Years, as in 2027-01, are left alone.
 * @param {string} typed
 */
export const asRanges = (typed) => typed.replace(/(^|[\s,])(\d{1,3})\s*(?:[-–—]|\.\.+|to|tot|t\/m|bis|a|à)\s*(\d{1,3})(?=$|[\s,])/gi, "$1$2..$3");

/** @param {Value} tree */
export const issuesOf = (tree) => [...new Set(itemsOf(valueAt(tree, ["issues"])).flatMap((entry) => labelsIn(isMap(entry) ? valueAt(entry, ["issue"]) : entry)))];

/** @param {Value} entry */
export const whichOf = (entry) => wordsOf(valueAt(entry, ["issue"])).join(", ");

/**
 * The name by which a layer points to a section or a group.
 * @param {Value | undefined} item
 */
export const handleOf = (item) => ["id", "title", "name", "kind"].map((key) => wordAt(item, [key])).find(Boolean) || "";

/**
 * Which layer a path of the tree lies in, and which control it is there.
 * @param {Value} tree
 * @param {Path} path
 * @returns {{scope: Scope, path: Path}}
 */
export function placeInForm(tree, path) {
  const inIssue = path[0] === "issues" && path.length > 2 && path[2] !== "issue";
  const below = path.slice(inIssue ? 2 : 0);
  const inEdition = below[0] === "editions" && below.length > 2 && !["issues", "only"].includes(String(below[2]));
  /** @type {Path} */
  const own = [];
  for (const step of below.slice(inEdition ? 2 : 0)) {
    const list = valueAt(tree, own);
    const index = Array.isArray(list) && typeof step === "string" ? list.findIndex((item) => ["id", "title", "name", "kind"].some((key) => wordAt(item, [key]) === step)) : -1;
    own.push(index >= 0 ? index : step === "color" ? "colour" : step);
  }
  return { scope: { issue: inIssue ? whichOf(valueAt(tree, path.slice(0, 2)) || null) : "", edition: inEdition ? String(below[1]) : "" }, path: own };
}
