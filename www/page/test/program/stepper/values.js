// A value on screen, with the cells that have just changed marked.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { styleMap } from "lit-html/directives/style-map.js";
import { columnsOf, entryOf, fieldOf, fillerOf, indexesOf, itemOf, rowsOf, targetOf } from "./parts.js";

/** @import { Value } from "#engine/stepjudge.js" */
/** @import { Words } from "../../../../locales/words.js" */
/** @import { List } from "./parts.js" */
/** @import { Part } from "./walk.js" */
/** In a list or a grid, a cell is brief, and is dimmed if it equals the filler. `named` has the cells that the current line uses. @typedef {{ words: Words, onChoose(part: Part): void, named?: Set<string>, isBrief?: boolean, filler?: Value }} Context */

/** @type {Record<string, string | undefined>} */
const INITIALS = { true: "T", false: "F", True: "T", False: "F" };

/** @param {Part} part @param {string | number} key @param {string} written @returns {Part} */
const inside = ({ variable, path, name }, key, written = `[${key}]`) => ({
  variable,
  path: [...path, key],
  name: name + written,
});

/**
 * @param {Value} value
 * @param {Value | undefined} before As it was a step ago, if that is known.
 * @param {Part} part
 * @param {Context} context
 * @returns {unknown}
 */
export function valueView(value, before, part, context) {
  const { words } = context;
  switch (value.kind) {
    case "pointer":
      return html`<div class="pointer"><small>→</small>${valueView(value.target, targetOf(before), part, context)}</div>`;
    case "record":
      return pairs(
        value.fields.map(([name, field]) => [
          name,
          valueView(field, fieldOf(before, name), inside(part, name, `.${name}`), context),
        ]),
      );
    case "map": {
      const entries = value.entries.map(([key, held], place) => {
        const name = inOneLine(key, words);
        return [name, valueView(held, entryOf(before, key), inside(part, place, `[${name}]`), context)];
      });
      return html`${pairs(entries)}${caption(sizeOf(value.length, words), entries.length < value.length && words.text("stepper.partly"))}`;
    }
    case "list":
      return listView(value, before, part, context);
    default:
      return cell(value, before, part, context);
  }
}

/** @param {Value} value @param {Value | undefined} before @param {Part} part @param {Context} context */
function cell(value, before, part, { words, onChoose, named, isBrief, filler }) {
  const text = inOneLine(value, words);
  const equals = (/** @type {Value} */ other) => other.kind === value.kind && inOneLine(other, words) === text;
  const look =
    before && !equals(before) ? "changed" : value.kind !== "plain" || (filler && equals(filler)) ? "faint" : "";
  const face = isBrief ? briefly(value, text) : text;
  const name = part.path.length ? `${part.name} = ${text}` : nothing;
  return html`<button type="button" tabindex="-1" class="${value.kind}-value ${look} ${named?.has(part.name) ? "named" : ""}" aria-label=${name} title=${name}
    @click=${() => onChoose(part)}>${face}</button>`;
}

/** A cell's text within a list or a grid. A character goes without its number, and without quotes unless it could be taken for something else. @param {Value} value @param {string} text */
function briefly({ kind }, text) {
  if (kind === "unset") return "?";
  return Object.hasOwn(INITIALS, text)
    ? INITIALS[text]
    : text.replace(/^('.+') \d+$/, "$1").replace(/^'([^\d\s?TF])'$/, "$1");
}

/** @param {unknown[][]} named */
const pairs = (named) =>
  html`<div class="pairs">${named.map(([name, view]) => html`<div><small>${name}:</small> ${view}</div>`)}</div>`;

/** @param {(string | false | undefined)[]} remarks */
const caption = (...remarks) => html`<p class="size">${remarks.filter(Boolean).join(" · ")}</p>`;

/** @param {number} count @param {Words} words */
const sizeOf = (count, words) => (count ? words.text("stepper.items", { count }) : words.text("stepper.empty"));

