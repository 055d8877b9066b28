// The pieces that side panels and toolbars are built from.

import { html } from "lit-html";
import { clamp } from "../clamp.js";

/** Labelled values. @param {[string, unknown][]} pairs */
export const facts = (pairs) =>
  html`<dl class="facts">${pairs.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;

/** A key to the board. @param {{ label: string, path: string, colour: string, dash?: string }[]} entries A `dash` makes a line. */
export const legend = (entries) =>
  html`<ul class="legend">${entries.map(
    ({ label, path, colour, dash }) =>
      html`<li><svg viewBox="-50 -50 100 100" aria-hidden="true"><path d=${path} stroke-width="16" stroke-linecap="round"
        fill=${dash ? "none" : `var(--${colour})`} stroke=${dash ? `var(--${colour})` : "none"} stroke-dasharray=${dash ?? "none"}
      /></svg>${label}</li>`,
  )}</ul>`;

/**
 * A field for a whole number within limits. A redraw leaves what is being typed alone.
 * @param {{ label: string, value: number, min: number, max: number, onChange(value: number): void }} field
 */
export function numberField({ label, value, min, max, onChange }) {
  /** @param {{ target: HTMLInputElement }} change */
  const commit = ({ target }) => {
    const typed = Math.round(target.valueAsNumber);
    target.value = String(Number.isNaN(typed) ? value : clamp(typed, min, max));
    onChange(target.valueAsNumber);
  };
  const digits = Math.min(String(max).length, Math.max(String(value).length + 1, 7));
  return html`<input type="number" class=${digits > 8 ? "widest" : digits > 4 ? "wide" : ""} aria-label=${label} title=${label}
    min=${min} max=${max} .value=${String(value)} @change=${commit}>`;
}
