// A class's table: a row for each pupil. With one exercise a row has its cause, and with several their marks and a total.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { catalogEntry } from "../../state/catalog.js";
import { aside } from "../../widgets.js";
import {
  causeOf,
  isHandedIn,
  isOutdated,
  isWaiting,
  markOf,
  named,
  needsLook,
  reportOf,
  totalOf,
  unusedIn,
} from "./cells.js";

/** @import { Words } from "../../state/index.js" */
/** @import { Row } from "../../store/marks.js" */
/** @import { Cell } from "./cells.js" */

/** What stands for a mark that is not there, by the reason. */
const SIGNS = { waiting: "…", missing: "–", unjudged: "?" };
/** By how many rows and columns a key moves. @type {Record<string, [number, number] | undefined>} */
const MOVES = { ArrowDown: [1, 0], ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowLeft: [0, -1] };

/** @param {Cell} cell */
function stateOf(cell) {
  const mark = markOf(cell);
  if (mark === null) return isWaiting(cell) || isOutdated(cell) ? "waiting" : isHandedIn(cell) ? "unjudged" : "missing";
  return mark < 100 ? "bad" : reportOf(cell)?.warnings.length ? "unsure" : "good";
}

/** @param {Cell} cell */
const lookOf = (cell) =>
  `${stateOf(cell)} ${needsLook(cell) ? "doubtful" : ""} ${cell.work.mark === undefined ? "" : "changed"}`;

/**
 * @param {import("./submissions.js").Submissions} submissions
 * @param {{ words: Words, running: string[], openCell: ReturnType<typeof import("./open-cell.js").createOpenCell> }} context
 */
export function classTable(submissions, { words, running, openCell }) {
  const { rows, columns } = submissions;
  const titles = columns.map(({ problem }) => words.message(catalogEntry(problem).facts.title));
  const isSingle = columns.length === 1;

  /** @param {Cell} cell @param {unknown} face @param {string} [label] */
  const opener = (cell, face, label) =>
    html`<button type="button" class=${isSingle ? "link" : "cell"} aria-expanded=${openCell.is(cell)} aria-label=${label ?? nothing}
      title=${label ?? nothing} @click=${() => openCell.toggle(cell)} @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(event, cell)}>${face}</button>`;

  /** @param {KeyboardEvent} event @param {Cell} cell */
  async function onKey(event, cell) {
    const move = MOVES[event.key];
    if (!move || (isSingle && move[1])) return;
    event.preventDefault();
    await openCell.moveFrom(cell, ...move);
    await Promise.resolve();
    /** @type {HTMLElement | null} */ (document.querySelector(".marks [aria-expanded=true]"))?.focus();
  }

  /** @param {Row} row */
  function single(row) {
    const [cell] = submissions.cellsOf(row);
    const cause = running.includes(row.key) ? words.text("class.running") : causeOf(cell, columns, words);
    return html`<tr class=${openCell.is(cell) ? "open" : ""}><th scope="row">${opener(cell, html`<bdi>${row.name}</bdi>`)}</th>
      <td class=${lookOf(cell)}>${markOf(cell)}</td><td>${cause}${cell.work.comment ? html` <q>${cell.work.comment}</q>` : nothing}</td></tr>`;
  }

  /** @param {Row} row */
  function several(row) {
    const [cells, unused] = [
      submissions.cellsOf(row),
      unusedIn(row, columns).filter(({ claim }) => claim !== "replaced"),
    ];
    /** @param {Cell} cell @param {number} place */
    const mark = (cell, place) => {
      const face = markOf(cell) ?? SIGNS[/** @type {keyof typeof SIGNS} */ (stateOf(cell))];
      const label = `${row.name}, ${titles[place]}: ${face} ${causeOf(cell, columns, words)}`;
      return html`<td class=${lookOf(cell)}>${opener(cell, face, label)}</td>`;
    };
    const remark = running.includes(row.key)
      ? words.text("class.running")
      : unused.length > 0 && words.text("class.unused", { files: named(unused) });
    return html`<tr><th scope="row"><bdi>${row.name}</bdi>${remark ? html`<small>${remark}</small>` : nothing}</th>
      ${cells.map(mark)}<td class="total">${totalOf(cells)}</td></tr>`;
  }

  const headings = isSingle
    ? [words.text("class.score"), words.text("class.cause")]
    : [...titles, words.text("class.total")];
  const versions = columns.map(({ id, own }) => `${id} ${own?.version}`).join() + titles + words.language;
  /** A row is drawn again only when it has changed, so a large class stays quick. @param {Row} row */
  const line = (row) =>
    guard([row, versions, running.includes(row.key), openCell.columnIn(row)], () => (isSingle ? single : several)(row));
  const tests = submissions.cells.some(isOutdated) ? nothing : submissions.whoseTests(words);
  return html`<table class="marks ${isSingle ? "single" : "several"}"><caption><b>${submissions.title(words)}</b> <span class="aside">${tests}</span></caption>
    <thead><tr>${[words.text("class.name"), ...headings].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>${repeat(rows, ({ key }) => key, line)}</tbody></table>
    ${isSingle ? nothing : aside(words.text("class.key"))}`;
}
