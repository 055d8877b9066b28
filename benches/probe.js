// probe.js PROBLEM FILE LOADS: loads one input in a fresh engine, and prints its time and memory.

import { readFileSync } from "node:fs";
import { init, memoryBytes } from "../www/engine/boot.js";
import { load } from "../www/engine/index.js";
import { percentile, time } from "./tools.js";

const [problem, file, loads] = process.argv.slice(2);
const text = readFileSync(file, "utf8");
await init();
const sizes = [];
const times = [];
for (let round = 0; round < Number(loads); round++) {
  times.push(time(() => load(text, { problem: /** @type {any} */ (problem) })));
  sizes.push(memoryBytes());
}
console.log(JSON.stringify({ ms: percentile(times), first: sizes[0], tenth: sizes[9], last: sizes.at(-1) }));
