// A small sample of the mutation benchmark.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SOURCES, tryMutants } from "../../benches/mutants/trial.js";
import { init } from "../../www/engine/boot.js";
import { binary, without } from "../support.js";

await init();

for (const file of SOURCES) {
  test(`mutants of ${file} are caught unless equivalent, and nothing false is said of them`, {
    skip: without("g++") || process.platform === "win32",
  }, async () => {
    const fates = await tryMutants(binary, file, 2);
    assert.equal(fates.length, 2);
    assert.deepEqual(
      fates.filter(({ fate, faults }) => fate === "survived" || faults.length),
      [],
    );
  });
}
