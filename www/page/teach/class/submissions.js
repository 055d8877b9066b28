// The pupils of a class, for one problem: adding to them, correcting them and keeping them.

import { signal } from "@preact/signals-core";
import { askJudge } from "../../../runner/examine.js";
import { catalogEntry } from "../../state/catalog.js";
import { loadRows, newKey, removeRow, saveRow } from "../../store/marks.js";
import { loadTests, saveTests } from "../../store/tests.js";

/** @import { Pupil } from "#engine/stepjudge.js" */
/** @import { Entry, Row } from "../../store/marks.js" */

/** The program that counts. @param {Row} [row] @returns {Entry | undefined} */
export const entryOf = (row) => row?.programs[row.chosen];

/** @param {Row} [row] */
export const reportOf = (row) => entryOf(row)?.findings?.report;

/** @param {Entry} entry */
export const languagesIn = ({ languages }) => languages.filter((language) => language !== "java");

/** @param {Row} row */
export function isWaiting(row) {
  const entry = entryOf(row);
  return Boolean(entry && languagesIn(entry).length && !entry.error && !entry.findings && !entry.fault);
}

/** @param {Pick<Row, "programs" | "lack">} pupil */
const workOf = ({ programs, lack }) => JSON.stringify([programs.map(({ file, source }) => [file, source]), lack]);

export class Submissions {
  #rows = signal(/** @type {Row[]} */ ([]));
  #loading;
  /** Pupils who are in the table already with other work, until the teacher says what to do. @readonly */
  clashes = signal(/** @type {Pupil[]} */ ([]));
  /** Of the last files that were added: how many pupils they had, how many of those were known, and what was nobody's. @readonly */
  arrival = signal(/** @type {{ count: number, known: number, others: string[] } | null} */ (null));
  /** The rows from before the table was emptied. @readonly */
  emptied = signal(/** @type {Row[]} */ ([]));
  /** Whether the browser has refused to keep a row. @readonly */
  isUnsaved = signal(false);

  /** The teacher's, in place of a built-in problem's. @readonly */
  tests = signal(/** @type {import("../../../runner/types.js").StoredTests | null} */ (null));

  /** @param {string} problem */
  constructor(problem) {
    this.problem = problem;
    this.#loading = Promise.all([loadRows(problem), loadTests(problem)]).then(
      (kept) => ([this.#rows.value, this.tests.value] = kept),
    );
  }

  get rows() {
    return this.#rows.value;
  }

  /** What its programs are marked with, unless that is all built in. */
  get own() {
    const tests = this.tests.value;
    return tests ? { tests, version: tests.stamp } : catalogEntry(this.problem).own;
  }

  /** What the judge is asked about a program. @param {Entry} entry */
  requestFor(entry) {
    return { source: entry.source, languages: languagesIn(entry), options: { problem: this.problem }, own: this.own };
  }

  /** The rows that were marked before the problem or the tests changed. */
  get outdated() {
    return this.rows.filter((row) => entryOf(row)?.findings && entryOf(row)?.against !== this.own?.version);
  }

  forgetOutdated() {
    for (const row of this.outdated)
      this.update(row, { programs: row.programs.map((entry) => ({ ...entry, findings: undefined })) });
  }

  /** Gives what keeps them from being used. With no files, stepjudge's are used again. @param {import("../../uploads.js").Upload[]} [uploads] */
  async useTests(uploads, skipsUnread = false) {
    const read = uploads && (await askJudge((api) => api.readTests({ problem: this.problem }, uploads, skipsUnread)));
    if (read?.faults.length) return read;
    this.tests.value = read?.tests ?? null;
    this.isUnsaved.value ||= !(await saveTests(this.problem, this.tests.value));
    return { faults: [], canSkip: false };
  }

  /** Nothing runs yet, and nothing is replaced. @param {import("../../uploads.js").Upload[]} uploads */
  async add(uploads) {
    const { pupils, others } = await askJudge((api) => api.readClass(this.problem, uploads));
    await this.#loading;
    const fresh = pupils.filter((pupil) => !this.#namesakes(pupil).some((row) => workOf(row) === workOf(pupil)));
    const clashes = fresh.filter((pupil) => this.#namesakes(pupil).length);
    for (const pupil of fresh) if (!clashes.includes(pupil)) this.#append(pupil, pupil.name);
    this.clashes.value = [...this.clashes.value, ...clashes];
    this.arrival.value = { count: pupils.length, known: pupils.length - fresh.length, others };
  }

  /** For the first of the clashes. @param {"replace" | "both" | "skip"} choice */
  settle(choice) {
    const [pupil, ...rest] = this.clashes.value;
    const [row] = this.#namesakes(pupil);
    this.clashes.value = rest;
    if (choice === "skip") return;
    if (choice === "replace" && row) return this.update(row, { programs: pupil.programs, lack: pupil.lack, chosen: 0 });
    let name = pupil.name;
    for (let number = 2; this.rows.some((other) => other.name === name); number++) name = `${pupil.name} (${number})`;
    this.#append(pupil, name);
  }

  /** The row that a clash would replace. @param {Pupil} pupil */
  rowOf(pupil) {
    return this.#namesakes(pupil)[0];
  }

  /** @param {Row} row @param {Partial<Row>} changes */
  update({ key }, changes) {
    this.#rows.value = this.rows.map((row) => (row.key === key ? this.#saved({ ...row, ...changes }) : row));
  }

  /** It is dropped if the program has left the table. @param {Entry} entry @param {Pick<Entry, "findings" | "fault" | "against">} mark */
  record(entry, mark) {
    const row = this.rows.find(({ programs }) => programs.includes(entry));
    if (row) this.update(row, { programs: row.programs.map((one) => (one === entry ? { ...one, ...mark } : one)) });
  }

  empty() {
    [this.emptied.value, this.#rows.value, this.clashes.value, this.arrival.value] = [this.rows, [], [], null];
    this.emptied.value.forEach(removeRow);
  }

  undoEmpty() {
    this.#rows.value = [...this.emptied.value.map((row) => this.#saved(row)), ...this.rows];
    this.emptied.value = [];
  }

  /** @param {Pupil} pupil */
  #namesakes({ name }) {
    return [...this.rows.filter((row) => row.name === name), ...this.rows.filter((row) => row.given === name)];
  }

  /** @param {Pupil} pupil @param {string} name */
  #append(pupil, name) {
    const row = { ...pupil, key: newKey(this.problem, this.rows.length), name, given: pupil.name, chosen: 0 };
    this.#rows.value = [...this.rows, this.#saved(row)];
  }

  /** @param {Row} row */
  #saved(row) {
    saveRow(row).then((isKept) => (this.isUnsaved.value ||= !isKept));
    return row;
  }
}
