// A class list in a file: which of its sheets and columns to read, and in what encoding.
import { answeringFor, field, fixed, row, stack } from "./controls.js";
import { button, el, offer } from "./dom.js";
import { call } from "./server.js";
import { isMap, itemsOf } from "./tree.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @type {Choice[]} */
const ENCODINGS = [["", "UTF-8, as is usual"], ["windows-1252", "Western European (Windows)"], ["macintosh", "Western European (older Macs)"],
  ["windows-1250", "Central European"], ["windows-1257", "Baltic"], ["windows-1251", "Cyrillic"], ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"], ["windows-1255", "Hebrew"], ["windows-1256", "Arabic"], ["gbk", "Chinese (simplified)"],
  ["big5", "Chinese (traditional)"], ["shift_jis", "Japanese"], ["windows-949", "Korean"], ["utf-16le", "UTF-16"]];
const NAME_PARTS = ["Name, or first name", "Followed by", "Then by", "And last by"];

/** @param {Draft} draft @param {Path} path */
export function listFileAt(draft, path) {
  return draft.word([...path, "file"]) || draft.word(path).replace(/^[\d\s]*$/, "");
}

/**
 * Without a known header, the choice also says what the first row is: a heading makes it a header, and a number a pupil.
 * @param {ListChoices} list
 * @returns {Choice[]}
 */
function columnsOf({ columns, hasHeader }) {
  /** @param {string} cell */
  const isHeading = (cell) => !/^\d*$/.test(cell) && columns.indexOf(cell) === columns.lastIndexOf(cell);
  /** @param {(cell: string, number: string) => Choice} choiceFor */
  const each = (choiceFor) => columns.flatMap((cell, i) => cell ? [choiceFor(cell, String(i + 1))] : []);
  if (hasHeader) return each((cell, number) => isHeading(cell) ? [cell, cell] : [number, `${cell} (column ${number})`]);
  return [...each((cell, number) => [number, `Column ${number}, from “${cell}” on`]),
    ...each((cell) => [cell, `Under the heading “${cell}”`]).filter(([cell]) => isHeading(cell))];
}

/** @param {Path} path @param {string} label @param {(value: string) => void} onChange @param {string} [help] */
function menu(path, label, onChange, help) {
  const select = el("select");
  select.addEventListener("change", () => onChange(select.value));
  const node = field(path, label, select, { help });
  return { node, select, sync() {},
    /**
     * A value that is none of the choices is shown as one more.
     * @param {boolean} isNeeded @param {Choice[]} choices @param {string} value
     */
    show(isNeeded, choices, value) {
      node.hidden = !isNeeded && !value;
      offer(select, choices.some(([each]) => each === value) ? choices : [...choices, [value, value]], value);
    } };
}

/** @param {Draft} draft @param {Path} path @returns {Control} */
export function classList(draft, path) {
  /** @param {string} key */
  const word = (key) => draft.word([...path, key]);
  /** @param {string} key @param {Value | undefined} value */
  function set(key, value) {
    if (isMap(draft.get(path))) draft.set([...path, key], value || undefined);
    else if (value) draft.set(path, { file: listFileAt(draft, path), [key]: value });
  }
  const sheet = menu([...path, "sheet"], "Sheet", (value) => set("sheet", value));
  const encoding = menu([...path, "encoding"], "Encoding", (value) => set("encoding", value), "Check the accents in the names below.");
  const group = menu([...path, "group"], "Column of groups", (value) => set("group", value));
  const parts = NAME_PARTS.map((label, i) => menu([...path, "name", i], label, setName));
  function setName() {
    const chosen = parts.map(({ select }) => select.value);
    set("name", chosen[0] ? chosen.filter(Boolean) : undefined);
  }

  /** @type {ListChoices} */
  let list = { sheets: [], isText: false, columns: [], hasHeader: false };
  function show() {
    const columns = columnsOf(list);
    const name = itemsOf(draft.get([...path, "name"])).map(String);
    /** @type {Choice[]} */
    const sheets = list.sheets.map((each) => [each, each]);
    sheet.show(sheets.length > 1, [["", "Not chosen"], ...sheets], word("sheet"));
    encoding.show(list.isText && list.columns.length === 0, ENCODINGS, word("encoding"));
    group.show(columns.length > 1, [["", "As the headings say"], ...columns], word("group"));
    parts.forEach((part, i) => part.show(columns.length > 0 && i <= name.length,
      [["", i === 0 ? "As the headings say" : "Nothing"], ...columns], name[i] || ""));
  }
  let asked = "";
  /** @param {boolean} again The file may have been changed on the disk. */
  async function ask(again) {
    const details = { name: draft.name, file: listFileAt(draft, path), sheet: word("sheet"), encoding: word("encoding") };
    const question = JSON.stringify(details);
    if (question === asked && !again) return;
    asked = question;
    const answer = await call("class-list", details);
    if (question !== asked) return;
    list = answer;
    show();
  }

  const { node } = stack(
    fixed(answeringFor(path, el("div", { class: "field" }, el("div", { class: "line" },
      el("p", { class: "grows" }, "From ", el("strong", {}, listFileAt(draft, path))),
      button("Type names instead", () => draft.set(path, undefined)))))),
    sheet, encoding, row(parts[0], parts[1]), parts[2], parts[3], group);
  node.addEventListener("focusin", () => ask(true));
  return { node, sync() {
    show();
    ask(false);
  } };
}
