// The limits that a built-in problem's statement sets, as a line of text.

import { html } from "lit-html";
import { statementLimits } from "../engine/lab.js";

/** @param {import("../locales/words.js").Words} words @param {string} problem @param {string[]} shown The names of the limits to show. */
export function limitsOf(words, problem, shown) {
  const { numbers, seconds, megabytes } = statementLimits({ problem });
  const ranges = numbers
    .filter(({ name }) => shown.includes(name))
    .map(({ name, least, most }) =>
      words.text("limits.range", { what: words.text(`${problem}.limit.${name}`), least, most }),
    );
  return html`<ul class="limits" aria-label=${words.text("limits")}>
    ${[...ranges, words.text("limits.time", { seconds }), words.text("limits.memory", { megabytes })].map((text) => html`<li>${text}</li>`)}</ul>`;
}
