// The table of variables. Choosing a name or a cell goes to its last change.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { UNSET } from "./parts.js";
import { valueView } from "./values.js";

/** @import { Words } from "../../../../locales/words.js" */
/** @import { Snapshot, Variable } from "../../../../runner/stepping-types.js" */
/** @import { Part } from "./walk.js" */

/** @param {Variable} variable */
const keyOf = ({ name, depth }) => `${depth} ${name}`;

/** Small values come first, then those that take room, then those that are not shown. @param {Variable} variable */
const rankOf = ({ value: { kind } }) => (kind === "hidden" ? 2 : kind === "list" || kind === "map" ? 1 : 0);

/**
 * @param {Snapshot} snapshot
 * @param {{ words: Words, marksNew: boolean, named: Set<string>, onChoose(part: Part): void }} context
 *   `marksNew` is whether a variable that was not in scope a step ago counts as changed.
 */
export function variableTable({ variables, previous }, { words, marksNew, named, onChoose }) {
  const inOrder = [...variables].sort((a, b) => rankOf(a) - rankOf(b));
  const earlier = new Map(previous.map((variable) => [keyOf(variable), variable.value]));
  /** @param {Variable} variable */
  const row = (variable) => {
    const { name, value } = variable;
    const before = earlier.get(keyOf(variable)) ?? (marksNew ? UNSET : undefined);
    const [part, isChanged] = [
      { variable, path: [], name },
      before && JSON.stringify(before) !== JSON.stringify(value),
    ];
    return html`<tr class=${rankOf(variable) === 1 ? "many" : ""}>
      <th scope="row"><button type="button" class=${isChanged ? "changed" : ""} title=${words.text("stepper.last-change", { name })} @click=${() => onChoose(part)}>${name}</button></th>
      <td>${valueView(value, before, part, { words, named, onChoose })}</td>
    </tr>`;
  };
  return html`<table class="values" aria-label=${words.text("stepper.variables")} @keydown=${moveAmongCells}>
    <tbody>${repeat(inOrder, keyOf, row)}</tbody></table>`;
}

/** Shift and an arrow move through a variable's cells, as they do on the board. @param {KeyboardEvent} event */
function moveAmongCells(event) {
  const { key, shiftKey, target } = event;
  if (!shiftKey || !(target instanceof HTMLElement)) return;
  const across = Number(target.closest(".cells")?.getAttribute("data-columns") ?? 1);
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[key];
  if (!by) return;
  event.preventDefault();
  const cells = [...(target.closest("tr")?.querySelectorAll("button") ?? [])];
  cells[Math.max(0, cells.indexOf(/** @type {HTMLButtonElement} */ (target)) + by)]?.focus();
}

/** Scrolls each list or grid that is too large for its box to a cell that the line uses, or that has just changed. */
export function revealChanges() {
  // With a clicker, nobody can scroll.
  if (document.body.matches(".projector"))
    (
      document.querySelector("table.values .named") ?? document.querySelector("table.values td .changed")
    )?.scrollIntoView({ block: "nearest" });
  for (const box of document.querySelectorAll(".values .cells")) {
    const cell = (box.querySelector("button.named") ?? box.querySelector("button.changed"))?.getBoundingClientRect();
    if (!cell) continue;
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const isInSight =
      cell.left >= left + cell.width && cell.right <= right && cell.top >= top + cell.height && cell.bottom <= bottom;
    if (!isInSight) box.scrollBy(cell.left - (left + right) / 2, cell.top - (top + bottom) / 2);
  }
}
