// A judge and a compiler that take programs one at a time. Several lanes work side by side.

import { Helpers } from "./helpers.js";
import { shared } from "./sandbox.js";

/** @import { Remote } from "comlink" */
/** @typedef {Remote<typeof import("./workers/judge.js").api>} Judge */
/** @typedef {Remote<typeof import("./workers/clang.js").api>} Clang */

export class Lane {
  judge = shared("judge.js", (/** @type {Judge} */ api) => api.start());
  compiler = shared("clang.js", (/** @type {Clang} */ api, toolchain) => api.start(toolchain));
  helpers = new Helpers();
  /** What the compiler last made, by the request, the oldest first. @type {Map<string, { binary?: Uint8Array, said: string }>} */
  compiled = new Map();
  /** Whether the compiler has been given any work. */
  isWarm = false;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();

  /** Does some work when all that came before it has ended. @template T @param {() => Promise<T>} work */
  inTurn(work) {
    const result = this.#lastTurn.then(work);
    this.#lastTurn = result.catch(() => {});
    return result;
  }

  /** Frees its memory. */
  close() {
    this.judge.end();
    this.compiler.end();
    this.helpers.close();
  }
}

/** The one that stays open. */
export const mainLane = new Lane();
