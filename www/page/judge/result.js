// The result of a judging, in the form that docs/cli.md gives for `judge --json`.

/** Without what only the page uses, such as the fix that homework hides. @param {import("#engine/stepjudge.js").Failure} failure */
function published({ sightings: _, moment: __, trail: ___, where, ...rest }) {
  return { ...rest, where: where?.map(({ line, basis }) => ({ line, basis })) };
}

/** Null if the tests have not been run to an end. @param {import("../test/program/runs.js").Run} run @param {string} problem @param {import("../state/index.js").Words} words */
export function resultOf({ request, step, isLocating, wasStopped, outcome, trouble }, problem, words) {
  if (step || isLocating || wasStopped || request.only !== undefined) return null;
  const { report, refusal, error } = outcome ?? {};
  if (refusal) return { problem, verdict: "compile-error", score: 0, notes: [], failure: null };
  if (report)
    return JSON.parse(JSON.stringify({ ...report, problem, failure: report.failure && published(report.failure) }));
  return { problem, error: error ? words.message(error) : words.fault(trouble ?? {}) };
}
