/* exported playRandomPositions */

// Runs in the play edition's page. It reads each hint's English as a player would, and holds it
// against what the screen shows with none of the player's own reasoning. A square that the hint does
// not light counts as having no notes, so a hint that rests on such a square fails.

const PLACE = String.raw`(?:row \d+, columns?|column \d+, rows?) \d+(?:(?:, | and )\d+(?! at|, \d+ (?:or|and) \d+ at))*`;
const CELLS = String.raw`${PLACE}(?: of the [a-z ]+? grid)?(?:; ${PLACE}(?: of the [a-z ]+? grid)?)*`;
const NUMBERS = String.raw`−?\d+(?:(?:, | and | or )−?\d+)*`;

const SUPPOSING = `If (?:any of )?(${CELLS}) were (${NUMBERS}), `;

function numbersIn(text) {
  return text.match(/−?\d+/g).map((number) => Number(number.replace("−", "-")));
}

function made(values, isSum = true) {
  return values.reduce((a, b) => (isSum ? a + b : a * b));
}

function sorted(list) {
  return [...list].sort().join();
}

class Audit {
  constructor(game, advice) {
    this.entry = game.puzzle.entry;
    this.puzzle = game.puzzle;
    this.marks = game.marks;
    this.advice = advice;
  }

  unseen(cell) {
    const groups = this.entry.groups.filter((group) => group.cells.includes(cell));
    const seen = groups.filter((group) => group.shape !== "cage").flatMap((group) => group.cells.map((each) => this.marks.digits[each]));
    const region = groups.find((group) => group.shape === "region");
    const all = this.puzzle.allDigits.slice(0, region ? region.cells.length : undefined);
    return this.marks.digits[cell] > 0 ? [] : all.filter((digit) => !seen.includes(digit));
  }

  candidates(cell) {
    const { pencils, cells, digits } = this.advice;
    if (!pencils || !pencils.has(cell)) return this.unseen(cell);
    const unsaid = cells.includes(cell) || !digits ? 0 : ~digits;
    return this.unseen(cell).filter((digit) => ((pencils.get(cell).shown | unsaid) >> digit) & 1);
  }

  /** Each list of numbers that these cells can hold without a clash. */
  fillings(cells) {
    return cells.reduce((lists, cell) => {
      const could = this.marks.digits[cell] > 0 ? [this.marks.digits[cell]] : this.candidates(cell);
      const isFree = (list, digit) => !list.some((other, i) => other === digit && this.puzzle.peers[cell].includes(cells[i]));
      return lists.flatMap((list) => could.filter((digit) => isFree(list, digit)).map((digit) => [...list, digit]));
    }, [[]]);
  }

  values(digits) {
    return digits.map((digit) => this.entry.numbers[digit - 1]);
  }

  /** The lit cells that are empty, but for one. */
  others(cell) {
    return [...new Set(this.advice.cells)].filter((other) => other !== cell && this.marks.digits[other] === 0);
  }

  digits(text) {
    return numbersIn(text).map((number) => this.entry.numbers.indexOf(number) + 1);
  }

  cells(text) {
    const { grids, border, cols } = this.entry;
    const parts = text.split("; ");
    return parts.flatMap((part, i) => {
      const named = parts.slice(i).join().match(/ of the [a-z ]+? grid/);
      const [top, left] = (named ? grids.find((grid) => grid[2].endsWith(named[0])) : grids[this.advice.grid || 0]) || [border, border];
      const [line, ...places] = part.match(/\d+/g).map((number) => number - 1);
      return places.map((place) => (/^row/i.test(part) ? (top + line) * cols + left + place : (top + place) * cols + left + line));
    });
  }

  group(name) {
    const named = this.entry.groups.filter((group) => [group.name, group.in_name].some((each) => each.toLowerCase() === name.toLowerCase()));
    // A box that two grids share has two names, and the edition lists one.
    return named[0] || { cells: this.advice.cells, isUnlisted: true };
  }

  placesOf(digits, group) {
    return group.cells.filter((cell) => this.candidates(cell).some((digit) => digits.includes(digit)));
  }

