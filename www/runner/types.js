// What the page and the runner's workers say to each other. Types only.

/** A helper is one of a problem's own programs, which need no checks. @typedef {import("#engine/stepjudge.js").Compile & { isHelper?: boolean }} Compile */
/** @typedef {import("#engine/stepjudge.js").Compiled} Compiled */
/** @typedef {import("#engine/stepjudge.js").HostSettings} Settings */
/** `read` has each input's name and how many bytes were read from it. @typedef {import("#engine/stepjudge.js").Ran & { read: [string, number][], watched?: Watched, counted?: Omit<import("#engine/stepjudge.js").Counted, "execution"> }} Ran */
/** What a program has read and written. @typedef {Pick<Ran, "read" | "printed" | "errors" | "written">} Traffic */

/** A file from the user. Its name is a path. @typedef {{ name: string, content: Blob }} Upload */
/** A user's tests. `content` is their JSON. @typedef {Omit<import("#engine/stepjudge.js").TestSet, "json"> & { content: Blob }} StoredTests */
/**
 * What a user has brought to a judging: a whole problem, or only tests for a built-in one.
 * @typedef {{ definition?: import("#engine/stepjudge.js").Definition, tests: StoredTests, version: string }} Own
 */
/** The files of a download by name, each gzipped. @typedef {Record<string, Blob>} Toolchain */

/**
 * @typedef {object} Job
 * @property {Uint8Array} input
 * @property {import("#engine/stepjudge.js").Supply} supply
 * @property {number} seconds After which the run is a time-out.
 * @property {string} [source] For an interpreter, in place of the one that it last compiled.
 * @property {boolean} [isFollowed] Whether what it reads is to be known exactly.
 * @property {import("#engine/stepjudge.js").Switches} [switches] For a combined program.
 * @property {Watch} [watch] For a program that was compiled for stepping.
 */

/**
 * What to look at during a run. Nothing is stored between runs: to reach a step, the program is run again.
 * @typedef {object} Watch
 * @property {number} until The step at which the run is ended, as if by a time-out.
 * @property {number[]} [at] The steps whose calls and variables are wanted, in order.
 * @property {string[]} [only] The names of the variables that are wanted, unless all are.
 * @property {string[]} [indexed] The names that the source has before a `[`.
 * @property {{ name: string, depth: number, path: string[] }} [part] Of a variable in scope at `until`, whose last change is wanted.
 */

/**
 * @typedef {object} Watched
 * @property {Uint32Array | number[]} lines Empty, as the depths are, if states or a change were asked for.
 * @property {Uint32Array | number[]} depths
 * @property {(Pick<import("./stepping-types.js").Snapshot, "calls" | "returns" | "variables"> & { soFar?: Traffic | null })[]} states
 *   At the wanted steps that were reached.
 * @property {import("./stepping-types.js").Snapshot["returns"]} returns Those at the end of the run, if the step after the last was wanted.
 * @property {number | null} change
 */

/**
 * The first fault of a compiled program, with its line or else the places in its code that were active.
 * @typedef {{ what: string, line?: number, offsets?: string[] }} RawFault
 */

/**
 * Serves the judge's requests for one program.
 * @typedef {object} Host
 * @property {(source: Compile) => Promise<Compiled>} compile
 * @property {(job: Job) => Promise<Ran>} run What was last compiled.
 * @property {() => Promise<number>} slowness How many times longer than on a judge a program takes here.
 * @property {() => void} close
 */

export {};
