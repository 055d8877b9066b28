// A program's run on one input, as the page steps through it. Types only.
//
// A step is one line about to run, counted from 0. A move is one step of the true game, counted from 1.

/** @import { Message, Value } from "#engine/stepjudge.js" */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {boolean} isParameter
 * @property {number} depth Of the call that owns it, from 1 for the outermost; 0 for a global.
 * @property {Value} value
 */

/**
 * @typedef {object} Stream
 * @property {"read" | "written"} kind
 * @property {string} name A file's, or `stdin`, `stdout` or `stderr`.
 * @property {string} text So far. Of a long one, only the end.
 * @property {number} length Of the whole text so far.
 */

/** `variables` are its own. They are left out for the outer calls of a deep recursion. @typedef {{ name: string, line: number, variables: Variable[] }} Call */

/**
 * @typedef {object} Snapshot
 * @property {Call[]} calls In progress, the outermost first.
 * @property {(Call & { value: Value | null })[]} returns The calls that have ended since the step before, in that order.
 * @property {Snapshot["returns"]} lastReturns At the last step of a run that ends well: those that end after it.
 * @property {Variable[]} variables Those in scope, the innermost call's first. A shadowed one is left out.
 * @property {Variable[]} previous As they were one step earlier. Match them by name and depth.
 * @property {Stream[]} streams
 */

/**
 * @typedef {object} Recording
 * @property {Uint32Array} lines Of each step. There is at least one.
 * @property {Uint32Array} depths Of each step: how many calls are in progress.
 * @property {"end" | "cut" | "crash"} ending `cut` is after a million steps.
 * @property {Message[]} causes Of a crash or a failed check, which is at the last step.
 * @property {number[]} moves The step at which each move starts, the first at index 0. Empty if that is not established.
 * @property {(step: number) => Promise<Snapshot>} at
 * @property {(step: number, variable: Variable, path: (string | number)[]) => Promise<number | null>} lastChange
 *   The earlier step whose line last changed a variable, or a part of it. A path has the indexes of lists, the
 *   names of fields, and the places of a map's entries; a pointer adds nothing to it.
 * @property {(step: number, stream: string, offset: number) => Promise<number>} writerOf
 *   The step whose line wrote one character of what had been written by a step.
 * @property {() => void} close
 */

export {};
