// How the parts of a player are put together.

import { html, nothing } from "lit-html";
import { legend } from "../views/panel.js";
import { compactControls, controls, phaseButtons, zoomButtons } from "./controls.js";
import { faults } from "./faults.js";
import { outputCard } from "./output.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen} screen */
export function layout(screen) {
  const [{ player, host }, look] = [screen, screen.look.value];
  const { words, run, scene } = player;
  look.input?.update(words, player.error?.line);
  return html`<div class="player" lang=${words.language} data-theme=${look.theme} ?data-stale=${player.isStale}
      ?data-compact=${look.isCompact} ?data-projector=${host.isProjector} ?data-paper=${look.isOnPaper}>
    ${look.input?.element}${host.isPlayground ? nothing : faults(player, look.input)}
    ${run && scene ? game(screen, run.view, scene) : html`<p class="waiting">${waiting(screen)}</p>`}
  </div><div class="span"></div>`;
}

/** What stands in place of a board. @param {Screen} screen */
function waiting({ player, host }) {
  const { error, words } = player;
  if (!error)
    return host.isPlayground || player.status.name === "reading"
      ? progress(player)
      : html`<span>${words.text("no-input")}</span>`;
  return host.isPlayground ? html`<b>${words.text("no-board")}</b> ${words.fault(error)}` : "";
}

/** @param {Screen["player"]} player */
const progress = ({ words, status }) =>
  html`<label>${words.text("loading")}
    <progress value=${(status.name === "reading" && status.progress) || nothing}></progress></label>`;

/**
 * @param {Screen} screen
 * @param {import("../views/view.js").View} view
 * @param {import("../views/view.js").Scene} scene
 */
function game(screen, view, scene) {
  const { player, host, board } = screen;
  const { playback, words, cursor } = player;
  const lack = view.lack?.(scene);
  if (lack) {
    const text = player.isStale && !player.error ? progress(player) : lack;
    return html`<div class="bare">${outputCard(screen, scene)}<p class="aside">${text}</p></div>`;
  }
  board.canvas.setAttribute("aria-label", words.text("board"));
  // A finger scrolls the page, unless the user has zoomed in or taken up a brush.
  board.canvas.classList.toggle("grips", !player.viewport.isFitted || Boolean(host.tool?.paints));
  board.canvas.classList.toggle("aims", Boolean(host.tool));
  // Screen readers hear each step made by hand, and the one on which play stops.
  const politeness = playback.isPlaying ? "off" : "polite";
  const whyStale = player.error ? words.text("stale") : progress(player);
  const stage = html`<div class="stage">
    ${board.canvas}
    ${player.isStale ? html`<p class="banner">${whyStale}</p>` : nothing}
    <p class="readout" aria-live=${politeness}>${cursor ? view.describe(cursor, scene) : ""}</p>
  </div>`;
  const sentence = html`<p class="sentence" aria-live=${politeness}>${view.explain(scene.event(), words, scene.phase)}</p>`;
  if (screen.look.value.isCompact) {
    return html`<div class="brief">
      <div class="scene">${stage}</div>${sentence}${compactControls(player, scene)}${outputCard(screen, scene)}
    </div>`;
  }
  return html`<div class="game">
    ${outputCard(screen, scene)}
    <div class="scene">${stage}${zoomButtons(player)}</div>
    <div class="panel" tabindex="0" role="group" aria-labelledby="now">
      <div class="heading" id="now">${words.text("panel.title", { step: scene.state.step })}</div>
      ${view.panel(scene, (step) => playback.seek(step))}${legend(view.legend(scene))}
    </div>
    <div class="deck">${phaseButtons(player, scene)}${sentence}${controls(player, scene)}</div>
  </div>`;
}
