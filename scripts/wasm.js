// Builds the engine twice: whole for the playground, and without the lab for the embedded player.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { root, run, say } from "./shell.js";
import { ensureWasmTools } from "./toolchain.js";

/** @typedef {keyof typeof ENGINES} Engine */
const ENGINES = { full: [], core: ["--no-default-features"] };

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/** @param {Engine} engine */
export const wasmFolder = (engine) => join(root, "build", engine);

export function buildWasm() {
  const stamp = join(root, "build", "sources.sha256");
  const sources = hashSources();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;
  ensureWasmTools();
  for (const engine of /** @type {Engine[]} */ (Object.keys(ENGINES))) {
    say(`building the ${engine} engine…`);
    const pack = ["wasm-pack", "--log-level", "warn", "build", "--target", "web", "--mode", "no-install", "--no-pack"];
    run([...pack, "--out-dir", wasmFolder(engine), "--", "--locked", ...ENGINES[engine]]);
    const wasm = join(wasmFolder(engine), "stepjudge_bg.wasm");
    const optimiser = join(root, "node_modules/binaryen/bin/wasm-opt");
    run([
      process.execPath,
      optimiser,
      wasm,
      "-o",
      wasm,
      "-O2",
      "--strip-debug",
      ...FEATURES.map((name) => `--enable-${name}`),
    ]);
    const packed = deflateSync(readFileSync(wasm), { level: 9 }).toString("base64");
    writeFileSync(join(wasmFolder(engine), "binary.js"), `export default "${packed}";\n`);
  }
  writeFileSync(stamp, sources);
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
