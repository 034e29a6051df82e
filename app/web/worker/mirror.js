// The program works on a copy of the user's files in memory. The page keeps that copy in step with
// where they are stored, and stores what a request has changed only once it is over.

const TOP = "/work/";

export class Mirror {
  /** @param {Program} program */
  constructor({ FS, ERRNO_CODES }) {
    this.FS = FS;
    this.unreadable = () => new FS.ErrnoError(ERRNO_CODES.EIO);
    /** @type {Set<string>} The paths of the files that are stored. */
    this.stored = new Set();
    /** @type {Step[]} */
    this.steps = [];
    FS.mkdirTree(TOP);
    FS.chdir(TOP);
    const { close, rename, unlink } = FS;
    /** @param {string} path */
    const fullPath = (path) => FS.getPath(FS.lookupPath(path).node);
    FS.close = (stream) => {
      const isWritten = (stream.flags & 3) !== 0;
      close(stream);
      if (isWritten) this.note(FS.getPath(stream.node), true);
    };
    FS.unlink = (path) => {
      const gone = fullPath(path);
      unlink(path);
      this.note(gone, false);
    };
    FS.rename = (from, to) => {
      const gone = this.filesAt(fullPath(from));
      rename(from, to);
      for (const path of this.filesAt(fullPath(to))) this.note(path, true);
      for (const path of gone) this.note(path, false);
    };
  }

  /** @param {string} path @returns {string[]} */
  filesAt(path) {
    const { node } = this.FS.lookupPath(path);
    return this.FS.isDir(node.mode) ? Object.keys(node.contents).flatMap((name) => this.filesAt(`${path}/${name}`)) : [path];
  }

  /** @param {string} path @param {boolean} exists */
  note(path, exists) {
    if (!path.startsWith(TOP)) return;
    const node = exists && this.FS.lookupPath(path).node;
    this.steps.push({ path: path.slice(TOP.length), bytes: node ? (node.contents || new Uint8Array()).subarray(0, node.usedBytes) : null });
  }

  /**
   * In the program's own order, by which a kill leaves nothing wrong, and without its temporary files.
   * @returns {Step[]}
   */
  takeSteps() {
    const atEnd = new Map(this.steps.map(({ path, bytes }) => [path, bytes !== null]));
    const steps = this.steps.filter(({ path }) => atEnd.get(path) || this.stored.has(path));
    for (const [path, exists] of atEnd) this.stored[exists ? "add" : "delete"](path);
    this.steps = [];
    return steps.map(({ path, bytes }) => ({ path, bytes: bytes && new Uint8Array(bytes) }));
  }

  /** @param {Map<string, StoredFile | null>} changes */
  apply(changes) {
    for (const path of changes.keys()) this.remove(path);
    for (const [path, file] of changes) if (file) this.add(path, file);
    this.steps = [];
  }

  /** @param {string} path */
  remove(path) {
    const { FS } = this;
    if (!this.stored.delete(path)) return;
    FS.unlink(TOP + path);
    for (let folder = folderOf(path); folder && FS.readdir(TOP + folder).length === 2; folder = folderOf(folder)) FS.rmdir(TOP + folder);
  }

  /** @param {string} path @param {StoredFile} file */
  add(path, { content, modified }) {
    this.FS.mkdirTree(TOP + folderOf(path));
    const node = this.FS.create(TOP + path, 0o666);
    this.stored.add(path);
    Object.assign(node, { mtime: modified, usedBytes: content instanceof Blob ? content.size : content.length });
    // A folder on the disk may hold much that no spec names, so its files are read when they are needed.
    /** @type {Uint8Array | Blob | null} */
    let bytes = content;
    const read = () => {
      try {
        return bytes instanceof Blob ? (bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(bytes))) : bytes;
      } catch {
        throw this.unreadable();
      }
    };
    Object.defineProperty(node, "contents", { get: read, set: (given) => { bytes = given; } });
  }
}

/** @param {string} path */
const folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
