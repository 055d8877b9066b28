// Every case, through the command and through the wasm.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init, load } from "stepjudge";
import { caseText, cli, root } from "../support.js";

await init();
const folder = join(root, "tests/cases");

for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".in"))) {
  test(file, () => {
    const [problem] = file.split(/[\\/]/);
    const [usual, blocked] = [".out", ".tail-blocks.out"].map((ending) => file.replace(/\.in$/, ending));
    const differs = existsSync(join(folder, blocked));
    for (const [tail, expected] of [
      ["moves", usual],
      ["blocks", differs ? blocked : usual],
    ]) {
      const { status, stdout, stderr } = cli(["solve", problem, join(folder, file), "--tail", tail]);
      assert.deepEqual([status, stdout], [0, caseText(expected)]);
      const state = load(caseText(file), { problem, tail });
      assert.equal(state.output, caseText(expected));
      assert.equal(state.warnings.length > 0, file.includes("beyond-statement"));
      assert.equal(stderr.includes("warning:"), state.warnings.length > 0);
      assert.equal(state.notice !== null, differs);
      for (const name of differs ? [usual, blocked] : []) assert.ok(stderr.includes(caseText(name).trim()));
    }
  });
}

/** What each refusal must say. The cases describe it in prose. */
const SAYS = {
  empty: /input is empty/,
  "level 4": /4 for the level\. It must be from 1 to 3/,
  "letter O for zero": /“1O” for M/,
  "digit grouping": /for M .* with no comma/,
  decimal: /for M .* whole number/,
  "counted from 0": /row of wall 1, but rows and columns start at 1/,
  "off the board": /9 for the column of wall 1\. It must be from 1 to 8/,
  "too few walls": /3 walls, but has only 2/,
  "wall on the start": /\(1, 1\) must be free/,
  "apple on a wall": /\(3, 3\) is on the wall from line 4/,
  "board too large": /100000 for N .* 1 to 4000/,
  overflow: /99999999999999999999999 for M .* to 1000000000000000\./,
  "a Fishing King input": /may be an input for Fishing King/,
  "direction 5": /direction of shark 1\. It must be from 1 to 4/,
  "two sharks in a cell": /cell \(1, 1\), where shark 1 from line 2/,
  "count far beyond the data": /9000000 darts, but has only 1/,
};

for (const { problem, what, input, output, warns, error } of JSON.parse(caseText("as-pasted.json"))) {
  test(`pasted: ${what}`, () => {
    const { status, stdout, stderr } = cli(["solve", problem], { input });
    if (error) {
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, new RegExp(`line ${error.line}, .*${SAYS[what].source}`));
      assert.throws(() => load(input, { problem }), { line: error.line, message: SAYS[what] });
    } else {
      assert.deepEqual([status, stdout, stderr !== ""], [0, output, warns]);
      const state = load(input, { problem });
      assert.deepEqual([state.output, state.warnings.length > 0], [output, warns]);
    }
  });
}
