// Builds the engines with wasm-pack. Each records the files that Cargo read for it, and is built again
// only when one of those changes.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { root, runQuietly, say, target } from "./shell.js";
import { ensurePackages, ensureWasmTools, WASM_TARGET } from "./toolchain.js";

/** The problems' names, which are also those of their folders and their Cargo features. */
export const PROBLEMS = readdirSync(join(root, "src/problems"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** Each engine's Cargo features. @type {Record<string, string[]>} */
const ENGINES = {
  // For the judge's worker, and for the tests.
  full: ["problems", "wasm-judge"],
  // For the playground.
  page: ["problems", "wasm-lab"],
  // For embed.js, the iframe and the package.
  core: ["problems"],
  // For each embed-PROBLEM.js.
  ...Object.fromEntries(PROBLEMS.map((name) => [name, [name]])),
  // The full one, quickly built and never shipped.
  dev: ["problems", "wasm-judge"],
};

/** With this condition, package.json leads `#engine/` to the dev engine, and "stepjudge" to its source. */
export const DEV_CONDITION = "stepjudge-dev";

const CRATE = "src/wasm/cdylib";
/** What shapes an engine, besides the sources that Cargo lists. */
const SETTINGS = ["Cargo.toml", "Cargo.lock", `${CRATE}/Cargo.toml`, ".cargo/config.toml", "scripts/wasm.js"];
const DEV_SETTINGS = [
  `target.${WASM_TARGET}.rustflags=["-Copt-level=0"]`,
  // The linker skips a unit whose code is not called, and with it the TypeScript types that it declares.
  "profile.dev.package.stepjudge.codegen-units=1",
];
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/** @param {string} engine */
export const wasmFolder = (engine) => join(root, "build", engine);

/** Builds those whose sources have changed. @param {string[]} engines */
export async function buildWasm(engines) {
  ensurePackages();
  const stale = engines.filter((engine) => !isCurrent(stampOf(engine)));
  if (stale.length) ensureWasmTools();
  const packing = [];
  for (const [done, engine] of stale.entries()) {
    say(`building engine ${done + 1} of ${stale.length} (${engine})…`);
    rmSync(stampOf(engine), { force: true });
    const sources = await compile(engine);
    // Linking and packing each keep one core busy, so the next engine does not wait.
    packing.push(pack(engine).then(() => writeFileSync(stampOf(engine), JSON.stringify(sources))));
  }
  await Promise.all(packing);
}

/** @param {string} engine */
const stampOf = (engine) => join(wasmFolder(engine), "sources.json");

/** @param {string} file */
function digest(file) {
  const path = resolve(root, file);
  return existsSync(path) ? createHash("sha256").update(readFileSync(path)).digest("hex") : "missing";
}

/** Whether every file in a stamp still has the digest recorded there. @param {string} stamp */
export const isCurrent = (stamp) =>
  existsSync(stamp) &&
  Object.entries(JSON.parse(readFileSync(stamp, "utf8"))).every(([file, recorded]) => digest(file) === recorded);

/** The sources in one of Cargo's dep-info files, which is a rule for make. @param {string} rule */
export const sourcesIn = (rule) =>
  rule
    .trim()
    .split(/(?<!\\) /)
    .slice(1)
    .map((file) => relative(root, file.replaceAll("\\ ", " ")));

/** Gives the digest of each file that went into the engine. @param {string} engine */
async function compile(engine) {
  const [profile, folder] = engine === "dev" ? ["dev", "debug"] : ["release", "release"];
  const features = ENGINES[engine].map((name) => `stepjudge/${name}`).join();
  const started = Date.now();
  await runQuietly([
    ...["wasm-pack", "build", CRATE, "--target", "web", "--mode", "no-install", "--no-pack", "--profile", profile],
    ...["--out-dir", wasmFolder(engine), "--out-name", "stepjudge"],
    ...["--", "--locked", "--target-dir", target, "--no-default-features", "--features", features],
    ...(engine === "dev" ? DEV_SETTINGS.flatMap((setting) => ["--config", setting]) : []),
  ]);
  numberImports(engine);
  const sources = sourcesIn(readFileSync(join(target, WASM_TARGET, folder, "stepjudge_wasm.d"), "utf8"));
  /** Cargo may have read such a file before it changed. @param {string} file */
  const hasChanged = (file) => statSync(resolve(root, file)).mtimeMs > started;
  return Object.fromEntries([...SETTINGS, ...sources].map((file) => [file, hasChanged(file) ? "" : digest(file)]));
}

/**
 * wasm-bindgen ends the name of each import with a hash, which cannot be compressed. This puts a small number there
 * instead, in the wasm and in its glue. The names keep their length, so nothing in the wasm moves.
 * @param {string} engine
 */
function numberImports(engine) {
  const [wasm, glue] = ["stepjudge_bg.wasm", "stepjudge.js"].map((file) => join(wasmFolder(engine), file));
  const hashedName = /(__wbg_\w+?_)[0-9a-f]{16}/g;
  const names = [...new Set(readFileSync(glue, "latin1").match(hashedName))];
  /** Imports that differ only in their hashes get different numbers. @param {string} name @param {string} stem */
  function numbered(name, stem) {
    const number = names.filter((other) => other.startsWith(stem)).indexOf(name);
    return number < 0 ? name : stem + String(number).padStart(16, "0");
  }
  for (const file of [wasm, glue])
    writeFileSync(file, readFileSync(file, "latin1").replace(hashedName, numbered), "latin1");
}

/** Writes binary.js: the wasm in the zlib format, as text. Its first line says what it was made from. @param {string} engine */
async function pack(engine) {
  const [wasm, script] = ["stepjudge_bg.wasm", "binary.js"].map((file) => join(wasmFolder(engine), file));
  const origin = `// ${digest(wasm)} ${digest("scripts/wasm.js")}\n`;
  if (existsSync(script) && readFileSync(script, "utf8").startsWith(origin)) return;
  const packed = engine === "dev" ? deflateSync(readFileSync(wasm)) : await squeeze(wasm);
  writeFileSync(script, `${origin}export default "${packed.toString("base64")}";\n`);
}

/** Optimises a module, and gives it in the zlib format. @param {string} wasm */
async function squeeze(wasm) {
  const optimised = wasm.replace(/_bg\.wasm$/, "_optimised.wasm");
  const optimiser = [process.execPath, join(root, "node_modules/binaryen/bin/wasm-opt")];
  const flags = [
    "-O2",
    // Inlining a long function saves a few bytes, but the result compresses worse.
    "--one-caller-inline-max-function-size=30",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
    ...FEATURES.map((name) => `--enable-${name}`),
  ];
  await runQuietly([...optimiser, wasm, "-o", optimised, ...flags]);
  // Imported late: the packages may just have been installed. It packs 4% tighter than zlib.
  const { zlibAsync } = await import("@gfx/zopfli");
  return Buffer.from(await zlibAsync(readFileSync(optimised), { numiterations: 5 }));
}
