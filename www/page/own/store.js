// The user's problems in the browser's storage. docs/formats.md describes the record.

import { database, OWN } from "../common.js";

/** `sample` is a generated input, for a problem with no small test. @typedef {{ definition: import("#engine/stepjudge.js").Definition, tests: import("../../runner/types.js").StoredTests, sample?: string }} Kept */

const [PREFIX, VERSION] = ["stepjudge.problem.", 2];

/** @param {string} name @returns {Promise<Kept | undefined>} */
export async function loadProblem(name) {
  const { version, ...kept } = (await database.read(PREFIX + name)) ?? {};
  if (!kept.definition || !kept.tests) return undefined;
  if (version === 1) return { ...kept, definition: upgraded(kept.definition) };
  return version === VERSION ? kept : undefined;
}

/**
 * From version 1, in which the lone flag `case_sensitive` meant that no package had given any.
 * @param {any} definition
 * @returns {Kept["definition"]}
 */
function upgraded({ settings: { hasKattisChecker, flags, ...settings }, ...rest }) {
  const isFromPackage = hasKattisChecker || String(flags) !== "case_sensitive";
  const added = { timeRule: null, isMemoryStrict: false, comparison: null, tolerance: 1e-6 };
  const checking = { flags: isFromPackage ? flags : null, protocol: hasKattisChecker ? "kattis" : "testlib" };
  return { ...rest, alsoAccepted: [], settings: { ...settings, ...added, ...checking } };
}

/** By name. */
export async function loadAll() {
  const names = (await database.keysFrom(PREFIX + OWN)).map((key) => key.slice(PREFIX.length));
  const records = await Promise.all(names.map(loadProblem));
  return new Map(records.flatMap((kept, place) => (kept ? [[names[place], kept]] : [])));
}

/** Tells whether it was kept. @param {string} name @param {Kept} kept */
export const saveProblem = (name, kept) => database.write(PREFIX + name, { version: VERSION, ...kept });

/** @param {string} name */
export const removeProblem = (name) => database.remove(PREFIX + name);
