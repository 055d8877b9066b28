// What the parts of the page share about a program's source.

/** @typedef {(source: string, language?: import("#engine/stepjudge.js").Language) => void} TakeProgram */

/** In characters or bytes. No solution comes near it. */
export const LARGEST_PROGRAM = 1 << 20;

/** @param {string} stem @param {import("#engine/stepjudge.js").Language} language */
export const sourceFileName = (stem, language) => `${stem}.${language === "python" ? "py" : language}`;
