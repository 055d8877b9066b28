// `npm run lint`: formatting, lints and types, with warnings denied. The quickest come first. With `--dev`, as
// in `npm run check`, it makes no optimised build.

import { importFaults } from "./imports.js";
import { ask, fail, run, target } from "./shell.js";
import { clippy, ensurePackages, ensureRust, ensureWasmTarget, WASM_TARGET } from "./toolchain.js";
import { buildWasm, DEV_CONDITION, PROBLEMS } from "./wasm.js";

const isDev = process.argv.includes("--dev");

const faults = importFaults();
if (faults.length) fail(`imports run against the stated direction:\n${faults.join("\n")}`);
ensurePackages();
// Imported late: it needs the packages that were just installed.
const tooNew = (await import("./compat.js")).compatFaults();
if (tooNew.length) fail(`the oldest browsers lack these:\n${tooNew.join("\n")}`);
run(["npx", "biome", "ci", "--error-on-warnings"]);

ensureRust();
ensureWasmTarget();
if (!ask(["rustfmt", "-V"])) run(["rustup", "component", "add", "rustfmt"]);
const fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
for (const crates of [["--all"], fuzz]) run(["cargo", "fmt", "--check", ...crates]);
// In the profile of the engine below, so that the two share their macro crates.
const wasm = ["--target", WASM_TARGET, "--profile", isDev ? "dev" : "release"];
clippy("--all-targets");
clippy(...wasm, "--workspace");
clippy(...wasm, "--lib", "--no-default-features", "--features", PROBLEMS[0]);
clippy(...fuzz, "--target-dir", target, "--no-default-features");

// The JavaScript is checked against the types that this generates.
await buildWasm([isDev ? "dev" : "full"]);
run(["npx", "tsc", ...(isDev ? ["--customConditions", DEV_CONDITION] : [])]);
