// A program's run on one input, as the page steps through it. Types only.
//
// A step is one line about to run, counted from 0. A move is one step of the true game, counted from 1.

/** @import { Message, Value } from "#engine/stepjudge.js" */

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {number} depth Of the call that owns it, from 1 for the outermost; 0 for a global.
 * @property {Value} value
 */

/**
 * @typedef {object} Stream
 * @property {"read" | "written"} kind
 * @property {string} name A file's, or `stdin`, `stdout` or `stderr`.
 * @property {string} text So far. Of a long one, only the end.
 */

/**
 * A part of a variable that follows the true game.
 * @typedef {object} Truth
 * @property {string} variable Its name.
 * @property {string} part Such as `head.first` or `snake.size`; the name again for a plain number.
 * @property {Message} field What it stands for, such as the head's row.
 * @property {number} before What it should hold before the move under way, counted as the program counts.
 * @property {number} after And after it.
 */

/**
 * @typedef {object} Snapshot
 * @property {{ name: string, line: number }[]} calls In progress, the outermost first.
 * @property {Variable[]} variables Those in scope, the innermost call's first. A shadowed one is left out.
 * @property {Variable[]} previous As they were one step earlier. Match them by name and depth.
 * @property {Stream[]} streams
 * @property {Truth[]} truths
 */

/**
 * @typedef {object} Departure
 * @property {number} step The one that last changed the part, or else the last of the move.
 * @property {boolean} wasChanged Which of the two.
 * @property {number} move
 * @property {string} part
 * @property {Message} field
 * @property {number} yours
 * @property {number} expected
 */

/**
 * @typedef {object} Recording
 * @property {Uint32Array} lines Of each step. There is at least one.
 * @property {Uint32Array} depths Of each step: how many calls are in progress.
 * @property {"end" | "cut" | "crash"} ending `cut` is after a million steps.
 * @property {Message[]} causes Of a crash or a failed check, which is at the last step.
 * @property {number[]} moves The step at which each move starts, the first at index 0. Empty if that is not established.
 * @property {Departure | null} departure Where a variable that follows the true game first leaves it.
 * @property {(step: number) => Promise<Snapshot>} at
 * @property {(step: number, variable: Variable, path: (string | number)[]) => Promise<number | null>} lastChange
 *   The earlier step whose line last changed a variable, or a part of it. A path has the indexes of lists, the
 *   names of fields, and the places of a map's entries; a pointer adds nothing to it.
 * @property {() => void} close
 */

export {};
