// The rows of a class's table, one record each, so that no tab overwrites another's. docs/formats.md describes them.

import { database } from "./records.js";

/** @import { Failure, Findings, Message, Program } from "#engine/stepjudge.js" */
/**
 * A program's, for one exercise.
 * @typedef {object} Result
 * @property {Partial<Pick<Findings, "report" | "refusal" | "error">>} [findings]
 * @property {string} [fault] In their place, the key of what kept it from being marked.
 * @property {string} [against] The version of the user's problem or tests that it was marked with.
 * @property {Pick<Failure, "where" | "trail" | "whyNoEdits">} [lines] Once they have been searched for.
 */
/** Its results are by exercise. @typedef {Program & { results?: Record<string, Result | undefined> }} Entry */
/**
 * A pupil's, on one exercise.
 * @typedef {object} Work
 * @property {number | null} [chosen] The place of the program that counts, or null for none. It is missing until that is known.
 * @property {"doubtful" | "teacher"} [choice] Whether that was found with a doubt, or is the teacher's word.
 * @property {number} [mark] The teacher's, in place of the score.
 * @property {number | null} [replaced] The score at the time when that was given.
 * @property {string} [comment]
 */
/**
 * @typedef {object} Row
 * @property {string} key
 * @property {string} name
 * @property {string} given The name that it came with.
 * @property {string | null} [id] The pupil's, on a school platform.
 * @property {Entry[]} programs
 * @property {Record<string, Work | undefined>} work By exercise.
 * @property {Message | null} lack What there is instead, if there is no program.
 */

const [PREFIX, VERSION] = ["stepjudge.class.", 2];

/** Keys sort in the order in which their rows were added. @param {string} homework @param {number} place */
export const newKey = (homework, place) => `${PREFIX}${homework}.${Date.now()}-${String(place).padStart(5, "0")}`;

/** @param {string} key @param {any} record @returns {Row | undefined} */
function opened(key, { version, ...row } = {}) {
  if (!Array.isArray(row.programs)) return undefined;
  if (version === 1) return { ...upgraded(row, key.slice(PREFIX.length, key.lastIndexOf("."))), key };
  return version === VERSION ? { ...row, key } : undefined;
}

/** From version 1, which was for one problem. @param {any} row @param {string} problem @returns {Row} */
function upgraded({ programs, chosen, choice, ...rest }, problem) {
  /** @param {Program & Result} entry */
  const withResults = ({ findings, fault, against, ...program }) =>
    findings || fault ? { ...program, results: { [problem]: { findings, fault, against } } } : program;
  const work = choice === "open" ? {} : { [problem]: { chosen: programs.length ? chosen : null, choice } };
  return { ...rest, programs: programs.map(withResults), work };
}

/** @param {Row} row */
const recordOf = ({ key, ...row }) => ({ ...row, version: VERSION });

/** @param {string} homework Its name, which for a homework of one is the problem's. */
export async function loadRows(homework) {
  const keys = await database.keysFrom(`${PREFIX}${homework}.`);
  const rows = await Promise.all(keys.map(async (key) => opened(key, await database.read(key))));
  return rows.flatMap((row) => row ?? []);
}

/** Tells whether it was kept. @param {Row} row */
export const saveRow = (row) => database.write(row.key, recordOf(row));

/** Likewise, but changes what is stored, so that another tab's changes stay. @param {Row} row @param {(row: Row) => Row} change */
export const changeRow = (row, change) =>
  database.update(row.key, (stored) => recordOf(change(opened(row.key, stored) ?? row)));

/** Gives the rows that were there. @param {string} homework */
export async function removeRows(homework) {
  const rows = await loadRows(homework);
  await Promise.all(rows.map(removeRow));
  return rows;
}

/** @param {Row} row */
export const removeRow = ({ key }) => database.remove(key);
