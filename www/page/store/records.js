// Versioned records in the browser's storage, which may be refused or full at any time.

import { del, get, keys, set } from "idb-keyval";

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

/** The same for what may be too large for those areas. It is kept in IndexedDB. */
export const database = {
  /** @param {string} key */
  read: (key) => inDatabase(() => get(key)),
  /** Tells whether it was kept. @param {string} key @param {unknown} value */
  write: async (key, value) => (await inDatabase(() => set(key, value).then(() => true))) ?? false,
  /** @param {string} key */
  remove: (key) => inDatabase(() => del(key)),
  /** @param {string} prefix */
  keysFrom: async (prefix) => ((await inDatabase(keys)) ?? []).map(String).filter((key) => key.startsWith(prefix)),
};
