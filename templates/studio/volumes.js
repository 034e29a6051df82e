// The volumes of a series, or the weeks of a term: how many, what differs in each, and their locks.
import { answeringFor, buttonRow, changing, field, fieldSet, fixed, group, note, showUnlessTyping, stack, textInput } from "./controls.js";
import { button, confirmed, el, labelled } from "./dom.js";
import { asRanges, issuesOf, labelsIn, rangesOf, whichOf } from "./layers.js";
import { publish, stateName, unlock, withdraw } from "./locks.js";
import { line } from "./plain_fields.js";
import { stemOf } from "./publications.js";
import { entriesOf, isMap, itemsOf, valueAt, wordAt } from "./tree.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {import("./plain_fields.js").Builder} Builder */

const ISBN = ["imprint", "isbn"];

/**
 * Outside a series, the publication's own name.
 * @param {Settings} settings
 * @param {string} which One label, or a range.
 */
export function nameOfIssue({ draft, template }, which) {
  if (issuesOf(draft.tree).length === 0) return t("“{0}”", wordAt(draft.tree, ["title"]) || stemOf(draft.name));
  const shown = which.replace(/\.\./g, "–");
  if (labelsIn(which).length > 1) return template === "book" ? t("Volumes {0}", shown) : t("Weeks {0}", shown);
  return !/^\d/.test(which) ? which : template === "book" ? t("Volume {0}", shown) : t("Week {0}", shown);
}

/**
 * The labels of the controls that a layer changes.
 * @param {Settings} settings
 * @param {Value | undefined} layer
 * @param {Path} path
 * @returns {string[]}
 */
export function changesIn(settings, layer, path = []) {
  return [...new Set(entriesOf(layer).flatMap(([name, value]) => {
    const own = [...path, name === "color" ? "colour" : name];
    const key = settings.keyAt(own);
    if (!key || ["issue", "issues", "editions", "redraw", "isbn"].includes(name)) return [];
    const isByName = ["sections", "groups"].includes(key.type);
    const below = isByName ? entriesOf(value).flatMap(([, each]) => changesIn(settings, each, [...own, 0])) : changesIn(settings, value, own);
    return below.length > 0 || (isMap(value) && key.type === "mapping") ? below : [t(key.label)];
  }))];
}

/** @param {string[]} labels */
export const changesNote = (labels) => labels.length > 0 && note(t("Differs in: {0}", labels.join(", ")));

/**
 * A bare number says how many.
 * @param {string} typed
 */
function labelsTyped(typed) {
  if (/^\d{1,3}$/.test(typed)) return Number(typed) > 1 ? labelsIn(`1..${Number(typed)}`) : [];
  return [...new Set(labelsIn(asRanges(typed)))];
}

/**
 * Changes for volumes that are dropped wait under x-issues, and come back with them.
 * @param {Settings} settings
 * @param {string[]} labels
 */
function setIssues(settings, labels) {
  const isbn = settings.word(ISBN);
  const movesIsbn = isbn !== "" && labels.length > 1;
  const entries = [...itemsOf(settings.get(["x-issues"])), ...itemsOf(settings.get(["issues"])),
    ...movesIsbn ? [{ issue: labels[0], imprint: { isbn } }] : []].filter((entry) => entriesOf(entry).length > 1);
  /** @param {boolean} isKept @returns {Value[]} */
  const parted = (isKept) => entries.flatMap((entry) => {
    const own = labelsIn(whichOf(entry)).filter((label) => labels.includes(label) === isKept);
    return own.length > 0 ? [{ ...Object(entry), issue: rangesOf(own).join(", ") }] : [];
  });
  // A single book is volume 1, and has that volume's ISBN.
  const first = parted(false).find((entry) => labels.length === 0 && whichOf(entry) === "1" && entriesOf(entry).length === 2 && entriesOf(valueAt(entry, ["imprint"])).length === 1 && wordAt(entry, ISBN));
  const waiting = parted(false).filter((entry) => JSON.stringify(entry) !== JSON.stringify(first));
  const listed = [...rangesOf(labels), ...parted(true)];
  settings.setAll([ISBN, movesIsbn ? undefined : first ? wordAt(first, ISBN) : settings.get(ISBN)],
    [["x-issues"], waiting.length > 0 ? waiting : undefined], [["issues"], listed.length > 1 ? listed : listed[0]]);
}

/** @param {Settings} settings @param {Scope} scope @param {string} label @returns {Control} */
function isbnOf(settings, scope, label) {
  const own = settings.within(scope);
  const input = textInput((typed) => own.set(ISBN, typed || undefined), { name: ["isbn", scope.issue, scope.edition].filter(Boolean).join(".") });
  return { node: labelled(label, input), sync: () => showUnlessTyping(settings, input, wordAt(own.own(ISBN), [])) };
}

