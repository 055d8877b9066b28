// The result of a judging, in the form that docs/cli.md gives for `judge --json`.

/** Fields that only the page uses. `help` holds the fix, which homework hides. */
const INTERNAL = ["sightings", "moment", "help"];

/** @param {string} field @param {unknown} value */
const published = (field, value) => (INTERNAL.includes(field) ? undefined : value);

/** Null if the tests have not been run to an end. @param {import("../test/program/runs.js").Run} run @param {string} problem @param {import("../state/index.js").Words} words */
export function resultOf({ request, step, isLocating, wasStopped, outcome, trouble }, problem, words) {
  if (step || isLocating || wasStopped || request.only !== undefined) return null;
  const { report, refusal, error } = outcome ?? {};
  if (refusal) return { problem, verdict: "compile-error", score: 0, notes: [], failure: null };
  if (report) return { ...JSON.parse(JSON.stringify(report, published)), problem };
  return { problem, error: error ? words.message(error) : words.fault(trouble ?? {}) };
}
