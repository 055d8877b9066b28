// Finding the parts of a value. Each gives undefined where the recording does not say.

/** @import { Value } from "#engine/stepjudge.js" */
/** @typedef {Extract<Value, { kind: "list" }>} List */

/** Also stands for a part that does not exist. @type {Value} */
export const UNSET = { kind: "unset" };

/** A grid with more columns leaves out those that no row uses, and then the last. */
const MOST_COLUMNS = 64;

/** @param {number} start @param {number} end */
const range = (start, end) => Array.from({ length: Math.max(0, end - start) }, (_, place) => start + place);

/** What a value of another kind has in the place of a part. @param {Value | undefined} value */
const lacking = (value) => (value && value.kind !== "hidden" ? UNSET : undefined);

/** @param {Value | undefined} value @param {number} index */
export function itemOf(value, index) {
  if (value?.kind !== "list" || index >= value.length) return lacking(value);
  return index < value.start || index >= value.end ? (value.rest ?? undefined) : value.items[index - value.start];
}

/** @param {Value | undefined} value @param {string} name */
export const fieldOf = (value, name) =>
  (value?.kind === "record" && value.fields.find(([own]) => own === name)?.[1]) || lacking(value);

/** @param {Value | undefined} value @param {Value} key */
export function entryOf(value, key) {
  if (value?.kind !== "map") return lacking(value);
  const wanted = JSON.stringify(key);
  const entry = value.entries.find(([own]) => JSON.stringify(own) === wanted);
  return entry?.[1] ?? (value.entries.length === value.length ? UNSET : undefined);
}

/** @param {Value | undefined} value */
export const targetOf = (value) => (value?.kind === "pointer" ? value.target : lacking(value));

/** The indexes of the items that a list has brought. @param {List} list */
export const indexesOf = ({ start, items }) => range(start, start + items.length);

/** A list's items, if they are all lists. @param {List} list */
export function rowsOf({ items }) {
  const rows = items.filter((item) => item.kind === "list");
  return rows.length && rows.length === items.length ? rows : null;
}

/** The columns to draw, and whether they hold all that is in use. @param {List[]} rows */
export function columnsOf(rows) {
  const used = [...new Set(rows.flatMap(indexesOf))].sort((a, b) => a - b);
  const span = range(used[0] ?? 0, (used.at(-1) ?? -1) + 1);
  const isWhole = used.length <= MOST_COLUMNS && rows.every(({ start, end, items }) => items.length === end - start);
  return { columns: span.length <= MOST_COLUMNS ? span : used.slice(0, MOST_COLUMNS), isWhole };
}

/** What the unused cells of a list hold, however deep they lie. @param {List} list @returns {Value | undefined} */
export function fillerOf({ rest }) {
  if (rest?.kind !== "list") return rest ?? undefined;
  return rest.start === rest.end ? fillerOf(rest) : rest;
}
