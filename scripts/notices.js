// The licences of what the builds include.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./shell.js";

/** These packages come without their licences, which are in www/runner/licences/ instead. */
const BARE = ["node_modules/@yowasp/clang", "node_modules/pyodide"];

const CRATES =
  "The engine includes the Rust standard library, serde, serde-wasm-bindgen, wasm-bindgen, js-sys, web-sys, wide and bytemuck, each under the MIT licence.";

/** @param {string[]} parts */
const read = (...parts) => readFileSync(join(root, ...parts), "utf8");

/** @param {string[]} inputs The files that went into some scripts. */
export function notices(inputs) {
  const packages = [...new Set(inputs.flatMap((file) => file.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []))].sort();
  const texts = [".", ...packages.filter((folder) => !BARE.includes(folder))].map((folder) => {
    const files = readdirSync(join(root, folder)).filter((name) => /^licen[cs]e/i.test(name));
    if (!files.length) fail(`${folder} has no licence.`);
    return [
      folder === "." ? "stepjudge" : folder.replace("node_modules/", ""),
      ...files.map((file) => read(folder, file)),
    ];
  });
  return `${[...texts.flat(), CRATES].join("\n\n")}\n`;
}

/** @param {string[]} inputs Of the workers. */
export function compilerNotices(inputs) {
  const folder = "www/runner/licences";
  const texts = readdirSync(join(root, folder)).filter((file) => file.endsWith(".txt"));
  const versions = BARE.map((bare) => JSON.parse(read(bare, "package.json"))).map(
    ({ name, version }) => `${name} ${version}`,
  );
  const own = texts.map((file) => `${file}\n\n${read(folder, file)}`);
  return [read(folder, "README.md"), `Versions: ${versions.join(", ")}.`, ...own, notices(inputs)].join("\n\n");
}
