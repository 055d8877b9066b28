// The public types of "stepjudge". www/engine/index.js is checked against them.

import type { Diagnostic, Position, ProblemState, Summary } from "#engine/stepjudge.js";

export type { Cell, Diagnostic, Direction, Message } from "#engine/stepjudge.js";

export type Problem = ProblemState["problem"];

export interface Options {
  /** The default is "snake". */
  problem?: Problem;
  /** Whether Snake's head may enter the cell that its tail is leaving. The default is "moves": it may. */
  tail?: "moves" | "blocks";
}

/** Plain JSON data. Check `problem` to reach a problem's own fields. */
export type State<P extends Problem = Problem> = Extract<Position, { problem: P }> & Summary;

type FieldOf<S> = S extends unknown ? keyof S : never;

/** The state of a problem that is not known beforehand. A field of another problem is undefined. */
export type AnyState = {
  [P in Problem]: State<P> & { [F in Exclude<FieldOf<State>, keyof State<P>>]?: undefined };
}[Problem];

/** What a bad input throws. */
export type InputError = Error & Diagnostic;

/** Starts the engine. It needs no arguments, and is safe to call twice at once. */
export function init(): Promise<void>;

/** One loaded input, independent of every other. */
export class Session<P extends Problem = "snake"> {
  constructor(input: string | Uint8Array, options?: Options & { problem?: P });
  state(): State<P>;
  /** Goes forward, or back for a negative count, and stops at either end. The default is 1. */
  step(count?: number): State<P>;
  seek(step: number): State<P>;
  /** Bulk data at the current step: rows of numbers, one after another. */
  data(name: string): Float64Array;
  /** Releases the engine's memory for this input. */
  free(): void;
}

/** Loads the input that the functions below work on. A bad one throws, and leaves the last as it was. */
export function load<P extends Problem = "snake">(
  input: string | Uint8Array,
  options?: Options & { problem?: P },
): State<P>;
export function state(): AnyState;
export function step(count?: number): AnyState;
export function seek(step: number): AnyState;
export function data(name: string): Float64Array;
