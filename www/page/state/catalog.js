// The problems that the page knows: the built-in ones, and those of the user's own that have been opened.

import { signal } from "@preact/signals-core";
import { problems } from "../../engine/game.js";
import { LESSONS } from "../../views/lessons.js";

/** @import { ProblemFacts } from "#engine/stepjudge.js" */
/** @typedef {{ facts: ProblemFacts, lesson: import("../../views/view.js").Lesson, own: import("../../runner/types.js").Own }} Entry */

export const BUILTIN = Object.keys(LESSONS);
/** The start of the name of a user's own problem. */
export const OWN = "my-";
export const opened = signal(/** @type {Record<string, Entry | undefined>} */ ({}));

/** @param {string} problem */
export const isOwn = (problem) => problem.startsWith(OWN);

/** Whether a stored name may be a problem's. @param {unknown} name @returns {name is string} */
export const isProblem = (name) => typeof name === "string" && (BUILTIN.includes(name) || isOwn(name));

/** @param {string} problem */
export const factsOf = (problem) =>
  /** @type {ProblemFacts} */ (opened.value[problem]?.facts ?? problems().find(({ name }) => name === problem));

/** @param {string} problem */
export const lessonOf = (problem) => opened.value[problem]?.lesson ?? LESSONS[problem];

/** What the judge needs of a problem that is not built in. @param {string} problem */
export const ownOf = (problem) => opened.value[problem]?.own;
