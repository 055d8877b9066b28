// The rules in a few lines, and the choice for a rule that the statement leaves open.

import { html, nothing } from "lit-html";
import { problems } from "../../engine/game.js";

/** @import { Playground } from "../playground.js" */

/** @param {Playground} page */
export const rulesPanel = (page) =>
  html`<ul class="rules">${page.lesson.rules.map((key) => html`<li>${page.words.text(key)}</li>`)}</ul>${readingChoice(page)}`;

/** @param {Playground} page */
export function readingChoice(page) {
  const { words, problem, draft } = page;
  const { option, readings = [] } = problems().find(({ name }) => name === problem) ?? {};
  if (!option) return nothing;
  /** @param {string} reading */
  const button = (reading) =>
    html`<button type="button" aria-pressed=${reading === (draft.options[option] ?? readings[0])}
      @click=${() => page.setOptions(reading === readings[0] ? {} : { [option]: reading })}>${words.text(`${problem}.${option}.${reading}`)}</button>`;
  return html`<div class="segments reading" role="group" aria-label=${words.text(`${problem}.${option}.choice`)}>${readings.map(button)}</div>`;
}
