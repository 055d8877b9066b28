// How much slower than on a judge a program runs here, by a reference program. Limits are scaled by it.

import { clamp } from "../clamp.js";

/** What the programs in reference/ take when built by `g++ -O2` and run by CPython; docs/running.md has the machine. */
const ON_A_JUDGE = { compiled: 0.1, python: 0.3 };
const NUMBERS = 200_000;

/**
 * @param {keyof typeof ON_A_JUDGE} kind
 * @param {(job: import("./types.js").Job) => Promise<import("./types.js").Ran>} runReference
 */
export async function measureSlowness(kind, runReference) {
  const input = new TextEncoder().encode(`${NUMBERS}\n${"123\n".repeat(NUMBERS)}`);
  const { seconds } = await runReference({
    input,
    supply: { onStdin: true, files: [], inAnyFile: false, arguments: [], texts: [], room: 0 },
    seconds: 30,
  });
  return clamp(seconds / ON_A_JUDGE[kind], 1, 50);
}
