// As much as we use of Emscripten, resvg and Node.js, and of browsers what TypeScript 4 does not know.

interface FileNode {
  name: string; mode: number; parent: FileNode; contents: Uint8Array; usedBytes: number;
  node_ops: NodeCalls; isNew?: boolean;
}
interface FileStream { node: FileNode; flags: number; position: number; stream_ops: Partial<StreamCalls>; descriptor?: number }
type Moving = (stream: FileStream, bytes: Int8Array, start: number, size: number, position: number) => number;
type StreamCalls = {
  open(stream: FileStream): void; close(stream: FileStream): void; read: Moving; write: Moving;
  llseek(stream: FileStream, offset: number, whence: number): number;
};
type NodeCalls = {
  lookup(parent: FileNode, name: string): FileNode;
  getattr(node: FileNode): unknown;
  setattr(node: FileNode, to: { mode?: number; size?: number }): void;
  mknod(parent: FileNode, name: string, mode: number): FileNode;
  rename(node: FileNode, parent: FileNode, name: string): void;
  unlink(parent: FileNode, name: string): void;
  rmdir(parent: FileNode, name: string): void;
  readdir(node: FileNode): string[];
  readlink(node: FileNode): string;
};
interface EmscriptenFiles {
  root: FileNode | null; streams: FileStream[]; ignorePermissions: boolean; ErrnoError: new (code: number) => Error;
  mount(sort: { mount(): FileNode }, options: {}, path: string): FileNode;
  createNode(parent: FileNode | null, name: string, mode: number): FileNode;
  hashAddNode(node: FileNode): void; hashRemoveNode(node: FileNode): void;
  lookupNode(parent: FileNode, name: string): FileNode; lookupPath(path: string): { node: FileNode };
  getPath(node: FileNode): string; isDir(mode: number): boolean; isFile(mode: number): boolean;
  open(path: string, flags: number, mode?: number): FileStream; close(stream: FileStream): void;
  create(path: string, mode: number): FileNode; rename(from: string, to: string): void; unlink(path: string): void;
  readFile(path: string): Uint8Array; writeFile(path: string, content: Uint8Array | string): void;
  chdir(path: string): void; mkdirTree(path: string): void; rmdir(path: string): void; readdir(path: string): string[];
}
interface Settings {
  wasmBinary?: BufferSource; locateFile?(name: string): string;
  instantiateWasm?(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  outside?: Outside; wasmMemory?: WebAssembly.Memory; preRun?: ((program: Program) => void)[]; printErr?(line: string): void;
  onAbort?(reason: unknown): void;
}
declare const Module: { outside: Outside };
declare function addToLibrary(functions: { ask_outside: Outside["ask"]; take_answer: Outside["take"] }): void;
interface Program extends Settings {
  FS: EmscriptenFiles; ENV: Record<string, string>; ERRNO_CODES: Record<string, number>;
  callMain(words: string[]): number; _answer_request(): void;
}
declare module "bookgen-program" { export default function create(settings: Settings): Promise<Program>; }
declare module "bookgen-pdftoppm" { export default function create(settings: Settings): Promise<Program>; }

declare module "@resvg/resvg-wasm" {
  export function initWasm(bytes: BufferSource): Promise<void>;
  export class Resvg {
    constructor(svg: Uint8Array, options: { dpi: number; font: { fontBuffers: Uint8Array[]; defaultFontSize: number } });
    render(): { asPng(): Uint8Array; free(): void };
    free(): void;
  }
}

interface NodePaths { sep: string; parse(path: string): { root: string }; resolve(path: string): string; join(...parts: string[]): string }
interface FileStatus { mode: number; size: number; nlink: number; uid: number; isDirectory(): boolean }
declare const process: {
  platform: string; argv: string[]; env: Record<string, string | undefined>;
  cwd(): string; exit(status: number): never; getuid?(): number;
};
declare module "node:fs" {
  type Moves = (descriptor: number, bytes: Int8Array | string, start?: number, size?: number, position?: number | null) => number;
  const fs: Record<"unlinkSync" | "rmdirSync", (path: string) => void>
    & Record<"truncateSync" | "chmodSync" | "mkdirSync" | "accessSync", (path: string, number: number) => void>
    & Record<"closeSync" | "fsyncSync", (descriptor: number) => void>
    & Record<"statSync" | "lstatSync", (path: string, options?: { throwIfNoEntry: false }) => FileStatus>
    & {
      constants: Record<string, number>; readSync: Moves; writeSync: Moves;
      openSync(path: string, flags: number | string, mode?: number): number;
      fstatSync(descriptor: number): FileStatus; fchmodSync(descriptor: number, mode: number): void;
      renameSync(from: string, to: string): void; readdirSync(path: string): string[]; readlinkSync(path: string): string;
      readFileSync(path: URL): Uint8Array; realpathSync: { native(path: string): string };
    };
  export default fs;
}
declare module "node:child_process" {
  export function spawnSync(program: string, words: string[], options: { stdio: (string | number)[] }): { status: number | null };
}
declare module "node:crypto" { export function createHash(name: string): { update(text: string): { digest(form: string): string } }; }
declare module "node:os" { const os: { homedir(): string; tmpdir(): string }; export default os; }
declare module "node:path" { const path: NodePaths; export default path; }
declare module "node:tty" { export function isatty(descriptor: number): boolean; }
declare module "node:vm" {
  const vm: { runInNewContext<T>(code: string, names: { work(): T }, options: { timeout: number }): T };
  export default vm;
}

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> { constructor(format: string); }
declare class FileReaderSync { readAsArrayBuffer(blob: Blob): ArrayBuffer; }
declare function showDirectoryPicker(options: { id: string; mode: string }): Promise<FileSystemDirectoryHandle>;
interface Navigator { deviceMemory?: number }
interface IDBDatabase { transaction(tables: string[], mode: IDBTransactionMode, options: { durability: string }): IDBTransaction }
interface FileSystemFileHandle { createWritable(): Promise<WritableStream> }
interface FileSystemDirectoryHandle {
  values(): AsyncIterableIterator<FileSystemFileHandle | FileSystemDirectoryHandle>;
  queryPermission(options: { mode: string }): Promise<string>; requestPermission(options: { mode: string }): Promise<string>;
}
interface ServiceWorkerScope {
  registration: { scope: string }; skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: {
    request: Request; waitUntil(work: Promise<void>): void; respondWith(response: Promise<Response>): void;
  }) => void): void;
}
