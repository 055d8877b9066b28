// The checking tools. Only the playground has them; the embedded engine is built without.

import { decodeSource } from "#engine/stepjudge.js";
import { whole } from "./game.js";
import { advancing } from "./work.js";

export {
  blank,
  controls,
  foreignLanguageOfFile,
  generate,
  handouts,
  isCode,
  isWholeProgram,
  languageOfFile,
  languagesOf,
  MarkingQueue,
  Places,
  packLayouts,
  shapes,
  statementLimits,
  toOrder,
} from "#engine/stepjudge.js";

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

/** What the model solution holds at a moment. @param {import("./game.js").Game} game @param {import("./game.js").Query} query */
export const memoryOf = (game, query) => game.handle.memory(whole(query));

/** @param {Blob} file */
export const readSource = async (file) => decodeSource(new Uint8Array(await file.arrayBuffer()));
