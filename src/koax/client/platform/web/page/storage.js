// Mirrors a folder of Python's in-memory file system to IndexedDB.
//
// A save is one transaction, taken between two frames, so what is stored is always the whole folder
// as it once was. Only the blocks that were written are stored again. Emscripten's own IDBFS would
// copy the whole of SQLite's log, many megabytes, for each second of a Hunt.

const DATABASE = "koax";
const STORE = "files";
/** The record of each file's size by its path. A block's key is `[path, number]`. */
const INDEX = "index";
const BLOCK_BYTES = 32_768;
const RETRY_MILLISECONDS = 3000;

const blocksIn = (size) => Math.ceil(size / BLOCK_BYTES);

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class FolderMirror {
  #fs;
  #folder;
  #report;
  #database = null;
  /** Counts writes. `#writtenAt` has the count at which each block of a file last changed. */
  #clock = 0;
  #writtenAt = new WeakMap();
  /** What the last transaction that succeeded has stored. */
  #stored = { clock: 0, files: new Map() };
  #saving = false;
  #retryAt = 0;
  #failure = null;

  /** `report` is given the cause when storing begins to fail, and null when it works again. */
  constructor(fs, folder, report) {
    this.#fs = fs;
    this.#folder = folder;
    this.#report = report;
  }

  /** Fill the folder. If that fails nothing is ever stored, so that what is there stays whole. */
  async load() {
    this.#fs.mkdirTree(this.#folder);
    try {
      const opening = indexedDB.open(DATABASE, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      const database = await resultOf(opening);
      for (const [path, bytes] of await this.#readAll(database)) {
        this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#fs.writeFile(path, bytes, { canOwn: true });
      }
      this.#database = database;
      this.#stored.files = this.#list();
      this.#watchWrites();
    } catch (error) {
      this.#note(error.name);
    }
  }

  /** Call it after every frame. It costs little if nothing has changed. */
  async save() {
    if (this.#saving || performance.now() < this.#retryAt) return;
    this.#saving = true;
    await this.saveNow();
    this.#saving = false;
  }

  /** It need not wait for a save that is under way, since it stores those changes too. */
  async saveNow() {
    if (!this.#database) return;
    const now = { clock: this.#clock, files: this.#list() };
    if (!this.#differs(now.files)) return;
    try {
      await this.#write(now.files);
      this.#stored = now;
      this.#note(null);
    } catch (error) {
      this.#retryAt = performance.now() + RETRY_MILLISECONDS;
      this.#note(error?.name ?? "AbortError");
    }
  }

  #note(failure) {
    if (Boolean(failure) !== Boolean(this.#failure)) this.#report(failure);
    this.#failure = failure;
  }

  async #readAll(database) {
    const store = database.transaction(STORE).objectStore(STORE);
    const read = async ([path, size]) => {
      const range = IDBKeyRange.bound([path, 0], [path, blocksIn(size) - 0.5]);
      const bytes = new Uint8Array(size);
      const blocks = await resultOf(store.getAll(range));
      blocks.forEach((block, number) => bytes.set(block, number * BLOCK_BYTES));
      return [path, bytes];
    };
    const index = (await resultOf(store.get(INDEX))) ?? [];
    return Promise.all(index.map((entry) => (entry[1] ? read(entry) : [entry[0], new Uint8Array()])));
  }

  #watchWrites() {
    const write = this.#fs.write;
    this.#fs.write = (stream, buffer, offset, length, position, ...rest) => {
      const written = write(stream, buffer, offset, length, position, ...rest);
      const end = position === undefined ? stream.position : position + written;
      if (!this.#writtenAt.has(stream.node)) this.#writtenAt.set(stream.node, []);
      const blocks = this.#writtenAt.get(stream.node);
      blocks.latest = ++this.#clock;
      for (let block = Math.floor((end - written) / BLOCK_BYTES); block < blocksIn(end); block++) {
        blocks[block] = this.#clock;
      }
      return written;
    };
  }

  /** Each file's node and size, by its path. */
  #list(path = this.#folder, folder = this.#fs.lookupPath(path).node, files = new Map()) {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (this.#fs.isDir(node.mode)) this.#list(`${path}/${name}`, node, files);
      else if (this.#fs.isFile(node.mode)) files.set(`${path}/${name}`, { node, size: node.usedBytes });
    }
    return files;
  }

  #differs(files) {
    const stored = this.#stored;
    const hasChanged = ([path, { node, size }]) =>
      stored.files.get(path)?.node !== node ||
      stored.files.get(path).size !== size ||
      this.#writtenAt.get(node)?.latest > stored.clock;
    return files.size !== stored.files.size || [...files].some(hasChanged);
  }

  #write(files) {
    const transaction = this.#database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    try {
      for (const path of this.#stored.files.keys()) {
        const kept = blocksIn(files.get(path)?.size ?? 0);
        store.delete(IDBKeyRange.bound([path, kept], [path, Infinity]));
      }
      for (const [path, file] of files) this.#writeFile(store, path, file);
      store.put([...files].map(([path, { size }]) => [path, size]), INDEX);
      transaction.commit(); // At once, since the page may be closing.
    } catch (error) {
      transaction.abort();
      throw error;
    }
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  #writeFile(store, path, { node, size }) {
    const before = this.#stored.files.get(path);
    const writtenAt = this.#writtenAt.get(node) ?? [];
    // A file that has grown or shrunk has changed from its shorter end on, written there or not.
    let resizedFrom = 0;
    if (before?.node === node) {
      resizedFrom = before.size === size ? Infinity : Math.floor(Math.min(before.size, size) / BLOCK_BYTES);
    }
    for (let block = 0; block < blocksIn(size); block++) {
      if (block >= resizedFrom || writtenAt[block] > this.#stored.clock) {
        const start = block * BLOCK_BYTES;
        store.put(node.contents.slice(start, Math.min(start + BLOCK_BYTES, size)), [path, block]);
      }
    }
  }
}
