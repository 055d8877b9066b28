// Runs a Python program. The interpreter's memory is put back before each run, so no run sees another.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { fetch, fetchFrom } from "../toolchain-fetch.js";
import harness from "./harness.py" with { type: "text" };
import { asText, ERRORS_KEPT, FILE_ROOM, FOLLOWED, LEAST_SLEEP, serve } from "./serve.js";
import stepper from "./stepper.py" with { type: "text" };

/** @import { Job, Toolchain, Ran, Settings } from "../types.js" */

/** The program's folder, and that of its source and its standard streams. harness.py knows them too. */
const [WORK, OWN] = ["/work", "/run"];
const SIGINT = 2;
const RUNS_BETWEEN_RESETS = 100;
const STOP = new Error("The run has reached its last step.");

/** @type {import("pyodide").PyodideAPI & { _module: any }} */
let python;
/** The interpreter as it is before any program. @type {{ memory: Uint8Array, stack: number }} */
let snapshot;
/** Its memory once it has compiled a combined program. Putting that back takes longer than most runs, so it is done only now and then. @type {Uint8Array} */
let combined;
let runsToReset = 0;
/** @type {Settings} */
let settings;
/** Tells why the run must end, if it must. @type {() => Ran["exit"] | null} */
let overrun = () => null;

/** Python looks for a signal here every few dozen steps. Without a thread to send one, looking is what sends it. */
const signals = {
  looks: 0,
  get 0() {
    return ++this.looks % 32 === 0 && overrun() ? SIGINT : 0;
  },
  set 0(_) {},
};

/** @param {string} folder @returns {string[]} */
const namesIn = (folder) => python.FS.readdir(folder).filter((/** @type {string} */ name) => !/^\.\.?$/.test(name));
/** @param {string} path */
const statOf = (path) => python.FS.lstat(path);

/** @param {string} folder */
function empty(folder) {
  for (const path of namesIn(folder).map((name) => `${folder}/${name}`)) {
    if (!python.FS.isDir(statOf(path).mode)) python.FS.unlink(path);
    else if (!empty(path).length) python.FS.rmdir(path);
  }
  return namesIn(folder);
}

/** @param {string} source @param {Uint8Array | null} memory */
function reset(source, memory = snapshot.memory) {
  const { FS, _module } = python;
  if (memory) _module.HEAPU8.set(memory);
  _module.stackRestore(snapshot.stack);
  for (const stream of /** @type {any} */ (FS).streams) if (stream) FS.close(stream);
  for (const folder of [WORK, OWN, "/tmp"]) empty(folder);
  FS.chdir(WORK);
  FS.writeFile(`${OWN}/program.py`, source);
}

/**
 * Calls a function of the harness, and gives its result. Pyodide's own way gives up for good when the stack
 * overflows, although a reset mends that.
 * @param {string} code
 */
function call(code) {
  try {
    python._module._PyRun_SimpleString(python._module.stringToNewUTF8(`reply(${code})`));
  } catch (error) {
    if (error !== STOP) throw error;
  }
  return JSON.parse(asText(python.FS.readFile(`${OWN}/reply`)));
}

