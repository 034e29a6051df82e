// Reading a class from a file or from pasted text. Where it can be read in several ways, the teacher
// sees the names under each, and picks.
import { checkbox, menu } from "./controls.js";
import { button, el, labelled, offer, picked, showDialog } from "./dom.js";
import { t } from "./words.js";

const NAMES_IN_A_SAMPLE = 5;

/** @param {string[]} lines */
const sample = (lines) => el("span", { class: "sample" }, [...lines.slice(0, NAMES_IN_A_SAMPLE), ...lines.length > NAMES_IN_A_SAMPLE ? ["…"] : []].join("\n"));

/** @param {ListSource[]} sources */
const askForSource = (sources) => picked(sources[0].sheet ? t("Which sheet has the class?") : t("In which of these are the names spelt right?"),
  sources.map((source) => ({ value: source, name: `source.${source.sheet || source.encoding}`,
    content: [source.sheet !== undefined && el("strong", {}, source.sheet), sample(source.lines || [])] })));

/**
 * Each column of words alone, and each two that stand side by side, in both orders.
 * @param {string[][]} rows
 */
function waysToRead(rows) {
  const width = Math.max(...rows.map((row) => row.length));
  const isOfWords = (/** @type {number} */ column) => rows.filter((row) => /\p{L}/u.test(row[column] || "") && !/[\d@]/.test(row[column])).length * 2 >= rows.length;
  const all = Array.from({ length: width }, (_, column) => column);
  const columns = (all.some(isOfWords) ? all.filter(isOfWords) : all).slice(0, 6);
  const pairs = columns.slice(1).flatMap((column, i) => [[columns[i], column], [column, columns[i]]]);
  return { all, ways: [...pairs, ...columns.map((column) => [column])] };
}

/**
 * @param {ListReadings} list
 * @returns {Promise<Pupil[] | undefined>}
 */
function askForColumns({ rows, hasHeader }) {
  const { all, ways } = waysToRead(rows);
  const isOdd = (/** @type {string[]} */ row) => /[\d:]/.test(row.join(""));
  return new Promise((resolve) => {
    const heading = checkbox(show, { name: "columns.heading", checked: hasHeader || (isOdd(rows[0]) && !rows.slice(1).every(isOdd)) });
    const groups = menu(show, { name: "columns.group" });
    const cards = el("div", { class: "choices" });
    /** @param {number[]} way */
    const pupilsBy = (way) => rows.slice(heading.checked ? 1 : 0).map((row) =>
      ({ name: way.map((column) => row[column] || "").join(" ").trim(), group: (groups.value && row[Number(groups.value)]) || "" })).filter(({ name }) => name);
    function show() {
      offer(groups, [["", t("None")], ...all.map((column) => /** @type {Choice} */ ([String(column), rows.slice(0, 3).map((row) => row[column] || "").join(", ")]))], groups.value);
      cards.replaceChildren(...ways.map((way) => button(el("span", {}, sample(pupilsBy(way).map(({ name }) => name))), () => {
        resolve(pupilsBy(way));
        dialog.close();
      }, { name: `columns.${way.map((column) => column + 1).join("+")}` })));
    }
    show();
    const dialog = showDialog(t("Which of these shows your pupils' names?"), el("label", { class: "tick" }, heading, t("The first row is a heading: {0}", rows[0].join(", "))),
      all.length > 1 && labelled(t("Column of groups"), groups), cards, el("p", { class: "quiet" }, t("You can correct or remove any row afterwards.")),
      el("div", { class: "actions" }, button(t("Cancel"), () => dialog.close(), { name: "no" })));
    dialog.addEventListener("close", () => resolve(undefined));
  });
}

/**
 * Gives its pupils, and words on what was left out. Nothing where the teacher gives up.
 * @param {(source: ListSource) => Promise<ListReadings>} read
 */
export async function askForClass(read) {
  let list = await read({});
  if (list.sources.length > 0) {
    const source = await askForSource(list.sources);
    if (!source) return undefined;
    list = await read(source);
  }
  const pupils = list.pupils || await askForColumns(list);
  const left = [list.leftOut.length > 0 && t("Left out, as they are not pupils: {0}.", list.leftOut.join("; ")),
    list.hiddenRows > 0 && t("Rows that the spreadsheet hides are left out.")];
  if (!pupils) return undefined;
  // A group that everyone is in is the class itself.
  const hasGroups = pupils.some(({ group }) => group !== pupils[0].group);
  return { pupils: pupils.map(({ name, group }) => ({ name, group: hasGroups ? group : "" })), remark: left.filter(Boolean).join(" ") };
}
