// The choices that hold for every tab and every visit.

import { asText, read, write } from "./records.js";

/** @typedef {{ problem?: string, lang?: string, theme?: string }} Preferences */

const [KEY, VERSION] = ["stepjudge.preferences", 1];

/** @returns {Preferences} */
export function loadPreferences() {
  const { problem, lang, theme } = read("localStorage", KEY, VERSION) ?? {};
  return { problem: asText(problem), lang: asText(lang), theme: asText(theme) };
}

/** @param {Preferences} changes */
export const savePreferences = (changes) =>
  write("localStorage", KEY, { version: VERSION, ...loadPreferences(), ...changes });
