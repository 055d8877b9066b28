// The ticks on the scrubber. A long run has far more events than the scrubber has pixels, so each
// stretch of it shows its first event only.

export const MARKS_WIDTH = 1000;
const STRETCHES = 160;

/**
 * SVG path data for the lesser and the greater events.
 * @param {import("../../engine/game.js").Game} game
 * @param {import("../../views/view.js").View} view
 */
export function eventMarks(game, view) {
  const { steps } = game.state(0);
  const marks = { minor: "", major: "" };
  for (let step = game.eventFrom(0, 1); step !== undefined; ) {
    marks[view.isMajor(game.event(step)) ? "major" : "minor"] += `M${(MARKS_WIDTH * step) / steps} 0v1`;
    step = step < steps ? game.eventFrom(Math.min(step + Math.floor(steps / STRETCHES), steps - 1), 1) : undefined;
  }
  return marks;
}
