// The recent inputs of each problem, which all tabs share. docs/formats.md describes the records.
//
// A record is named after its text and never holds another, so no tab can overwrite another's work.

import { del, get, set } from "idb-keyval";
import { knownOptions } from "../../share/link.js";
import { asCount, asText, keysFrom, read, remove, write } from "./records.js";

/**
 * @typedef {object} Draft
 * @property {string} problem
 * @property {string} input
 * @property {Record<string, string>} options
 * @property {"example" | "link" | "own"} origin Only a text that is the user's own can be lost.
 */
/**
 * @typedef {object} Recent
 * @property {string} key
 * @property {number} time
 * @property {string} start The first characters.
 * @property {boolean} isExample
 * @property {boolean} isAside Whether it was made in a preview, and so is not the draft.
 * @property {boolean} isLarge
 */

/** Longer inputs go to IndexedDB, since localStorage holds about five million characters in all. */
export const LARGE = 30_000;
/** For each problem. */
const MOST = { inputs: 30, large: 8, examples: 1 };
const PREVIEW = 60;
/** Later times are no dates. */
const LATEST = 8e15;

/** @param {string} problem */
const prefixOf = (problem) => `stepjudge.input.${problem}.`;
/** The one draft of format 1. It is read as the oldest of the recent inputs, and never written. @param {string} problem */
const firstKeyOf = (problem) => `stepjudge.draft.${problem}`;
/** @param {string} key */
const recordAt = (key) => read("localStorage", key, key.startsWith(firstKeyOf("")) ? 1 : 2);

/** The length and two 32-bit FNV-1a hashes with different primes. @param {Draft} draft */
export function keyOf({ problem, input }) {
  let [first, second] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < input.length; at++) {
    first = Math.imul(first ^ input.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ input.charCodeAt(at), 0x5bd1e995);
  }
  return prefixOf(problem) + [input.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join("-");
}

/** The newest first. @param {string} problem @returns {Recent[]} */
export function recents(problem) {
  const listed = [...keysFrom("localStorage", prefixOf(problem)), firstKeyOf(problem)].flatMap((key) => {
    const record = recordAt(key);
    if (!record) return [];
    const start = (asText(record.input) ?? asText(record.start) ?? "…").slice(0, PREVIEW);
    const [isExample, isAside, isLarge] = [record.example, record.aside, record.large].map(Boolean);
    return { key, time: Math.min(asCount(record.time), LATEST), start, isExample, isAside, isLarge };
  });
  return listed.sort((a, b) => b.time - a.time);
}

/** @param {string} problem @param {string} key @returns {Promise<Draft | null>} */
export async function fetchRecent(problem, key) {
  const record = recordAt(key);
  const input = asText(record?.large ? await attempt(() => get(key)) : record?.input);
  if (!record || input === undefined) return null;
  return { problem, input, options: knownOptions(problem, record.options), origin: record.example ? "example" : "own" };
}

/**
 * Null if it could not be kept. A small input is kept before this returns.
 * @param {Draft} draft
 * @param {boolean} isAside
 */
export async function keepRecent(draft, isAside) {
  const [{ problem, input, options }, key] = [draft, keyOf(draft)];
  const [old, large] = [recordAt(key), input.length > LARGE];
  const time = Math.max(Date.now(), (recents(problem)[0]?.time ?? 0) + 1);
  if (large && !old && !(await attempt(() => set(key, input).then(() => true)))) return null;
  const flags = {
    example: draft.origin === "example" || undefined,
    aside: (isAside && (!old || old.aside)) || undefined,
  };
  const text = large ? { large, start: input.slice(0, PREVIEW) } : { input };
  if (!write("localStorage", key, { version: 2, time, options, ...flags, ...text })) {
    if (!old) forgetRecent(key);
    return old && { key, isNew: false };
  }
  return { key, isNew: !old };
}

/** @param {string} key */
export function forgetRecent(key) {
  if (recordAt(key)?.input === undefined) attempt(() => del(key));
  remove("localStorage", key);
}

/** Forgets the oldest of those that are too many. @param {string} problem */
export function trimRecents(problem) {
  const all = recents(problem).filter(({ key }) => key !== firstKeyOf(problem));
  const own = all.filter(({ isExample }) => !isExample);
  const surplus = [
    ...own.slice(MOST.inputs),
    ...own.filter(({ isLarge }) => isLarge).slice(MOST.large),
    ...all.filter(({ isExample }) => isExample).slice(MOST.examples),
  ];
  for (const { key } of surplus) forgetRecent(key);
}

/**
 * Undefined where IndexedDB is missing, refused or full.
 * @template T
 * @param {() => Promise<T>} action
 */
const attempt = (action) =>
  Promise.resolve()
    .then(action)
    .catch(() => undefined);