  /** By trying every digit in every cell. */
  waysOf(group) {
    return [...new Set(this.fillings(group.cells).filter((digits) => this.puzzle.meets(group, digits)).map(sorted))];
  }

  /** Each of the list's "DIGITS at CELLS" is among the candidates. */
  areCandidates(list) {
    const pairs = [...list.matchAll(new RegExp(`(${NUMBERS}) at (${CELLS})`, "g"))];
    return pairs.length > 0 && pairs.every(([, digits, cells]) => this.cells(cells).every((cell) => this.couldBe(cell, digits)));
  }

  couldBe(cell, digits) {
    return this.digits(digits).every((digit) => this.candidates(cell).includes(digit));
  }

  isEmpty(cells) {
    return this.cells(cells).every((cell) => this.marks.digits[cell] === 0);
  }

  sumAt(cells) {
    return this.cells(cells).reduce((sum, cell) => sum + this.entry.numbers[this.entry.solution[cell] - 1], 0);
  }
}

/** What a sentence claims: its pattern, and whether the grid bears it out. */
const claims = Object.entries({
  ways: [String.raw`(the [^.]+?) can only be ([^.]+)\.`, (on, group, ways) =>
    sorted(ways.split(/, | or /).map((way) => sorted(on.digits(way)))) === sorted(on.waysOf(on.group(group)))],
  rules_out: [String.raw`rules out ([^.]+)\.`, (on, list) => on.areCandidates(list)],
  leaves: [String.raw`(?:squares|that in) leaves ([^.]+)\.`, (on, list) => on.areCandidates(list)],
  none_is: [`none of its empty squares is (${NUMBERS})`, (on, digits) => on.digits(digits).every((digit) => on.placesOf([digit], on.advice).length > 0)],
  hidden_single: [String.raw`^((?:in|on) [^:]+), the (−?\d+) must go in (${CELLS}):`, (on, group, digit, cell) =>
    sorted(new Set(on.group(group).cells.filter((each) => on.unseen(each).includes(on.digits(digit)[0])))) === sorted(on.cells(cell))],
  hidden_by_notes: [String.raw`^((?:in|on) .+), the (−?\d+) has been ruled out of every empty square but one, so it goes in (${CELLS})`, (on, group, digit, cell) =>
    sorted(on.placesOf(on.digits(digit), on.group(group))) === sorted(on.cells(cell))],
  only_digit: [String.raw`^(${CELLS}) must be (−?\d+):`, (on, cell, digit) => sorted(on.unseen(on.cells(cell)[0])) === sorted(on.digits(digit))],
  only_note: [String.raw`^Only (−?\d+) is left for (${CELLS})`, (on, digit, cell) => sorted(on.candidates(on.cells(cell)[0])) === sorted(on.digits(digit))],
  naked_subset: [`squares at (${CELLS}) can hold only (${NUMBERS})`, (on, cells, digits) =>
    on.isEmpty(cells) && on.cells(cells).length === on.digits(digits).length && sorted(new Set(on.cells(cells).flatMap((cell) => on.candidates(cell)))) === sorted(on.digits(digits))],
  places: [`^((?:in|on) .+?), the (?:numbers )?(${NUMBERS}) fits? only at (${CELLS})`, (on, group, digits, cells) =>
    sorted(on.placesOf(on.digits(digits), on.group(group))) === sorted(on.cells(cells))],
  claim: [String.raw`^((?:in|on) .+), every place left for the (−?\d+) lies (.+?), so`, (on, group, digit, other) => {
    const [inner, outer] = [on.group(group), on.group(other)];
    return inner.isUnlisted || outer.isUnlisted || on.placesOf(on.digits(digit), inner).every((cell) => outer.cells.includes(cell));
  }],
  wing: [String.raw`^(${CELLS}) is (−?\d+ or −?\d+)\. If`, (on, cell, digits) => sorted(on.candidates(on.cells(cell)[0])) === sorted(on.digits(digits))],
  suppose: [String.raw`Suppose (${CELLS}) were (−?\d+)`, (on, cell, digit) => on.couldBe(on.cells(cell)[0], digit)],
  last_digit: [String.raw`Then (${CELLS}) would have only (−?\d+) left`, (on, cell, digit) => on.couldBe(on.cells(cell)[0], digit) && on.candidates(on.cells(cell)[0]).length === 2],
  last_place: [String.raw`Then the (−?\d+) [^.]+ would have to go in (${CELLS})`, (on, digit, cell) => on.couldBe(on.cells(cell)[0], digit)],
  would_need: [String.raw`would need (−?\d+ at ${CELLS})`, (on, list) => on.areCandidates(list)],
  house_sum: [String.raw`need [\d+=\s]+, which leaves (\d+) for (?:what sticks out, at )?(${CELLS})`, (on, sum, cells) => on.isEmpty(cells) && on.sumAt(cells) === Number(sum)],
  block: [`Take the empty squares at (${CELLS})`, (on, cells) => on.isEmpty(cells)],
  block_pair: [String.raw`Only (${PLACE}) and (${PLACE}) count in [^.]+? (make|second is) (\d+)`, (on, first, second, how, sum) =>
    on.isEmpty(first) && on.isEmpty(second) && on.sumAt(first) + (how === "make" ? 1 : -1) * on.sumAt(second) === Number(sum)],
  sign_bound: [String.raw`makes (${PLACE}) less than (${PLACE})\..*The smaller is (?:at least )?(\d+)`, (on, smaller, _, bound) =>
    (on.marks.digits[on.cells(smaller)[0]] || on.candidates(on.cells(smaller)[0])[0]) === Number(bound)],
  two_signs: [`(${PLACE}) is (greater|less) than both (${CELLS}), which are two different numbers out of (${NUMBERS})`, (on, cell, how, both, digits) =>
    sorted(new Set(on.cells(both).flatMap((each) => on.candidates(each)))) === sorted(on.digits(digits)) &&
    on.cells(both).every((each) => on.entry.solution[each] < on.sumAt(cell) === (how === "greater"))],
  reckoning: [String.raw`((?:\(?−?\d+\)?\s([+×])\s)+\(?−?\d+\)?)\s=\s(−?\d+)`, (on, terms, sign, total) => made(numbersIn(terms), sign === "+") === numbersIn(total)[0]],
  rest: [`${SUPPOSING}the other empty squares would have to (add up|multiply) to (${NUMBERS})`, (on, cells, digits, how, rests) =>
    numbersIn(digits).every((value, i) => made([value, numbersIn(rests)[i]], how === "add up") === made(on.values(on.others().map((cell) => on.entry.solution[cell])), how === "add up"))],
  bound: [String.raw`${SUPPOSING}[^.]+ to (${NUMBERS})\. They make at (least|most) (−?\d+)`, (on, cells, _, rests, end, bound) => {
    const sign = end === "least" ? 1 : -1;
    const best = (cell) => on.fillings(on.others(cell)).reduce((least, list) => Math.min(least, sign * made(on.values(list))), Infinity);
    return on.cells(cells).every((cell) => best(cell) === sign * numbersIn(bound)[0]) && numbersIn(rests).every((rest) => sign * rest < sign * numbersIn(bound)[0]);
  }],
  share: [String.raw`However it is filled, (the [^.]+?) puts (−?\d+) into ([^.]+)\.`, (on, name, share, lines) => {
    const [cage, area] = [on.group(name), lines.split(" and ").flatMap((line) => on.group(line).cells)];
    const shares = on.fillings(cage.cells).filter((list) => on.puzzle.meets(cage, list)).map((list) => on.values(list.filter((_, i) => area.includes(cage.cells[i]))));
    return shares.every((values) => made(values, !/multiply to/.test(on.advice.text)) === numbersIn(share)[0]);
  }],
  sees: [String.raw`^(in [^.]+) you must see[^.]+\. ${SUPPOSING}you would see at (least|most) (\d+) towers? from the (\w+)`, (on, line, cells, digits, end, count, side) => {
    const places = /left|top/.test(side) ? on.group(line).cells : [...on.group(line).cells].reverse();
    const orders = on.fillings(places).filter((order) => on.cells(cells).some((cell) => on.digits(digits).includes(order[places.indexOf(cell)])));
    const counts = orders.map((order) => order.filter((height, i) => order.slice(0, i).every((other) => other < height)).length);
    return counts.length > 0 && counts.every((each) => (end === "least" ? each >= Number(count) : each <= Number(count)));
  }],
}).map(([name, [pattern, holds]]) => ({ name, pattern: new RegExp(pattern, "gi"), holds }));

