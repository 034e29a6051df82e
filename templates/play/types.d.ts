// What layout/play/edition.cpp writes. A cell is its index, counted row by row.

interface Group {
  shape: "row" | "column" | "box" | "region" | "shaded" | "run" | "sum_cage" | "less" | "view" | "block" | "cage";
  name: string;
  in_name: string;
  /** The one of the entry's grids that it is in. */
  grid: number;
  cells: number[];
  op: string;
  target: number;
  /** Of a view: the towers seen from its first cell and from its last, or 0. */
  seen: [number, number];
}

interface Figure {
  /** The cells that are not white, by their class. */
  ground: Record<string, number[]>;
  /** In cells: from one to the next, and the room round them. */
  pitch: number;
  margin: number;
  /** SVG paths, a unit to the cell, by their class. */
  paths: Record<string, string>;
  /** Cell, class, text, and how many rows and columns it stands off from the cell. */
  labels: [number, string, string, number, number][];
  /** Each cell's patch, from 1, where they take colours. */
  patches?: number[];
  /** Above the grid: so many stars, or these words. */
  stars?: number;
  heading?: string;
  heavyEvery?: number;
  /** Before each row, and then above each column. */
  tallies?: number[][];
}

/** Bit d stands for the digit d. */
type Digits = number;

/** A cell, and digits that go from it or stay in it. */
type Note = [number, Digits];

/** Why a step holds. layout/play/steps_json.cpp writes it, from a Step of the engine. */
interface Argument {
  family: string;
  /** The words that stay true on any grid, if there are such. */
  reason: string;
  grid: number;
  groups: number[];
  cells: number[];
  focus: number[];
  digits: Digits;
  remove: Note[];
  /** Of a chain: each cell, the digit that it is forced to, and the group that forces it or -1. */
  links: [number, number, number][];
}

interface Step {
  fills?: number;
  /** The earlier steps whose eliminations it rests on. */
  needs?: number[];
  /** None for a single. */
  argument?: Argument;
}

/** In cells, from the top left of the first. */
type Point = [number, number];

/** Its middle and its width. Its picture is one of the edition's, or -1 for none. */
interface Mark { x: number; y: number; size: number; picture: number; isArrow: boolean }

interface UnruledFigure {
  width: number;
  height: number;
  /** The room for its marks. */
  above: number;
  below: number;
  /** An SVG path. */
  walls: string;
  letters: [number, number, string][];
  marks: Mark[];
  /** What is printed for each word. */
  list: string[];
  /** The letters in each word of a secret message. */
  blanks: number[];
  hasDots: boolean;
  /** The cells whose letters stand in one. */
  discs: number[];
}

/** Straight lines must spell each of the words, which are given by their checksums. */
interface Spell { letters: string[]; words: number[]; starters: number[] }

/** A trail must lead through the passages. Both lists are of pairs. */
interface Walk { centres: number[]; passages: number[]; from: number; to: number }

/** Marks under constraints. engine/marks/family/playing.cpp writes it, and packed.js reads its strings. */
interface Cycle {
  /** What a mark looks like. */
  token: "star" | "block" | "digit" | "line" | "double_line";
  marks: number;
  whole: "none" | "unequal_lines" | "one_loop" | "connected";
  /** The two ends of each mark, or nothing where the marks are the cells. */
  spots: string;
  constraints: string;
  givens: string;
}

/** The packed steps that solve a puzzle of marks, and their sentences with 0 for each number. */
interface Ladder { steps: string; sentences: string[] }

interface Entry {
  id: string;
  /** On a worksheet: its printed code, and whose it is if the spec asks for names. */
  sheet: string;
  pupil: string;
  kind: string;
  heading: string;
  name: string;
  /** A word search's theme, or empty. */
  title: string;
  band: number;
  band_name: string;
  topic: number;
  rows: number;
  cols: number;
  input: "type" | "drag" | "cycle";
  /** To cycle: the rules, a figure or a sketch, and in packed strings the answer and its name. */
  cycle?: Cycle;
  answer?: string;
  secret?: string;
  ladder?: Ladder;
  /** To drag: one of these two rules, the figure, and each word's first cell or the whole route. */
  spell?: Spell;
  walk?: Walk;
  sketch?: UnruledFigure;
  hints?: number[];
  /** The rest is for typing. */
  digits: number;
  /** What the digits stand for, from 1. */
  numbers: number[];
  /** 1 where the first row and column hold only clues. */
  border: number;
  givens: number[];
  groups: Group[];
  /** Each grid's first row and column, and the words for a {cell} in it. */
  grids: [number, number, string][];
  figure: Figure;
  solution?: number[];
  steps?: Step[];
}

/** What several puzzles have in common. */
interface Topic {
  rules: string;
  wording: number;
  /** What stands for the digits, from 1; none for the numbers themselves. */
  labels: string[];
  /** Shown in place of the labels; none for letters. */
  images: string[];
}

