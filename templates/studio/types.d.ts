/** Keys and indices from the root of a spec. */
type Path = (string | number)[];
/** YAML, with every scalar as text. */
type Value = string | null | Value[] | { [key: string]: Value };
/** With only a path, it removes. app/studio/edit.hpp explains the rest. */
interface Edit { path: Path; value?: Value; swap?: true; key?: string; prune?: number }
/** An entry of `issues`, such as 4..6, and an edition. Empty stands for all. */
interface Scope { issue: string; edition: string }

/** Plain text, the name of a key, or a pattern of the program's with its parts. */
type Message = string | null | { key: string } | { pattern: string; parts: Message[] };
/** By English text or by pattern. False marks a message that only makes sense beside the YAML. */
type Words = Record<string, string | false>;
interface Fix {
  action: "change" | "unlock" | "replace_day" | "make_a_copy" | "choose_columns";
  settings: { key: string; value: string }[];
}
interface Problem extends Scope {
  isError: boolean; what: Message; hint: Message; text: string; items: string[]; fixes: Fix[];
  file: string; line: number; path: Path;
}

/** As engine/setter/key.hpp declares it. */
interface Key {
  name: string; parent: string; type: string; label: string; help: string; usual: string; otherwise: string;
  options: Choice[]; limits?: [number, number]; otherSpelling: string; shape: string; shorthand: string;
  choosesPuzzles: boolean; isRare: boolean; kinds: string[]; templates: string[];
  topic: string; topicLabel: string; tab: string;
}
interface Kind {
  names: string[]; titles: Record<string, string>; sizes: string[]; usualSize: string; takesOblongs: boolean;
  keys: string[]; picture: string;
  /** Those that each size offers. */
  levels: Record<string, string[]>;
}
interface Example { name: string; text: string }
interface Catalogue {
  keys: Key[]; kinds: Kind[]; gallery: Example[];
  /** By language: each built-in list's name and title, and whether it is for children. */
  wordLists: Record<string, [string, string, boolean][]>;
}
interface Start { folder: string; spec: string; catalogue: Catalogue }
interface Offer { path: Path; bands: string[]; inForce: Record<string, string> }

/** `held` still has the keys in `cleared`, so that one which is typed again keeps its place. */
interface Typed { text: string; stamp: string; held?: string; cleared?: Edit[] }
interface Opened extends Typed { draft: Typed | null }
/** What the server has yet to keep. */
interface Unsent {
  mark: string; takenFrom: string; isStuck: boolean; known: string; held: string; stamp: string; isTyped: boolean;
  cleared: Edit[]; edits: Edit[];
}
interface Reading {
  text: string; held: string; tree: Value; view: Value; offers: Offer[]; refusal: { what: Message; hint: Message } | null;
}

/** The pages, the cover, the key and so on. Its size is in points. */
interface Part {
  name: string; count: number; size: [number, number]; file: string;
  marks: { title: string; index: number; isPublished?: boolean; file?: string }[];
  origins: { path: Path; index: number }[];
}
interface Pupil { name: string; group: string }
interface Outline extends Scope {
  id: string; parts: Part[]; hasSpreads: boolean; puzzles: number; printer: string; freshSeed: string;
  issues: string[]; editions: string[]; pupils: Pupil[]; inForce: Value; key: string; isLocked: boolean;
}
interface Spot { redraw: string; box: number[]; number?: number; isLocked?: boolean; series?: { title: string; redraw: string }[] }
/** Its box, and the one that its page's tiles share, are in shares of the page. */
interface TileSpot { path: Path; box: number[]; hole: number[] }
/** Its size is in millimetres. */
interface Page { svg: string; shape: number; size: number[]; puzzles: Spot[]; tiles: TileSpot[] }

interface ListSource { sheet?: string; encoding?: string; lines?: string[] }
interface ListReadings {
  sources: ListSource[]; rows: string[][]; hasHeader: boolean; pupils: Pupil[] | null; leftOut: string[]; hiddenRows: number;
}

