// A teacher's own tests for a built-in problem. docs/formats.md describes the record.

import { database } from "./records.js";

/** @import { StoredTests } from "../../runner/types.js" */

const [PREFIX, VERSION] = ["stepjudge.tests.", 1];

/** @param {string} problem @returns {Promise<StoredTests | null>} */
export async function loadTests(problem) {
  const record = await database.read(PREFIX + problem);
  return record?.version === VERSION && record.tests?.content instanceof Blob ? record.tests : null;
}

/** Tells whether they were kept. @param {string} problem @param {StoredTests | null} tests */
export const saveTests = (problem, tests) => database.write(PREFIX + problem, { version: VERSION, tests });