/** @param {List} list @param {Value | undefined} before @param {Part} part @param {Context} outer */
function listView(list, before, part, outer) {
  const [{ words }, { length, start, end, items }, rows] = [outer, list, rowsOf(list)];
  const filler = fillerOf(list) ?? rows?.map(fillerOf).find(Boolean);
  const context = { ...outer, isBrief: true, filler };
  const { columns, isWhole } = rows ? columnsOf(rows) : { columns: [], isWhole: true };
  const widths = new Set([...(rows ?? []), list.rest].flatMap((row) => (row?.kind === "list" ? row.length : [])));
  const size = widths.size === 1 ? `${length} × ${[...widths]}` : sizeOf(length, words);
  const isPartial = !isWhole || items.length < end - start;
  const hasOthers = items.length < length || rows?.some((row) => row.length > columns.length);
  const others =
    filler &&
    hasOthers &&
    words.text(items.length ? "stepper.others" : "stepper.all", { value: inOneLine(filler, words) });
  const cells = rows ? grid(list, columns, before, part, context) : strip(list, before, part, context);
  // A list within another, all of it in sight, needs no words.
  const isPlain = outer.isBrief && length > 0 && !isPartial && !others;
  return html`${items.length ? cells : nothing}${isPlain ? nothing : caption(size, isPartial ? words.text("stepper.partly") : others)}`;
}

/** @param {List} list @param {Value | undefined} before @param {Part} part @param {Context} context */
function strip(list, before, part, context) {
  /** @param {Value} item @param {number} place */
  const view = (item, place) => {
    const index = list.start + place;
    return html`<div><small>${index}</small>${valueView(item, itemOf(before, index), inside(part, index), context)}</div>`;
  };
  return html`<div class="cells strip">${list.items.map(view)}</div>`;
}

/** @param {List} list @param {number[]} columns @param {Value | undefined} before @param {Part} part @param {Context} context */
function grid(list, columns, before, part, context) {
  const shape = JSON.stringify([
    part.name,
    columns,
    [...(context.named ?? [])],
    context.filler,
    context.words.language,
  ]);
  /** Few rows change in a step, and a large grid is slow to draw. @param {number} index */
  const row = (index) => {
    const [now, earlier] = [/** @type {List} */ (itemOf(list, index)), itemOf(before, index)];
    const draw = () => html`<small class="row-index">${index}</small>${cellsOf(now, earlier, inside(part, index))}`;
    return guard([shape, index, JSON.stringify([now, earlier])], draw);
  };
  /** @param {List} now @param {Value | undefined} earlier @param {Part} own */
  const cellsOf = (now, earlier, own) =>
    columns.map((column) => {
      const item = column < now.length ? itemOf(now, column) : undefined;
      const view = item && valueView(item, itemOf(earlier, column), inside(own, column), context);
      return html`<div>${view ?? (column < now.length ? "…" : nothing)}</div>`;
    });
  return html`<div class="cells grid" data-columns=${columns.length} style=${styleMap({ "--columns": columns.length + 1 })}>
    <small></small>${columns.map((column) => html`<small>${column}</small>`)}${indexesOf(list).map(row)}</div>`;
}

/** @param {Value} value @param {Words} words @returns {string} */
export function inOneLine(value, words) {
  const list = (/** @type {Value[]} */ values) => values.map((own) => inOneLine(own, words)).join(", ");
  switch (value.kind) {
    case "plain":
      return value.text;
    case "unset":
      return words.text("stepper.unset");
    case "hidden":
      return words.text("stepper.hidden", { type: value.name });
    case "pointer":
      return `→ ${inOneLine(value.target, words)}`;
    case "record":
      return `(${list(value.fields.map(([, field]) => field))})`;
    case "list":
      return value.items.length === value.length ? `(${list(value.items)})` : "(…)";
    default:
      return "{…}";
  }
}
