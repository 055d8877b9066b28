// The pieces that views build their side panels from.

import { html } from "lit-html";

/** Labelled values. @param {[string, unknown][]} pairs */
export const facts = (pairs) =>
  html`<dl class="facts">${pairs.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;

/** A `dash` makes the path a line. @typedef {{ label: string, path: string, colour: string, dash?: string }} Entry */

/** A key to the board. @param {Entry[]} entries */
export const legend = (entries) => html`<ul class="legend">${entries.map(entry)}</ul>`;

/** @param {Entry} entry */
function entry({ label, path, colour, dash }) {
  const [fill, stroke] = dash ? ["none", `var(--${colour})`] : [`var(--${colour})`, "none"];
  return html`<li><svg viewBox="-50 -50 100 100" aria-hidden="true"><path d=${path} fill=${fill} stroke=${stroke}
    stroke-width="16" stroke-linecap="round" stroke-dasharray=${dash ?? "none"} /></svg>${label}</li>`;
}
