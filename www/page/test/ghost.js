// A student's run, drawn beside the true one.

import { signal } from "@preact/signals-core";

/** @typedef {(step: number, isDone: boolean) => import("#engine/stepjudge.js").Ghost | null} Source */
/** @typedef {ReturnType<typeof createGhost>} Ghost */

/** @param {import("../state/stage.js").Stage} stage */
export function createGhost(stage) {
  /** It belongs to one game, and goes with it. */
  const shown = signal(/** @type {{ owner: unknown, source: Source, game: unknown } | null} */ (null));
  const current = () => (shown.value?.game === stage.game ? shown.value : null);

  /** @returns {import("../../player/screen.js").Overlay} */
  function overlay() {
    const [source, { scene, lesson }] = [current()?.source, stage];
    return (pen) => {
      const ghost = scene && source?.(scene.state.step, scene.state.done);
      if (scene && ghost) lesson.drawGhost(pen, scene, ghost);
    };
  }

  /**
   * Goes to a step and shows a ghost.
   * @param {unknown} owner Whatever it stands for, so that its button can show as pressed.
   * @param {number} step
   * @param {Source} source
   */
  function show(owner, step, source, mayScroll = true) {
    shown.value = { owner, source, game: stage.game };
    stage.player.playback.seek(step);
    stage.makeLegible();
    if (mayScroll) stage.reveal();
  }

  return { overlay, show, hide: () => (shown.value = null), owner: () => current()?.owner };
}
