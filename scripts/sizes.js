// `node scripts/sizes.js [FOLDER]`: checks a finished dist/ against the size budgets. Only .ci/run calls it. Sizes
// differ a little between compilers, and that must never stop a user's build or tests.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, root, say } from "./shell.js";
import { PROBLEMS } from "./wasm.js";

const dist = process.argv[2] ?? join(root, "dist");
if (!existsSync(join(dist, "stepjudge-full.html"))) fail("the build is missing or partial. Run “npm run build” first.");

/** @param {string} file */
const asStored = (file) => ({ file, bytes: statSync(join(dist, file)).size, unit: "bytes" });

/** What a visitor downloads from a server that compresses. @param {string} file */
const gzipped = (file) => ({ file, bytes: gzipSync(readFileSync(join(dist, file))).length, unit: "bytes gzipped" });

const [largestOfSite] = readdirSync(join(dist, "site"), { recursive: true, encoding: "utf8" })
  .map((file) => asStored(join("site", file)))
  .sort((a, b) => b.bytes - a.bytes);

const sizes = [
  ...PROBLEMS.map((name) => ({ ...gzipped(`embed-${name}.js`), budget: 90_000 })),
  { ...gzipped("embed.js"), budget: 130_000 },
  { ...gzipped("stepjudge.html"), budget: 450_000 },
  { ...asStored("stepjudge-full.html"), budget: 62_000_000 },
  // Some static hosts refuse a larger file.
  { ...largestOfSite, budget: 25 << 20 },
];

for (const { file, bytes, unit, budget } of sizes) say(`${file} is ${bytes} ${unit}, of ${budget} allowed.`);
const tooLarge = sizes.filter(({ bytes, budget }) => bytes > budget);
if (tooLarge.length) fail(`over budget: ${tooLarge.map(({ file }) => file).join(", ")}.`);
