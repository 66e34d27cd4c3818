// The data folder's files, in IndexedDB. One transaction reads them all and writes those that
// changed, so tabs take turns, and a change is on disk whole or not at all.

/** @typedef {Map<string, Uint8Array>} Files */

const STORE = "files";
/** A page that is being reloaded takes a moment to let go of the games. */
const CLAIM_MILLISECONDS = 400;
/** Some browsers never answer when their storage is blocked. */
const OPEN_MILLISECONDS = 5000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {IDBTransaction | undefined} */
let transaction;
/** As they were last read or committed. @type {Files} */
let storedFiles = new Map();
let hasAskedToPersist = false;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("xo-nim");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = closeDatabase;
      request.result.onclose = closeDatabase;
      resolve(request.result);
    };
    setTimeout(reject, OPEN_MILLISECONDS);
  });
}

/** The next transaction opens it again, which mends a lost connection. */
function closeDatabase() {
  database?.then((opened) => opened.close()).catch(() => {});
  database = undefined;
}

/** @param {IDBTransaction} begun @returns {Promise<Files>} */
function readAll(begun) {
  const names = begun.objectStore(STORE).getAllKeys();
  const contents = begun.objectStore(STORE).getAll();
  return new Promise((resolve, reject) => {
    begun.onabort = () => reject(begun.error);
    contents.onsuccess = () =>
      resolve(new Map(names.result.map((name, at) => [String(name), contents.result[at]])));
  });
}

/** @param {IDBTransaction} begun @param {Files} files @returns {Promise<void>} */
function writeChanges(begun, files) {
  return new Promise((resolve, reject) => {
    begun.oncomplete = () => resolve();
    begun.onabort = () => reject(begun.error);
    const store = begun.objectStore(STORE);
    const changed = [...files].filter(([name, bytes]) => storedFiles.get(name) !== bytes);
    const removed = [...storedFiles.keys()].filter((name) => !files.has(name));
    for (const [name, bytes] of changed) store.put(bytes, name);
    for (const name of removed) store.delete(name);
    // After only reading, as at each launch, there is nothing to wait for.
    if (changed.length + removed.length === 0) resolve();
  });
}

export const storage = {
  /** Opening takes a while, which can pass while the game loads. `begin` tells of a failure. */
  prepare() {
    database ??= openDatabase();
    database.catch(() => {});
  },

  /**
   * Begins a transaction. `commit` must follow before anything else is awaited, or it is over.
   * @returns {Promise<Files>}
   */
  async begin() {
    database ??= openDatabase();
    transaction = (await database).transaction(STORE, "readwrite", { durability: "strict" });
    storedFiles = await readAll(transaction);
    return new Map(storedFiles);
  },

  /** @param {Files} files */
  async commit(files) {
    if (!transaction) throw new Error("no transaction has begun");
    await writeChanges(transaction, files);
    storedFiles = files;
    if (!hasAskedToPersist && (files.has("scores.ron") || files.has("progress.ron"))) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  },

  /** After a failure: undoes what was begun, and gives the files as they were last known. */
  giveUp() {
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    closeDatabase();
    return storedFiles;
  },

  /**
   * Claims the unfinished games for as long as this page lives, unless another tab has them.
   * @returns {Promise<boolean>}
   */
  claimGames() {
    return new Promise((resolve) => {
      // A page that is not served securely has no locks.
      if (!navigator.locks) return resolve(true);
      const patience = new AbortController();
      setTimeout(() => patience.abort(), CLAIM_MILLISECONDS);
      const hold = () => new Promise(() => resolve(true));
      navigator.locks
        .request("xo-nim games", { signal: patience.signal }, hold)
        .catch((error) => resolve(error.name !== "AbortError"));
    });
  },
};
