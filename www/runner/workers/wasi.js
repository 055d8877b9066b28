// Runs a compiled program. Each run has a new instance, and sees nothing but its own folder.

import { File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { checks, offsetsOf } from "./checks.js";
import { asText, ERRORS_KEPT, FILE_ROOM, LEAST_SLEEP, serve } from "./serve.js";

/** @import { Job, RawFault, Ran, Settings } from "../types.js" */

/** Only a larger input than this, in bytes, is worth a look at all the memory. */
const MEASURED = 100_000;
const O_CREAT = 1;

/** Ends a run from within one of its calls. */
class Ended extends Error {
  /** @param {Ran["exit"]} exit */
  constructor(exit) {
    super();
    this.exit = exit;
  }
}

/** The library's own copies the whole file for each write. */
class Writer extends OpenFile {
  /** @param {File} file @param {(file: File, bytes: number) => void} onWrite */
  constructor(file, onWrite) {
    super(file);
    this.onWrite = onWrite;
  }

  /** @param {Uint8Array} bytes */
  fd_write(bytes) {
    const { file } = this;
    const [start, end] = [Number(this.file_pos), Number(this.file_pos) + bytes.length];
    this.onWrite(file, bytes.length);
    if (end > file.data.buffer.byteLength) {
      const roomy = new Uint8Array(2 * end);
      roomy.set(file.data);
      file.data = roomy.subarray(0, file.data.length);
    }
    file.data = new Uint8Array(file.data.buffer, 0, Math.max(end, file.data.length));
    file.data.set(bytes, start);
    this.file_pos = BigInt(end);
    return { ret: 0, nwritten: bytes.length };
  }
}

/** @type {WebAssembly.Module} */
let module;
/** @type {Settings} */
let settings;

/**
 * The bytes in use, going by a sample of each page. One that holds only zeros cannot be told from one that was
 * never touched, and is not counted.
 * @param {ArrayBuffer} buffer The stack comes first, and grows down.
 */
function usage(buffer) {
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

export const api = {
  /** @param {Uint8Array} binary @param {Settings} given */
  async load(binary, given) {
    settings = given;
    module = await WebAssembly.compile(/** @type {BufferSource} */ (binary));
  },

  /** @param {Job} job @returns {Promise<Ran & { fault?: RawFault }>} */
  async run({ input, supply: { onStdin, files, inAnyFile }, seconds: limit }) {
    const mostWritten = settings.answer;
    const holding = () => Object.assign(new File([]), { data: input });
    const [printed, errors, changed] = [new File([]), new File([]), new Set()];
    let room = mostWritten * FILE_ROOM;
    /** @param {File} file @param {number} bytes */
    const onWrite = (file, bytes) => {
      room -= bytes;
      changed.add(file);
      if (room < 0) throw new Ended(file === printed ? "flood" : "huge-file");
    };
    // Standard error never fails a run; it starts again when it grows too large.
    const errorWriter = new Writer(errors, () => {
      if (errors.data.length > mostWritten) [errors.data, errorWriter.file_pos] = [new Uint8Array(), 0n];
    });
    const folder = new PreopenDirectory(".", new Map(files.map((name) => [name, holding()])));
    const open = folder.path_open.bind(folder);
    const stdin = () => (onStdin ? holding() : new File([]));
    // A path loses its folders, and a missing file that is read may be the input.
    folder.path_open = (flags, path, how, ...rest) => {
      const name = path.replace(/.*[/\\:]/, "");
      const isInput = inAnyFile && !(how & O_CREAT) && !folder.dir.contents.has(name);
      const file = path === "dev/stdin" ? stdin() : path === "dev/stdout" ? printed : isInput && holding();
      if (file) return { ret: 0, fd_obj: new Writer(file, onWrite) };
      const { ret, fd_obj: found } = open(flags, name, how, ...rest);
      if (!(found instanceof OpenFile)) return { ret, fd_obj: found };
      return { ret, fd_obj: Object.assign(new Writer(found.file, onWrite), { file_pos: found.file_pos }) };
    };
    const streams = [new OpenFile(stdin()), new Writer(printed, onWrite), errorWriter, folder];
    const wasi = new WASI(["program"], ["ONLINE_JUDGE=1"], streams, { debug: false });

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

    /** @type {{ fault?: RawFault }} */
    const seen = {};
    const instance = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      env: checks(memory, seen),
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

    /** @param {File} file */
    const content = (file) => asText(file.data.subarray(0, mostWritten + 1));
    const written = [...folder.dir.contents].filter(([, file]) => changed.has(file));
    return {
      ...seen,
      exit,
      seconds,
      printed: content(printed),
      errors: asText(errors.data.subarray(-ERRORS_KEPT)),
      log: "",
      ...(input.length > MEASURED ? usage(memory()) : { memory: 0, stack: 0 }),
      written: written.map(([name, file]) => [name, content(/** @type {File} */ (file))]),
    };
  },
};

Error.stackTraceLimit = 30;
serve(api);
