// The data folder. Python sees files in memory, and the blocks that it changes go to IndexedDB,
// all in one transaction, so what is stored is always the folder as it stood between two requests.
import { NAME } from "./names.js";

export const HOME = "/data";
const BLOCK = 16384;
const PASSING = /-(journal|wal|shm)$/; // SQLite's, and spent by the end of a request

/** Another tab has stored something that this one has not read. */
export class Overtaken extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} path @param {number} first */
const blocksFrom = (path, first) => IDBKeyRange.bound([path, first], [path, Infinity]);

function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("blocks", { keyPath: ["path", "number"] });
    request.result.createObjectStore("folder");
  };
  return result(request);
}

export class Folder {
  #revision = 0;
  /** The files as they are stored. @type {Map<string, {node: object, size: number}>} */
  #stored = new Map();
  /** The blocks written since, by file. @type {WeakMap<object, Set<number>>} */
  #written = new WeakMap();
  /** @type {IDBDatabase | undefined} */
  #database;

  /** @param {any} FS Emscripten's */
  constructor(FS) {
    this.FS = FS;
    FS.mkdirTree(HOME);
    const write = FS.write;
    /** @type {(stream: any, buffer: any, offset: number, length: number, at?: number, own?: boolean) => number} */
    FS.write = (stream, buffer, offset, length, at, own) => {
      const count = write(stream, buffer, offset, length, at, own);
      const start = at ?? stream.position - count;
      const blocks = this.#written.get(stream.node);
      for (let number = Math.floor(start / BLOCK); blocks && number * BLOCK < start + count; number++) blocks.add(number);
      return count;
    };
  }

  /** Replace the files in memory with the stored ones. */
  async load() {
    this.#database?.close();
    this.#database = await connect();
    const reading = this.#database.transaction(["blocks", "folder"]);
    const [{ revision, sizes } = { revision: 0, sizes: [] }, blocks] = await Promise.all([
      result(reading.objectStore("folder").get("listing")),
      result(reading.objectStore("blocks").getAll()),
    ]);
    const contents = new Map();
    for (const [path, size] of sizes) contents.set(path, new Uint8Array(size));
    for (const { path, number, bytes } of blocks) contents.get(path).set(bytes, number * BLOCK);
    for (const path of this.#files().keys()) this.FS.unlink(path);
    for (const [path, content] of contents) {
      this.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.FS.writeFile(path, content, { canOwn: true });
    }
    this.#settle(revision, this.#files());
  }

  /** Resolves once the changes are on disk. @returns {Promise<boolean>} whether there were any */
  async store() {
    const files = this.#files();
    const gone = [...this.#stored.keys()].filter((path) => !files.has(path));
    const changed = [...files].filter(([path, { node, size }]) => {
      const before = this.#stored.get(path);
      return before?.node !== node || before.size !== size || this.#written.get(node)?.size;
    });
    if (!gone.length && !changed.length) return false;

    const writing = /** @type {IDBDatabase} */ (this.#database).transaction(["blocks", "folder"], "readwrite", { durability: "strict" });
    const [blocks, folder] = [writing.objectStore("blocks"), writing.objectStore("folder")];
    if (((await result(folder.get("listing")))?.revision ?? 0) !== this.#revision) throw new Overtaken();
    const ended = new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
    try {
      for (const path of gone) blocks.delete(blocksFrom(path, 0));
      for (const [path, file] of changed) this.#put(blocks, path, file);
      folder.put({ revision: this.#revision + 1, sizes: [...files].map(([path, { size }]) => [path, size]) }, "listing");
    } catch (error) {
      ended.catch(() => {});
      writing.abort();
      throw error;
    }
    await ended;
    this.#settle(this.#revision + 1, files);
    return true;
  }

  /** @param {IDBObjectStore} blocks @param {string} path @param {{node: any, size: number}} file */
  #put(blocks, path, { node, size }) {
    const before = this.#stored.get(path);
    const kept = before && before.node === node ? before.size : 0;
    const numbers = new Set(this.#written.get(node));
    const count = Math.ceil(size / BLOCK);
    if (kept !== size) for (let number = Math.floor(Math.min(kept, size) / BLOCK); number < count; number++) numbers.add(number);
    if (before && size < before.size) blocks.delete(blocksFrom(path, count));
    const stream = this.FS.open(path, "r");
    for (const number of numbers) {
      if (number >= count) continue;
      const bytes = new Uint8Array(Math.min(BLOCK, size - number * BLOCK));
      this.FS.read(stream, bytes, 0, bytes.length, number * BLOCK);
      blocks.put({ path, number, bytes });
    }
    this.FS.close(stream);
  }

  /** @param {number} revision @param {Map<string, {node: object, size: number}>} files */
  #settle(revision, files) {
    this.#revision = revision;
    this.#stored = files;
    for (const { node } of files.values()) this.#written.set(node, new Set());
  }

  /** @param {Map<string, {node: object, size: number}>} found */
  #files(folder = HOME, found = new Map()) {
    for (const name of this.FS.readdir(folder)) {
      if (name === "." || name === ".." || PASSING.test(name)) continue;
      const path = `${folder}/${name}`;
      const { mode, size } = this.FS.stat(path);
      if (this.FS.isDir(mode)) this.#files(path, found);
      else found.set(path, { node: this.FS.lookupPath(path).node, size });
    }
    return found;
  }
}
