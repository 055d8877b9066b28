// What the Node, browser and install tests share.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { root } from "../scripts/shell.js";

export { root };

export const read = (...path) => readFileSync(join(root, ...path), "utf8");
export const caseText = (name) => read("tests/cases", name);
export const fixture = (name) => JSON.parse(read("tests/fixtures", name));

export const binary = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/stepjudge");

/** In milliseconds. It measures nothing: it turns a wait that would never end into a failure with a name. */
export const PATIENCE = 300_000;

export async function untilExists(path) {
  const deadline = Date.now() + PATIENCE;
  while (!existsSync(path)) {
    if (Date.now() > deadline) throw new Error(`${path} never appeared`);
    await setTimeout(10);
  }
}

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

/** A folder that is removed when the process ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "stepjudge-test-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The reason to skip a test that needs a missing program. CI skips nothing. */
export const without = (program, flag = "--version") =>
  !process.env.CI && Boolean(spawnSync(program, [flag]).error) && `${program} is not installed`;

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
