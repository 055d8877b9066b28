// The rows of a class's table, one record each, so that no tab overwrites another's. docs/formats.md describes them.

import { database } from "./records.js";

/** @import { Findings, Message, Program } from "#engine/stepjudge.js" */
/**
 * A program is waiting until it has findings or a fault, which is the key of what kept it from being marked.
 * `against` is the version of the user's problem or tests that it was marked with.
 * @typedef {Program & { findings?: Partial<Pick<Findings, "report" | "refusal" | "error">>, fault?: string, against?: string }} Entry
 */
/**
 * @typedef {object} Row
 * @property {string} key
 * @property {string} name
 * @property {string} given The name that it came with.
 * @property {string | null} [id] The pupil's, on a school platform.
 * @property {Entry[]} programs
 * @property {number} chosen The place of the program that counts.
 * @property {"open" | "doubtful"} [choice] Whether that is yet to be found out, or was found with a doubt.
 * @property {Message | null} lack What there is instead, if there is no program.
 */

const VERSION = 1;
/** @param {string} problem */
const prefixOf = (problem) => `stepjudge.class.${problem}.`;

/** Keys sort in the order in which their rows were added. @param {string} problem @param {number} place */
export const newKey = (problem, place) => `${prefixOf(problem)}${Date.now()}-${String(place).padStart(5, "0")}`;

/** @param {string} problem @returns {Promise<Row[]>} */
export async function loadRows(problem) {
  const keys = await database.keysFrom(prefixOf(problem));
  const rows = await Promise.all(keys.map(async (key) => ({ ...(await database.read(key)), key })));
  return rows.filter(({ version, programs }) => version === VERSION && Array.isArray(programs));
}

/** Tells whether it was kept. @param {Row} row */
export const saveRow = ({ key, ...row }) => database.write(key, { ...row, version: VERSION });

/** Gives the rows that were there. @param {string} problem */
export async function removeRows(problem) {
  const rows = await loadRows(problem);
  await Promise.all(rows.map(removeRow));
  return rows;
}

/** @param {Row} row */
export const removeRow = ({ key }) => database.remove(key);
