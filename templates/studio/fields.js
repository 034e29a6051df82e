// The control for each type of key. A new key of a known type needs nothing here.
import { calendar } from "./calendar.js";
import { fieldSet, fixed } from "./controls.js";
import { difficulty } from "./difficulty.js";
import { looksByDate } from "./dated_looks.js";
import { holidays, runOfDates, specials, weekdays } from "./days.js";
import { button } from "./dom.js";
import { editions } from "./editions.js";
import { colours, filePath, font, fonts, page, picture, pictureFiles, puzzleFiles, shelf, symbols } from "./file_fields.js";
import { groups } from "./groups.js";
import { grid, kind } from "./kinds.js";
import { largePrint, length, pageSize } from "./lengths.js";
import { phrases } from "./phrases.js";
import { choice, choices, columns, date, flag, label, line, numbers, prose, range, share, whole } from "./plain_fields.js";
import { pupils } from "./pupils.js";
import { replaced } from "./redraw.js";
import { pages, sections, tiles } from "./sections.js";
import { earlierSolutions, tilePicture, tileSize } from "./tiles.js";
import { isbn, volumes } from "./volumes.js";
import { namedOrOwnPicture, wordLists } from "./word_fields.js";
import { t } from "./words.js";

/** @typedef {import("./settings.js").Settings} Settings */
/** @typedef {import("./plain_fields.js").Builder} Builder */

/** @returns {Record<string, Builder>} */
const builders = () => ({
  text: line, whole, decimal: line, per_page: line, seed: line, share, range, columns, label, prose, date,
  flag, switched: flag, choice, choices, numbers, shelf, length, page_size: pageSize, large_print: largePrint,
  picture, font, fonts, path: filePath, puzzle_files: puzzleFiles, picture_files: pictureFiles, symbols, colours, page, pages,
  word_lists: wordLists, outline: namedOrOwnPicture, pictures: namedOrOwnPicture,
  kind, grid, level: difficulty, sections, specials, dates: calendar, holidays, weekdays,
  pupils, groups, issues: volumes, editions, redraw: replaced, phrases,
  tiles, tile_size: tileSize, solutions: earlierSolutions, by_date: looksByDate,
});

/** These hold for the whole series. */
const NOT_OF_ONE_VOLUME = ["template", "archive", "issue", "redraw"];

/**
 * Nothing for a key that the scope cannot change.
 * @param {Settings} settings
 * @param {Path} path
 * @param {Key | undefined} key
 * @returns {Control | false}
 */
export function controlFor(settings, path, key = settings.keyAt(path)) {
  if (!key || key.type === "mapping") return false;
  if (["issues", "editions", "pupils"].includes(key.type) && path.length === 1) return builders()[key.type](settings.within({}), path, key);
  const choosesPuzzles = key.choosesPuzzles || path[0] === "archive";
  if (settings.scope.edition && choosesPuzzles && (key.type !== "dates" || path.length > 1)) return false;
  if (settings.isNarrowed && (NOT_OF_ONE_VOLUME.includes(String(path[0])) || key.name === "id")) return false;
  // An older spec may name its paper here too.
  if (path.join(".") === "cover.paper" && settings.get(path) === undefined)
    return fixed(fieldSet(path, key, button(t("Choose it under Printing"), () => settings.desk.goTo(["paper"]), { class: "link", name: "paper.there" })));
  if (key.type === "dates" && path.length > 1) return runOfDates(settings, path, key);
  if (key.name === "picture" && key.type === "picture") return tilePicture(settings, path, key);
  return (key.name === "isbn" ? isbn : builders()[key.type])(settings, path, key);
}
