// Builds what the page fetches for a user's own problem: the script of its tools, and the examples.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { zipSync } from "fflate";
import { root } from "./shell.js";

const EXAMPLES = join(root, "docs/examples");

/** The page hands the script what they share, and takes its exports, on its element. @type {import("esbuild").Plugin} */
const handedOver = {
  name: "handed-over",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /\/common\.js$|^lit-html|^@preact\/signals-core$/ }, () => ({
      path: "common",
      namespace: "page",
    }));
    onLoad({ filter: /./, namespace: "page" }, () => ({ contents: "module.exports = document.currentScript.common" }));
  },
};

/** @type {import("esbuild").BuildOptions} */
export const OWN_SCRIPT = {
  entryPoints: ["www/page/own/index.js"],
  globalName: "document.currentScript.exported",
  plugins: [handedOver],
  write: false,
};

/** Each as a ZIP file, which is the same from one build to the next. */
export function examples() {
  /** @param {string} name */
  const zipped = (name) => {
    const entries = readdirSync(join(EXAMPLES, name), { recursive: true, withFileTypes: true });
    const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    const files = paths.sort().map((path) => [relative(EXAMPLES, path).replaceAll("\\", "/"), readFileSync(path)]);
    return zipSync(Object.fromEntries(files), { level: 0, mtime: "2026-01-01" });
  };
  return Object.fromEntries(readdirSync(EXAMPLES).map((name) => [`${name}.zip`, zipped(name)]));
}
