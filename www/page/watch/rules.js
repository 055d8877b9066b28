// The rules in a few lines, and the choice for a rule that the statement leaves open.

import { html, nothing } from "lit-html";
import { problems } from "../../engine/game.js";
import { button } from "../../widgets.js";

/** @import { Playground } from "../playground.js" */

/** @param {Playground} page */
export function rulesPanel(page) {
  const rules = page.lesson.rules.map((key) => html`<li>${page.words.text(key)}</li>`);
  return html`<ul class="rules">${rules}</ul>${readingChoice(page)}`;
}

/** @param {Playground} page */
export function readingChoice(page) {
  const [{ words }, { problem, draft }] = [page, page.workspace];
  const { option, readings = [] } = problems().find(({ name }) => name === problem) ?? {};
  if (!option) return nothing;
  const name = (/** @type {string} */ part) => words.text(`${problem}.${option}.${part}`);
  const buttons = readings.map((reading, index) => {
    const pressed = reading === (draft.options[option] ?? readings[0]);
    return button(name(reading), () => page.workspace.setOptions(index ? { [option]: reading } : {}), { pressed });
  });
  return html`<div class="segments reading" role="group" aria-label=${name("choice")}>${buttons}</div>`;
}
