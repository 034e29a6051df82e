// A problem in words, with links to the controls that it names.
import { button, capitalised, el } from "./dom.js";
import { context, piecesOf } from "./messages.js";
import { t } from "./words.js";

/**
 * @param {import("./messages.js").Piece[]} pieces
 * @param {((key: string) => void) | undefined} visit
 */
function sentence(pieces, visit) {
  const nodes = pieces.map((piece, i) => {
    if (typeof piece === "string") return i === 0 ? capitalised(piece) : piece;
    const label = context.labelOf(piece.control);
    return visit ? button(label, () => visit(piece.control), { class: "link inline" }) : t("“{0}”", label);
  });
  const last = nodes[nodes.length - 1];
  return nodes.length === 0 || (typeof last === "string" && /[.?!:]$/.test(last)) ? nodes : [...nodes, "."];
}

/** @param {Pick<Problem, "what"> & Partial<Problem>} problem */
export const isAboutYaml = ({ what }) => piecesOf(what) === undefined;

/**
 * @param {Pick<Problem, "what" | "hint"> & Partial<Problem>} problem
 * @param {{where?: string, isBesideYaml?: boolean, visit?: (key: string) => void, buttons?: HTMLElement[]}} how
 */
export function problemNote({ isError = true, what, hint, items = [], line, text = "" }, { where = "", isBesideYaml = false, visit, buttons = [] } = {}) {
  const words = piecesOf(what, isBesideYaml);
  const advice = (words && piecesOf(hint, isBesideYaml)) || [];
  const inGeneral = line ? t("line {0} of this publication's file has something that bookgen cannot read", line) : text;
  return el("div", { class: isError ? "problem error" : "problem warning" },
    el("p", {}, where && el("strong", {}, `${where}: `), ...sentence(words || [inGeneral], visit), items.length > 0 && ` ${items.join(", ")}`),
    advice.length > 0 && el("p", { class: "hint" }, ...sentence(advice, visit)),
    buttons.length > 0 && el("div", { class: "line wrapping fixes" }, ...buttons));
}
