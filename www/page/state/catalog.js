// The problems that the page knows: the built-in ones, and those of the user's own that have been opened.
// Each is an entry of the same form. The page asks an entry what it can do, and never where it came from.

import { signal } from "@preact/signals-core";
import { problems } from "../../engine/game.js";
import { LESSONS } from "../../views/lessons.js";

/**
 * @typedef {object} Abilities
 * @property {boolean} [watch] It has a board, and the Watch tab. Otherwise its statement, input and output stand there.
 * @property {boolean} [test] It has tests to run.
 * @property {boolean} [mark] It has the Teach tab.
 * @property {boolean} [read] The engine reads its inputs, and so knows a whole one and each of its lines.
 * @property {boolean} [check] An answer or a trace can be checked with no program.
 * @property {boolean} [make] Inputs can be drawn and generated, and tests chosen or replaced.
 * @property {boolean} [teach] It has hints, and its steps can be predicted.
 * @property {boolean} [link] Its name is enough to open it, in a link or an embed.
 * @property {boolean} [edit] It has the Problem tab.
 */
/**
 * @typedef {object} Entry
 * @property {import("#engine/stepjudge.js").ProblemFacts} facts
 * @property {import("../../views/view.js").Lesson} lesson
 * @property {Abilities} can
 * @property {string} fileStem Of the files that are saved for it.
 * @property {string} onCommandLine What stands for it there.
 * @property {import("../../runner/types.js").Own} [own] What the judge must be given, since it does not have it.
 * @property {boolean} [isAnyProgram] Whether it has no title yet, and so goes by that name.
 * @property {() => Promise<unknown>} [settled] Waits until the examples that were just typed are among its tests.
 * @property {(signal: AbortSignal) => Promise<import("#engine/stepjudge.js").Message[]>} [faults] What keeps it from marking a class.
 */

export const BUILTIN = Object.keys(LESSONS);
/** The start of the name under which a user's own problem is stored. */
export const OWN = "my-";
export const opened = signal(/** @type {Record<string, Entry | undefined>} */ ({}));

/** Whether a stored name may be a problem's. @param {unknown} name @returns {name is string} */
export const isProblem = (name) => typeof name === "string" && (BUILTIN.includes(name) || name.startsWith(OWN));

/** The names that the top bar offers: the built-in ones, and one more that has a title. @param {string} current */
export function offered(current) {
  const titled = Object.keys(opened.value).filter((name) => !opened.value[name]?.isAnyProgram);
  return [...BUILTIN, ...(titled.includes(current) ? [current] : titled.slice(-1))];
}

/** Whether it can be shown without first being fetched from storage. @param {string} name */
export const isReady = (name) => BUILTIN.includes(name) || Object.hasOwn(opened.value, name);

/** @param {string} name @returns {Entry} */
export const catalogEntry = (name) =>
  opened.value[name] ?? {
    facts: /** @type {Entry["facts"]} */ (problems().find((facts) => facts.name === name)),
    lesson: LESSONS[name],
    can: { watch: true, test: true, mark: true, read: true, check: true, make: true, teach: true, link: true },
    fileStem: name,
    onCommandLine: name,
  };
