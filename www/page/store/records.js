// Versioned records in the browser's storage, which may be refused or full at any time.

import { del, get, keys, set, update } from "idb-keyval";

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * Null unless it is there and of this version. Nothing else about it can be trusted.
 * @param {Area} area
 * @param {string} key
 * @param {number} version
 * @returns {Record<string, unknown> | null}
 */
export function read(area, key, version) {
  const record = attempt(() => JSON.parse(globalThis[area].getItem(key) ?? "null"));
  return record?.version === version ? record : null;
}

/** Tells whether it was kept. @param {Area} area @param {string} key @param {{ version: number } & Record<string, unknown>} record */
export const write = (area, key, record) =>
  attempt(() => globalThis[area].setItem(key, JSON.stringify(record)) ?? true) ?? false;

/** @param {Area} area @param {string} key */
export const remove = (area, key) => attempt(() => globalThis[area].removeItem(key));

/** @param {Area} area @param {string} prefix */
export const keysFrom = (area, prefix) =>
  attempt(() => Object.keys(globalThis[area]).filter((key) => key.startsWith(prefix))) ?? [];

/** @param {unknown} value */
export const asText = (value) => (typeof value === "string" ? value : undefined);

/** @param {unknown} value */
export const asCount = (value) => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0);

/** Undefined if it throws. @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Undefined where IndexedDB is missing, refused or full. @template T @param {() => Promise<T>} action */
const inDatabase = (action) =>
  Promise.resolve()
    .then(action)
    .catch(() => undefined);

/** How many writes are under way, and the keys whose last write failed. */
const writes = { unfinished: 0, refused: /** @type {Set<string>} */ (new Set()) };

/** Tells whether it was kept. @param {string} key @param {() => Promise<void>} action */
async function written(key, action) {
  writes.unfinished++;
  const isKept = (await inDatabase(() => action().then(() => true))) ?? false;
  writes.unfinished--;
  writes.refused[isKept ? "delete" : "add"](key);
  return isKept;
}

/** The same for what may be too large for those areas. It is kept in IndexedDB. */
export const database = {
  /** Whether closing the page now would lose something. */
  isBehind: () => writes.unfinished > 0 || writes.refused.size > 0,
  /** Asks the browser not to clear the storage by itself. Firefox then asks the user, so this is for a teacher's work only. */
  persist: () => inDatabase(() => navigator.storage.persist()),
  /** @param {string} key */
  read: (key) => inDatabase(() => get(key)),
  /** Tells whether it was kept. @param {string} key @param {unknown} value */
  write: (key, value) => written(key, () => set(key, value)),
  /** Likewise, from what is there now. No other tab can write in between. @param {string} key @param {(old: any) => unknown} change */
  update: (key, change) => written(key, () => update(key, change)),
  /** @param {string} key */
  remove(key) {
    writes.refused.delete(key);
    return inDatabase(() => del(key));
  },
  /** @param {string} prefix */
  keysFrom: async (prefix) => ((await inDatabase(keys)) ?? []).map(String).filter((key) => key.startsWith(prefix)),
};
