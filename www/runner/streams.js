// What a run has read and written, for showing.

/** In characters: how much of the end of each is kept. */
const KEPT = 4000;

/** @param {import("./types.js").Traffic} traffic @param {Uint8Array} input @returns {import("./stepping-types.js").Stream[]} */
export function streamsOf({ read, printed, written, errors }, input) {
  /** @param {"read" | "written"} kind @param {string} name @param {string} text */
  const stream = (kind, name, text) => (text ? { kind, name, text: text.slice(-KEPT), length: text.length } : []);
  const start = (/** @type {number} */ bytes) =>
    new TextDecoder().decode(input.subarray(Math.max(0, bytes - KEPT), bytes));
  return [
    ...read.flatMap(([name, bytes]) => stream("read", name, start(bytes))),
    ...[["stdout", printed], ...written, ["stderr", errors]].flatMap(([name, text]) => stream("written", name, text)),
  ];
}
