// A C or C++ source, compiled by Clang and run as WebAssembly.

import { shared } from "./sandbox.js";
import { measureSlowness } from "./slowness.js";
import { TimedWorker } from "./timed-worker.js";
import { unpack } from "./unpack.js";

/** @import { Adapted, Built, RawFault, Toolchain } from "./types.js" */
/** @typedef {typeof import("./workers/clang.js").api} Clang */
/** @typedef {typeof import("./workers/wasi.js").api} Wasi */

/** A source can make a compiler work for ever. */
const COMPILE_MS = 90_000;

/** Starts the compiler, unless it is running. */
export const readyCompiler = shared("clang.js", (/** @type {import("comlink").Remote<Clang>} */ api, toolchain) =>
  api.start(toolchain),
);
/** @type {number | undefined} */
let slowness;
/** Whether the compiler has been given any work. */
let isWarm = false;

/** @param {Toolchain} toolchain @param {Uint8Array} binary @returns {TimedWorker<Wasi>} */
const workerFor = (toolchain, binary) => new TimedWorker(toolchain["wasi.js"], (api) => api.load(binary), 20);

/** A browser readies Clang's code only as it is used, which makes the first compiling take three times as long. */
const WARM_UP =
  "#include <vector>\nint main(int n, char**) { std::vector<int> v(n); while (n--) v[n] = n; return v[0]; }";

/** Has the compiler do some work of our own, unless it has done any. @param {Toolchain} toolchain @param {Adapted} blank */
export async function warmCompiler(toolchain, blank) {
  const compiler = await readyCompiler(toolchain);
  if (isWarm) return;
  isWarm = true;
  await compiler.ask((api) => api.compile({ ...blank, source: WARM_UP }, "cpp"));
}

/** @param {Toolchain} toolchain */
async function measure(toolchain) {
  const reference = workerFor(toolchain, new Uint8Array(await unpack(toolchain["reference.wasm"]).arrayBuffer()));
  return measureSlowness("compiled", (job) => reference.run(job)).finally(() => reference.close());
}

/**
 * @param {Adapted} adapted
 * @param {"c" | "cpp"} language
 * @param {Toolchain} toolchain
 * @param {AbortSignal} signal
 * @returns {Promise<Built>}
 */
export async function buildCompiled(adapted, language, toolchain, signal) {
  isWarm = true;
  const compiler = await readyCompiler(toolchain);
  signal.throwIfAborted();
  const stop = () => {
    isWarm = false;
    compiler.end("Compiling took too long.");
  };
  const timer = setTimeout(stop, COMPILE_MS);
  signal.addEventListener("abort", stop);
  const { binary, remarks, said } = await compiler
    .ask((api) => api.compile(adapted, language))
    .finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
    });
  if (!binary) return { errors: remarks };

  /** @type {Map<string, number | null>} */
  const lines = new Map();
  /** @param {RawFault} fault */
  const logOf = async ({ what, line, offsets = [] }) => {
    const place = offsets.join();
    if (!line && !lines.has(place)) lines.set(place, await compiler.ask((api) => api.lineOf(binary, offsets)));
    const found = line ?? lines.get(place);
    return found ? `program:${found}:0: runtime error: ${what}` : "";
  };
  slowness ??= await measure(toolchain);
  const worker = workerFor(toolchain, binary);
  const program = {
    slowness,
    close: () => worker.close(),
    /** @param {import("./types.js").Job} job */
    async run(job) {
      const ran = await worker.run(job);
      return "fault" in ran && ran.fault ? { ...ran, log: await logOf(ran.fault) } : ran;
    },
  };
  return { program, notes: remarks, said };
}
