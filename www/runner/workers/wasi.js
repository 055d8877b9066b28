// Runs a compiled program for the judge.

import { execute } from "./execute.js";
import { serve } from "./serve.js";

/** @type {[WebAssembly.Module, import("../types.js").Settings]} */
let program;

export const api = {
  /** @param {Uint8Array} binary @param {import("../types.js").Settings} settings */
  async load(binary, settings) {
    program = [await WebAssembly.compile(/** @type {BufferSource} */ (binary)), settings];
  },

  /** @param {import("../types.js").Job} job */
  run: async (job) => execute(...program, job),
};

serve(api);
