// The checking tools. Only the playground has them; the embedded engine is built without.

import { advancing } from "./work.js";

export { catalogue, generate, guide } from "#engine/stepjudge.js";

/**
 * @param {import("./game.js").Game} game
 * @param {string} answer
 * @returns {import("./work.js").Work<import("#engine/stepjudge.js").Report>}
 */
export function* checking(game, answer) {
  const check = game.handle.check(answer);
  try {
    return yield* advancing(check);
  } finally {
    check.free();
  }
}
