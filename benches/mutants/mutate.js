// Mechanical one-place edits of a C or C++ source.

import { createHash } from "node:crypto";

/** @typedef {{ id: string, source: string }} Mutant Its id is `FILE:LINE: the line as changed`. */

/** Each is a pattern, and what a match may become. @type {[RegExp, (found: string) => string[]][]} */
const EDITS = [
  [
    /(?<= )(?:<=|<|>=|>|==|!=)(?= )/g,
    (found) => ({ "<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"], "==": ["!="] })[found] ?? ["=="],
  ],
  [
    /(?<= )[-+*/%]=?(?= )/g,
    (found) => [({ "+": "-", "-": "+", "*": "+", "/": "%", "%": "/" }[found[0]] ?? "") + found.slice(1)],
  ],
  [/&&|\|\|/g, (found) => [found === "&&" ? "||" : "&&"]],
  [/\+\+|--/g, (found) => [found === "++" ? "--" : "++"]],
  // Constants, and bounds of arrays and loops.
  [
    /(?<![\w'"%])\d+(?![\w'])/g,
    (found) =>
      [Number(found) + 1, Number(found) - 1, ...(found.length > 2 ? [Math.ceil(Number(found) / 10)] : [])].map(String),
  ],
  [/\b(?:int|long long|long)(?= \w+ = | \w+\[| \w+[,;])/g, () => ["short", "signed char"]],
  [/\bwhile\b/g, () => ["if"]],
  [/\bbreak\b/g, () => ["continue"]],
  // A statement is dropped, unless it declares something.
  [/(?<=^\s+)(?:(?:break|continue)|[\w*+][^ ]*(?: [-+%]?= .*|\(.*\)|\+\+|--));$/g, () => [";"]],
];

/**
 * Every mutant of a source, in an order that looks random and never changes.
 * @param {string} file
 * @param {string} source
 * @returns {Mutant[]}
 */
export function mutantsOf(file, source) {
  const lines = source.split("\n");
  const mutants = lines.flatMap((line, index) => {
    if (/^\s*(?:\/\/|\/\*|#include)/.test(line)) return [];
    const changed = EDITS.flatMap(([pattern, edit]) =>
      [...line.matchAll(pattern)].flatMap(({ 0: found, index: at }) =>
        edit(found).map((text) => line.slice(0, at) + text + line.slice(at + found.length)),
      ),
    );
    return changed.map((text) => ({
      id: `${file}:${index + 1}: ${text.trim()}`,
      source: lines.with(index, text).join("\n"),
    }));
  });
  const rank = (/** @type {Mutant} */ { id }) => createHash("sha256").update(id).digest("hex");
  return mutants.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
}
