// The recent inputs, programs, answers and traces of each problem, which all tabs share.
// docs/formats.md describes the records.
//
// A record is named after its text and never holds another, so no tab can overwrite another's work.

import { knownOptions } from "../../share/link.js";
import { asCount, asText, database, keysFrom, read, remove, write } from "./records.js";

/** One problem's texts of one kind. Inputs have no `kind`. @typedef {{ problem: string, kind?: "program" | "answer" | "trace" }} List */
/**
 * @typedef {object} Draft
 * @property {string} problem
 * @property {List["kind"]} [kind]
 * @property {string} input
 * @property {Record<string, string>} options
 * @property {"example" | "link" | "own"} origin Only a text that is the user's own can be lost.
 */
/**
 * @typedef {object} Recent
 * @property {string} key
 * @property {number} time
 * @property {string} start The first characters.
 * @property {number} [lines] Unless it is large.
 * @property {boolean} isExample
 * @property {boolean} isAside Whether it was made in a preview, and so is not the draft.
 * @property {boolean} isLarge
 */

/** Longer inputs go to IndexedDB, since localStorage holds about five million characters in all. */
export const LARGE = 30_000;
/** In each list. */
const MOST = { own: 30, large: 8, examples: 1 };
const PREVIEW = 60;
/** A later time is not a valid date. */
const LATEST = 8e15;

/** @param {List} list */
const prefixOf = ({ problem, kind }) => `stepjudge.${kind ? `recent.${kind}` : "input"}.${problem}.`;
/** The one draft of format 1. It is read as the oldest of the recent inputs, and never written. @param {string} problem */
const firstKeyOf = (problem) => `stepjudge.draft.${problem}`;
/** @param {string} key */
const versionAt = (key) => (key.startsWith("stepjudge.input.") ? 2 : 1);
/** @param {string} key */
const recordAt = (key) => read("localStorage", key, versionAt(key));

/** @param {List} list @param {string} input @returns {Draft} */
export const ownText = (list, input) => ({ ...list, input, options: {}, origin: "own" });

/** The length and two 32-bit FNV-1a hashes with different primes. @param {Draft} draft */
export function keyOf({ input, ...list }) {
  let [first, second] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < input.length; at++) {
    first = Math.imul(first ^ input.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ input.charCodeAt(at), 0x5bd1e995);
  }
  return prefixOf(list) + [input.length, first >>> 0, second >>> 0].map((part) => part.toString(36)).join("-");
}

/** @param {Draft} draft */
export const isRecent = (draft) => recordAt(keyOf(draft)) !== null;

/** The newest first. @param {List} list @returns {Recent[]} */
export function recents(list) {
  const keys = keysFrom("localStorage", prefixOf(list)).concat(list.kind ? [] : firstKeyOf(list.problem));
  const listed = keys.flatMap((key) => {
    const record = recordAt(key);
    if (!record) return [];
    const start = (asText(record.input) ?? asText(record.start) ?? "…").slice(0, PREVIEW);
    const [isExample, isAside, isLarge] = [record.example, record.aside, record.large].map(Boolean);
    const lines = asText(record.input)?.trimEnd().split("\n").length;
    return { key, time: Math.min(asCount(record.time), LATEST), start, lines, isExample, isAside, isLarge };
  });
  return listed.sort((a, b) => b.time - a.time);
}

/** @param {string} problem @param {string} key @returns {Promise<Draft | null>} */
export async function fetchRecent(problem, key) {
  const record = recordAt(key);
  const input = asText(record?.large ? await database.read(key) : record?.input);
  if (!record || input === undefined) return null;
  return { problem, input, options: knownOptions(problem, record.options), origin: record.example ? "example" : "own" };
}

/**
 * Null if it could not be kept. A small input is kept before this returns.
 * @param {Draft} draft
 * @param {boolean} isAside
 */
export async function keepRecent(draft, isAside) {
  const [{ input, options }, key] = [draft, keyOf(draft)];
  const [old, large] = [recordAt(key), input.length > LARGE];
  const time = Math.max(Date.now(), (recents(draft)[0]?.time ?? 0) + 1);
  if (large && !old && !(await database.write(key, input))) return null;
  const flags = {
    example: draft.origin === "example" || undefined,
    aside: (isAside && (!old || old.aside)) || undefined,
  };
  const text = large ? { large, start: input.slice(0, PREVIEW) } : { input };
  if (!write("localStorage", key, { version: versionAt(key), time, options, ...flags, ...text })) {
    if (!old) forgetRecent(key);
    return old && { key, isNew: false };
  }
  return { key, isNew: !old };
}

/** @param {string} key */
export function forgetRecent(key) {
  if (recordAt(key)?.input === undefined) database.remove(key);
  remove("localStorage", key);
}

/** Forgets the oldest of those that are too many. @param {List} list */
export function trimRecents(list) {
  const all = recents(list).filter(({ key }) => key !== firstKeyOf(list.problem));
  const own = all.filter(({ isExample }) => !isExample);
  const surplus = [
    ...own.slice(MOST.own),
    ...own.filter(({ isLarge }) => isLarge).slice(MOST.large),
    ...all.filter(({ isExample }) => isExample).slice(MOST.examples),
  ];
  for (const { key } of surplus) forgetRecent(key);
}
