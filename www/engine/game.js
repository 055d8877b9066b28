// A loaded input, with everything that the player needs. index.js offers the public part of it.

import { Loader } from "#engine/stepjudge.js";
import { assertStarted, coded } from "./boot.js";
import { advancing } from "./work.js";

export { checkSize, problems } from "#engine/stepjudge.js";

/** @import { Options, State } from "../types/index.js" */
/** @import { Work } from "./work.js" */
/** @import * as Wasm from "#engine/stepjudge.js" */

/** A rectangle in drawing units. @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/**
 * @typedef {object} Query
 * @property {number} step
 * @property {number} [phase] From 1; 0 when the step is over.
 * @property {number} [part] How much of the phase's motion is done.
 * @property {number} [index] The piece that a layer is about, from 1.
 * @property {boolean} [conceal]
 * @property {Box} [window]
 */

const EVERYTHING = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const CHUNK = 1 << 20;

/** @param {Query} query */
function numbers({ step, phase = 0, part = 1, index = 0, conceal = false, window = EVERYTHING }) {
  return [step, phase, part, index, Number(conceal), window.left, window.top, window.right, window.bottom];
}

export class Game {
  /** @type {Wasm.Game | null} */
  #handle;

  /** @param {Wasm.Game} handle */
  constructor(handle) {
    this.#handle = handle;
    // Fetched once and shared by every state, whose cost must not grow with the input.
    this.outcome = deepFreeze(handle.outcome());
    this.columns = handle.columns();
  }

  get handle() {
    if (!this.#handle) throw coded("freed", "This session has been freed.");
    return this.#handle;
  }

  /** @returns {State} */
  state() {
    return { ...this.handle.position(), ...this.outcome };
  }

  step(by = 1) {
    this.handle.step(by);
    return this.state();
  }

  /** @param {number} step */
  seek(step) {
    this.handle.seek(step);
    return this.state();
  }

  /** @param {number} step */
  event(step) {
    return this.handle.event(step);
  }

  /**
   * The nearest event after a step (1) or before it (-1).
   * @param {number} step
   * @param {1 | -1} way
   */
  eventFrom(step, way) {
    return way > 0 ? this.handle.nextEvent(step) : this.handle.previousEvent(step);
  }

  /** @param {string} name @param {Query} query */
  layer(name, query) {
    return this.handle.layer(name, numbers(query));
  }

  /**
   * Fills a whole canvas.
   * @param {CanvasRenderingContext2D} context
   * @param {Query} query
   * @param {number[]} rgba
   */
  paint(context, query, rgba) {
    this.handle.paint(context, numbers(query), context.canvas.width, context.canvas.height, rgba);
  }

  free() {
    this.#handle?.free();
    this.#handle = null;
  }
}

/**
 * @param {string | Uint8Array} input
 * @param {Options | Record<string, string | undefined>} [options]
 * @returns {Work<Game>}
 */
export function* loading(input, options = {}) {
  assertStarted();
  if (typeof input !== "string" && !(input instanceof Uint8Array)) {
    throw coded("bad-input", "The input must be a string or a Uint8Array.");
  }
  const loader = new Loader(options, input.length);
  try {
    for (const chunk of chunks(input)) {
      loader.feed(chunk);
      yield 0;
    }
    const handle = yield* advancing(loader);
    return handle && new Game(handle);
  } finally {
    loader.free();
  }
}

/** @param {string | Uint8Array} input */
function* chunks(input) {
  const encoder = new TextEncoder();
  for (let start = 0, end = 0; start < input.length; start = end) {
    end = start + CHUNK;
    if (typeof input === "string") {
      if ((input.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      yield encoder.encode(input.slice(start, end));
    } else {
      yield input.subarray(start, end);
    }
  }
}

/** @template {object} T @param {T} data @returns {T} */
function deepFreeze(data) {
  for (const value of Object.values(data)) if (value && typeof value === "object") deepFreeze(value);
  return Object.freeze(data);
}
