// Runs a compiled program. Each run has a new instance, and sees nothing but its own folder.

import { File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { checks, offsetsOf } from "./checks.js";
import { asText, ERRORS_KEPT, FILE_ROOM, serve } from "./serve.js";

/** @import { Job, RawFault, Ran } from "../types.js" */

class Flood extends Error {}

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

export const api = {
  /** @param {Uint8Array} binary */
  async load(binary) {
    module = await WebAssembly.compile(/** @type {BufferSource} */ (binary));
  },

  /** @param {Job} job @returns {Promise<Ran & { fault?: RawFault }>} */
  async run({ input, files, mostWritten }) {
    const holding = () => Object.assign(new File([]), { data: input });
    const [printed, errors, changed, opened] = [new File([]), new File([]), new Set(), new Set()];
    let room = mostWritten * FILE_ROOM;
    /** @param {File} file @param {number} bytes */
    const onWrite = (file, bytes) => {
      room -= bytes;
      changed.add(file);
      if (room < 0 || printed.data.length > mostWritten) throw new Flood();
    };
    // Standard error never fails a run; it starts again when it grows too large.
    const errorWriter = new Writer(errors, () => {
      if (errors.data.length > mostWritten) [errors.data, errorWriter.file_pos] = [new Uint8Array(), 0n];
    });
    const folder = new PreopenDirectory(".", new Map(files.map((name) => [name, holding()])));
    const open = folder.path_open.bind(folder);
    folder.path_open = (flags, path, ...rest) => {
      const device = { "dev/stdin": holding(), "dev/stdout": printed }[path];
      if (device instanceof File) return { ret: 0, fd_obj: new Writer(device, onWrite) };
      const { ret, fd_obj: found } = open(flags, path, ...rest);
      if (!(found instanceof OpenFile)) return { ret, fd_obj: found };
      opened.add(path);
      return { ret, fd_obj: Object.assign(new Writer(found.file, onWrite), { file_pos: found.file_pos }) };
    };
    const streams = [new OpenFile(holding()), new Writer(printed, onWrite), errorWriter, folder];
    const wasi = new WASI(["program"], ["ONLINE_JUDGE=1"], streams, { debug: false });

    /** @type {{ fault?: RawFault }} */
    const seen = {};
    const env = checks(() => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer, seen);
    const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, env });
    /** @type {Ran["exit"]} */
    let exit;
    const start = performance.now();
    try {
      exit = { status: wasi.start(/** @type {any} */ (instance)) };
    } catch (error) {
      exit = error instanceof Flood ? "flood" : { fault: String(error) };
      if (exit !== "flood") seen.fault ??= { what: "trap", offsets: offsetsOf(error) };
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
      opened: [...opened],
      written: written.map(([name, file]) => [name, content(/** @type {File} */ (file))]),
    };
  },
};

Error.stackTraceLimit = 30;
serve(api);
