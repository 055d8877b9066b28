// The public API, imported as "stepjudge". Its types and their comments are in www/types/.

import { coded } from "./boot.js";
import { loading } from "./game.js";
import { finish } from "./work.js";

export { init } from "./boot.js";

/** @import * as Api from "../types/index.js" */

/** @implements {Api.Session<Api.Problem>} */
export class Session {
  #game;
  #step = 0;

  /** @param {string | Uint8Array} input @param {Api.Options} [options] */
  constructor(input, options) {
    this.#game = finish(loading(input, options));
  }

  state() {
    return this.#game.state(this.#step);
  }

  step(count = 1) {
    return this.seek(this.#game.stepped(this.#step, count));
  }

  /** @param {number} step */
  seek(step) {
    this.#step = this.#game.stepped(0, step);
    return this.state();
  }

  /** @param {string} name */
  data(name) {
    return this.#game.table(String(name), { step: this.#step }).numbers;
  }

  free() {
    this.#game.free();
  }
}

/** @type {Session | undefined} */
let current;

function session() {
  if (!current) throw coded("not-loaded", "Call load() first.");
  return current;
}

/** @type {(...args: Parameters<typeof Api.load<Api.Problem>>) => Api.State} */
export function load(input, options) {
  const loaded = new Session(input, options);
  current?.free();
  current = loaded;
  return loaded.state();
}

/** @type {typeof Api.state} */
export const state = () => session().state();
/** @type {typeof Api.step} */
export const step = (count) => session().step(count);
/** @type {typeof Api.seek} */
export const seek = (step) => session().seek(step);
/** @type {typeof Api.data} */
export const data = (name) => session().data(name);
