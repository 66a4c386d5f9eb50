// Keeps the files under the user's folder in IndexedDB, from one tab at a time.
//
// Emscripten's own IDBFS needs several turns of the event loop to write, and a tab that is closing
// has none. Here the changes go out at once, as one transaction.

import { showNotice } from "./panel.js";

/** Where SDL_GetPrefPath and wr_user_folder lead. */
export const USER_FOLDER = "/libsdl";

/** Long enough for the page that a reload replaces to let go. */
const LOCK_WAIT_MS = 1500;

/** @typedef {{path: string, changed: number, bytes: Uint8Array}} StoredFile */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Whether this tab is the one to save, which it then is until it closes or is `done`.
 * @param {string} name
 * @param {Promise<unknown>} done
 * @returns {Promise<boolean>}
 */
function takeLock(name, done) {
  return new Promise((resolve, reject) => {
    if (navigator.locks) {
      const keep = () => {
        resolve(true);
        return done;
      };
      navigator.locks.request(name, { ifAvailable: true }, (lock) => {
        if (lock) return keep();
        const patience = new AbortController();
        setTimeout(() => patience.abort(), LOCK_WAIT_MS);
        const signal = patience.signal;
        return navigator.locks.request(name, { signal }, keep).catch(() => resolve(false));
      }).catch(reject);
      return;
    }
    // A page without https has no locks, and asks the other tabs.
    const tabs = new BroadcastChannel(name);
    done.then(() => tabs.close());
    const silence = setTimeout(() => {
      tabs.onmessage = () => tabs.postMessage("taken");
      resolve(true);
    }, LOCK_WAIT_MS);
    tabs.onmessage = (event) => {
      if (event.data !== "taken") return;
      clearTimeout(silence);
      resolve(false);
    };
    tabs.postMessage("anyone?");
  });
}

/**
 * @param {Files} files
 * @param {string} folder
 * @returns {Generator<[string, FileStatus]>}
 */
function* filesUnder(files, folder) {
  for (const name of files.readdir(folder)) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    const status = files.lstat(path);
    if (files.isDir(status.mode)) yield* filesUnder(files, path);
    else if (files.isFile(status.mode)) yield [path, status];
  }
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")) || "/");
  files.writeFile(path, bytes);
}

/** @param {FileStatus} status */
function stampOf(status) {
  return `${status.ino} ${status.size} ${status.mtime.getTime()}`;
}

export class Storage {
  otherTabSaves = false;
  /** Lets the next tab save. */
  close = () => {};
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {StoredFile[]} */
  #found = [];
  /**
   * The stamp of each file at the last look.
   * @type {Map<string, string>}
   */
  #seen = new Map();
  /** Paths that changed, or went, and that the database is not yet known to agree with. */
  #unsaved = new Set(/** @type {string[]} */ ([]));
  #complained = false;

  get saves() {
    return !!this.#database && !this.otherTabSaves;
  }

  /** @param {string} program */
  async open(program) {
    const name = `warren:${program}`;
    const done = new Promise((resolve) => (this.close = () => resolve(true)));
    try {
      this.otherTabSaves = !(await takeLock(name, done));
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
      const database = await resultOf(opening);
      this.#found = await resultOf(database.transaction("files").objectStore("files").getAll());
      this.#database = database;
    } catch {
      this.#complain("This browser lets the page store nothing, so your progress will not be kept.");
    }
  }

  /** @param {Files} files */
  restore(files) {
    files.mkdirTree(USER_FOLDER);
    for (const { path, changed, bytes } of this.#found.splice(0)) {
      writeFile(files, path, bytes);
      files.utime(path, changed, changed);
      this.#seen.set(path, stampOf(files.lstat(path)));
    }
  }

  /**
   * Stores what has changed, if anything has.
   * @param {Files} files
   */
  flush(files) {
    const now = new Map([...filesUnder(files, USER_FOLDER)].map(([at, is]) => [at, stampOf(is)]));
    const paths = [...now.keys(), ...this.#seen.keys()];
    const changed = paths.filter((path) => now.get(path) !== this.#seen.get(path));
    this.#seen = now;
    if (changed.length === 0 || !this.#database) return;
    if (this.otherTabSaves) {
      this.#complain("This is open in another tab, so nothing is kept from this one.");
      return;
    }
    for (const path of changed) this.#unsaved.add(path);
    try {
      this.#write(files, this.#database.transaction("files", "readwrite"));
    } catch (error) {
      this.#failed(error);
    }
  }

  /**
   * @param {Files} files
   * @param {IDBTransaction} transaction
   */
  #write(files, transaction) {
    const store = transaction.objectStore("files");
    const written = new Map([...this.#unsaved].map((path) => [path, this.#seen.get(path)]));
    for (const [path, stamp] of written) {
      if (!stamp) store.delete(path);
      else store.put({ path, changed: +files.lstat(path).mtime, bytes: files.readFile(path) });
    }
    transaction.oncomplete = () => {
      this.#complained = false;
      for (const [path, stamp] of written)
        if (this.#seen.get(path) === stamp) this.#unsaved.delete(path);
    };
    transaction.onabort = () => this.#failed(transaction.error);
    transaction.commit();
  }

  /** @param {unknown} error */
  #failed(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    this.#complain(`The browser's storage is ${full ? "full" : "blocked"}, so your progress is ` +
      "not being kept. What was saved before is unchanged.");
  }

  /** @param {string} text */
  #complain(text) {
    if (!this.#complained) showNotice(text);
    this.#complained = true;
  }
}
