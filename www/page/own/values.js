// Reads a board and some numbers from a program's variables.

/** @import { Value } from "#engine/stepjudge.js" */
/** The cells that are in use, by row. `rest` is in all the others. @typedef {{ cells: string[][], rest: string, isCut: boolean }} Grid */

/** The most rows and columns that the stepper reads. */
export const LARGEST = 64;

/** The variable of which a name is a part. @param {string} name */
export const rootOf = (name) => name.split(/[.[]/)[0];

/**
 * Variables and their small parts, by names such as `head.first` and `place[0]`.
 * @param {{ name: string, value: Value }[]} variables
 */
export function partsOf(variables) {
  /** @type {Map<string, Value>} */
  const parts = new Map();
  /** @param {string} name @param {Value} value */
  function add(name, value) {
    if (value.kind === "pointer") return add(name, value.target);
    if (!parts.has(name)) parts.set(name, value);
    if (value.kind === "record") for (const [key, field] of value.fields) add(`${name}.${key}`, field);
    if (value.kind === "list" && value.length === 2 && !gridOf(value))
      for (const [place, item] of value.items.entries()) add(`${name}[${place}]`, item);
  }
  for (const { name, value } of variables) add(name, value);
  return parts;
}

/** Without its quotes, or the code after a character. A zero byte is empty, as a cell that has no value is. @param {Value | null | undefined} value */
export function textOf(value) {
  const text = value?.kind === "plain" ? value.text.replace(/^(['"])(.*)\1( \d+)?$/s, "$2") : "";
  return /^\\(0|x00)$/.test(text) ? "" : text.replace(/\\(['"\\])/g, "$1");
}

/** @param {Value | undefined} value */
export const wholeOf = (value) =>
  value?.kind === "plain" && /^-?\d+$/.test(value.text) ? Number(value.text) : undefined;

/** A list of plain values, or a string. @param {Value} value @returns {{ cells: string[], rest?: string, isCut: boolean } | null} */
function rowOf(value) {
  if (value.kind === "unset") return { cells: [], isCut: false };
  if (value.kind === "plain") {
    const cells = [...textOf(value).replace(/\\n$/, "")];
    return value.text.match(/^['"]/) ? { cells, isCut: cells.length > LARGEST } : null;
  }
  if (value.kind !== "list" || value.items.some(({ kind }) => kind !== "plain" && kind !== "unset")) return null;
  const rest = value.rest ? textOf(value.rest) : undefined;
  return { cells: value.items.map(textOf), rest, isCut: value.items.length < value.end };
}

/** Null unless it has two dimensions. @param {Value | undefined} value @returns {Grid | null} */
export function gridOf(value) {
  if (value?.kind !== "list") return null;
  const given = value.rest ? [...value.items, value.rest] : value.items;
  const rows = given.flatMap((item) => rowOf(item) ?? []);
  const isFlat = given.every((item) => item.kind === "unset" || (item.kind === "plain" && textOf(item).length < 2));
  if (isFlat || rows.length < given.length) return null;
  const spare = value.rest ? rows[rows.length - 1] : undefined;
  const rest = spare?.rest ?? spare?.cells.at(-1) ?? rows.find((row) => row.rest !== undefined)?.rest ?? "";
  /** A row ends with what it has most of, which need not be what the others end with. @param {(typeof rows)[number]} row */
  const filled = (row) =>
    row.rest === undefined || row.rest === rest
      ? row.cells
      : [...row.cells, ...Array(LARGEST).fill(row.rest)].slice(0, LARGEST);
  return {
    cells: rows.slice(0, value.items.length).map(filled),
    rest,
    isCut: value.items.length < value.end || rows.some(({ isCut }) => isCut),
  };
}
