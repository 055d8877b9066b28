// Builds what the page fetches to run a program: the judge, Clang and Python. Each is a pack of gzipped
// files, named by their content so that a browser can keep them.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { compiling, linking } from "../www/runner/clang/flags.js";
import { root, say } from "./shell.js";
import { makeSysroot } from "./sysroot.js";
import { PROBLEMS } from "./wasm.js";

/** @typedef {{ name: string, file: string, size: number, bytes: Buffer }} Entry */
/** @typedef {(options: import("esbuild").BuildOptions) => Promise<import("esbuild").BuildResult>} Bundler */

const CACHE = join(root, "build/compilers");
const [CLANG, PYODIDE] = ["@yowasp/clang/gen", "pyodide"].map((name) => join(root, "node_modules", name));

/** Pyodide's library is written for Node and for modules too. @type {import("esbuild").BuildOptions} */
const IN_A_WORKER = {
  external: ["node:*", "ws"],
  define: { "import.meta.url": '"file:///"', process: "undefined" },
  inject: ["www/runner/toolchain-fetch.js"],
  logOverride: { "direct-eval": "silent" },
};

/** @param {(Uint8Array | string)[]} parts */
const hashOf = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/** @param {Uint8Array} bytes */
const squeezed = (bytes) => promisify(gzip)(bytes, { level: 9, memLevel: 9 });

/**
 * Gzipped files that take long to make, kept until what they are made from changes.
 * @param {string} name
 * @param {string} sources
 * @param {() => Promise<Record<string, Buffer>>} make
 */
async function cached(name, sources, make) {
  const [folder, stamp] = [join(CACHE, name), join(CACHE, `${name}.sha256`)];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== sources) {
    say(`packing ${name}…`);
    const files = await make();
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [file, bytes] of Object.entries(files)) writeFileSync(join(folder, file), bytes);
    writeFileSync(stamp, sources);
  }
  return Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))]));
}

/** A package's own files. @param {string} name @param {string} folder @param {RegExp} pattern */
function borrowed(name, folder, pattern) {
  const names = readdirSync(folder).filter((file) => pattern.test(file));
  const contents = names.map((file) => readFileSync(join(folder, file)));
  return cached(name, hashOf(...contents), async () => {
    const packed = await Promise.all(contents.map(squeezed));
    return Object.fromEntries(names.map((file, place) => [file, packed[place]]));
  });
}

/** Clang's headers and libraries, and what the page's own Clang makes from them. @param {Record<string, Buffer>} clang @param {Bundler} bundle */
async function madeByClang(clang, bundle) {
  const sysroot = makeSysroot(join(CLANG, "llvm-resources.tar"));
  const source = readFileSync(join(root, "www/runner/reference/reference.cpp"), "utf8");
  await (await import("../www/engine/boot.js")).init();
  const settings = (await import("../www/engine/judge.js")).hostSettings();
  const driver = readFileSync(join(root, "www/runner/clang/driver.js"));
  return cached(
    "headers",
    hashOf(
      sysroot,
      source,
      String(compiling(settings, "cpp").concat(linking(settings))),
      driver,
      ...Object.values(clang),
    ),
    async () => {
      const outfile = join(CACHE, "compile.mjs");
      await bundle({ ...IN_A_WORKER, entryPoints: ["www/runner/clang/driver.js"], format: "esm", outfile });
      /** @type {typeof import("../www/runner/clang/driver.js")} */
      const { start, precompile, compile, PRECOMPILED } = await import(pathToFileURL(outfile).href);
      const files = { "llvm-resources.tar": await squeezed(sysroot) };
      const blobs = Object.entries({ ...clang, ...files }).map(([name, bytes]) => [
        name,
        new Blob([new Uint8Array(bytes)]),
      ]);
      await start(Object.fromEntries(blobs));
      const { binary, said } = await compile({ source, language: "cpp" }, settings);
      if (!binary) throw new Error(said);
      return {
        ...files,
        "reference.wasm": await squeezed(binary),
        [PRECOMPILED]: await squeezed(await precompile(settings)),
      };
    },
  );
}

/** The wording that the page needs only once it has the judge, as one table. */
function judgeStrings() {
  const files = [
    "locales/judge",
    "locales/class",
    "locales/compile",
    "locales/problem",
    "locales/stepper",
    "locales/where",
    ...PROBLEMS.map((name) => `views/${name}/judge`),
  ];
  const tables = files.map((file) => JSON.parse(readFileSync(join(root, `www/${file}.json`), "utf8")));
  return Buffer.from(JSON.stringify(Object.assign({}, ...tables)));
}

/**
 * The packs, and the files that went into their scripts.
 * @param {Bundler} bundle
 * @param {Record<string, Record<string, Uint8Array>>} others More packs, whose files are not yet gzipped.
 * @returns {Promise<{ packs: Record<string, Entry[]>, inputs: string[] }>}
 */
export async function buildPacks(bundle, others) {
  mkdirSync(CACHE, { recursive: true });
  /** @type {string[]} */
  const inputs = [];
  /** @param {string} name */
  const worker = async (name) => {
    const entryPoints = [`www/runner/workers/${name}`];
    const { outputFiles, metafile } = await bundle({ ...IN_A_WORKER, entryPoints, write: false, metafile: true });
    inputs.push(...Object.keys(metafile?.inputs ?? {}));
    return { [name]: await squeezed(outputFiles?.[0].contents ?? new Uint8Array()) };
  };
  const clang = await borrowed("clang", CLANG, /^llvm\.core\.wasm$/);
  const python = await borrowed("python", PYODIDE, /\.wasm$|\.zip$|-lock\.json$/);
  /** @type {Record<string, Record<string, Buffer>>} */
  const files = {
    judge: { ...(await worker("judge.js")), "strings.json": await squeezed(judgeStrings()) },
    clang: {
      ...(await worker("clang.js")),
      ...(await worker("wasi.js")),
      ...(await worker("stepper.js")),
      ...clang,
      ...(await madeByClang(clang, bundle)),
    },
    python: { ...(await worker("python.js")), ...python },
  };
  for (const [pack, own] of Object.entries(others)) {
    files[pack] = {};
    for (const [name, bytes] of Object.entries(own)) files[pack][name] = await squeezed(bytes);
  }
  /** Not called `.gz`, which some hosts would inflate on the way. @param {[string, Buffer]} file @returns {Entry} */
  const entry = ([name, bytes]) => ({ name, file: `${name}.${hashOf(bytes)}.bin`, size: bytes.length, bytes });
  const packs = Object.entries(files).map(([pack, own]) => [pack, Object.entries(own).map(entry)]);
  return { packs: Object.fromEntries(packs), inputs };
}
