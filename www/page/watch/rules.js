// The rules in a few lines, and the choice for a rule that the statement leaves open.

import { html, nothing } from "lit-html";
import { toggles } from "../fields.js";
import { factsOf } from "../state/workspace.js";

/** @import { Stage, Words, Workspace } from "../state/index.js" */

/** @param {{ words: Words, stage: Stage, workspace: Workspace }} deps */
export function rulesPanel({ words, stage, workspace }) {
  const rules = stage.lesson.rules.map((key) => html`<li>${words.text(key)}</li>`);
  return html`<ul class="rules">${rules}</ul>${readingChoice(words, workspace)}`;
}

/** @param {Words} words @param {Workspace} workspace */
export function readingChoice(words, workspace) {
  const { problem, options } = workspace.draft;
  const { option, readings } = factsOf(problem);
  if (!option) return nothing;
  const name = (/** @type {string} */ part) => words.text(`${problem}.${option}.${part}`);
  const buttons = toggles(readings, name, options[option] ?? readings[0], (reading) =>
    workspace.setOptions(reading === readings[0] ? {} : { [option]: reading }),
  );
  return html`<div class="segments reading" role="group" aria-label=${name("choice")}>${buttons}</div>`;
}
