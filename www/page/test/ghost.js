// A student's run, drawn beside the true one.

import { signal } from "@preact/signals-core";

/** @typedef {(step: number, isDone: boolean) => import("#engine/stepjudge.js").Ghost | null} Source */

export class Ghost {
  #stage;
  /** It belongs to one game, and goes with it. */
  #shown = signal(/** @type {{ owner: unknown, source: Source, game: unknown } | null} */ (null));

  /** @param {import("../state/stage.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** Whatever the ghost stands for, so that its button can show as pressed. */
  get owner() {
    return this.#current?.owner;
  }

  /** @returns {import("../../player/screen.js").Overlay} */
  get overlay() {
    const [current, { scene, lesson }] = [this.#current, this.#stage];
    return (pen) => {
      const ghost = scene && current?.source(scene.state.step, scene.state.done);
      if (scene && ghost) lesson.drawGhost(pen, scene, ghost);
    };
  }

  /**
   * Goes to a step and shows a ghost.
   * @param {unknown} owner
   * @param {number} step
   * @param {Source} source
   */
  show(owner, step, source, mayScroll = true) {
    const { player, game } = this.#stage;
    this.#shown.value = { owner, source, game };
    player.playback.seek(step);
    this.#stage.makeLegible();
    if (mayScroll) this.#stage.reveal();
  }

  hide() {
    this.#shown.value = null;
  }

  get #current() {
    const shown = this.#shown.value;
    return shown?.game === this.#stage.game ? shown : null;
  }
}
