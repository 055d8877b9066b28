// How the parts of a player are put together.

import { html, nothing } from "lit-html";
import { controls, phaseButtons, zoomButtons } from "./controls.js";
import { faults } from "./faults.js";
import { outputCard } from "./output.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function layout(player) {
  const { words, input, view, scene } = player;
  input?.update(words, player.error?.line);
  return html`<div class="player" lang=${words.language} data-theme=${player.theme} ?data-stale=${player.isStale}
      ?data-projector=${player.isProjector}>
    <div class="top">${input?.element}${player.showsFaults ? faults(player, input) : nothing}</div>
    ${view && scene ? game(player, view, scene) : html`<p class="waiting">${player.error ? "" : progress(player)}</p>`}
  </div>`;
}

/** @param {Player} player */
const progress = ({ words, progress }) =>
  html`<label>${words.text("loading")} <progress value=${progress || nothing}></progress></label>`;

/**
 * @param {Player} player
 * @param {import("../views/view.js").View} view
 * @param {import("../views/view.js").Scene} scene
 */
function game(player, view, scene) {
  const { board, playback, words } = player;
  board.canvas.setAttribute("aria-label", words.text("board"));
  // A finger scrolls the page, unless the user has zoomed in or taken up a brush.
  board.canvas.classList.toggle("grips", !board.viewport.isFitted || Boolean(board.tool?.paints));
  board.canvas.classList.toggle("aims", Boolean(board.tool));
  // Screen readers hear each step made by hand, and the one on which play stops.
  const politeness = playback.isPlaying ? "off" : "polite";
  const whyStale = player.progress === null ? words.text("stale") : progress(player);
  return html`<div class="game">
    ${outputCard(player, scene)}
    <div class="stage">
      ${board.canvas}
      ${player.isStale ? html`<p class="banner">${whyStale}</p>` : nothing}
      <p class="readout" aria-live=${politeness}>${board.cursor ? view.describe(board.cursor, scene) : ""}</p>
    </div>
    ${zoomButtons(player)}
    <div class="panel">
      <div class="heading">${words.text("panel.title", { step: scene.state.step })}</div>
      ${view.panel(scene, (step) => playback.seek(step))}
    </div>
    <div class="deck">
      ${phaseButtons(player, scene.state.step)}
      <p class="sentence" aria-live=${politeness}>${view.explain(scene.event(), words, scene.phase)}</p>
      ${controls(player, scene.state)}
    </div>
  </div>`;
}
