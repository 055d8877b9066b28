// Homeworks in the browser's storage. Their problems are stored apart. docs/formats.md describes the record.

import { database } from "../../common.js";

/** @import { Homework } from "../../state/homework.js" */

const [PREFIX, VERSION] = ["stepjudge.homework.", 1];

/** @param {any} record @returns {Homework | undefined} */
const opened = ({ version, ...homework } = {}) =>
  version === VERSION && Array.isArray(homework.exercises) ? homework : undefined;

/** @param {string} name */
export const loadHomework = async (name) => opened(await database.read(PREFIX + name));

export async function loadHomeworks() {
  const records = await Promise.all((await database.keysFrom(PREFIX)).map(database.read));
  return records.flatMap((record) => opened(record) ?? []);
}

/** Changes what is stored, so that another tab's changes stay. Tells whether it was kept. @param {Homework} homework @param {(old: Homework) => Homework} [change] */
export const saveHomework = (homework, change = () => homework) =>
  database.update(PREFIX + homework.name, (old) => ({ version: VERSION, ...change(opened(old) ?? homework) }));

/** @param {string} name */
export const removeHomework = (name) => database.remove(PREFIX + name);
