// Runs LLVM's tools, which are one WebAssembly module, on files in memory.
//
// The runtime that comes with the module allows 128 open files. Clang never closes a header that it skips because the
// precompiled one has it, so a source with a few rarer headers would run out of them. This runtime has no such limit.

import {
  ConsoleStdout,
  Directory,
  wasi as defined,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { parseTar } from "nanotar";
import { GrowingFile } from "../growing-file.js";
import { unpack } from "../unpack.js";

/** @typedef {Record<string, string | Uint8Array>} Files */

/** In characters: how much of what a tool says is kept. */
const MOST_SAID = 1 << 20;
const ALL_RIGHTS = (1n << 30n) - 1n;

/** @type {WebAssembly.Module} */
let llvm;
/** The headers and the libraries. */
const usr = new Directory([]);

/** Without a copy of the bytes. @param {string | Uint8Array} content */
const fileOf = (content) =>
  Object.assign(new File([]), { data: typeof content === "string" ? new TextEncoder().encode(content) : content });

/** @param {import("../types.js").Toolchain} toolchain */
export async function load(toolchain) {
  const compiling = WebAssembly.compileStreaming(unpack(toolchain["llvm.core.wasm"], "application/wasm"));
  for (const { name, type, data = "" } of parseTar(await unpack(toolchain["llvm-resources.tar"]).arrayBuffer())) {
    const folders = name.split("/");
    const own = folders.pop() ?? "";
    const parent = folders.reduce((folder, part) => /** @type {Directory} */ (folder.contents.get(part)), usr);
    parent.contents.set(own, type === "directory" ? new Directory([]) : fileOf(data));
  }
  llvm = await compiling;
}

/** A folder with some files, in which tools run one after another. */
export class Workspace {
  /** What the tools have printed. */
  said = "";
  #root;

  /** @param {Files} files */
  constructor(files) {
    const root = new PreopenDirectory("/", new Map(Object.entries(files).map(([name, one]) => [name, fileOf(one)])));
    root.dir.contents.set("usr", usr).set("tmp", new Directory([]));
    const open = root.path_open.bind(root);
    root.path_open = (...args) => {
      const { ret, fd_obj: found } = open(...args);
      return { ret, fd_obj: found instanceof OpenFile ? new GrowingFile(found.file) : found };
    };
    // Clang asks whether it may write before it does.
    const fdstat = Object.assign(new defined.Fdstat(defined.FILETYPE_DIRECTORY, 0), {
      fs_rights_inherited: ALL_RIGHTS,
    });
    root.fd_fdstat_get = () => ({ ret: 0, fdstat });
    this.#root = root;
  }

  /** @param {string} name */
  read(name) {
    return /** @type {File} */ (this.#root.dir.contents.get(name)).data.slice();
  }

  /** Tells whether it succeeded. @param {string[]} command A tool's name, and its arguments. */
  async run(command) {
    const decoder = new TextDecoder();
    const output = new ConsoleStdout((bytes) => {
      if (this.said.length < MOST_SAID) this.said += decoder.decode(bytes, { stream: true });
    });
    const streams = [new OpenFile(new File([])), output, output, this.#root];
    const wasi = new WASI(["yowasp-llvm", ...command], [], streams, { debug: false });
    const instance = await WebAssembly.instantiate(llvm, { wasi_snapshot_preview1: wasi.wasiImport });
    return wasi.start(/** @type {any} */ (instance)) === 0;
  }

  /** Clang cannot start a process here, so it is asked which commands it would run. @param {string[]} command */
  async runClang(command) {
    if (!(await this.run([...command, "-###"]))) return false;
    const lines = this.said.split("\n").filter((line) => line.startsWith(' "'));
    this.said = "";
    for (const line of lines) {
      const words = Array.from(line.matchAll(/"((?:[^"\\]|\\.)*)"/g), ([, word]) => word.replace(/\\(.)/g, "$1"));
      // A command may start with Clang's own path, which is empty.
      if (!(await this.run(words[0] ? words : words.slice(1)))) return false;
    }
    return true;
  }
}
