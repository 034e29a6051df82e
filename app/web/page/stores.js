// Where the user's files are kept: in the browser, or in a folder on the disk. Either takes a
// request's changes only if nothing else has changed since it was listed, so two tabs never mix.
import { Refused } from "../../../templates/studio/server.js";
import { t } from "../../../templates/studio/words.js";

const MOST_FILES = 60000;
const DRAFTS = ".bookgen-studio";

/** @param {string} path */
export const isDraft = (path) => path.startsWith(`${DRAFTS}/`);

/**
 * Each key press stores a draft, so the other files are not listed for it.
 * @param {Step[]} steps
 */
export const areDrafts = (steps) => steps.every(({ path }) => isDraft(path));

/**
 * Nothing else rests on a draft, so only a request that changes one compares it.
 * @param {Listing} a @param {Listing} b @param {Step[]} steps
 */
function agree(a, b, steps) {
  const drafts = steps.map(({ path }) => path).filter(isDraft);
  const others = areDrafts(steps) ? [] : [...a.keys(), ...b.keys()].filter((path) => !isDraft(path));
  return [...drafts, ...others].every((path) => a.get(path) === b.get(path));
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
const endOf = (transaction) => new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: () => resolve(), onabort: () => reject(transaction.error) }));

/** @implements {Store} */
export class BrowserStore {
  /** @param {IDBDatabase} database */
  constructor(database) {
    this.database = database;
    this.name = "this browser";
  }

  /** @param {string} name */
  static async open(name) {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => ["stamps", "files", "settings"].forEach((table) => request.result.createObjectStore(table));
    return new BrowserStore(await resultOf(request));
  }

  /** @param {string} key */
  setting(key) { return resultOf(this.database.transaction("settings").objectStore("settings").get(key)); }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    const transaction = this.database.transaction("settings", "readwrite");
    transaction.objectStore("settings").put(value, key);
    return endOf(transaction);
  }

  /**
   * @param {IDBTransaction} transaction @param {IDBKeyRange} [range]
   * @returns {Promise<Listing>}
   */
  async list(transaction = this.database.transaction("stamps"), range = undefined) {
    const table = transaction.objectStore("stamps");
    const [paths, stamps] = await Promise.all([resultOf(table.getAllKeys(range)), resultOf(table.getAll(range))]);
    return new Map(paths.map((path, i) => [String(path), stamps[i]]));
  }

  /** @param {Listing} known */
  async changesSince(known) {
    // In one transaction, so that the files are those of one moment.
    const transaction = this.database.transaction(["stamps", "files"]);
    const listing = await this.list(transaction);
    const changed = [...listing.keys()].filter((path) => listing.get(path) !== known.get(path));
    const files = await Promise.all(changed.map((path) => resultOf(transaction.objectStore("files").get(path))));
    return { listing, files: new Map(changed.map((path, i) => [path, files[i]])) };
  }

  /** @param {Step[]} steps @param {Listing} [expected] */
  async commit(steps, expected) {
    const transaction = this.database.transaction(["stamps", "files"], "readwrite", { durability: "strict" });
    const range = areDrafts(steps) ? IDBKeyRange.bound(`${DRAFTS}/`, `${DRAFTS}/\uffff`) : undefined;
    if (expected && !agree(expected, await this.list(transaction, range), steps)) return undefined;
    const [stamps, files] = ["stamps", "files"].map((table) => transaction.objectStore(table));
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join();
    /** @type {Listing} */
    const written = new Map();
    try {
      for (const [path, bytes] of new Map(steps.map((step) => [step.path, step.bytes]))) {
        if (bytes) {
          stamps.put(stamp, path);
          files.put({ content: bytes, modified: Date.now() }, path);
          written.set(path, stamp);
        } else {
          for (const table of [stamps, files]) table.delete(path);
        }
      }
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await endOf(transaction);
    return written;
  }
}

/** @param {File} file */
const stampOf = (file) => `${file.lastModified} ${file.size}`;

/** @implements {Store} */
export class FolderStore {
  /** @param {FileSystemDirectoryHandle} folder */
  constructor(folder) {
    this.folder = folder;
    this.name = folder.name;
  }

  /** @template T @param {LockMode} mode @param {() => Promise<T>} work @returns {Promise<T>} */
  inTurn(mode, work) { return navigator.locks.request("bookgen's folder", { mode }, work); }

  /** @param {Map<string, File>} files */
  async allFiles(folder = this.folder, prefix = "", files = new Map()) {
    const entries = [];
    for await (const entry of folder.values()) {
      if ((!entry.name.startsWith(".") || entry.name === DRAFTS) && !entry.name.endsWith(".crswap")) entries.push(entry);
    }
    if (files.size + entries.length > MOST_FILES)
      throw new Refused(t("{0} has over {1} files", this.name, MOST_FILES), t("choose a folder that is just for bookgen"));
    await Promise.all(entries.map(async (entry) => {
      if (entry.kind === "file") files.set(prefix + entry.name, await entry.getFile());
      else await this.allFiles(entry, `${prefix}${entry.name}/`, files);
    }));
    return files;
  }

  async draftFiles() {
    const folder = await this.folder.getDirectoryHandle(DRAFTS).catch(() => undefined);
    return folder ? this.allFiles(folder, `${DRAFTS}/`) : new Map();
  }

  /** @param {Listing} known */
  async changesSince(known) {
    const all = [...await this.inTurn("shared", () => this.allFiles())];
    const changed = all.filter(([path, file]) => stampOf(file) !== known.get(path));
    return { listing: new Map(all.map(([path, file]) => [path, stampOf(file)])),
      files: new Map(changed.map(([path, file]) => [path, { content: file, modified: file.lastModified }])) };
  }

  /** @param {string[]} names @param {boolean} create */
  async foldersAlong(names, create) {
    const folders = [this.folder];
    for (const name of names.slice(0, -1)) folders.push(await folders[folders.length - 1].getDirectoryHandle(name, { create }));
    return folders;
  }

  /**
   * Whole or not at all.
   * @param {string} path @param {Uint8Array} bytes
   */
  async write(path, bytes) {
    const names = path.split("/");
    const [folder] = (await this.foldersAlong(names, true)).slice(-1);
    const name = names[names.length - 1];
    const earlier = await folder.getFileHandle(name).catch(() => undefined);
    const file = earlier || await folder.getFileHandle(name, { create: true });
    try {
      await new Blob([bytes]).stream().pipeTo(await file.createWritable());
    } catch (error) {
      if (!earlier) await folder.removeEntry(name);
      throw error;
    }
    return stampOf(await file.getFile());
  }

  /**
   * With the folders that it leaves empty.
   * @param {string} path
   */
  async remove(path) {
    const names = path.split("/");
    const folders = await this.foldersAlong(names, false);
    for (let depth = names.length - 1; depth >= 0; --depth) {
      try {
        await folders[depth].removeEntry(names[depth]);
      } catch (error) {
        if (depth === names.length - 1) throw error;
        return;
      }
    }
  }

  /** @param {Step[]} steps @param {Listing} [expected] */
  commit(steps, expected) {
    return this.inTurn("exclusive", async () => {
      const files = await (areDrafts(steps) ? this.draftFiles() : this.allFiles());
      if (expected && !agree(expected, new Map([...files].map(([path, file]) => [path, stampOf(file)])), steps)) return undefined;
      /** @type {Listing} */
      const written = new Map();
      for (const { path, bytes } of steps) {
        if (bytes) written.set(path, await this.write(path, bytes));
        else await this.remove(path).then(() => written.delete(path));
      }
      return written;
    });
  }
}
