// What the workers share.

import { expose } from "comlink";

/** How much of the end of standard error is kept, in bytes. */
export const ERRORS_KEPT = 2000;
/** A program's files may hold this many times what its answer may, since some are logs. */
export const FILE_ROOM = 32;
/** What a program may use, in bytes, its stack included. */
export const MEMORY = 768 << 20;

/** Serves calls on the port that the frame hands over. @param {object} api */
export function serve(api) {
  addEventListener("message", ({ ports }) => expose(api, ports[0]), { once: true });
}

/** @param {Uint8Array} bytes */
export const asText = (bytes) => new TextDecoder().decode(bytes);
