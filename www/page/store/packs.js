// What a teacher has chosen for a problem's test pack. docs/formats.md describes the record.

import { packLayouts } from "../../engine/lab.js";
import { asCount, asText, database } from "./records.js";

/**
 * @typedef {object} PackChoices
 * @property {number} [count] All the tests, if it is missing.
 * @property {number} [seed]
 * @property {import("#engine/stepjudge.js").PackLayout} layout
 * @property {string} reading Of the open rule, or empty.
 * @property {string[]} own The teacher's inputs.
 */

const [PREFIX, VERSION] = ["stepjudge.pack.", 1];

/** @param {string} problem @returns {Promise<PackChoices>} */
export async function loadPack(problem) {
  const record = await database.read(PREFIX + problem);
  const { count, seed, layout, reading, own } = record?.version === VERSION ? record : { count: 20 };
  return {
    count: asCount(count) || undefined,
    seed: asCount(seed) || undefined,
    layout: packLayouts().some(([name]) => name === layout) ? layout : "pairs",
    reading: asText(reading) ?? "",
    own: [own].flat().filter(asText),
  };
}

/** @param {string} problem @param {PackChoices} choices */
export const savePack = (problem, choices) => database.write(PREFIX + problem, { version: VERSION, ...choices });
