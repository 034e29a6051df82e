import { digitsIn } from "./puzzle.js";

/** @typedef {import("./sight.js").Sight} Sight */

/**
 * A digit that takes no more than a look, in whatever order the player found the others. The
 * plainest comes first, and one that rests on notes last.
 * @param {Sight} sight
 * @returns {Advice | undefined}
 */
export function singleIn(sight) {
  const { puzzle, unseen, options } = sight;
  /** @type {(key: string, cell: number, digit: number, group: Group | undefined, reasons: number[]) => Advice} */
  const placing = (key, cell, digit, group, reasons) => {
    const text = sight.tell(key, { group, cells: [cell], digits: 1 << digit });
    return sight.placing([text], cell, digit, { cells: reasons, around: group ? group.cells : [], digits: 1 << digit, grid: group && group.grid });
  };

  /** @type {(cell: number, digit: number) => number[]} The first square with that digit that the cell sees. */
  const blocking = (cell, digit) => puzzle.peers[cell].filter((peer) => sight.digits[peer] === digit).slice(0, 1);

  /** @type {(key: string, groups: Group[]) => Advice | undefined} */
  const lastIn = (key, groups) => {
    for (const group of groups) {
      const empty = sight.emptyOf(group.cells);
      if (empty.length !== 1) continue;
      const fits = digitsIn(unseen[empty[0]]).filter((digit) => puzzle.meets(group, group.cells.map((cell) => sight.digits[cell] || digit)));
      if (fits.length === 1) return placing(key, empty[0], fits[0], group, group.cells);
    }
    return undefined;
  };

  /** @type {(key: string, could: Digits[]) => Advice | undefined} */
  const onlyPlace = (key, could) => {
    // Boxes come after the lines, and are easier to take in.
    for (const house of [...puzzle.houses].reverse()) {
      for (const digit of puzzle.allDigits) {
        const places = house.cells.filter((cell) => (could[cell] >> digit) & 1);
        if (places.length === 1) return placing(key, places[0], digit, house, sight.emptyOf(house.cells).flatMap((cell) => blocking(cell, digit)));
      }
    }
    return undefined;
  };

  /** @type {(key: string, could: Digits[]) => Advice | undefined} */
  const onlyDigit = (key, could) => {
    const cell = puzzle.cells.find((each) => digitsIn(could[each]).length === 1);
    return cell === undefined ? undefined : placing(key, cell, digitsIn(could[cell])[0], undefined, could === unseen ? puzzle.allDigits.flatMap((digit) => blocking(cell, digit)) : []);
  };

  return (
    lastIn("step.single_cage", puzzle.sums.filter((group) => group.cells.length === 1)) ||
    lastIn("step.last_cell", puzzle.houses) ||
    onlyPlace("step.hidden_single", unseen) ||
    lastIn("play.completes", puzzle.sums) ||
    onlyDigit("play.only_digit", unseen) ||
    onlyDigit("step.naked_single_noted", options) ||
    onlyPlace("step.hidden_single_by_notes", options)
  );
}
