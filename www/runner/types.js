// What the page and the runner's workers say to each other. Types only.

/** @typedef {import("#engine/stepjudge.js").Compile} Compile */
/** @typedef {import("#engine/stepjudge.js").Compiled} Compiled */
/** @typedef {import("#engine/stepjudge.js").HostSettings} Settings */
/** @typedef {import("#engine/stepjudge.js").Ran} Ran */

/** The files of a download by name, each gzipped. @typedef {Record<string, Blob>} Toolchain */

/**
 * @typedef {object} Job
 * @property {Uint8Array} input
 * @property {import("#engine/stepjudge.js").Supply} supply
 * @property {number} seconds After which the run is a time-out.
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
