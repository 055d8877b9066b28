// The events around the current step, each a jump. Only these few are ever fetched.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

/** @import { Stage, Words } from "../state/index.js" */

const [BEFORE, AFTER] = [2, 5];

/** @param {{ words: Words, stage: Stage }} deps */
export function eventsPanel({ words, stage: { scene, game, player } }) {
  if (!scene || !game) return nothing;
  const { state, hidden } = scene;
  /** @param {number | undefined} from @param {1 | -1} way @param {number} count @returns {number[]} */
  const walk = (from, way, count) => {
    const next = count && from !== undefined ? game.eventFrom(from, way) : undefined;
    return next === undefined ? [] : [next, ...walk(next, way, count - 1)];
  };
  const steps = [
    ...walk(state.step, -1, BEFORE).reverse(),
    state.step,
    ...walk(state.step, 1, hidden.path ? 0 : AFTER),
  ];
  /** @param {number} step */
  const item = (step) =>
    html`<li><button type="button" aria-current=${step === state.step ? "step" : nothing}
      @click=${() => player.playback.seek(step)}>
      <b>${words.number(step)}</b> <span>${player.run?.view.explain(scene.event(step), words, step === state.step ? scene.phase : null)}</span></button></li>`;
  return html`<ol class="events">${repeat(steps, (step) => step, item)}</ol>`;
}