/** An issue or a day in the archive, and one of its builds. */
interface Entry { key: string; issue: string; state: "made" | "run" | "published" | "withdrawn"; hasRun: boolean }
interface Version {
  number: number; madeOn: string; isCurrent: boolean; puzzles: number; others: number; hasOtherSettings: boolean; hasSpec: boolean;
}

interface Progress { label: string; done: number; total: number }
/** What a build is to do beyond making all the files. `key` and `number` name a version to go back to. */
interface Wish {
  issue?: string; dates?: string; only?: string; key?: string; number?: number;
  publish?: boolean; replace?: boolean; withdraw?: boolean; needsPdf?: boolean;
  /** Replaces all of a day's puzzles, as a special on a published day needs. */
  all?: boolean;
}
interface Built {
  files: string[] | null; folder: string; remarks: Message[]; toSendAgain: string[]; toCallBack: string[]; notices: string[];
  /** What each of a daily's files is of. */
  days: Record<string, { date: string; edition: string }>;
  problems: Problem[]; isCancelled: boolean;
}

interface Asked { method: string; body?: string | File }
/** What carries the page's requests. Only the studio without a server has a place. */
interface Link {
  fetch(address: string, asked: Asked): Promise<Response>;
  words(language: string): Promise<Words>;
  place?: { name: string; isOnDisk: boolean; note(hasWork: boolean): Promise<HTMLElement> };
}

interface Named { name: string; text: string }
/** What the server takes and gives, by the name of the call. */
interface Calls {
  start: [{}, Start];
  specs: [{}, { name: string; hasDraft: boolean }[]];
  open: [{ name: string }, Opened];
  stamps: [{ name: string }, { spec: string; draft: string; inputs: string }];
  save: [{ name: string } & Typed, string | null];
  keep: [{ name: string; after: string; draft: Typed }, boolean];
  discard: [{ name: string }, null];
  rename: [{ name: string; to: string }, null];
  read: [Named & Partial<Scope> & { edits: Edit[]; cleared?: Edit[] }, Reading];
  preview: [
    Named & Partial<Scope> & { job: string; dates?: string; edited?: Scope },
    { outline: Outline | null; problems: Problem[]; isCancelled: boolean; inputs: string }];
  "class-list": [{ name: string; file: string; sheet: string; encoding: string }, ListReadings];
  classes: [{ name: string }, { spec: string; tree: Value; pupils: Pupil[] }[]];
  phrases: [Named & Scope, Record<string, string>];
  page: [{ view: string; part: number; index: number }, Page | null];
  preflight: [{ view: string; job: string }, { problems: Problem[]; files: { names: string; words: string }[] } | null];
  build: [{ name: string; stamp: string; job: string } & Wish, Built];
  archive: [Named, Entry[]];
  versions: [Named & { key: string }, Version[]];
  "spec-of-build": [Named & { key: string; number: number }, string];
  unlock: [Named & { key?: string; issue?: string }, null];
  progress: [{ job: string }, Progress | null];
  cancel: [{ job: string }, null];
  "show-outputs": [{ name: string }, boolean];
  quit: [{}, null];
}

/** A piece of the form. It makes itself agree with the draft when asked. */
interface Control { node: HTMLElement; sync(): void }
/** A value and the words for it. */
type Choice = [string, string];

/** What controls ask of the editor. */
interface Desk {
  outline: Outline | undefined;
  /** The archive, as it was last seen. */
  entries: Entry[];
  /** Saves, builds and shows the result. False where no files were made. */
  make(wish: Wish, prints?: boolean): Promise<boolean>;
  /** Turns the pages to a volume, an edition, a day or a pupil. */
  look(at: Partial<Scope> & { day?: string; pupil?: string }): void;
  /** The form's changes then go to that volume or edition alone. */
  edit(scope: Scope): void;
  goTo(path: Path): void;
  /** Shows an edit in the other controls before the server has answered. They would otherwise write their old values back. */
  showEdit(): void;
  /** After the archive has changed. */
  refresh(): Promise<void>;
}
