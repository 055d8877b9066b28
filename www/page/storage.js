// What the browser keeps between visits: a draft for each problem, and preferences.
// docs/formats.md describes both. Storage is optional; where it is refused, nothing is kept.

import { del, get, set } from "idb-keyval";
import { knownOptions } from "../share/link.js";

/** @typedef {{ input: string, options: Record<string, string> }} Draft */
/** @typedef {{ problem?: string, lang?: string, theme?: string }} Preferences */

const VERSION = 1;
const PREFERENCES = "stepjudge.preferences";
/** Longer inputs go to IndexedDB, since localStorage holds about five million characters in all. */
const LARGE_DRAFT = 600_000;

/** @param {string} problem */
const draftKey = (problem) => `stepjudge.draft.${problem}`;
/** The draft last saved for each problem, so that a slow write cannot undo a later one. @type {Map<string, Draft>} */
const latest = new Map();

/** @param {string} key */
function read(key) {
  try {
    const record = JSON.parse(localStorage.getItem(key) ?? "null");
    return record?.version === VERSION ? record : null;
  } catch {
    return null;
  }
}

/** Tells whether it was kept. @param {string} key @param {object} record */
function write(key, record) {
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...record }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} problem @returns {Promise<Draft | null>} */
export async function loadDraft(problem) {
  const known = latest.get(problem);
  if (known) return known;
  const record = read(draftKey(problem));
  const input = record?.large ? await attempt(() => get(draftKey(problem))) : record?.input;
  return typeof input === "string" ? { input, options: knownOptions(problem, record.options) } : null;
}

/**
 * @param {string} problem
 * @param {Draft} draft
 * @param {Promise<unknown>} idle A large draft is written only after this.
 */
export async function saveDraft(problem, draft, idle) {
  const key = draftKey(problem);
  const wasLarge = read(key)?.large;
  latest.set(problem, draft);
  if (draft.input.length <= LARGE_DRAFT && write(key, draft)) {
    if (wasLarge) await attempt(() => del(key));
    return;
  }
  await idle;
  if (latest.get(problem) !== draft) return;
  const isKept = await attempt(() => set(key, draft.input).then(() => true));
  if (isKept && latest.get(problem) === draft) write(key, { options: draft.options, large: true });
}

/** @returns {Preferences} */
export const loadPreferences = () => read(PREFERENCES) ?? {};

/** @param {Preferences} changes */
export const savePreferences = (changes) => write(PREFERENCES, { ...loadPreferences(), ...changes });

/**
 * Undefined where IndexedDB is missing, refused or full.
 * @template T
 * @param {() => Promise<T>} action
 */
const attempt = (action) =>
  Promise.resolve()
    .then(action)
    .catch(() => undefined);
