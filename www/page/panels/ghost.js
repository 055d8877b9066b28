// A student's run, drawn beside the true one.

/**
 * @typedef {(scene: import("../../views/view.js").Scene) => ArrayLike<number> | null} Source
 *   The ghost's numbers at a moment.
 */

export class Ghost {
  #page;
  /** @type {Source | null} */
  #source = null;
  /** Whatever the ghost stands for, so that its button can show as pressed. @type {unknown} */
  owner = null;

  /** @param {import("../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
    page.player.addEventListener("load", () => this.hide());
    page.player.board.overlays.add((pen) => {
      const { scene } = page;
      const numbers = scene && this.#source?.(scene);
      if (scene && numbers?.length) page.lesson.drawGhost(pen, scene, numbers);
    });
  }

  /**
   * Goes to a step and shows a ghost.
   * @param {unknown} owner
   * @param {number} step
   * @param {Source} source
   */
  show(owner, step, source, mayScroll = true) {
    const { player } = this.#page;
    [this.owner, this.#source] = [owner, source];
    player.playback.seek(step);
    if (player.board.viewport.scale < (player.view?.space.legible ?? 0)) player.board.follow(true);
    if (mayScroll) player.board.canvas.scrollIntoView({ block: "nearest" });
  }

  hide() {
    this.owner = this.#source = null;
    this.#page.player.refresh();
  }
}
