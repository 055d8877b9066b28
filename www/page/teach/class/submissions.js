// A class's programs, and their marking, one after another.

import { signal } from "@preact/signals-core";
import { foreignLanguageOfFile, languageOfFile, languagesOf, readSource } from "../../../engine/lab.js";
import { examine } from "../../../runner/examine.js";
import { isProgram, LARGEST_PROGRAM } from "../../source-code.js";
import { opened } from "../../uploads.js";

/** @import { Outcome, Step } from "../../../runner/examine.js" */
/**
 * A row is waiting until it has an outcome or a fault.
 * @typedef {object} Row
 * @property {string} name
 * @property {string} source
 * @property {import("#engine/stepjudge.js").Language[]} languages
 * @property {Outcome} [outcome]
 * @property {string} [fault] The key of what kept it from being marked.
 */

export const MOST_PROGRAMS = 300;
/** These would stop the next program too. */
const OF_THE_COPY = ["no-compilers", "download-failed"];

/** @param {Row} row */
export const isWaiting = ({ outcome, fault }) => !outcome && !fault;

/** @param {Partial<Row>} row */
export const reportOf = ({ outcome }) => outcome?.report;

export class Submissions {
  #problem;
  #rows = signal(/** @type {Row[]} */ ([]));
  #work = signal(/** @type {{ stop: AbortController, row?: Row, step?: Step } | null} */ (null));
  /** The names of the files that are no programs. @type {string[]} */
  others = [];

  /** @param {string} problem */
  constructor(problem) {
    this.#problem = problem;
  }

  get rows() {
    return this.#rows.value;
  }

  get work() {
    return this.#work.value;
  }

  /** Nothing runs yet. A file takes the place of an earlier one of its name, unless it is the same. @param {import("../../uploads.js").Upload[]} uploads */
  async add(uploads) {
    const wants = (/** @type {string} */ name) =>
      Boolean(languageOfFile(name) ?? foreignLanguageOfFile(name)) || /\.txt$/i.test(name);
    const { entries, others } = await opened(uploads, { wants, largest: LARGEST_PROGRAM, most: MOST_PROGRAMS });
    const all = await Promise.all(entries.map(rowOf));
    const fresh = all.filter((row) => row.fault || languageOfFile(row.name) || isProgram(row.source));
    this.others = [...others, ...all.filter((row) => !fresh.includes(row)).map(({ name }) => name)];
    const kept = this.rows.filter((old) => !fresh.some(({ name }) => name === old.name));
    const known = (/** @type {Row} */ row) =>
      this.rows.find((old) => old.outcome && old.name === row.name && old.source === row.source);
    this.#rows.value = [...kept, ...fresh.map((row) => known(row) ?? row)];
  }

  clear() {
    this.others = [];
    this.#rows.value = [];
  }

  /** Goes on from the first row that is waiting. It throws if no program can be run here. */
  async mark() {
    const stop = new AbortController();
    try {
      for (let row = this.rows.find(isWaiting); row && !stop.signal.aborted; row = this.rows.find(isWaiting)) {
        const marked = await this.#marked(row, stop);
        // A program that was cut short has no score.
        if (!stop.signal.aborted) this.#rows.value = this.rows.map((other) => (other === row ? marked : other));
      }
    } finally {
      this.#work.value = null;
    }
  }

  /** @param {Row} row @param {AbortController} stop @returns {Promise<Row>} */
  async #marked(row, stop) {
    this.#work.value = { stop, row };
    /** Only a download is worth following. @param {Step} step */
    const onStep = (step) => {
      if (step.name === "fetching" || this.work?.step)
        this.#work.value = { stop, row, step: step.name === "fetching" ? step : undefined };
    };
    try {
      const request = { source: row.source, languages: row.languages, options: { problem: this.#problem } };
      return { ...row, outcome: await examine(request, stop.signal, onStep) };
    } catch (error) {
      if (!stop.signal.aborted && OF_THE_COPY.includes(/** @type {{ code: string }} */ (error).code)) throw error;
      return { ...row, fault: "class.not-run" };
    }
  }
}

/** @param {import("../../uploads.js").Entry} entry @returns {Promise<Row>} */
async function rowOf(entry) {
  const { name } = entry;
  if (foreignLanguageOfFile(name)) return { name, source: "", languages: [], fault: "program.foreign" };
  const source = entry.content && (await readSource(entry.content).catch(() => undefined));
  if (source === undefined)
    return { name, source: "", languages: [], fault: entry.content ? "upload.unreadable" : entry.fault };
  const named = languageOfFile(name);
  const languages = (named ? [named] : languagesOf(source)).filter((language) => language !== "java");
  return { name, source, languages, fault: languages.length ? undefined : "class.java" };
}
