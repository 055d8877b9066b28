// The user's problems in the browser's storage. docs/formats.md describes the record.

import { database, OWN } from "../common.js";
import { read, remove, write } from "../store/records.js";

/**
 * @typedef {object} Kept
 * @property {import("#engine/stepjudge.js").Definition} definition
 * @property {import("../../runner/types.js").StoredTests} tests
 * @property {string} [sample] A generated input, for a problem with no small test.
 * @property {import("#engine/stepjudge.js").Example[] | null} [examples] As they were typed, unfinished ones too. The tests follow from them.
 * @property {string} [copy] Its stamp when it last came from files, or was saved as one.
 */
/** New values for fields of a problem, of its definition or of its settings, whose names all differ. @typedef {Record<string, unknown>} Changes */

const [PREFIX, VERSION] = ["stepjudge.problem.", 2];
/** A write to the database may be lost in a reload, so until it is over the changes are in the tab's own storage too. */
const [PENDING, PENDING_VERSION] = ["stepjudge.pending.", 1];

/** @param {Kept} kept @returns {Changes} */
const fieldsOf = ({ definition: { settings, ...definition }, ...rest }) => ({ ...rest, ...definition, ...settings });

/** @param {Kept} old @param {Kept} now @returns {Changes} */
export function changesBetween(old, now) {
  const before = fieldsOf(old);
  const differs = (/** @type {[string, unknown]} */ [name, value]) =>
    value !== before[name] && JSON.stringify(value) !== JSON.stringify(before[name]);
  return Object.fromEntries(Object.entries(fieldsOf(now)).filter(differs));
}

/** @param {Kept} kept @param {Changes} changes @returns {Kept} */
export function changed({ definition, tests, sample, examples, copy }, changes) {
  /** @template {object} T @param {T} part */
  const within = (part) => ({
    ...part,
    ...Object.fromEntries(Object.entries(changes).filter(([name]) => name in part)),
  });
  return {
    ...within({ tests, sample, examples, copy }),
    definition: { ...within(definition), settings: within(definition.settings) },
  };
}

/** @param {any} record @returns {Kept | undefined} */
function opened({ version, ...kept } = {}) {
  if (!kept.definition || !kept.tests) return undefined;
  if (version === 1) return { ...kept, definition: upgraded(kept.definition) };
  return version === VERSION ? kept : undefined;
}

/** @param {string} name @returns {Changes} */
const pendingOf = (name) => Object(read("sessionStorage", PENDING + name, PENDING_VERSION)?.changes);

/** With the changes that this tab could not store. @param {string} name */
export async function loadProblem(name) {
  const kept = opened(await database.read(PREFIX + name));
  return kept && changed(kept, pendingOf(name));
}

/**
 * From version 1, in which the lone flag `case_sensitive` meant that no package had given any.
 * @param {any} definition
 * @returns {Kept["definition"]}
 */
function upgraded({ settings: { hasKattisChecker, flags, ...settings }, ...rest }) {
  const isFromPackage = hasKattisChecker || String(flags) !== "case_sensitive";
  const added = { timeRule: null, isMemoryStrict: false, isForPupils: false, comparison: null, tolerance: 1e-6 };
  const checking = { flags: isFromPackage ? flags : null, protocol: hasKattisChecker ? "kattis" : "testlib" };
  return { ...rest, alsoAccepted: [], settings: { ...settings, ...added, ...checking } };
}

/** By name. */
export async function loadAll() {
  const names = (await database.keysFrom(PREFIX + OWN)).map((key) => key.slice(PREFIX.length));
  const records = await Promise.all(names.map(loadProblem));
  return new Map(records.flatMap((kept, place) => (kept ? [[names[place], kept]] : [])));
}

/**
 * Stores only what has changed, so that another tab's changes stay. The whole is stored if there is none yet.
 * Tells whether it was kept.
 * @param {string} name
 * @param {Kept} kept
 * @param {Changes} [changes]
 */
export async function saveProblem(name, kept, changes = {}) {
  const all = { ...pendingOf(name), ...changes };
  const { tests, ...texts } = all;
  remove("sessionStorage", PENDING + name);
  write("sessionStorage", PENDING + name, { version: PENDING_VERSION, changes: texts });
  const isKept = await database.update(PREFIX + name, (old) => ({
    version: VERSION,
    ...changed(opened(old) ?? kept, all),
  }));
  if (isKept && JSON.stringify(pendingOf(name)) === JSON.stringify(texts)) remove("sessionStorage", PENDING + name);
  return isKept;
}

/** @param {string} name */
export function removeProblem(name) {
  remove("sessionStorage", PENDING + name);
  return database.remove(PREFIX + name);
}
