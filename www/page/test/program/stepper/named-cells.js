// The cells of arrays that a line names, such as `a[j + 1]`, with their indexes worked out.

import { itemOf } from "./parts.js";

/** @import { Value } from "#engine/stepjudge.js" */

/** Comments and quoted texts, and then the tokens that count. */
const TOKENS = /\/\/.*|#.*|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|(\w+|\+\+|--|->|>>|&&|[-+*/%<>!=]?=|\S)/g;
/** @type {Record<string, (a: number, b: number) => number>[]} */
const OPERATORS = [
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  // The languages round a negative quotient differently.
  { "*": (a, b) => a * b, "%": (a, b) => (a < 0 ? NaN : a % b) },
];

/**
 * By names such as `a[3]` and `grid[1][2]`. A cell is left out if its index is anything but plain arithmetic, or has a
 * variable that the line itself may change.
 * @param {string} line It is about to run.
 * @param {{ name: string, value: Value }[]} variables
 */
export function namedCells(line, variables) {
  const tokens = [...line.matchAll(TOKENS)].flatMap(([, token]) => token ?? []);
  const values = new Map(variables.map(({ name, value }) => [name, value]));
  for (const [place, name] of tokens.entries()) {
    const [before, after] = [tokens[place - 1], tokens[place + 1]];
    // `x = a[x]` reads before it writes.
    const isAssigned = /^(\+\+|--|[-+*/%]?=|in)$/.test(after) && !(place === 0 && !tokens.slice(0, -1).includes(";"));
    if (isAssigned || (/^(\+\+|--|>>|&|for)$/.test(before) && after !== "[")) values.delete(name);
  }
  /** @type {Set<string>} */
  const cells = new Set();
  let at = 0;

  /** @returns {number} */
  function expression(level = 0) {
    if (level === OPERATORS.length) return operand();
    let sum = expression(level + 1);
    while (Object.hasOwn(OPERATORS[level], tokens[at]))
      sum = OPERATORS[level][tokens[at++]](sum, expression(level + 1));
    return sum;
  }

  /** @param {string} end */
  function enclosed(end) {
    const inner = expression();
    return tokens[at++] === end ? inner : NaN;
  }

  /** @returns {number} */
  function operand() {
    let name = tokens[at++] ?? "";
    if (name === "(") return enclosed(")");
    if (/^\d+$/.test(name)) return Number(name);
    let value = [".", "->"].includes(tokens[at - 2]) ? undefined : values.get(name);
    while (value && tokens[at] === "[") {
      at++;
      const index = enclosed("]");
      value = index >= 0 && value.kind === "list" && index < value.length ? itemOf(value, index) : undefined;
      name += `[${index}]`;
      if (value) cells.add(name);
    }
    return value?.kind === "plain" && /^-?\d+$/.test(value.text) ? Number(value.text) : NaN;
  }

  for (const place of tokens.keys()) {
    at = place;
    if (tokens[place + 1] === "[") operand();
  }
  return cells;
}
