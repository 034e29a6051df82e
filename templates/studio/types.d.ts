/** Keys and indices from the root of a spec. */
type Path = (string | number)[];
/** YAML, with every scalar as text. */
type Value = string | null | Value[] | { [key: string]: Value };
/** Without a value or a swap, it removes. */
interface Edit { path: Path; value?: Value; swap?: true }

interface Problem {
  isError: boolean; what: string; hint: string; items: string[];
  file: string; line: number; path: Path;
}

interface Schema {
  description?: string; type?: string | string[]; enum?: string[]; anyOf?: Schema[]; $ref?: string;
  items?: Schema; properties?: Record<string, Schema>; definitions?: Record<string, Schema>;
  "x-for"?: string[];
}
interface Kind { names: string[]; title: string; sizes: string[]; usualSize: string; keys: string[]; picture: string }
interface Example { name: string; text: string }
interface Start { folder: string; spec: string; catalogue: { schema: Schema; kinds: Kind[]; gallery: Example[] } }
interface Offer { path: Path; bands: string[]; usualBand: string }

interface Typed { text: string; stamp: string; edits?: Edit[] }
interface Opened extends Typed { draft: Typed | null }
interface Reading {
  text: string; tree: Value; offers: Offer[]; refusal: { what: string; hint: string } | null;
}

/** The pages, the cover, the key and so on. */
interface Part {
  name: string; count: number;
  marks: { title: string; index: number; isPublished?: boolean }[];
  origins: { path: Path; index: number }[];
}
interface Outline {
  id: string; parts: Part[]; hasSpreads: boolean; puzzles: number; printer: string; freshSeed: string;
  issue: string; issues: string[]; edition: string; editions: string[];
  pupils: { name: string; group: string }[];
}
interface ListChoices { sheets: string[]; isText: boolean; columns: string[]; hasHeader: boolean }
interface Page { svg: string; shape: number; puzzles: { redraw: string; box: number[]; series?: { title: string; redraw: string }[] }[] }

interface Progress { label: string; done: number; total: number }

interface Asked { method: string; body?: string | File }
/** What carries the page's requests. Only the studio without a server has a place. */
interface Link {
  fetch(address: string, asked: Asked): Promise<Response>;
  place?: { name: string; isOnDisk: boolean; note(hasWork: boolean): Promise<HTMLElement> };
}

/** What the server takes and gives, by the name of the call. */
interface Calls {
  start: [{}, Start];
  specs: [{}, { name: string; hasDraft: boolean }[]];
  open: [{ name: string }, Opened];
  stamps: [{ name: string }, { spec: string; inputs: string }];
  save: [{ name: string } & Typed, string | null];
  keep: [{ name: string } & Typed, null];
  discard: [{ name: string }, null];
  read: [{ name: string; text: string; edits: Edit[] }, Reading];
  preview: [
    { name: string; text: string; job: string; issue?: string; edition?: string },
    { outline: Outline | null; problems: Problem[]; isCancelled: boolean; inputs: string }];
  "class-list": [{ name: string; file: string; sheet: string; encoding: string }, ListChoices];
  page: [{ view: string; part: number; index: number }, Page | null];
  preflight: [{ view: string; job: string }, { problems: Problem[]; files: { names: string; words: string }[] } | null];
  build: [{ name: string; stamp: string; job: string; publish: boolean }, Built];
  progress: [{ job: string }, Progress | null];
  cancel: [{ job: string }, null];
  "show-outputs": [{ name: string }, boolean];
  quit: [{}, null];
}
interface Built { files: string[] | null; folder: string; lines: string[]; notices: string[]; problems: Problem[]; isCancelled: boolean }

/** A piece of the form. It makes itself agree with the draft when asked. */
interface Control { node: HTMLElement; sync(): void }
/** A value and the words for it. */
type Choice = [string, string];
