// Tells what a source is written in.

/** @typedef {import("#engine/stepjudge.js").Language} Tongue */

const JAVA = /^\s*import\s+java\b|\bstatic\s+void\s+main\s*\(|\bSystem\s*\.\s*(?:out|in)\b/m;
const C_FAMILY = /^\s*#\s*include\s*[<"]|\b(?:int|void)\s+main\s*\(|^\s*using\s+namespace\s/m;
const PYTHON =
  /^\s*(?:import\s+\w|from\s+[\w.]+\s+import\s|def\s+\w+\s*\(|(?:for|while|if)\s.*:\s*$)|\b(?:input|print)\s*\(/m;
const ONLY_CPP = /#\s*include\s*<(?:\w+|bits.*)>|\busing\s+namespace\b|::|\b(?:cin|cout|template|class)\b/;

/** @param {string} stem @param {Tongue} language */
export const sourceFileName = (stem, language) => `${stem}.${language === "python" ? "py" : language}`;

/** The likeliest first. Much that looks like C is only valid as C++. @param {string} source @returns {Tongue[]} */
export function languagesOf(source) {
  const code = source.slice(0, 50_000);
  if (JAVA.test(code)) return ["java"];
  if (!C_FAMILY.test(code)) return [PYTHON.test(code) || (code.trim() && !code.includes(";")) ? "python" : "cpp"];
  return ONLY_CPP.test(code) ? ["cpp"] : ["c", "cpp"];
}
