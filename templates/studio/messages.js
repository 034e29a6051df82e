// The program's messages in the studio's words. There, [page.height] stands for that key's control,
// and {volume} for a volume or a week.
import { dayName, lookUp, t } from "./words.js";

/** @typedef {string | {control: string}} Piece */

/** @type {{volume: string, labelOf: (key: string) => string}} The editor sets these for its spec. */
export const context = { volume: "", labelOf: (key) => key };

/**
 * The program's own fields, such as {:.0f}, get their numbers.
 * @param {string} pattern
 */
function numbered(pattern) {
  let next = 0;
  return pattern.replace(/\{\{|\}\}|\{(\d*(:[^}]*)?)\}/g, (found, field) => field === undefined ? found[0] : `{${next++}}`);
}

/**
 * Nothing for one that only makes sense beside the YAML, unless that is where it stands.
 * @param {Message} message
 * @param {boolean} isBesideYaml
 * @returns {Piece[] | undefined}
 */
export function piecesOf(message, isBesideYaml = false) {
  if (message === null) return [];
  if (typeof message === "string") return [/^\d{4}-\d\d-\d\d$/.test(message) && !isNaN(Date.parse(message)) ? dayName(message) : message];
  if ("key" in message) return [isBesideYaml ? message.key : t("“{0}”", context.labelOf(message.key))];
  const own = lookUp(message.pattern);
  if (own === false && !isBesideYaml) return undefined;
  const wording = typeof own === "string" ? own : numbered(message.pattern);
  const pieces = wording.split(typeof own === "string" ? /(\{\d+\}|\{volume\}|\[[a-z_.]+\])/ : /(\{\d+\})/).map((piece, i) =>
    i % 2 === 0 ? [piece] : piece === "{volume}" ? [context.volume] : piece[0] === "[" ? [{ control: piece.slice(1, -1) }]
      : piecesOf(message.parts[Number(piece.slice(1, -1))] || "", isBesideYaml));
  return pieces.includes(undefined) ? undefined : /** @type {Piece[][]} */ (pieces).flat().filter(Boolean);
}

/** @param {Message} message */
export const wordsFor = (message) => (piecesOf(message) || [])
  .map((piece) => typeof piece === "string" ? piece : t("“{0}”", context.labelOf(piece.control))).join("");
