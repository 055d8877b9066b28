// One table of what a program holds: what has just changed is marked, and a variable stands under the column that it indexes.

import { html, nothing } from "lit-html";

/** @param {import("#engine/stepjudge.js").VariableTable} table @param {import("../../locales/words.js").Words} words */
export function variableTable({ caption, columns, rows, pointers }, words) {
  const isNamed = rows.some(([name]) => name);
  const corner = isNamed ? html`<td></td>` : nothing;
  /** A jump in the indexes is a stretch that is left out. @param {number} place */
  const look = (place) => (Math.abs(Number(columns[place]) - Number(columns[place - 1])) > 1 ? "after-gap" : "");
  /** @param {import("#engine/stepjudge.js").Slot} slot @param {number} place */
  const cell = ({ value, isChanged, isIdle }, place) =>
    html`<td class="${look(place)} ${isIdle ? "idle" : "held"}">${isChanged ? html`<mark>${value}</mark>` : value}</td>`;
  const under = columns.map((_, place) =>
    pointers.filter(([own]) => own === place).map(([, name]) => html`<span>${name}</span>`),
  );
  const title = words.message(caption);
  return html`<figure class="variable-table"><figcaption class="aside">${title}</figcaption>
    <div tabindex="0" role="group" aria-label=${title}><table>
      <tr>${corner}${columns.map((name, place) => html`<th scope="col" class=${look(place)}>${name}</th>`)}</tr>
      ${rows.map(([name, slots]) => html`<tr>${isNamed ? html`<th scope="row">${name}</th>` : nothing}${slots.map(cell)}</tr>`)}
      ${isNamed && Number.isNaN(Number(rows[0][0])) ? html`<tr class="pointers">${corner}${under.map((names) => html`<td>${names}</td>`)}</tr>` : nothing}
    </table></div></figure>`;
}
