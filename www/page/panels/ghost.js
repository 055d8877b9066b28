// A student's run, drawn beside the true one.

/** @typedef {(step: number, isDone: boolean) => import("#engine/stepjudge.js").Ghost | null} Source */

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
  }

  /** @type {import("../../player/screen.js").Overlay} */
  overlay = (pen) => {
    const { scene, lesson } = this.#page;
    const ghost = scene && this.#source?.(scene.state.step, scene.state.done);
    if (scene && ghost) lesson.drawGhost(pen, scene, ghost);
  };

  /**
   * Goes to a step and shows a ghost.
   * @param {unknown} owner
   * @param {number} step
   * @param {Source} source
   */
  show(owner, step, source, mayScroll = true) {
    const { player, screen } = this.#page;
    [this.owner, this.#source] = [owner, source];
    player.playback.seek(step);
    if ((player.viewport.sight?.scale ?? 0) < (player.run?.view.space.legible ?? 0)) player.viewport.follow(true);
    this.#page.render();
    if (mayScroll) screen.board.canvas.scrollIntoView({ block: "nearest" });
  }

  hide() {
    this.owner = this.#source = null;
    this.#page.render();
  }
}
