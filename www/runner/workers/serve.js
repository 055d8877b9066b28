// What the workers share.

import { expose } from "comlink";

/** How much of the end of standard error is kept, in bytes. */
export const ERRORS_KEPT = 2000;
/** A program's files may hold this many times what its answer may, since some are logs. */
export const FILE_ROOM = 32;
/** So many bytes of an input can be read one at a time, to show how far a program has come. */
export const FOLLOWED = 20_000;
/** In seconds: a program that sleeps this long, and past its limit, is ended. */
export const LEAST_SLEEP = 0.25;

/** Serves calls on the port that the frame hands over. @param {object} api */
export function serve(api) {
  addEventListener("message", ({ ports }) => expose(api, ports[0]), { once: true });
}

/** @param {Uint8Array} bytes */
export const asText = (bytes) => new TextDecoder().decode(bytes);
