// Nothing can be fetched in the sandbox. So the build gives Pyodide's library this `fetch`, which
// finds its files in a toolchain.

import { unpack } from "./unpack.js";

/** @type {import("./types.js").Toolchain} */
let files = {};

/** @param {import("./types.js").Toolchain} toolchain */
export function fetchFrom(toolchain) {
  files = toolchain;
}

/** @param {string | URL} url */
export async function fetch(url) {
  const name = String(url).replace(/.*\//, "");
  if (!Object.hasOwn(files, name)) throw new TypeError("There is no network here.");
  return unpack(files[name], name.endsWith(".wasm") ? "application/wasm" : undefined);
}

export { fetch as "globalThis.fetch" };
