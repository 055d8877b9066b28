// A loaded input, with everything that the player needs. index.js offers the public part of it.

import { Loader } from "#engine/stepjudge.js";
import { assertStarted, coded } from "./boot.js";
import { advancing } from "./work.js";

export { checkSize, longestLink, problems } from "#engine/stepjudge.js";

/** @import { Options, State } from "../types/index.js" */
/** @import { Work } from "./work.js" */
/** @import * as Wasm from "#engine/stepjudge.js" */
/** @typedef {Pick<Wasm.Query, "step"> & Partial<Wasm.Query>} Query */

const EVERYTHING = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** @param {Query} query @returns {Wasm.Query} */
export const whole = (query) => ({ phase: 0, part: 1, piece: 0, conceal: false, window: EVERYTHING, ...query });

/** A run is a function of the step, so a game has no step of its own. */
export class Game {
  /** @type {Wasm.Game | null} */
  #handle;

  /** @param {Wasm.Game} handle */
  constructor(handle) {
    this.#handle = handle;
    this.summary = handle.summary();
    this.columns = handle.columns();
  }

  get handle() {
    if (!this.#handle) throw coded("freed", "This session has been freed.");
    return this.#handle;
  }

  /** @param {number} step @returns {State} */
  state(step) {
    return this.handle.state(step);
  }

  /**
   * The step so many after or before another, or the nearer end. Throws unless `by` is an integer.
   * @param {number} from
   * @param {number} by
   */
  stepped(from, by) {
    return this.handle.stepped(from, by);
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

  /** A layer as one array. @param {string} name @param {Query} query */
  table(name, query) {
    return this.handle.layer(name, whole(query));
  }

  /** A layer as rows with named fields. @param {string} name @param {Query} query */
  rows(name, query) {
    const { fields, numbers } = this.table(name, query);
    const rows = [];
    for (let at = 0; at < numbers.length; ) {
      /** @type {Record<string, number>} */
      const row = {};
      for (const field of fields) row[field] = numbers[at++];
      rows.push(row);
    }
    return rows;
  }

  /**
   * Fills a whole canvas.
   * @param {CanvasRenderingContext2D} context
   * @param {Query} query
   * @param {Record<string, number>} inks Each as 0xRRGGBBAA.
   */
  paint(context, query, inks) {
    this.handle.paint(context, whole(query), context.canvas.width, context.canvas.height, inks);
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
export function* loading(input, options) {
  assertStarted();
  const loader = new Loader(input, options);
  try {
    const handle = yield* advancing(loader);
    return handle && new Game(handle);
  } finally {
    loader.free();
  }
}
