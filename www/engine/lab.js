// The checking tools. Only the playground has them; the embedded engine is built without.

import { advancing } from "./work.js";

export { blank, generate, Places, shapes } from "#engine/stepjudge.js";

/**
 * @param {import("./game.js").Game} game
 * @param {string} answer
 * @returns {import("./work.js").Work<import("#engine/stepjudge.js").Review>}
 */
export function* reviewing(game, answer) {
  const task = game.handle.review(answer);
  try {
    return yield* advancing(task);
  } finally {
    task.free();
  }
}
