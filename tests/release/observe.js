// What a user of the package and of the command can see, in the form of tests/fixtures/release-0.1.json.

import { createHash } from "node:crypto";
import { caseText, cli } from "../support.js";

/** The state and the documented bulk data at a step of one of the cases. */
export function observeRun({ Session }, { file, options, step, data }) {
  const session = new Session(caseText(file), options);
  const state = session.seek(step);
  const seen = Object.fromEntries(Object.keys(data).map((name) => [name, [...session.data(name)]]));
  session.free();
  return { state, data: seen };
}

/** The digest of what `stepjudge gen` prints, given the rest of its line. */
export function observeGen(line) {
  const { status, stdout } = cli(["gen", ...line.split(" ")]);
  return status === 0 ? createHash("sha256").update(stdout).digest("hex").slice(0, 16) : `exit ${status}`;
}

/** `actual` without the fields that `released` lacks, since a later release may add some. */
export function within(actual, released) {
  if (!actual || !released || typeof released !== "object") return actual;
  if (Array.isArray(actual)) return actual.map((item, index) => within(item, released[index]));
  return Object.fromEntries(Object.keys(released).map((key) => [key, within(actual[key], released[key])]));
}
