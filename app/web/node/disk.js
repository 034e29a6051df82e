// Makes the computer's own files the program's. Emscripten's NODEFS would ignore the umask, remove
// a file before renaming another onto it, and remember files that another process has removed.
import fs from "node:fs";

const { O_WRONLY, O_RDWR, O_CREAT, O_APPEND } = fs.constants;
// As the program's C library numbers them.
const FLAGS = [[0o1, O_WRONLY], [0o2, O_RDWR], [0o100, O_CREAT], [0o2000, O_APPEND]];
const SORT_OF_FILE = 0o170000;

/**
 * @param {Program} program
 * @param {Record<"inside" | "outside", (path: string) => string>} paths
 */
export function mountDisk({ FS, ERRNO_CODES }, { inside, outside }) {
  /** @param {FileNode} node */
  const pathOf = (node, name = "") => outside(FS.getPath(node) + (name && `/${name}`));

  /** @template T @param {() => T} work */
  function tried(work) {
    try {
      return work();
    } catch (error) {
      const { code } = /** @type {{code?: string}} */ (error);
      throw code ? new FS.ErrnoError(ERRNO_CODES[code] || ERRNO_CODES.EIO) : error;
    }
  }

  /** @template {Record<string, Function>} T @param {T} calls @returns {T} */
  const allTried = (calls) => /** @type {any} */ (Object.fromEntries(Object.entries(calls).map(([name, call]) =>
    [name, (/** @type {unknown[]} */ ...given) => tried(() => call(...given))])));

  /** @param {FileNode | null} parent @param {string} name @param {number} mode @returns {FileNode} */
  const nodeFor = (parent, name, mode) => Object.assign(FS.createNode(parent, name, mode), { node_ops: nodeCalls, stream_ops: streamCalls });

  // Emscripten makes a file, opens it, and only then sets the mode that was asked for.
  let askedMode = 0o666;
  const { open, lookupNode } = FS;
  FS.open = (path, flags, mode = 0o666) => {
    askedMode = mode;
    return open(path, flags, mode);
  };

  /** @type {NodeCalls} */
  const nodeCalls = allTried(/** @type {NodeCalls} */ ({
    lookup: (parent, name) => nodeFor(parent, name, fs.lstatSync(pathOf(parent, name)).mode),
    getattr: (node) => fs.lstatSync(pathOf(node)),
    setattr(node, { mode, size }) {
      if (size !== undefined) fs.truncateSync(pathOf(node), size);
      if (mode !== undefined && !node.isNew) fs.chmodSync(pathOf(node), mode);
      node.isNew = false;
    },
    mknod(parent, name, mode) {
      if (FS.isDir(mode)) fs.mkdirSync(pathOf(parent, name), mode & 0o777);
      return Object.assign(nodeFor(parent, name, mode), { isNew: !FS.isDir(mode) });
    },
    rename(node, parent, name) {
      fs.renameSync(pathOf(node), pathOf(parent, name));
      node.name = name;
    },
    unlink: (parent, name) => fs.unlinkSync(pathOf(parent, name)),
    rmdir: (parent, name) => fs.rmdirSync(pathOf(parent, name)),
    readdir: (node) => fs.readdirSync(pathOf(node)),
    readlink: (node) => inside(fs.readlinkSync(pathOf(node))),
  }));

  /** @type {StreamCalls} */
  const streamCalls = allTried(/** @type {StreamCalls} */ ({
    open(stream) {
      if (FS.isDir(stream.node.mode)) return;
      stream.descriptor = fs.openSync(pathOf(stream.node), FLAGS.reduce((all, [own, nodes]) => all | (stream.flags & own ? nodes : 0), 0), askedMode);
    },
    close: ({ descriptor }) => descriptor === undefined || fs.closeSync(descriptor),
    read: ({ descriptor = -1, node }, bytes, start, size, position) => fs.readSync(descriptor, bytes, start, size, FS.isFile(node.mode) ? position : null),
    write: ({ descriptor = -1 }, bytes, start, size, position) => fs.writeSync(descriptor, bytes, start, size, position),
    llseek: ({ descriptor = -1, position }, offset, whence) => offset + (whence === 1 ? position : whence === 2 ? fs.fstatSync(descriptor).size : 0),
  }));

  const kept = ["/built-in", "/dev"].map((path) => FS.lookupPath(path).node);
  FS.root = null;
  const root = FS.mount({ mount: () => nodeFor(null, "/", 0o40777) }, {}, "/");
  for (const node of kept) {
    FS.hashRemoveNode(node);
    node.parent = root;
    FS.hashAddNode(node);
  }
  // The system itself says what is allowed, and what is still there.
  FS.ignorePermissions = true;
  FS.lookupNode = (parent, name) => {
    const node = lookupNode(parent, name);
    if (node.node_ops !== nodeCalls || node.isNew) return node;
    const now = tried(() => fs.lstatSync(pathOf(node), { throwIfNoEntry: false }));
    if (now && (now.mode & SORT_OF_FILE) === (node.mode & SORT_OF_FILE)) return node;
    FS.hashRemoveNode(node);
    return lookupNode(parent, name);
  };
}

/**
 * Bytes go in and out as they are, where Emscripten would pass lines of text.
 * @param {Program} program
 * @param {(milliseconds: number) => void} pause
 * @param {(descriptor: number) => boolean} isTerminal
 */
export function connectStandardStreams({ FS, ERRNO_CODES }, pause, isTerminal) {
  /** @param {() => number} work @returns {number} */
  function patiently(work) {
    for (;;) {
      try {
        return work();
      } catch (error) {
        const { code = "EIO" } = /** @type {{code?: string}} */ (error);
        if (code === "EOF") return 0;
        if (code !== "EAGAIN") throw new FS.ErrnoError(ERRNO_CODES[code] || ERRNO_CODES.EIO);
        pause(5);
      }
    }
  }
  FS.streams.slice(0, 3).forEach((stream, descriptor) => {
    if (!isTerminal(descriptor)) Object.assign(stream, { tty: undefined, node: { ...stream.node, mode: 0o10600 } });
    stream.stream_ops = {
      read: (_, bytes, start, size) => patiently(() => fs.readSync(descriptor, bytes, start, size, null)),
      write: (_, bytes, start, size) => patiently(() => fs.writeSync(descriptor, bytes, start, size, null)),
    };
  });
}