/** Right digits in any order, full and partial notes, and sometimes a wrong digit. */
function scatter(game, random) {
  const { puzzle } = game;
  const { solution } = puzzle.entry;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const open = puzzle.cells.filter((cell) => !game.isGiven(cell));
  const [filled, noted] = [0.5 * random() ** 3, random() ** 2];
  for (const cell of open) {
    const some = (share) => unionOf(puzzle.allDigits.map((digit) => (random() < share ? 1 << digit : 0)));
    if (random() < filled) game.write(cell, solution[cell]);
    else if (random() < noted) game.marks.notes[cell] = some(random());
    if (random() < 0.5 && game.marks.notes[cell]) game.marks.removed[cell] = ~game.marks.notes[cell] & some(1);
  }
  const blot = pick(open);
  if (random() < 0.3) game.write(blot, pick(puzzle.allDigits.filter((digit) => digit !== solution[blot])));
}

/** What is wrong with the hint, if anything. It carries the hint out. */
function faultOf(game, advice, checked) {
  const { solution } = game.puzzle.entry;
  if (/undefined|NaN|[{}]|Infinity|Trial and error/.test(advice.text)) return "is no explanation";
  const audit = new Audit(game, advice);
  for (const { name, pattern, holds } of claims) {
    for (const [, ...parts] of advice.text.matchAll(pattern)) {
      checked[name] += 1;
      if (!holds(audit, ...parts)) return `contradicts the grid (${name})`;
    }
  }
  const { digits, notes } = JSON.parse(JSON.stringify(game.marks));
  const isHidden = (cell, digit) => !audit.candidates(cell).includes(digit) && (notes[cell] === 0 || (notes[cell] >> digit) & 1 || digit === solution[cell]);
  if ([...(advice.pencils || new Map()).keys()].some((cell) => audit.unseen(cell).some((digit) => isHidden(cell, digit)))) return "hides a candidate";
  const before = JSON.stringify(game.marks);
  game.follow(advice);
  const now = game.marks;
  if (JSON.stringify(now) === before) return "changes nothing";
  if (now.digits.some((digit, cell) => digit !== digits[cell] && (digits[cell] === solution[cell] || ![0, solution[cell]].includes(digit)))) return "spoils a digit";
  const explained = (cell) => (advice.digit ? (cell === advice.cell ? ~0 : 1 << advice.digit) : unionOf((advice.removals || []).map(([each, bits]) => (each === cell ? bits : 0))));
  if (notes.some((bits, cell) => bits & ~now.notes[cell] & ~explained(cell))) return "destroys a note";
  if ((advice.removals || []).some(([cell]) => !((now.notes[cell] >> solution[cell]) & 1))) return "loses an answer";
  game.undo();
  if (JSON.stringify(game.marks) !== before) return "cannot be undone";
  game.redo();
  return undefined;
}

function playRandomPositions(kind, count, seed) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const entries = edition.puzzles.filter((entry) => entry.kind === kind);
  const result = { faults: [], solved: 0, hints: 0, longest: "", checked: Object.fromEntries(claims.map(({ name }) => [name, 0])) };
  for (let i = 0; i < count; i++) {
    const entry = entries[i % entries.length];
    useTopic(entry);
    const game = Object.assign(new Game(new Puzzle(entry)), { save() {}, catchUp() {} });
    game.reset();
    scatter(game, random);
    let fault;
    for (let hints = 0; !game.solved && !fault; hints++) {
      const advice = adviceFor(game);
      fault = hints > 2000 ? "never ends" : faultOf(game, advice, result.checked);
      if (fault) result.faults.push(`${entry.id}: "${advice.text}" ${fault}`);
      if (advice.text.length > result.longest.length) result.longest = advice.text;
      result.hints += 1;
    }
    result.solved += game.solved ? 1 : 0;
  }
  return result;
}
