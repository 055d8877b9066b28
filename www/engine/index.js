// The public API, imported as "stepjudge". Its types and their comments are in www/types/.

import * as wasm from "#engine/stepjudge.js";
import { assertStarted } from "./boot.js";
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
    return this.#game.handle.data(String(name), this.#step);
  }

  free() {
    this.#game.free();
  }
}

/** @template T @param {() => T} call Of the engine, on the last input loaded. */
function whenStarted(call) {
  assertStarted("not-loaded");
  return call();
}

/** @type {(...args: Parameters<typeof Api.load<Api.Problem>>) => Api.State} */
export function load(input, options) {
  assertStarted();
  return wasm.load(input, options);
}

/** @type {typeof Api.state} */
export const state = () => whenStarted(wasm.state);
/** @type {typeof Api.step} */
export const step = (count) => whenStarted(() => wasm.step(count));
/** @type {typeof Api.seek} */
export const seek = (step) => whenStarted(() => wasm.seek(step));
/** @type {typeof Api.data} */
export const data = (name) => whenStarted(() => wasm.data(String(name)));
