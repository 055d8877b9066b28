// A sample of the mutation benchmark, and the audit that it relies on.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { falseClaims } from "../../benches/mutants/audit.js";
import { tryMutants } from "../../benches/mutants/trial.js";
import { init } from "../../www/engine/boot.js";
import { binary, PATIENCE, read, scratch, without } from "../support.js";

await init();
const skip = without("g++") || process.platform === "win32";

for (const [file, line, expected] of [
  ["darts/bisect.c", "sign = -2;", { when: ["negative"] }],
  ["darts/bisect.c", "signed char total = 0;", { limit: { quantity: "total", lastRight: 127, firstWrong: 128 } }],
  ["darts/bisect.c", "if (d2 >= 400 * mid * mid)", { when: ["on-line"] }],
  ["fishing/phase.cpp", "for (int angler = 1; angler < cols; ++angler) {", { step: 1 }],
  ["snake/deque.cpp", "const int dr[4] = {0, 1, 0, -2};", { when: ["turn", "up"], step: 3 }],
  ["snake/matrix.cpp", "len--;", { when: ["apple"], step: 2 }],
]) {
  test(`${file} with “${line}” is caught and explained, and nothing false is said`, { skip }, async () => {
    const [{ report, faults }] = await tryMutants(binary, file, 1, (id) => id.endsWith(`: ${line}`));
    assert.deepEqual(faults, []);
    for (const [field, value] of Object.entries(expected)) assert.deepEqual(report.failure[field], value);
  });
}

test("the audit finds claims that are false", { skip }, () => {
  const program = join(scratch(), "mutant");
  const input = read("tests/solutions/darts/bisect.c").replace("sign = -1", "sign = -2");
  execFileSync("gcc", ["-xc", "-", "-o", program], { input, timeout: PATIENCE });
  const truth = { input: "1\n1\n-15 0\n", step: 1, when: ["negative"], limit: null, mistakes: [] };
  const faultOf = (claim) => falseClaims(program, "darts", { ...truth, ...claim }).join();
  assert.equal(faultOf({}), "");
  assert.match(faultOf({ input: "1\n1\n15 0\n" }), /does not fail/);
  assert.match(faultOf({ input: "1\n2\n-15 0\n1 1\n", step: 2 }), /wrong before the step/);
  assert.match(faultOf({ when: ["centre"] }), /also fails/);
  assert.match(faultOf({ when: null, limit: { quantity: "darts", lastRight: 9 } }), /also fails/);
});
