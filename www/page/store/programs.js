// The user's program for each problem. docs/formats.md describes the record.

import { asText, read, write } from "./records.js";

/** A language only if the user chose one. @typedef {{ source: string, language?: string }} ProgramDraft */

const [PREFIX, VERSION] = ["stepjudge.program.", 1];

/** @param {string} problem @returns {ProgramDraft} */
export function loadProgram(problem) {
  const { source, language } = read("localStorage", PREFIX + problem, VERSION) ?? {};
  return { source: asText(source) ?? "", language: asText(language) };
}

/** Tells whether it was kept. @param {string} problem @param {ProgramDraft} draft */
export const saveProgram = (problem, draft) => write("localStorage", PREFIX + problem, { version: VERSION, ...draft });

/** @param {(problem: string) => void} listener Told when another tab saves a program. */
export function watchPrograms(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (newValue && key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
