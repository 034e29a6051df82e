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
  /** Of a chain: each cell, and the digit that it is forced to. */
  links: [number, number][];
}

interface Step {
  fills?: number;
  /** The earlier steps whose eliminations it rests on. */
  needs?: number[];
  /** None for a single. */
  argument?: Argument;
}

interface Entry {
  id: string;
  /** On a worksheet: its printed code, and whose it is if the spec asks for names. */
  sheet: string;
  pupil: string;
  kind: string;
  heading: string;
  name: string;
  band: number;
  band_name: string;
  topic: number;
  rows: number;
  cols: number;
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

interface Edition {
  divide: string;
  /** Of a daily's page: its date, and what it says until then. */
  day?: { date: string; notice: string };
  /** Each phrase in its forms for a count of 1, 2 and so on. The first is the publication's own. */
  wordings: Record<string, string[]>[];
  topics: Topic[];
  puzzles: Entry[];
}

interface Marks {
  digits: number[];
  notes: Digits[];
  /** Notes that a digit has removed, which come back if it goes. */
  covered: Digits[];
}

/** What Undo or Redo puts back. */
interface Change {
  /** Cell, digit, notes and covered notes. */
  cells: [number, number, Digits, Digits][];
  seconds?: number;
}

/** As it is stored. Release 1 has only the digits, the notes and the seconds. */
interface Progress {
  marks: Marks;
  seconds: number;
  past: Change[];
  future: Change[];
  /** When it was last open, by Date.now(). */
  at: number;
}

interface Advice {
  text: string;
  /** Those to light. */
  cells: number[];
  /** Where it has its effect, and the grid that its rows and columns count in. */
  cell?: number;
  grid?: number;
  /** What a second press does: one of these. */
  digit?: number;
  notes?: Note[];
  rubsOut?: boolean;
}
