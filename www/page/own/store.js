// The user's problems in the browser's storage. docs/formats.md describes the record.

import { database, OWN } from "../common.js";

/** `sample` is a generated input, for a problem with no small test. @typedef {{ definition: import("#engine/stepjudge.js").Definition, tests: import("../../runner/types.js").StoredTests, sample?: string }} Kept */

const [PREFIX, VERSION] = ["stepjudge.problem.", 1];

/** @param {string} name @returns {Promise<Kept | undefined>} */
export async function loadProblem(name) {
  const { version, ...kept } = (await database.read(PREFIX + name)) ?? {};
  return version === VERSION && kept.definition && kept.tests ? kept : undefined;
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
