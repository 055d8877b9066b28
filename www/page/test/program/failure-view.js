// A program's failure on the board: its input, and over that what the program's own answers show.

/** @import { Failure } from "#engine/stepjudge.js" */
/** @import { Links, Stage, Workspace } from "../../state/index.js" */

export class FailureView {
  #deps;

  /** @param {{ stage: Stage, workspace: Workspace, links: Links, failure(): Failure | null | undefined }} deps */
  constructor(deps) {
    this.#deps = deps;
  }

  /** Whether the board has the input of the failure. */
  get isOn() {
    const { workspace, failure } = this.#deps;
    return workspace.isPreview && workspace.draft.input === failure()?.input;
  }

  /** @returns {import("../../../player/screen.js").Overlay} */
  get overlay() {
    const [{ scene, lesson }, seen] = [this.#deps.stage, this.isOn && this.#deps.failure()?.sightings];
    return (pen) => scene && seen && lesson.drawSightings(pen, scene, seen);
  }

  /** Puts the failing input on the board, beside the user's own, at the first wrong step. */
  async show() {
    const [{ stage, links }, failure] = [this.#deps, this.#deps.failure()];
    if (!failure) return;
    await links.show(failure.input, Object.fromEntries(failure.option ? [failure.option] : []), failure.step ?? 0);
    stage.makeLegible();
  }

  async goToBoard() {
    await this.show();
    this.#deps.stage.reveal();
  }
}
