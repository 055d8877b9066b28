// A statement's simple formulas, such as `$1 \le a_i \le 10^9$`, as text with signs, indices and powers.
// Any other formula stays as it is written. A library that typesets them all would not fit in the small page.

import { html } from "../common.js";

/** Each sign, after the commands that stand for it. */
const SIGNS = `le leq leqq leqslant ≤, ge geq geqq geqslant ≥, lt <, gt >, ne neq ≠, times ×, cdot ·, div ÷, pm ±, in ∈,
  dots ldots cdots …, to rightarrow →, sum ∑, pi π, infty ∞, lfloor ⌊, rfloor ⌋, lceil ⌈, rceil ⌉, lvert rvert |,
  min min, max max, bmod mod, % %, # #`;
const COMMANDS = new Map(
  SIGNS.split(",").flatMap((entry) => {
    const names = entry.trim().split(" ");
    return names.slice(0, -1).map((name) => [name, names.at(-1)]);
  }),
);

/** Between dollar signs. */
const FORMULA = /^(\$\$?)([^$`]{1,300})\1(?!\d)/;
/** An index or a power. */
const SCRIPTS = /([_^]\s*(?:\{[^\\{}_^]*\}|[^\s\\{}_^]))/g;

/**
 * Not the text between two sums of money, as in "$5 or $x", nor between two mentions of the character `$`.
 * @param {string} text
 */
const isFormula = (text) => text.includes("\\") || (/\w/.test(text) && !/^[\s'"’”]|\s['"‘“]|\s$/.test(text));

/** It keeps Markdown from reading a formula's signs as its own. @type {import("marked").TokenizerExtension} */
export const formulaToken = {
  name: "formula",
  level: "inline",
  start: (text) => text.indexOf("$"),
  tokenizer(source) {
    const [raw, , text] = FORMULA.exec(source) ?? [];
    return raw && isFormula(text) ? { type: "formula", raw, text } : undefined;
  },
};

/** @param {string} latex @returns {unknown[] | null} `null` if it has anything that would be lost. */
export function readable(latex) {
  const text = latex
    .trim()
    .replace(/\\[,; ]/g, "\u{a0}")
    .replace(/\\(?:left|right)\b/g, "")
    .replace(/\\(?:text|texttt|mathrm)\{([^{}_^\\]*)\}/g, "$1")
    .replace(/\\([a-z]+|.)/gi, (command, name) => COMMANDS.get(name) ?? command);
  if (/[\\{}_^]/.test(text.replace(SCRIPTS, ""))) return null;
  return text.split(SCRIPTS).map((piece) => {
    const inner = piece.slice(1).replace(/[{}]/g, "").trim();
    if (piece.startsWith("_")) return html`<sub>${inner}</sub>`;
    return piece.startsWith("^") ? html`<sup>${inner}</sup>` : piece;
  });
}
