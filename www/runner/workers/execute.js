// One run of a compiled program: a new instance, which sees nothing but its own folder.

import { File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { GrowingFile } from "../growing-file.js";
import { checks, offsetsOf } from "./checks.js";
import { asText, ERRORS_KEPT, FILE_ROOM, FOLLOWED, LEAST_SLEEP } from "./serve.js";

/** @import { Job, RawFault, Ran, Settings, Traffic } from "../types.js" */

/** Only a larger input than this, or more memory beside the stack, is worth a look at all the memory. In bytes. */
const [LARGE_INPUT, LARGE_MEMORY] = [100_000, 16 << 20];
const O_CREAT = 1;
/** A function that calls no other may use so many bytes below the stack pointer. */
const RED_ZONE = 128;

/** Ends a run from within one of its calls. */
export class Ended extends Error {
  /** @param {Ran["exit"]} exit */
  constructor(exit) {
    super();
    this.exit = exit;
  }
}

class Stream extends GrowingFile {
  /** Whether it gives a byte at a time, so that its place tells what the program has really read. */
  isFollowed = false;

  /** @param {File} file @param {(file: File, bytes: number) => void} onWrite */
  constructor(file, onWrite) {
    super(file);
    this.onWrite = onWrite;
  }

  /** @param {number} size */
  fd_read(size) {
    return super.fd_read(this.isFollowed && this.file_pos < FOLLOWED ? Math.min(size, 1) : size);
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    this.onWrite(this.file, bytes.length);
    return super.fd_write(bytes);
  }
}

/**
 * The bytes in use, going by a sample of each page. One that holds only zeros cannot be told from one that was
 * never touched, and is not counted.
 * @param {ArrayBuffer} buffer The stack comes first, and grows down.
 * @param {Settings} settings
 */
function usage(buffer, settings) {
  const [words, PAGE] = [new Float64Array(buffer), 1 << 16];
  const isUsed = (/** @type {number} */ page) => words.subarray(page / 8, page / 8 + 16).some((word) => word !== 0);
  let [memory, stack] = [0, 0];
  for (let page = buffer.byteLength - PAGE; page > 0; page -= PAGE) {
    if (!isUsed(page)) continue;
    memory += PAGE;
    stack = Math.max(0, settings.stack - page);
  }
  return { memory, stack };
}

/**
 * What a stepper adds to a run. Its hook may throw `Ended`.
 * @typedef {(memory: () => ArrayBuffer, seen: { fault?: RawFault }, soFar: () => Traffic) => (event: number, base: number) => void} Hook
 */

/**
 * @param {WebAssembly.Module} module
 * @param {Settings} settings
 * @param {Job} job
 * @param {{ hook?: Hook, imports?: WebAssembly.ModuleImports, onGrowth?: (bytes: number) => void }} [additions]
 *   `onGrowth` is told the memory in use, each time that much more has been taken.
 * @returns {Ran & { fault?: RawFault }}
 */
export function execute(
  module,
  settings,
  { input, supply: { onStdin, files, inAnyFile, ...supply }, seconds: limit, isFollowed },
  { hook, imports, onGrowth } = {},
) {
  const mostWritten = settings.answer + supply.room;
  const holding = () => Object.assign(new File([]), { data: input });
  const [printed, errors, changed] = [new File([]), new File([]), new Set()];
  let room = settings.answer * FILE_ROOM + supply.room;
  /** @param {File} file @param {number} bytes */
  const onWrite = (file, bytes) => {
    room -= bytes;
    changed.add(file);
    if (room < 0) throw new Ended(file === printed ? "flood" : "huge-file");
  };
  // Standard error never fails a run; it starts again when it grows too large.
  const errorWriter = new Stream(errors, () => {
    if (errors.data.length > mostWritten) [errors.data, errorWriter.file_pos] = [new Uint8Array(), 0n];
  });
  const folder = new PreopenDirectory(".", new Map(files.map((name) => [name, holding()])));
  for (const [name, text] of supply.texts) folder.dir.contents.set(name, new File(new TextEncoder().encode(text)));
  const open = folder.path_open.bind(folder);
  /** @type {[string, Stream][]} */
  const inputs = [];
  /** @param {string} name @param {File} file */
  const streamOf = (name, file) => {
    const stream = Object.assign(new Stream(file, onWrite), { isFollowed: Boolean(isFollowed) });
    if (file.data === input) inputs.push([name, stream]);
    return stream;
  };
  const stdin = () => (onStdin ? holding() : new File([]));
  // A path loses its folders, and a missing file that is read may be the input.
  folder.path_open = (flags, path, how, ...rest) => {
    const name = path.replace(/.*[/\\:]/, "");
    const isInput = inAnyFile && !(how & O_CREAT) && !folder.dir.contents.has(name);
    const file = path === "dev/stdin" ? stdin() : path === "dev/stdout" ? printed : isInput && holding();
    if (file) return { ret: 0, fd_obj: streamOf(name, file) };
    const { ret, fd_obj: found } = open(flags, name, how, ...rest);
    if (!(found instanceof OpenFile)) return { ret, fd_obj: found };
    return { ret, fd_obj: Object.assign(streamOf(name, found.file), { file_pos: found.file_pos }) };
  };
  const streams = [streamOf("stdin", stdin()), new Stream(printed, onWrite), errorWriter, folder];
  const wasi = new WASI(["program", ...supply.arguments], ["ONLINE_JUDGE=1"], streams, { debug: false });

  const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;
  let slept = 0;
  /** Sleeping takes no time. @param {number} wanted @param {number} event @param {number} _ @param {number} count */
  wasi.wasiImport.poll_oneoff = (wanted, event, _, count) => {
    const view = new DataView(memory());
    slept += Number(view.getBigUint64(wanted + 24, true)) / 1e9;
    if (slept > Math.max(limit, LEAST_SLEEP)) throw new Ended("asleep");
    new Uint8Array(memory(), event, 32).fill(0);
    view.setUint32(count, 1, true);
    return 0;
  };

  if (hook) {
    // Every run of a program that is stepped through must be the same.
    let ticks = 0n;
    /** @param {number} _ @param {bigint} __ @param {number} time */
    wasi.wasiImport.clock_time_get = (_, __, time) => {
      ticks += 1000n;
      new DataView(memory()).setBigUint64(time, ticks, true);
      return 0;
    };
    wasi.wasiImport.random_get = () => 0;
  }

  /** @returns {Traffic} */
  function traffic() {
    /** @param {File} file */
    const content = (file) => asText(file.data.subarray(0, mostWritten + 1));
    const written = [...folder.dir.contents].filter(([, file]) => changed.has(file));
    return {
      printed: content(printed),
      errors: asText(errors.data.subarray(-ERRORS_KEPT)),
      read: inputs.map(([name, { file_pos }]) => [name, Number(file_pos)]),
      written: written.map(([name, file]) => [name, content(/** @type {File} */ (file))]),
    };
  }

  /** What is still in the library's buffers has been written, as far as the user can tell. */
  function soFar() {
    const { __stack_pointer: stack, fflush } = /** @type {any} */ (instance.exports);
    stack.value -= RED_ZONE;
    fflush(0);
    stack.value += RED_ZONE;
    return traffic();
  }

  /** @type {{ fault?: RawFault }} */
  const seen = {};
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: {
      ...checks(memory, seen),
      __stepjudge_grown: () => void onGrowth?.(usage(memory(), settings).memory),
      ...imports,
      ...(hook && { __stepjudge_step: hook(memory, seen, soFar) }),
    },
  });
  /** @type {Ran["exit"]} */
  let exit;
  const start = performance.now();
  try {
    exit = { status: wasi.start(/** @type {any} */ (instance)) };
  } catch (error) {
    exit = error instanceof Ended ? error.exit : { fault: String(error) };
    if (!(error instanceof Ended)) seen.fault ??= { what: "trap", offsets: offsetsOf(error) };
  }
  const seconds = (performance.now() - start) / 1000;
  const isLarge = input.length > LARGE_INPUT || memory().byteLength - settings.stack > LARGE_MEMORY;
  const used = isLarge ? usage(memory(), settings) : { memory: 0, stack: 0 };
  return { ...seen, exit, seconds, log: "", ...traffic(), ...used };
}

Error.stackTraceLimit = 30;
