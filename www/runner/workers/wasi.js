// Runs a compiled program for the judge.

import { execute } from "./execute.js";
import { serve } from "./serve.js";
import { switchesHook } from "./switches.js";

/** @type {[WebAssembly.Module, import("../types.js").Settings]} */
let program;
/** @type {(bytes: number) => void} */
let onGrowth;

export const api = {
  /** @param {Uint8Array} binary @param {import("../types.js").Settings} settings @param {typeof onGrowth} listener */
  async load(binary, settings, listener) {
    onGrowth = listener;
    program = [await WebAssembly.compile(/** @type {BufferSource} */ (binary)), settings];
  },

  /** @param {import("../types.js").Job} job */
  async run(job) {
    if (!job.switches) return execute(...program, job, { onGrowth });
    const { hook, counted } = switchesHook(job.switches, job.seconds);
    const { fault, ...ran } = execute(...program, job, { imports: { stepjudge_slot: hook } });
    return { ...ran, counted: counted() };
  },
};

serve(api);
