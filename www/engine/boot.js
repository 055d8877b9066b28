// Starts the one wasm instance. The binary travels inside the script, deflated, so that it loads
// the same way in Node, in any bundler, in a sandboxed frame and from file://.

import packed from "#engine/binary.js";
import instantiate from "#engine/stepjudge.js";

/** @type {Promise<void> | undefined} */
let starting;
/** @type {WebAssembly.Memory | undefined} */
let memory;

/** An error that a caller can tell by its code. @param {string} code @param {string} message */
export const coded = (code, message) => Object.assign(new Error(message), { code });

export function init() {
  starting ??= start().catch((cause) => {
    const message = `WebAssembly could not start. A Content-Security-Policy must allow 'wasm-unsafe-eval'. (${cause})`;
    throw coded("wasm-blocked", message);
  });
  return starting;
}

async function start() {
  const bytes = Uint8Array.from(atob(packed), (char) => char.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  ({ memory } = await instantiate({ module_or_path: await new Response(inflated).arrayBuffer() }));
}

export function assertStarted(code = "not-started") {
  if (!memory) throw coded(code, "Await init() first.");
}

/** The most bytes that the engine has needed at once. */
export const memoryBytes = () => memory?.buffer.byteLength ?? 0;
