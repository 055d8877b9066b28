// Builds the engines: whole for the judge's worker, without the judge for the playground, without the
// lab for the element, and with one problem for each one-problem embed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, runQuietly, say } from "./shell.js";
import { ensureWasmTools, WASM_TARGET } from "./toolchain.js";

/** The problems' names, which are also those of their folders and their Cargo features. */
export const PROBLEMS = readdirSync(join(root, "src/problems"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** Each engine's Cargo features. @type {Record<string, string>} */
export const ENGINES = {
  full: "default",
  page: "problems,wasm-lab",
  core: "problems",
  ...Object.fromEntries(PROBLEMS.map((name) => [name, name])),
};

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/** @param {string} engine */
export const wasmFolder = (engine) => join(root, "build", engine);

/** Builds those that are older than the sources. */
export async function buildWasm(engines = Object.keys(ENGINES)) {
  const sources = hashSources();
  const stampOf = (/** @type {string} */ engine) => join(wasmFolder(engine), "sources.sha256");
  const stale = engines.filter(
    (engine) => !existsSync(stampOf(engine)) || readFileSync(stampOf(engine), "utf8") !== sources,
  );
  if (stale.length) ensureWasmTools();
  for (const [done, engine] of stale.entries()) {
    say(`building engine ${done + 1} of ${stale.length}…`);
    // As a cdylib alone it is optimised together with its dependencies, which beside an rlib it is not.
    const cargo = [
      "cargo",
      "rustc",
      "--lib",
      "--crate-type",
      "cdylib",
      "--release",
      "--locked",
      "--target",
      WASM_TARGET,
    ];
    runQuietly([...cargo, "--no-default-features", "--features", ENGINES[engine]]);
    const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "release/stepjudge.wasm");
    // The binary travels inside the JavaScript, so the glue never fetches it.
    runQuietly([
      "wasm-bindgen",
      compiled,
      "--target",
      "web",
      "--omit-default-module-path",
      "--out-dir",
      wasmFolder(engine),
    ]);
    const packed = await squeeze(join(wasmFolder(engine), "stepjudge_bg.wasm"));
    writeFileSync(join(wasmFolder(engine), "binary.js"), `export default "${packed.toString("base64")}";\n`);
    writeFileSync(stampOf(engine), sources);
  }
}

/** Optimises a module, and gives it in the zlib format. @param {string} wasm */
async function squeeze(wasm) {
  const optimiser = [process.execPath, join(root, "node_modules/binaryen/bin/wasm-opt")];
  const flags = ["-O2", "--strip-debug", "--strip-producers", ...FEATURES.map((name) => `--enable-${name}`)];
  runQuietly([...optimiser, wasm, "-o", wasm, ...flags]);
  // Imported late: the packages may just have been installed. It packs 4% tighter than zlib.
  const { zlibAsync } = await import("@gfx/zopfli");
  return Buffer.from(await zlibAsync(readFileSync(wasm), { numiterations: 5 }));
}

function hashSources() {
  const rust = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" }).map((file) => join("src", file));
  const files = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/wasm.js", ...rust.sort()];
  const hash = createHash("sha256");
  for (const file of files.map((name) => join(root, name))) {
    if (statSync(file).isFile()) hash.update(readFileSync(file));
  }
  return hash.digest("hex");
}