/** Of a daily's page. */
interface Day {
  date: string;
  /** What it says until then. */
  notice: string;
  /** The file is empty where all days have one name. */
  before?: { date: string; file: string };
  after?: { date: string; file: string };
  /** The name of the daily's index, and whether the build has one. */
  index: string;
  hasIndex: boolean;
}

/** In a daily's index. */
interface ListedDay { date: string; name: string; file: string }

interface Edition {
  divide: string;
  day?: Day;
  /** Each phrase in its forms for a count of 1, 2 and so on. The first is the publication's own. */
  wordings: Record<string, string[]>[];
  topics: Topic[];
  pictures: string[];
  puzzles: Entry[];
}

interface Marks {
  digits: number[];
  notes: Digits[];
  /** Notes that a digit has removed, which come back if it goes. */
  covered: Digits[];
  /** Those that the player or a hint has taken out, unlike those that were never written. */
  removed: Digits[];
}

type Status = "solved" | "begun" | "";

/**
 * Cells in CSS pixels. A grid that fits with the first size may shrink to the second for a long
 * message, and any other opens at the third, and scrolls.
 */
interface CellSizes { toFit: number; least: number; scrolling: number }

/** What Undo or Redo puts back. */
interface Change {
  /** Cell, digit, notes, covered notes and removed notes. Release 2 lacks the last. */
  cells: [number, number, Digits, Digits, Digits?][];
  seconds?: number;
}

/** As it is stored. Release 1 has only the digits, the notes and the seconds. */
interface Progress {
  marks: Marks;
  seconds: number;
  hints?: number;
  past: Change[];
  future: Change[];
  /** When it was last open, by Date.now(). */
  at: number;
}

/** What an argument looks at. */
interface Grounds {
  /** Its pattern. They are lit, with all their candidates. */
  cells: number[];
  /** The cells round that, which are lit more faintly. */
  around?: number[];
  /** The only digits that it is about, if it is about some. The cells round it show no others. */
  digits?: Digits;
  /** Candidates that it names one by one. */
  named?: Note[];
  /** The one that its rows and columns count in. */
  grid?: number;
}

/** The small digits of a lit cell: all of them, those that the hint uses, and those that it rules out. */
interface Pencil { shown: Digits; used: Digits; struck: Digits }

interface Advice extends Grounds {
  text: string;
  /** Where it has its effect. */
  cell?: number;
  /** What a second press does: one of these. */
  digit?: number;
  removals?: Note[];
  rubsOut?: boolean;
  /** By cell. */
  pencils?: Map<number, Pencil>;
}

/** What a history needs to know of its puzzle. */
interface Rules {
  entry: Entry;
  /** The marks that can change. */
  cells: number[];
  isSolved(digits: number[]): boolean;
}

/** The open puzzle, as the page and the keys see it. */
interface Playing {
  game: import("./history.js").History;
  zoom: import("./zoom.js").Zoom;
  actions: Record<string, () => void>;
  actionFor(event: KeyboardEvent): (() => void) | undefined;
  focus(): void;
  redraw(): void;
  catchUp(): void;
  showTime(): void;
  /** For the number keys, where it has them. */
  enter?(digit: number): void;
  selections?: number;
}

/** Lines and rings, each with its class. */
interface Drawing { lines: [string, Point[]][]; rings: [string, Point][] }

/** What a line means under one rule. */
interface Dragging {
  game: import("./history.js").History;
  /** The phrase that tells how to play. */
  keys: string;
  message: string;
  press(point: Point): void;
  drag(point: Point): void;
  release(): void;
  actionFor(event: KeyboardEvent, arrow: Point | undefined): (() => void) | undefined;
  hint(): void;
  /** Drops the line in hand, and goes by the stored marks again. */
  letGo(): void;
  /** To say once it is solved. */
  lastWords(): string;
  drawing(): Drawing;
}

/** States, by their marks. */
type Choices = Map<number, number>;

/** A rule over some marks, as in engine/marks/solve/model.hpp. */
interface Constraint {
  sort: "count" | "blocks" | "balanced";
  place: "row" | "column" | "region" | "block" | "number" | "dot" | "island" | "crossing";
  at: Point;
  /** Those that a count allows. */
  totals: number[];
  marks: number[];
  blocks: number[];
}

/** Where one mark goes, or a first and a second: in a cell, or between two dots or islands. */
interface Spot { from: Point; to: Point; at: Point; marks: number[]; nodes: Constraint[] }

/** A broken rule: the name of its phrase, and what to show in red. */
interface Fault { name: string; marks: number[]; places: Constraint[] }

interface MarkAdvice {
  text: string;
  /** What a second press does, and the plain crosses that it adds. */
  choices: Choices;
  folded: number[];
  /** Those to light. */
  cells: number[];
  points: Point[];
  wrong?: Spot;
}

/** All that a chart shows. */
interface Scene {
  states: number[];
  faults: Fault[];
  advice?: MarkAdvice;
  cursor: Spot | Constraint;
  /** Of a run that is being dragged: where the hand is, and how many cells it has. */
  run?: { at: Point; length: number };
  isBegun: boolean;
  solved: boolean;
}
