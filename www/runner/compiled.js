// A C or C++ source, compiled by Clang and run as WebAssembly.

import { proxy } from "comlink";
import { measureSlowness } from "./slowness.js";
import { TimedWorker } from "./timed-worker.js";
import { unpack } from "./unpack.js";

/** @import { Host, RawFault, Settings, Toolchain } from "./types.js" */
/** @import { Lane } from "./lane.js" */
/** @typedef {typeof import("./workers/wasi.js").api} Wasi */

/** A source can make a compiler work for ever. A checker with testlib.h takes long, and is compiled only once. */
const [COMPILE_MS, HELPER_MS] = [45_000, 180_000];

/** Enough for one pupil's programs, which are each tried on several exercises. */
const MOST_KEPT = 12;

/** @type {number | undefined} */
let slowness;

/** A browser readies Clang's code only as it is used, which makes the first compiling take three times as long. */
const WARM_UP =
  "#include <vector>\nint main(int n, char**) { std::vector<int> v(n); while (n--) v[n] = n; return v[0]; }";

/** Has the compiler do some work of our own, unless it has done any. @param {Lane} lane @param {Toolchain} toolchain @param {Settings} settings */
export async function warmCompiler(lane, toolchain, settings) {
  const compiler = await lane.compiler.get(toolchain);
  if (lane.isWarm) return;
  lane.isWarm = true;
  await compiler.ask((api) => api.compile({ language: "cpp", source: WARM_UP, hasAllHeaders: true }, settings));
}

/** @param {Lane} lane @param {Toolchain} toolchain @param {Settings} settings @returns {Promise<Host>} */
export async function compiledHost(lane, toolchain, settings, isForStepping = false) {
  lane.isWarm = true;
  const compiler = await lane.compiler.get(toolchain);
  /** In bytes, as last told during the run. A worker that has been ended cannot be asked. */
  let memory = 0;
  const onGrowth = proxy((/** @type {number} */ bytes) => (memory = bytes));
  /** @param {Uint8Array} binary @returns {TimedWorker<Wasi>} */
  const workerFor = (binary) =>
    new TimedWorker(
      toolchain[isForStepping ? "stepper.js" : "wasi.js"],
      (api) => api.load(binary, settings, onGrowth),
      20,
    );
  /** @type {Uint8Array} */
  let binary = new Uint8Array();
  let [worker, isCompiling] = [workerFor(binary), false];
  const endCompiler = () => {
    lane.isWarm = false;
    compiler.end();
  };

  /** @type {Map<string, number | null>} */
  const lines = new Map();
  /** @param {RawFault} fault */
  async function logOf({ what, line, offsets = [] }) {
    const place = offsets.join();
    if (!line && !lines.has(place)) lines.set(place, await compiler.ask((api) => api.lineOf(binary, offsets)));
    const found = line ?? lines.get(place);
    return found ? `program:${found}:0: runtime error: ${what}` : "";
  }

  /** @param {import("./types.js").Compile} source */
  async function callClang(source) {
    isCompiling = true;
    const timer = setTimeout(endCompiler, source.isHelper ? HELPER_MS : COMPILE_MS);
    // Clang also ends when it runs out of memory or stack.
    const made = await compiler.ask((api) => api.compile(source, settings, isForStepping)).catch(endCompiler);
    clearTimeout(timer);
    isCompiling = false;
    return made;
  }

  return {
    async compile(source) {
      const key = JSON.stringify([source, isForStepping]);
      const made = lane.compiled.get(key) ?? (await callClang(source));
      if (made && !source.isCombined) lane.compiled.set(key, made);
      for (const old of [...lane.compiled.keys()].slice(0, -MOST_KEPT)) lane.compiled.delete(old);
      if (!made?.binary) return made ? { refused: made.said } : "given-up";
      binary = made.binary;
      worker.close();
      lines.clear();
      worker = workerFor(binary);
      return { built: made.said };
    },
    async run(job) {
      memory = 0;
      const ran = await worker.run(job);
      if (ran.exit === "time-out") ran.memory ||= memory;
      return "fault" in ran && ran.fault ? { ...ran, log: await logOf(ran.fault) } : ran;
    },
    async slowness() {
      if (slowness) return slowness;
      const reference = workerFor(new Uint8Array(await unpack(toolchain["reference.wasm"]).arrayBuffer()));
      slowness = await measureSlowness("compiled", (job) => reference.run(job)).finally(() => reference.close());
      return slowness;
    },
    close() {
      if (isCompiling) endCompiler();
      worker.close();
    },
  };
}
