// Sets up what a build needs, given only Node and rustup, and says plainly what it cannot.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { ask, attempt, attemptQuietly, fail, root, run, say } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const WINDOWS_TARGET = "x86_64-pc-windows-gnu";

/** The oldest that is accepted on PATH, and the one that is installed otherwise. */
const WASM_PACK = { oldest: "0.14.0", installed: "0.15.1" };

/** Outside `target/`, so that neither `cargo clean` nor a second clone repeats the long install. */
const TOOLS =
  process.env.STEPJUDGE_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "stepjudge", "tools");

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), "utf8");

export function ensurePackages() {
  if (Number.parseInt(process.versions.node, 10) < 20) fail(`Node 20 or later is needed; this is ${process.version}.`);
  const installed = statSync(join(root, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  const isCurrent = installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs;
  // While `npm install` runs this as its `prepare` script, it has just installed the packages itself.
  const isInstalling = process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/esbuild"));
  if (isCurrent || isInstalling) return;
  say("installing the npm packages…");
  if (
    !attemptQuietly([
      "npm",
      "ci",
      "--global=false",
      "--location=project",
      "--ignore-scripts",
      "--include=dev",
      "--no-dry-run",
    ])
  ) {
    fail("the npm packages could not be installed. Check the network, then try again.");
  }
}

export function ensureRust() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  process.env.PATH = [join(TOOLS, "bin"), process.env.PATH, join(cargoHome, "bin")].join(delimiter);
  if (!ask(["rustc", "-V"]) && ask(["rustup", "-V"])) attempt(["rustup", "default", "stable"]);
  const found = ask(["rustc", "-V"])?.match(/1\.(\d+)/);
  if (!found) fail("Rust is missing. Install it from https://rustup.rs, then try again.");
  const needed = read("Cargo.toml").match(/rust-version = "1\.(\d+)"/)?.[1];
  if (Number(found[1]) < Number(needed)) {
    fail(`Rust 1.${needed} or later is needed; this is ${found[0]}. Run “rustup update”, then try again.`);
  }
  if (process.platform !== "win32" && !ask([process.env.CC ?? "cc", "--version"])) {
    fail(
      "Rust needs a C compiler to link with. Install one (build-essential on Debian or Ubuntu, “xcode-select --install” on macOS), then try again.",
    );
  }
}

/** Runs Clippy on one build, with warnings denied. @param {string[]} flags */
export function clippy(...flags) {
  if (!ask(["cargo", "clippy", "-V"])) run(["rustup", "component", "add", "clippy"]);
  run(["cargo", "clippy", "--locked", "--quiet", ...flags, "--", "-D", "warnings"]);
}

/** Whether Rust can build for it. @param {string} target */
export const hasTarget = (target) => existsSync(ask(["rustc", "--print", "target-libdir", "--target", target]) ?? "");

export function ensureWasmTarget() {
  if (!hasTarget(WASM_TARGET)) {
    say("adding Rust's WebAssembly target…");
    if (!attemptQuietly(["rustup", "target", "add", WASM_TARGET])) {
      fail(
        `Rust's ${WASM_TARGET} target is missing, and “rustup target add ${WASM_TARGET}” failed. Add it, then try again.`,
      );
    }
  }
}

export function ensureWasmTools() {
  ensureRust();
  ensureWasmTarget();
  const bindgen = read("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  if (versionOf("wasm-bindgen") !== bindgen) install("wasm-bindgen", "wasm-bindgen-cli", bindgen);
  const isTooOld = versionOf("wasm-pack").localeCompare(WASM_PACK.oldest, "en", { numeric: true }) < 0;
  // Its newest dependencies need a newer Rust than ours does.
  if (isTooOld) install("wasm-pack", "wasm-pack", WASM_PACK.installed, "--locked");
}

/** Empty if it is missing. @param {string} program */
const versionOf = (program) => ask([program, "--version"])?.split(" ")[1] ?? "";

/** @param {string} program @param {string} crate @param {string} version @param {string[]} flags */
function install(program, crate, version, ...flags) {
  say(`building ${program} ${version} into ${TOOLS}. This takes a few minutes, once.`);
  // Otherwise its newest dependencies may want a newer Rust than ours does.
  const env = { ...process.env, CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: "fallback" };
  // A debug build takes less than half the time, and is quick enough for one small module.
  const how = ["--version", version, "--bin", program, "--debug", "--force", "--root", TOOLS, ...flags];
  if (!attemptQuietly(["cargo", "install", crate, ...how], env)) {
    fail(`${program} ${version} is missing and could not be built. Put it on PATH, then try again.`);
  }
}
