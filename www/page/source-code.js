// Tells a program from an input, which pupils mix up.

/** @typedef {(source: string, language?: import("#engine/stepjudge.js").Language) => void} TakeProgram */

/** In characters or bytes. No solution comes near it. */
export const LARGEST_PROGRAM = 1 << 20;
/** Each is something that no title above an input would hold. */
const SIGNS = [
  /^\s*#\s*include\s*[<"]/m,
  /\b(?:int|void)\s+main\s*\(/,
  /^\s*(?:import\s+[\w.*]+(?:\s*,\s*\w+)*(?:\s+as\s+\w+)?;?\s*$|from\s+[\w.]+\s+import\s|def\s+\w+\s*\(|using\s+namespace\s)/m,
  /\b(?:input|print|printf|scanf|readline|open|readln)\s*\(|\b(?:cin|fin)\s*>>|\b(?:cout|fout)\s*<</,
];

/** @param {string} text */
export const isProgram = (text) => SIGNS.some((sign) => sign.test(text.slice(0, 5000)));

/** @param {string} stem @param {import("#engine/stepjudge.js").Language} language */
export const sourceFileName = (stem, language) => `${stem}.${language === "python" ? "py" : language}`;
