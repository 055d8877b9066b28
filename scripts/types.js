// The package's type declarations: the public ones in www/types/, and the engine's data types,
// which are generated from the Rust ones.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";
import { wasmFolder } from "./wasm.js";

/** @param {string} folder */
export function writeTypes(folder) {
  const generated = readFileSync(join(wasmFolder("core"), "stepjudge.d.ts"), "utf8");
  // The data types come first; the glue's own classes and functions are no part of the package.
  writeFileSync(join(folder, "data.d.ts"), generated.slice(0, generated.search(/^(\/\*\*[^/]*\*\/\n)?export class/m)));
  for (const file of ["index.d.ts", "element.d.ts"]) {
    const source = readFileSync(join(root, "www/types", file), "utf8");
    writeFileSync(join(folder, file), source.replaceAll("#engine/stepjudge.js", "./data.js"));
  }
}
