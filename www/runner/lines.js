// Judges a program, and then finds the lines to look at. The engine finds most; the stepper adds a variable's.

import { askJudge, examine } from "./examine.js";
import { openStepping } from "./stepping.js";

/** @type {typeof examine} */
export async function examineWithLines(request, signal, onStep) {
  const outcome = await examine({ ...request, findsLines: true }, signal, onStep);
  const failure = outcome.report?.failure;
  if (!failure?.where || !outcome.wantsVariable || signal.aborted) return outcome;
  const { where, input, option } = failure;
  const options = { ...request.options, ...Object.fromEntries(option ? [option] : []) };
  // The lines that have been found stand without it.
  const { recording } = (await openStepping({ ...request, options, input }, signal, () => {}).catch(() => {})) ?? {};
  recording?.close();
  if (!recording?.departure?.wasChanged) return outcome;
  const { step, move, part, field, yours, expected } = recording.departure;
  const sentence = { code: "stepper.departs", message: "", args: { move, part, field, yours, expected } };
  const variable = { line: recording.lines[step], basis: /** @type {const} */ ("variable"), sentence, help: null };
  const order = await askJudge((api) => api.rankWithVariable(where, variable.line));
  failure.where = order.map((place) => where[place] ?? variable);
  return outcome;
}
