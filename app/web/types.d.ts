/** What the program asks of its surroundings, through outside.hpp. True is the word "yes". */
type Services = Record<string, (details: any, bytes: Uint8Array) => Uint8Array | string | boolean | void>;
interface Outside { ask(details: number, detailsSize: number, bytes: number, size: number): number; take(room: number): void }
type WithinTime = <T>(drawing: { name: string; seconds: number }, work: () => T) => T;
/** The bytes of the three WebAssembly programs. */
interface Modules { program: BufferSource; pdftoppm: BufferSource; resvg: BufferSource }
interface Surroundings {
  services: Services; withinTime: WithinTime; mostMemory: number;
  onAbort(isOutOfMemory: boolean, reason: string): void;
  environment: Record<string, string | undefined>; fontFolders: string[];
}

/** Compressed files, by their names. */
type Packs = Record<string, Uint8Array>;
/** Each file's stamp, by its path. */
type Listing = Map<string, string>;
interface StoredFile { content: Uint8Array | Blob; modified: number }
/** A file that was written, or without bytes one that was removed. */
interface Step { path: string; bytes: Uint8Array | null }
interface Store {
  name: string;
  changesSince(known: Listing): Promise<{ listing: Listing; files: Map<string, StoredFile> }>;
  /** Gives the new stamps, or nothing where the files are no longer as expected. */
  commit(steps: Step[], expected?: Listing): Promise<Listing | undefined>;
}

/** `leave` is the address of a blob. The work may go on for as long as it is not revoked. */
interface Launch { packs: Packs; mostMemory: number; spareSeed: string; leave: string }
interface Work { method: string; path: string; body: Uint8Array; leave: string; changes: Map<string, StoredFile | null> }
interface Reply { type: string; fileName: string; isRefusal: boolean; body: Uint8Array }
interface Done { reply: Reply; steps: Step[] }
interface FromWorker {
  isReady?: true; progress?: Progress; drawing?: { name: string; seconds: number } | null; done?: Done; 
  failure?: { isOutOfMemory: boolean; reason: string };
}
interface Task extends Omit<Work, "changes"> {
  job: string; mustBeFresh: boolean; isCancelled?: boolean; isPutOff?: boolean;
  resolve(response: Response): void; reject(error: unknown): void;
}

/** Set by pack.py. */
declare const OWN_ADDRESS: string, SITE_VERSION: string, SITE_FILES: string[];
declare module "bookgen-worker" { const script: string; export default script; }
