// `npm run lint`: formatting, lints and types, with warnings denied.

import { ask, run } from "./shell.js";
import { ensurePackages, ensureWasmTools } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
ensureWasmTools();
if (!ask(["cargo", "clippy", "-V"]) || !ask(["rustfmt", "-V"]))
  run(["rustup", "component", "add", "clippy", "rustfmt"]);
// The JavaScript is checked against the types that this generates.
buildWasm();

const fuzz = ["--manifest-path", "fuzz/Cargo.toml"];
const wasm = ["--target", "wasm32-unknown-unknown"];
for (const crate of [[], fuzz]) run(["cargo", "fmt", "--check", ...crate]);
for (const build of [[], wasm, [...wasm, "--no-default-features"], [...fuzz, "--target-dir", "target"]]) {
  run(["cargo", "clippy", "--locked", "--all-targets", ...build, "--", "-D", "warnings"]);
}
run(["npx", "biome", "ci", "--error-on-warnings"]);
run(["npx", "tsc"]);
