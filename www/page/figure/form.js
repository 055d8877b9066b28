// The choices of the Figure dialog.

import { html, nothing } from "lit-html";
import { MOST_PANELS } from "../../figure/moments.js";
import { checkbox, dropdown, labelledMenu, labelledNumber, toggles } from "../widgets.js";

/** @import { FigureDraft } from "./draft.js" */

/** @param {FigureDraft} draft */
export function kindButtons(draft) {
  const [{ words }, { kinds, choices }] = [draft.subject, draft];
  const buttons = toggles(words, "figure", kinds, choices.kind, (kind) => draft.choose({ kind }));
  return html`<div class="segments choices" role="group" aria-label=${words.text("figure.kind")}>${buttons}</div>`;
}

/** @param {FigureDraft} draft */
export function form(draft) {
  const [{ words, figures, selected, run, hidden }, { choices }] = [draft.subject, draft];
  /** @template {"path" | "captions"} K @param {K} name @param {(typeof choices)[K][]} values */
  const select = (name, values, key = `figure.${name}`) =>
    dropdown(words, key, values, choices[name], (value) => draft.choose({ [name]: value }));
  /** @param {"coordinates" | "warnings" | "legend" | "grey"} name */
  const tick = (name) =>
    checkbox(words.text(`figure.${name}`), choices[name], (isOn) => draft.choose({ [name]: isOn }));
  const isDrawn = choices.kind !== "text";
  const hasWarnings = isDrawn && !hidden.total && run.game.summary.warnings.length > 0;
  return html`${when(draft)}
    ${figures.hasPath({ ...draft.scene, selected }) ? select("path", draft.paths, figures.pathLabel) : nothing}
    ${isDrawn ? select("captions", ["none", "step", "sentence"]) : nothing}
    <div class="row">${tick("coordinates")}${isDrawn ? [tick("legend"), tick("grey")] : nothing}
      ${hasWarnings ? tick("warnings") : nothing}</div>`;
}

/** The fields for which steps are shown. @param {FigureDraft} draft */
function when(draft) {
  const [{ words }, { choices, last }] = [draft.subject, draft];
  /** @param {string} key @param {"step" | "from" | "to"} name */
  const number = (key, name) =>
    labelledNumber(words, key, { value: choices[name], min: 0, max: last }, (value) =>
      draft.choose({ [name]: value, phase: 0 }),
    );
  if (choices.kind === "animation") {
    /** @type {[number, string][]} */
    const speeds = [1, 2, 5, 10].map((count) => [1000 / count, words.text("figure.rate", { count })]);
    return [
      number("figure.from", "from"),
      number("figure.to", "to"),
      labelledMenu(words.text("speed"), speeds, choices.delay, (delay) => draft.choose({ delay })),
    ];
  }
  if (choices.kind !== "strip") return number("figure.at", "step");
  /** @param {{ target: HTMLInputElement }} input */
  const onInput = ({ target }) => draft.choose({ steps: target.value });
  return html`<label class="field">${words.text("figure.steps")}<input class="list" .value=${choices.steps} autocomplete="off"
      aria-invalid=${!draft.moments} aria-describedby="figure-steps" @input=${onInput}></label>
    <p id="figure-steps" class=${draft.moments ? "aside" : "fault warning"}>${words.text("figure.steps.how", { most: MOST_PANELS, last })}</p>`;
}
