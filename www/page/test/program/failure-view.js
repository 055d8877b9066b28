// A program's failure on the board: its input, and over that what the program's own answers show.

/** @import { Failure } from "#engine/stepjudge.js" */
/** @import { Links, Stage, Workspace } from "../../state/index.js" */
/** @typedef {ReturnType<typeof createFailureView>} FailureView */

/** @param {{ stage: Stage, workspace: Workspace, links: Links, getFailure(): Failure | null | undefined }} deps */
export function createFailureView({ stage, workspace, links, getFailure }) {
  /** Whether the board has the input of the failure. */
  function isOn() {
    return workspace.isPreview && workspace.draft.input === getFailure()?.input;
  }

  /** @returns {import("../../../player/screen.js").Overlay} */
  function overlay() {
    const [{ scene, lesson }, seen] = [stage, isOn() && getFailure()?.sightings];
    return (pen) => scene && seen && lesson.drawSightings(pen, scene, seen);
  }

  /** Puts the failing input on the board, beside the user's own, at the first wrong step. */
  async function show() {
    const failure = getFailure();
    if (!failure) return;
    await links.show(failure.input, Object.fromEntries(failure.option ? [failure.option] : []), failure.step ?? 0);
    stage.makeLegible();
  }

  async function goToBoard() {
    await show();
    stage.reveal();
  }

  return { isOn, overlay, show, goToBoard };
}
