/**
 * Keeps a folder of Python's files in IndexedDB. Each save is one transaction of the blocks that
 * have changed, so the stored files are always as they were between two of SQLite's commits.
 */

const BLOCK = 16384;
const STORES = ["sizes", "blocks"]; // By file, and by [file, number].
/** SQLite makes these again by itself. */
const PASSING = /(-shm|\.lock)$/;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} name */
function openStore(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => STORES.map((each) => opening.result.createObjectStore(each));
  return result(opening);
}

/** Gives each file's size. @param {IDBDatabase} db @param {any} FS @param {string} folder */
async function load(db, FS, folder) {
  const reading = db.transaction(STORES);
  const stores = STORES.map((name) => reading.objectStore(name));
  /** @type {any[][]} */
  const [names, sizes, places, blocks] = await Promise.all(
    stores.flatMap((store) => [result(store.getAllKeys()), result(store.getAll())]),
  );
  const files = new Map(names.map((name, index) => [name, new Uint8Array(sizes[index])]));
  for (const [index, [name, number]] of places.entries()) {
    const file = files.get(name);
    file?.set(blocks[index].subarray(0, file.length - number * BLOCK), number * BLOCK);
  }
  FS.mkdirTree(folder);
  for (const [name, content] of files) FS.writeFile(`${folder}/${name}`, content, { canOwn: true });
  return new Map(names.map((name, index) => [name, sizes[index]]));
}

/**
 * Reads the folder back. Gives a function that stores whatever has been written since.
 * @param {any} FS Pyodide's file system. @param {string} folder @param {string} name The store's.
 */
export async function keepFolder(FS, folder, name) {
  const db = await openStore(name);
  let stored = await load(db, FS, folder);
  const { node: parent } = FS.lookupPath(folder);
  /** @type {Map<string, Set<number>>} */
  let changed = new Map();

  const operations = FS.filesystems.MEMFS.ops_table.file.stream;
  const { write } = operations;
  operations.write = (/** @type {any[]} */ ...call) => {
    const [{ node }, , , length, position] = call;
    if (node.parent === parent && !PASSING.test(node.name)) {
      const numbers = changed.get(node.name) ?? new Set();
      for (let n = Math.floor(position / BLOCK); n * BLOCK < position + length; n++) numbers.add(n);
      changed.set(node.name, numbers);
    }
    return write(...call);
  };

  /** @param {IDBTransaction} writing @param {Map<string, Set<number>>} blocks */
  function put(writing, blocks) {
    const [sizes, contents] = STORES.map((each) => writing.objectStore(each));
    const names = Object.keys(parent.contents).filter((each) => !PASSING.test(each));
    const now = new Map(names.map((each) => [each, FS.stat(`${folder}/${each}`).size]));
    for (const [file, size] of stored) {
      const left = Math.ceil((now.get(file) ?? 0) / BLOCK);
      if (left * BLOCK < size) contents.delete(IDBKeyRange.bound([file, left], [file, Infinity]));
      if (!now.has(file)) sizes.delete(file);
    }
    for (const [file, size] of now) {
      sizes.put(size, file);
      for (const n of [...(blocks.get(file) ?? [])].filter((each) => each * BLOCK < size)) {
        const end = Math.min((n + 1) * BLOCK, size);
        const block = parent.contents[file].contents.slice(n * BLOCK, end);
        contents.put(new Uint8Array(block.buffer), [file, n]);
      }
    }
    stored = now;
  }

  /** @returns {Promise<unknown>} */
  const saveChanges = () =>
    new Promise((resolve, reject) => {
      const writing = db.transaction(STORES, "readwrite", { durability: "strict" });
      const blocks = changed;
      changed = new Map();
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
      try {
        put(writing, blocks);
      } catch (error) {
        reject(error);
        writing.abort();
      }
    });

  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();
  /** After a failure it fails for good: a later save would rest on blocks that are missing. */
  return function save() {
    saving = saving.then(() => changed.size && saveChanges());
    return saving;
  };
}
