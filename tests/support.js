// What the Node, browser and install tests share.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { root, target } from "../scripts/shell.js";

export { root };

export const read = (...path) => readFileSync(join(root, ...path), "utf8");
export const caseText = (name) => read("tests/cases", name);
export const fixture = (name) => JSON.parse(read("tests/fixtures", name));

export const binary = join(target, "debug/stepjudge");

/** In milliseconds. It measures nothing: it turns a wait that would never end into a failure with a name. */
export const PATIENCE = 300_000;

export async function until(holds) {
  const deadline = Date.now() + PATIENCE;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(`This never came true: ${holds}`);
    await setTimeout(10);
  }
}

export const untilExists = (path) => until(() => existsSync(path));

export function cli(args, options) {
  const { status, stdout, stderr, error } = spawnSync(binary, args, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: PATIENCE,
    ...options,
  });
  if (error && error.code !== "EPIPE") throw error;
  return { status, stdout, stderr };
}

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** A folder that is removed when the process ends. */
export function scratch() {
  scratchFolders.push(mkdtempSync(join(tmpdir(), "stepjudge-test-")));
  return scratchFolders.at(-1);
}

/** The reason to skip a test that needs a missing program. CI skips nothing. */
export const without = (program, flag = "--version") =>
  !process.env.CI && Boolean(spawnSync(program, [flag]).error) && `${program} is not installed`;

/** Holds a package of wasm-pack's to exporting the public calls from its wasm, and plays a game through them. */
export async function assertPlays(script, wasm) {
  const module = new WebAssembly.Module(readFileSync(wasm));
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  for (const name of ["load", "step", "seek", "state", "data"]) assert.ok(exported.includes(name), name);

  const { initSync, load, step, seek, state } = await import(pathToFileURL(script).href);
  initSync({ module });
  assert.throws(state, { code: "not-loaded" });
  const { output, steps } = load("2  8 5  1  1 4  1  1 2");
  assert.deepEqual([output, steps, step(3).head], ["4 3 2\n", 5, { row: 2, col: 3 }]);
  assert.deepEqual([step().step, step(-2).step, seek(99).done], [4, 2, true]);
  assert.throws(() => load("1\n8 x"), { code: "not-a-number", line: 2, column: 3 });
  assert.throws(() => step(0.5), { code: "bad-step" });
  assert.equal(state().step, 5);
  assert.equal(load("1 1 0 0", { problem: "darts" }).output, "#1 10\n");
}

/** A share link's fragment, written without the project's encoder. */
export const fragmentOf = (content) => `#v1.${deflateSync(JSON.stringify(content)).toString("base64url")}`;

/** The code blocks of one language in a Markdown file. */
export const codeBlocks = (file, language) =>
  [...read(file).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms"))].map(([, code]) => code);

export const EXAMPLE_DOCS = ["README.md", "docs/api.md", "docs/embedding.md"];

/** The blocks that are files of an example, by the name in their first line. */
export const exampleFiles = () =>
  Object.fromEntries(
    ["js", "css"]
      .flatMap((language) => codeBlocks("docs/embedding.md", language))
      .map((code) => [code.match(/\w+\.\w+/)[0], code]),
  );

/** Writes files by their paths, and gives the folder. */
export function folderWith(files, folder = scratch()) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export const solution = (file) => read("tests/solutions", file);

/** A solution with some of its text replaced, which must be there. */
export function changed(file, ...pairs) {
  return pairs.reduce((source, [from, to]) => {
    assert.ok(source.includes(from), from);
    return source.replaceAll(from, to);
  }, solution(file));
}
