// What the page and the runner's workers say to each other. Types only.

/** @typedef {"c" | "cpp" | "python"} Language */
/** @typedef {import("#engine/stepjudge.js").Adapted} Adapted */
/** @typedef {import("#engine/stepjudge.js").Ran} Ran */

/** The files of a download by name, each gzipped. @typedef {Record<string, Blob>} Toolchain */

/**
 * @typedef {object} Job
 * @property {Uint8Array} input
 * @property {string[]} files The files that hold the input too.
 * @property {number} seconds After which the run is a time-out.
 * @property {number} mostWritten In bytes, on standard output.
 */

/**
 * An error or a warning of a compiler. With a key, it has a plain sentence.
 * @typedef {object} Remark
 * @property {number | null} line
 * @property {string} text In the compiler's words.
 * @property {string} [key]
 * @property {Record<string, string>} [args]
 */

/**
 * The first fault of a compiled program, with its line or else the places in its code that were active.
 * @typedef {{ what: string, line?: number, offsets?: string[] }} RawFault
 */

/**
 * @typedef {object} Program
 * @property {(job: Job) => Promise<Ran>} run
 * @property {number} slowness How many times longer than on a judge a program takes here.
 * @property {() => void} close
 */

/** @typedef {{ program: Program, notes: Remark[], said: string } | { program?: undefined, errors: Remark[] }} Built */

export {};
