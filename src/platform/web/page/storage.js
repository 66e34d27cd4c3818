// The data folder's files, in IndexedDB. One transaction reads the files that its work turns out to
// need and writes those that changed, so tabs take turns, and a change is on disk whole or not at all.

/**
 * A file that is there but has not been read is `null`.
 * @typedef {Map<string, Uint8Array | null>} Files
 */

const STORE = "files";
/** A page that is being reloaded takes a moment to let go of the games. */
const CLAIM_MILLISECONDS = 400;
/** Some browsers never answer when their storage is blocked. */
const OPEN_MILLISECONDS = 5000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {IDBTransaction | undefined} */
let transaction;
/** As the transaction found them. @type {Files} */
let storedFiles = new Map();
/** As they were last read or committed, by any transaction. @type {Files} */
let lastKnownFiles = new Map();
let hasAskedToPersist = false;
let letGoOfGames = () => {};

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

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function currentTransaction() {
  if (!transaction) throw new Error("no transaction has begun");
  return transaction;
}

/** Keeps the bytes that are known of the files that are still there. @param {Files} files */
function remember(files) {
  const known = lastKnownFiles;
  lastKnownFiles = new Map();
  for (const [name, bytes] of files) lastKnownFiles.set(name, bytes ?? known.get(name) ?? null);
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
   * Begins a transaction, with no file read yet. Until `commit`, nothing but `read` may be awaited,
   * or it is over.
   * @returns {Promise<Files>}
   */
  async begin() {
    database ??= openDatabase();
    transaction = (await database).transaction(STORE, "readwrite", { durability: "strict" });
    const names = await answerTo(transaction.objectStore(STORE).getAllKeys());
    storedFiles = new Map(names.map((name) => [String(name), null]));
    remember(storedFiles);
    return new Map(storedFiles);
  },

  /**
   * Reads these files too, and gives all as the transaction found them.
   * @param {string[]} names
   * @returns {Promise<Files>}
   */
  async read(names) {
    const store = currentTransaction().objectStore(STORE);
    const contents = await Promise.all(names.map((name) => answerTo(store.get(name))));
    for (const [at, name] of names.entries()) storedFiles.set(name, contents[at]);
    remember(storedFiles);
    return new Map(storedFiles);
  },

  /** @param {Files} files */
  async commit(files) {
    await writeChanges(currentTransaction(), files);
    remember(files);
    if (!hasAskedToPersist && files.has("scores.ron")) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  },

  /** After a failure: undoes what was begun, and gives the files as they were last known. */
  giveUp() {
    try {
      transaction?.abort();
    } catch {
      // The transaction has ended already.
    }
    closeDatabase();
    return lastKnownFiles;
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
      const hold = () =>
        new Promise((letGo) => {
          letGoOfGames = () => letGo(undefined);
          resolve(true);
        });
      navigator.locks
        .request("xo-nim games", { signal: patience.signal }, hold)
        .catch((error) => resolve(error.name !== "AbortError"));
    });
  },

  /** A page that is left may be kept in memory, where it would hold them from every other. */
  releaseGames() {
    letGoOfGames();
  },
};
