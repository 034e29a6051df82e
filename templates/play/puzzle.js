import { allOf, phrase, semicolons } from "./words.js";

/** @param {Digits} digits */
export function digitsIn(digits) {
  const list = [];
  for (let digit = 1; digits >> digit > 0; digit++) {
    if ((digits >> digit) & 1) list.push(digit);
  }
  return list;
}

/** @param {Digits[]} sets */
export function unionOf(sets) {
  return sets.reduce((all, each) => all | each, 0);
}

/**
 * How many are seen from the line's first end, and from its last.
 * @param {number[]} heights
 */
export function towersSeen(heights) {
  return [heights, [...heights].reverse()].map((line) => line.filter((height, i) => height > Math.max(0, ...line.slice(0, i))).length);
}

/** A puzzle's shape and rules. */
export class Puzzle {
  /** @param {Entry} entry */
  constructor(entry) {
    this.entry = entry;
    /** @type {Group[][]} */
    this.groupsAt = entry.givens.map(() => []);
    for (const group of entry.groups) {
      for (const cell of group.cells) this.groupsAt[cell].push(group);
    }
    this.cells = entry.givens.map((_, cell) => cell).filter((cell) => this.groupsAt[cell].length > 0);
    this.allDigits = Array.from({ length: entry.digits }, (_, i) => i + 1);
    this.houses = entry.groups.filter((group) => ["row", "column", "box", "region", "shaded"].includes(group.shape));
    this.sums = entry.groups.filter((group) => ["cage", "sum_cage", "run"].includes(group.shape));
    /** The groups that have a clue of their own. */
    this.clues = entry.groups.filter((group) => !this.houses.includes(group) && group.shape !== "block");
    /** For each cell, the others that may not hold the same digit. */
    this.peers = this.groupsAt.map((groups, cell) => {
      const cells = groups.filter((group) => group.shape !== "cage").flatMap((group) => group.cells);
      return [...new Set(cells)].filter((other) => other !== cell);
    });
  }

  /**
   * Counted from 1 within its grid, as a reader would.
   * @param {number} cell
   * @param {number} [home] The grid to count in, if the cell is in that one.
   */
  place(cell, home = 0) {
    const { cols, digits, border, grids } = this.entry;
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    const isIn = (/** @type {number} */ offset) => offset >= 0 && offset < digits;
    const grid = [home, ...grids.keys()].find((each) => grids[each] && isIn(row - grids[each][0]) && isIn(col - grids[each][1]));
    const [top, left, words] = grid === undefined ? [border, border, "{cell}"] : grids[grid];
    return { row: row - top + 1, column: col - left + 1, grid: grid || 0, words };
  }

  /**
   * "row 2, columns 3 and 5"
   * @param {number[]} cells
   * @param {number} [home]
   * @param {boolean} [isHomeNamed] That grid then goes without saying, if all are in it.
   */
  name(cells, home, isHomeNamed) {
    const places = [...cells].sort((a, b) => a - b).map((cell) => this.place(cell, home));
    return semicolons([...new Set(places.map((place) => place.words))].map((words) => {
      const there = places.filter((place) => place.words === words);
      const linesBy = (/** @type {"row" | "column"} */ line) => [...new Set(there.map((place) => place[line]))].sort((a, b) => a - b);
      const [line, across] = /** @type {("row" | "column")[]} */ (linesBy("row").length <= linesBy("column").length ? ["row", "column"] : ["column", "row"]);
      return (isHomeNamed && places.every((place) => place.grid === home) ? "{cell}" : words).replace("{cell}", semicolons(linesBy(line).map((number) => {
        const numbers = there.filter((place) => place[line] === number).map((place) => String(place[across]));
        return phrase(`name.cells_in_${line}`, { line: number, places: allOf(numbers) }, numbers.length);
      })));
    }));
  }

  /**
   * The cage, runs, signs or views that the cell is in, or else its houses other than lines.
   * @param {number} cell
   */
  cluesAt(cell) {
    const groups = this.groupsAt[cell].filter((group) => !["row", "column", "block"].includes(group.shape));
    const clues = groups.filter((group) => !this.houses.includes(group));
    return clues.length > 0 ? clues : groups;
  }

  /**
   * A small region holds only the lowest digits.
   * @param {number} cell
   */
  highestAt(cell) {
    const region = this.groupsAt[cell].find((group) => group.shape === "region");
    return region ? region.cells.length : this.entry.digits;
  }

  /**
   * Those that the cell could hold, by the digits that it sees.
   * @param {number} cell
   * @param {number[]} digits
   * @returns {Digits}
   */
  unseenAt(cell, digits) {
    return this.peers[cell].reduce((left, peer) => left & ~(1 << digits[peer]), (2 << this.highestAt(cell)) - 2);
  }

  /**
   * Whether the digits of a full group meet its clue, if it has one.
   * @param {Group} group
   * @param {number[]} digits
   */
  meets(group, digits) {
    const values = digits.map((digit) => this.entry.numbers[digit - 1]);
    if (group.shape === "less") return values[0] < values[1];
    if (group.shape === "view") return towersSeen(values).every((count, end) => [0, count].includes(group.seen[end]));
    return this.houses.includes(group) || group.shape === "block" || this.operationsFor(group, digits).length > 0;
  }

  /**
   * Those that the cage or run allows, and by which the digits make its target.
   * @param {Group} group
   * @param {number[]} digits
   */
  operationsFor(group, digits) {
    const values = digits.map((digit) => this.entry.numbers[digit - 1]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    /** @type {Record<string, boolean>} */
    const holds = {
      "+": values.reduce((a, b) => a + b) === group.target,
      "-": values.length === 2 && high - low === group.target,
      "*": values.reduce((a, b) => a * b) === group.target,
      "/": values.length === 2 && (high / low === group.target || low / high === group.target),
      "=": values.length === 1 && low === group.target,
    };
    return Object.keys(holds).filter((operation) => holds[operation] && [operation, "?"].includes(group.op));
  }

  /**
   * Repeated digits, those too high for their region, and full groups that miss their clue.
   * @param {number[]} digits
   */
  clashes(digits) {
    const repeats = (/** @type {number} */ cell) => this.peers[cell].some((peer) => digits[peer] === digits[cell]);
    const cells = new Set(this.cells.filter((cell) => digits[cell] > 0 && (repeats(cell) || digits[cell] > this.highestAt(cell))));
    for (const group of this.entry.groups) {
      const values = group.cells.map((cell) => digits[cell]);
      if (!values.includes(0) && !this.meets(group, values)) {
        for (const cell of group.cells) cells.add(cell);
      }
    }
    return cells;
  }

  /** @param {number[]} digits */
  isFull(digits) {
    return this.cells.every((cell) => digits[cell] > 0);
  }

  /**
   * There is one solution, so the rules can tell it without the answer.
   * @param {number[]} digits
   */
  isSolved(digits) {
    return this.isFull(digits) && this.clashes(digits).size === 0;
  }
}
