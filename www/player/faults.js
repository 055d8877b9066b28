// The error or the warnings of an input, each with a way to its place in the text.

import { html, nothing } from "lit-html";
import { linkButton } from "../widgets.js";

/** @import { InputError } from "../types/index.js" */

/**
 * @param {import("./model/player.js").Player} player
 * @param {{ reveal(line: number, column: number): void } | null} input
 * @param {(fault: Partial<InputError>) => unknown} [more] Further buttons for a fault.
 */
export function faults({ error, warnings, words }, input, more = () => nothing) {
  /** @param {Partial<InputError>} fault */
  const content = (fault) => {
    const { line, column = 1 } = fault;
    const goThere = input && line ? linkButton(words.text("fault.show"), () => input.reveal(line, column)) : nothing;
    return html`${words.fault(fault)} ${goThere} ${more(fault)}`;
  };
  if (error) return html`<p class="fault error" role="alert">${content(error)}</p>`;
  if (!warnings.length) return nothing;
  return html`<ul class="faults" tabindex="0" aria-label=${words.text("fault.warnings")}>
    ${warnings.map((warning) => html`<li class="fault warning">${content(warning)}</li>`)}</ul>`;
}
