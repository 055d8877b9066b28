// Judges a program, and then finds the lines to look at. The engine finds most; the stepper adds a variable's.

import { examine } from "./examine.js";
import { openStepping } from "./stepping.js";

/** In characters: a longer input is not stepped through. */
const LONGEST = 1500;
const NAMED = 3;

/** @type {typeof examine} */
export async function examineWithLines(request, signal, onStep) {
  const outcome = await examine({ ...request, findsLines: true }, signal, onStep);
  const { where, input = "", option } = outcome.report?.failure ?? {};
  const isSettled = where?.[0]?.basis === "mend" || outcome.report?.verdict === "too-slow";
  if (!where || isSettled || request.own?.definition || input.length > LONGEST || signal.aborted) return outcome;
  const options = { ...request.options, ...Object.fromEntries(option ? [option] : []) };
  // The lines that have been found stand without it.
  const { recording } = await openStepping({ ...request, options, input }, signal, () => {}).catch(() => ({
    recording: undefined,
  }));
  recording?.close();
  if (!recording?.departure?.wasChanged) return outcome;
  const { step, move, part, field, yours, expected } = recording.departure;
  const [line, args] = [recording.lines[step], { move, part, field, yours, expected }];
  const sentence = { code: "stepper.departs", message: "", args };
  const known = where.findIndex((place) => place.line === line);
  const place = { line, basis: /** @type {const} */ ("variable"), sentence, help: null };
  if (known < 0) where.splice(1, 0, place);
  else if (where[known].basis === "suspect") where[known] = place;
  where.splice(NAMED);
  return outcome;
}