export const api = {
  /** @param {Toolchain} toolchain @param {Settings} given */
  async load(toolchain, given) {
    settings = given;
    fetchFrom(toolchain);
    // Pyodide refuses a worker in which this works.
    Object.assign(globalThis, { importScripts: undefined });
    const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * 65_536 > settings.memory) throw new RangeError("No more memory.");
      return grow.call(this, pages);
    };
    const lock = await (await fetch("pyodide-lock.json")).json();
    const options = { createPyodideModule, lockFileContents: lock, indexURL: "file:///", jsglobals: {} };
    // With a fixed seed, a set of strings has the same order on every visit.
    const env = { ONLINE_JUDGE: "1", PYTHONHASHSEED: "0" };
    python = /** @type {any} */ (await loadPyodide({ ...options, env }));
    python.FS.writeFile("/lib/launcher.py", settings.launcher);
    python.FS.writeFile("/lib/stepper.py", stepper);
    python.FS.writeFile("/lib/switches.py", settings.switches);
    // Opening it ends a run at once, in a way that the program cannot catch.
    const device = /** @type {any} */ (python.FS).makedev(64, 0);
    /** @type {any} */ (python.FS).registerDevice(device, {
      open() {
        throw STOP;
      },
    });
    /** @type {any} */ (python.FS).mkdev("/dev/stop", device);
    python.runPython(harness);
    python.setInterruptBuffer(/** @type {any} */ (signals));
    python._module._PyGILState_Ensure();
    snapshot = { memory: python._module.HEAPU8.slice(), stack: python._module.stackSave() };
  },

  /** @param {string} source @param {boolean} isCombined @returns {string} */
  check(source, isCombined) {
    reset(source);
    const said = call(isCombined ? "check_combined()" : "check()");
    if (isCombined) [combined, runsToReset] = [python._module.HEAPU8.slice(), 0];
    return said;
  },

  /** @param {Job} job @returns {Promise<Ran>} */
  async run({ input, supply, seconds, isFollowed, watch, switches, source = "" }) {
    const [{ FS }, { onStdin, files, inAnyFile, texts }, mostWritten] = [python, supply, settings.answer + supply.room];
    reset(source, !switches ? snapshot.memory : runsToReset-- > 0 ? null : combined);
    if (runsToReset < 0) runsToReset = RUNS_BETWEEN_RESETS;
    FS.writeFile(`${OWN}/stdin`, onStdin ? input : new Uint8Array(), { canOwn: true });
    for (const path of files) FS.writeFile(path, input, { canOwn: true });
    for (const [path, text] of texts) FS.writeFile(path, text);
    const ownFiles = () => namesIn(WORK).filter((name) => !texts.some(([given]) => given === name));
    for (const name of ["stdin", "stdout", "stderr"]) FS.open(`${OWN}/${name}`, name === "stdin" ? "r" : "w");
    const sizeOf = (/** @type {string} */ path) => statOf(path).size;
    const start = performance.now();
    /** @type {ReturnType<typeof overrun>} */
    let cut = null;
    let looked = start;
    overrun = () => {
      const now = performance.now();
      if (cut || now - looked < 5) return cut;
      looked = now;
      const filed = ownFiles().reduce((sum, name) => sum + sizeOf(`${WORK}/${name}`), -files.length * input.length);
      if (sizeOf(`${OWN}/stdout`) > mostWritten) cut = "flood";
      else if (filed > settings.answer * FILE_ROOM + supply.room) cut = "huge-file";
      else if (now - start > 1000 * seconds) cut = "time-out";
      return cut;
    };
    /** @type {Pick<Ran, "exit" | "log" | "read" | "watched" | "counted">} */
    let told;
    try {
      const isExact = Boolean(isFollowed) && input.length < FOLLOWED;
      FS.writeFile(
        `${OWN}/job`,
        JSON.stringify([
          inAnyFile ? files[0] : "",
          supply.arguments,
          Math.max(seconds, LEAST_SLEEP),
          isExact,
          watch,
          switches,
        ]),
      );
      told = call("run()");
    } catch (error) {
      told = { exit: { fault: String(error) }, log: "", read: [] };
      runsToReset = 0;
    }
    const spent = (performance.now() - start) / 1000;
    overrun = () => null;

    /** @param {string} path */
    const bytesOf = (path) => (FS.analyzePath(path).exists ? FS.readFile(path) : new Uint8Array());
    const content = (/** @type {string} */ path) => asText(bytesOf(path).subarray(0, mostWritten + 1));
    /** @param {string} name */
    const isWritten = (name) => {
      const { size, mode } = statOf(`${WORK}/${name}`);
      return FS.isFile(mode) && size > 0 && !(files.includes(name) && size === input.length);
    };
    return {
      ...told,
      exit: cut ?? told.exit,
      seconds: spent,
      memory: python._module.HEAPU8.length - snapshot.memory.length,
      stack: 0,
      printed: content(`${OWN}/stdout`),
      errors: asText(bytesOf(`${OWN}/stderr`).subarray(-ERRORS_KEPT)),
      written: ownFiles()
        .filter(isWritten)
        .map((name) => [name, content(`${WORK}/${name}`)]),
    };
  },
};

serve(api);
