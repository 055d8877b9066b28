// Running other programs, for the scripts beside this one. It imports no package, because it is
// what installs them.

import { execFile, spawn, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Where Cargo builds. */
export const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** Goes to standard error, so that `npm pack --json` stays JSON. @param {string} message */
export function say(message) {
  console.error(`stepjudge: ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * The arguments of `spawn` for a program, which by default runs in the project's folder.
 * @template Options
 * @param {string[]} command
 * @param {Options} options
 */
function launch([program, ...args], options) {
  // On Windows npm is a batch file, which only a shell can start, and a shell wants its words quoted.
  const shell = process.platform === "win32" && ["npm", "npx"].includes(program);
  const words = shell ? args.map((word) => `"${word}"`) : args;
  return /** @type {const} */ ([program, words, { cwd: root, shell, ...options }]);
}

/**
 * Runs a program to its end.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export const start = (command, options = {}) => spawnSync(...launch(command, options));

/**
 * Runs a program while other work goes on. Gives its exit status, or null if it could not start or was stopped.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnOptions} options
 * @returns {Promise<number | null>}
 */
export const statusOf = (command, options) =>
  new Promise((resolve) => {
    spawn(...launch(command, options))
      .once("exit", resolve)
      .once("error", () => resolve(null));
  });

/**
 * Runs a program, showing its output, and tells whether it succeeded.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export const attempt = (command, options) => start(command, { stdio: ["ignore", 2, 2], ...options }).status === 0;

/**
 * The same, but what it prints is shown only if it fails.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env]
 */
export function attemptQuietly(command, env) {
  const { status, stdout, stderr, error } = start(command, {
    env,
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: 1 << 28,
  });
  if (status !== 0) console.error(error?.message ?? `${stdout}${stderr}`);
  return status === 0;
}

/** Runs a program while other work goes on. If it fails, shows what it printed and ends this one. @param {string[]} command */
export async function runQuietly(command) {
  const [program, ...args] = command;
  await promisify(execFile)(program, args, { cwd: root, maxBuffer: 1 << 28 }).catch(({ stdout, stderr, message }) => {
    console.error(`${stdout}${stderr}` || message);
    fail(`“${command.join(" ")}” failed; its messages are above.`);
  });
}

/**
 * Runs a program, and ends this one if it fails.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) fail(`“${command.join(" ")}” failed; its messages are above.`);
}

/** What a program prints; null if it is missing or fails. @param {string[]} command */
export function ask([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}
