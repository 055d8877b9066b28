// How strong a problem's tests are, and an input for a mistake that they miss.

import { html, nothing } from "../common.js";
import { aside, button, errorAlert } from "../widgets.js";

/** @param {import("./problem.js").OwnProblem} problem @param {import("../state/index.js").Words} words */
export function strengthOf(problem, words) {
  const measured = problem.strength.value;
  if (!problem.definition.solution || !problem.definition.generator) return nothing;
  if (measured?.version !== problem.own.version)
    return html`<div class="row">${button(words.text("own.strength"), () => problem.measureStrength(), { once: true })}</div>`;
  const { strength, faults } = measured.result ?? {};
  const [mistake, input = ""] = strength?.missed ?? [];
  const add = async () => {
    const { tests } = await problem.run({ kind: "add", inputs: [input] });
    if (!tests || measured.version !== problem.own.version) return;
    problem.update({ tests });
    problem.measureStrength();
  };
  return html`<div class="strength" role="status" aria-label=${words.text("own.strength")} aria-busy=${!faults}>
    ${faults?.map((fault) => errorAlert(words.message(fault))) ?? aside(words.text("own.strength.measuring"))}
    ${strength ? html`<p>${words.message(strength.sentence)}</p>` : nothing}
    ${mistake ? html`<p>${words.message(mistake)}</p><pre tabindex="0">${input.trimEnd()}</pre><div class="row">${button(words.text("own.strength.add"), add, { once: true })}</div>` : nothing}</div>`;
}