/** @type {Builder} */
export function isbn(settings, path, key) {
  const isShared = () => labelsIn(settings.scope.issue || issuesOf(settings.draft.tree)).length > 1 && !settings.word(path);
  return changing(isShared, () => !isShared() ? line(settings, path, key)
    : fixed(fieldSet(path, key, button(t("Type each volume's ISBN under Volumes"), () => settings.desk.goTo(["issues"]), { class: "link", name: "isbn.each" }))));
}

/**
 * @param {Settings} settings
 * @param {string} label Empty outside a series.
 */
function volumeCard(settings, label) {
  const { desk, draft } = settings;
  const what = () => nameOfIssue(settings, label);
  const wish = label ? { issue: label } : {};
  const entry = () => desk.entries.find(({ issue }) => label ? Number(issue) === Number(label) || issue === label : issue !== "");
  const changes = () => itemsOf(draft.get(["issues"])).filter((each) => labelsIn(whichOf(each)).includes(label)).flatMap((each) => changesIn(settings, each));
  /** @param {boolean} isWanted @param {string} name @param {string} words @param {() => unknown} action */
  const offer = (isWanted, name, words, action) => isWanted && button(words, action, { class: "link", name: `volume.${label || 1}.${name}`, "aria-label": `${words} (${what()})` });
  const head = changing(() => [entry(), changes(), what()], () => {
    const { state = "", key = "" } = entry() || {};
    return fixed(el("div", {}, el("div", { class: "line" }, el("strong", { class: "grows" }, what()), el("span", { class: `state ${state}` }, stateName(entry()))),
      changesNote([...new Set(changes())]), el("div", { class: "links" },
        offer(label !== "", "edit", t("Change only this one"), () => desk.edit({ issue: label, edition: "" })),
        offer(label !== "", "make", t("Make its files"), () => desk.make(wish)),
        offer(state !== "published", "publish", t("Publish…"), () => publish(settings, what(), wish)),
        offer(state === "published", "unlock", t("Unlock…"), () => unlock(settings, what(), { key })),
        offer(state === "published", "withdraw", t("Withdraw…"), () => withdraw(settings, what(), wish)))));
  });
  const editions = entriesOf(draft.get(["editions"])).filter(([, each]) => valueAt(each, ["issues"]) === undefined || labelsIn(valueAt(each, ["issues"])).includes(label));
  const isbns = label === "" || settings.template !== "book" ? [] : [isbnOf(settings, { issue: label, edition: "" }, t("ISBN")),
    ...editions.map(([edition]) => isbnOf(settings, { issue: label, edition }, t("ISBN of “{0}”", edition)))];
  const card = group(el("div", { class: "card stack padded" }), [head, ...isbns]);
  card.node.addEventListener("click", () => label && desk.look({ issue: label }));
  return card;
}

/** @param {Settings} settings */
function changeSeveral(settings) {
  const [key] = settings.keysUnder("issues.*");
  const ask = async () => {
    const input = textInput(() => {}, { name: "issues.which", placeholder: "4-6" });
    if (!await confirmed(t("Change several at once"), el("div", {}, labelled(t(key.label), input), note(t(key.help))), t("Go on"))) return;
    const labels = labelsIn(asRanges(input.value)).filter((label) => issuesOf(settings.draft.tree).includes(label));
    if (labels.length > 0) settings.desk.edit({ issue: rangesOf(labels).join(", "), edition: "" });
  };
  return fixed(answeringFor(["issues", "*"], buttonRow(button(t("Change several at once…"), ask, { name: "issues.several" })), key));
}

/** @type {Builder} */
export function volumes(settings, path, key) {
  const labels = () => issuesOf(settings.draft.tree);
  // "4-" is on its way to being a range.
  const input = textInput((typed) => /\d\s*([-–.]+|to?)$/.test(typed) || (typed && /^\d+\D+\d+$/.test(typed) && labelsTyped(typed).length === 0) || setIssues(settings, labelsTyped(typed)));
  const count = { node: field(path, key, input), sync() {
    const [first, ...others] = rangesOf(labels());
    const isCount = others.length === 0 && /^1\.\./.test(first);
    input.placeholder = t(key.otherwise);
    showUnlessTyping(settings, input, isCount ? String(labels().length) : /^\d{1,3}$/.test(first) && others.length === 0 ? `${first}-${first}` : rangesOf(labels()).join(", ").replace(/\.\./g, "-"));
  } };
  const shape = () => [labels(), entriesOf(settings.get(["editions"])).map(([name, each]) => [name, valueAt(each, ["issues"])])];
  return stack(count, changing(shape, () => stack(labels().length > 2 && changeSeveral(settings),
    ...(labels().length > 0 ? labels() : [""]).map((label) => volumeCard(settings, label)))));
}
