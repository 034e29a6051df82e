// A solved puzzle's result, to pass on. It has nothing of the answer, and nothing of whose sheet it is.
import { byId, edition, say } from "./words.js";

/**
 * @param {Entry} entry
 * @param {string} finish How long it took, in words.
 * @param {number | undefined} hints
 * @param {string} streak
 */
export function resultOf(entry, finish, hints, streak) {
  const band = entry.band_name && `${entry.band_name} ${"●".repeat(entry.band + 1).padEnd(5, "○")}`;
  const help = hints === undefined || !(entry.solution || entry.answer || entry.hints) ? "" : hints === 0 ? say("play.no_hints") : say("play.hints_taken", { need: hints }, hints);
  // An address on a disk would be of no use to others, and might hold the player's name.
  const isPublic = location.protocol.startsWith("http") && !entry.sheet;
  const address = isPublic ? `${location.origin}${location.pathname}${edition.puzzles.length > 1 ? `#${entry.id}` : ""}` : "";
  return [document.title, band ? `${entry.name} · ${band}` : entry.name, `${finish} ${help}`.trim(), streak, address].filter(Boolean).join("\n");
}

/**
 * It is shown too, and is selected there where the browser will not copy it.
 * @param {string} result
 * @param {(message: string) => void} tell
 */
export async function copyResult(result, tell) {
  try {
    await navigator.clipboard.writeText(result);
    tell(`${say("play.copied")}\n${result}`);
  } catch (error) {
    const lead = `${say("play.copy_this")}\n`;
    tell(lead + result);
    const [selection, text] = [getSelection(), byId("message").firstChild];
    if (selection && text) selection.setBaseAndExtent(text, lead.length, byId("message"), byId("message").childNodes.length);
  }
}
