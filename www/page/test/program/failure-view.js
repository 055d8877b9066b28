// A program's failure on the board: its input, and over that what the program's own answers show.

/** @import { Failure } from "#engine/stepjudge.js" */

export class FailureView {
  #page;
  #failure;

  /** @param {import("../../playground.js").Playground} page @param {() => Failure | null | undefined} failure */
  constructor(page, failure) {
    this.#page = page;
    this.#failure = failure;
  }

  /** Whether the board has the input of the failure. */
  get isOn() {
    return this.#page.workspace.isPreview && this.#page.workspace.draft.input === this.#failure()?.input;
  }

  /** @returns {import("../../../player/screen.js").Overlay} */
  get overlay() {
    const [{ scene, lesson }, seen] = [this.#page, this.isOn && this.#failure()?.sightings];
    return (pen) => scene && seen && lesson.drawSightings(pen, scene, seen);
  }

  /** Puts the failing input on the board, beside the user's own, at the first wrong step. */
  async show() {
    const [{ workspace, player, links }, failure] = [this.#page, this.#failure()];
    if (!failure) return;
    const { input, option, step } = failure;
    await links.show(
      { problem: workspace.problem, input, options: Object.fromEntries(option ? [option] : []) },
      step ?? 0,
    );
    if ((player.viewport.camera?.scale ?? 0) < (player.run?.view.space.legible ?? 0)) player.viewport.follow(true);
  }

  async goToBoard() {
    await this.show();
    this.#page.revealBoard();
  }
}
