// The choices that hold for every tab and every visit.

import { asText, read, write } from "./records.js";

/** @typedef {{ problem?: string, lang?: string, theme?: string, homework?: string }} Preferences */

const [KEY, VERSION] = ["stepjudge.preferences", 1];

/** @returns {Preferences} */
export function loadPreferences() {
  const { problem, lang, theme, homework } = read("localStorage", KEY, VERSION) ?? {};
  return { problem: asText(problem), lang: asText(lang), theme: asText(theme), homework: asText(homework) };
}

/** @param {Preferences} changes */
export const savePreferences = (changes) =>
  write("localStorage", KEY, { version: VERSION, ...loadPreferences(), ...changes });
