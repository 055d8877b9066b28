// A program's failure on the board: its input, and over that what the program's own answers show.

import { momentAt } from "../../../figure/moments.js";

/** @import { Failure } from "#engine/stepjudge.js" */
/** @import { Stage, Workspace } from "../../state/index.js" */
/** @typedef {ReturnType<typeof createFailureView>} FailureView */

/** @param {{ stage: Stage, workspace: Workspace, getFailure(): Failure | null | undefined }} deps */
export function createFailureView({ stage, workspace, getFailure }) {
  /** Whether the board has the input of the failure. */
  function isOn() {
    return workspace.isPreview && workspace.draft.input === getFailure()?.input;
  }

  /** @returns {import("../../../player/screen.js").Overlay} */
  function overlay() {
    const [{ scene, lesson }, seen] = [stage, isOn() && getFailure()?.sightings];
    return (pen) => scene && seen && lesson.drawOverlay(pen, scene, seen);
  }

  /** The first wrong step, or the phase that leads to it. */
  function moment() {
    const [step, phase] = getFailure()?.moment ?? [getFailure()?.step ?? 0, 0];
    return momentAt(step, phase);
  }

  /** Puts the failing input on the board, beside the user's own, at that moment. */
  async function show() {
    const failure = getFailure();
    if (!failure) return;
    const { step, phase } = moment();
    await workspace.showFound(failure.input, Object.fromEntries(failure.option ? [failure.option] : []), step);
    if (phase && isOn()) stage.player.playback.seek(step, phase);
    stage.makeLegible();
  }

  async function goToBoard() {
    await show();
    stage.reveal();
  }

  return {
    isOn,
    lacksBoard: () => (isOn() || !workspace.entry.can.watch) && stage.lacksBoard,
    overlay,
    moment,
    show,
    goToBoard,
  };
}
