// `npm run lint`: formatting, lints and types, with warnings denied.

import { importFaults } from "./imports.js";
import { ask, fail, run } from "./shell.js";
import { ensurePackages, ensureWasmTools, hasTarget, WINDOWS_TARGET } from "./toolchain.js";
import { buildWasm, PROBLEMS } from "./wasm.js";

const faults = importFaults();
if (faults.length) fail(`imports run against the stated direction:\n${faults.join("\n")}`);
ensurePackages();
// Imported late: it needs the packages that were just installed.
const tooNew = (await import("./compat.js")).compatFaults();
if (tooNew.length) fail(`the oldest browsers lack these:\n${tooNew.join("\n")}`);
ensureWasmTools();
if (!ask(["cargo", "clippy", "-V"]) || !ask(["rustfmt", "-V"]))
  run(["rustup", "component", "add", "clippy", "rustfmt"]);
// The JavaScript is checked against the types that this generates.
await buildWasm(["full"]);

const fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
const wasm = ["--target", "wasm32-unknown-unknown"];
const lone = [...wasm, "--lib", "--no-default-features", "--features", PROBLEMS[0]];
for (const crate of [[], fuzz]) run(["cargo", "fmt", "--check", ...crate]);
const windows = hasTarget(WINDOWS_TARGET) ? [["--target", WINDOWS_TARGET]] : [];
for (const build of [[], wasm, lone, ...windows, [...fuzz, "--target-dir", "target"]]) {
  run(["cargo", "clippy", "--locked", ...(build === lone ? [] : ["--all-targets"]), ...build, "--", "-D", "warnings"]);
}
run(["npx", "biome", "ci", "--error-on-warnings"]);
run(["npx", "tsc"]);
