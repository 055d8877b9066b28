// The pupils of a class, for one problem: adding to them, correcting them and keeping them.

import { signal } from "@preact/signals-core";
import { askJudge } from "../../../runner/examine.js";
import { catalogEntry } from "../../state/catalog.js";
import { loadRows, newKey, removeRow, saveRow } from "../../store/marks.js";
import { database } from "../../store/records.js";
import { loadTests, saveTests } from "../../store/tests.js";

/** @import { Pupil } from "#engine/stepjudge.js" */
/** @import { Entry, Row } from "../../store/marks.js" */

/**
 * The last files that were added.
 * @typedef {object} Arrival
 * @property {import("../../uploads.js").Upload[]} uploads
 * @property {number} count How many pupils they had.
 * @property {number} known How many of those were in the table already.
 * @property {string[]} others The files that were nobody's.
 * @property {string[]} parts Of one of their paths.
 * @property {number} [namePart] The one that the teacher has said is the name.
 * @property {string[]} keys Of the rows that they added.
 */

/** The program that counts. @param {Row} [row] @returns {Entry | undefined} */
export const entryOf = (row) => row?.programs[row.chosen];

/** @param {Row} [row] */
export const reportOf = (row) => entryOf(row)?.findings?.report;

/** @param {Entry} entry */
export const languagesIn = ({ languages }) => languages.filter((language) => language !== "java");

/** @param {Entry} entry */
export const canRun = (entry) => languagesIn(entry).length > 0 && !entry.error;

/** @param {Row} row */
export function isWaiting(row) {
  const entry = entryOf(row);
  if (row.choice === "open") return row.programs.some(canRun);
  return Boolean(entry && canRun(entry) && !entry.findings && !entry.fault);
}

/** @param {Pick<Row, "programs" | "lack">} pupil @returns {Pick<Row, "programs" | "lack" | "chosen" | "choice">} */
const asHandedIn = ({ programs, lack }) => ({
  programs,
  lack,
  chosen: 0,
  choice: programs.length > 1 ? "open" : undefined,
});

/** @param {Pick<Row, "programs" | "lack">} pupil */
const workOf = ({ programs, lack }) => JSON.stringify([programs.map(({ file, source }) => [file, source]), lack]);

export class Submissions {
  #rows = signal(/** @type {Row[]} */ ([]));
  #loading;
  /** Pupils who are in the table already with other work, until the teacher says what to do. @readonly */
  clashes = signal(/** @type {Pupil[]} */ ([]));
  /** @readonly */
  arrival = signal(/** @type {Arrival | null} */ (null));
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

  /** Nothing runs yet, and nothing is replaced. @param {import("../../uploads.js").Upload[]} uploads @param {number} [namePart] */
  async add(uploads, namePart) {
    const title = catalogEntry(this.problem).own?.definition?.settings.title ?? this.problem;
    const { pupils, others, parts } = await askJudge((api) => api.readClass(title, uploads, namePart));
    await this.#loading;
    database.persist();
    const last = this.arrival.value;
    // The same files with another part as the name.
    if (last?.uploads === uploads) {
      this.#remove(this.rows.filter((row) => last.keys.includes(row.key)));
      this.clashes.value = [];
    }
    const fresh = pupils.filter((pupil) => !this.#rowsOf(pupil).some((row) => workOf(row) === workOf(pupil)));
    const clashes = fresh.filter((pupil) => this.#rowsOf(pupil).length);
    const keys = fresh.filter((pupil) => !clashes.includes(pupil)).map((pupil) => this.#append(pupil));
    this.clashes.value = [...this.clashes.value, ...clashes];
    this.arrival.value = {
      uploads,
      count: pupils.length,
      known: pupils.length - fresh.length,
      others,
      parts,
      namePart,
      keys,
    };
  }

  /** Gives each of its programs a row. @param {Row} row */
  split(row) {
    const rows = row.programs.map((entry, place) => {
      const name = `${row.name}/${entry.file}`;
      const key = place ? `${row.key}-${String(place).padStart(2, "0")}` : row.key;
      return this.#saved({ ...asHandedIn({ programs: [entry], lack: null }), key, name, given: name });
    });
    this.#rows.value = this.rows.flatMap((one) => (one.key === row.key ? rows : one));
    this.arrival.value = null;
  }

  /** For the first of the clashes. @param {"replace" | "both" | "skip"} choice */
  settle(choice) {
    const [pupil, ...rest] = this.clashes.value;
    const row = this.rowOf(pupil);
    this.clashes.value = rest;
    if (choice === "replace" && row) this.update(row, asHandedIn(pupil));
    else if (choice !== "skip") this.#append(pupil);
  }

  /** The row that a clash would replace. @param {Pupil} pupil */
  rowOf(pupil) {
    return this.#rowsOf(pupil)[0];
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
    [this.emptied.value, this.clashes.value, this.arrival.value] = [this.rows, [], null];
    this.#remove(this.rows);
  }

  undoEmpty() {
    this.#rows.value = [...this.emptied.value.map((row) => this.#saved(row)), ...this.rows];
    this.emptied.value = [];
  }

  /** @param {Row[]} rows */
  #remove(rows) {
    this.#rows.value = this.rows.filter((row) => !rows.includes(row));
    rows.forEach(removeRow);
  }

  /** Those that may be the same pupil's. Where both have a platform's ID, that decides. @param {Pupil} pupil */
  #rowsOf({ name, id }) {
    const unknown = this.rows.filter((row) => !id || !row.id);
    return [
      ...this.rows.filter((row) => id && row.id === id),
      ...unknown.filter((row) => row.name === name),
      ...unknown.filter((row) => row.given === name),
    ];
  }

  /** Gives the key of the new row, whose name is no other's. @param {Pupil} pupil */
  #append(pupil) {
    const isTaken = (/** @type {string} */ name) => this.rows.some((row) => row.name === name);
    const hasOwnId = pupil.id && !this.rows.some((row) => row.id === pupil.id);
    let name = isTaken(pupil.name) && hasOwnId ? `${pupil.name} (${pupil.id})` : pupil.name;
    for (let number = 2; isTaken(name); number++) name = `${pupil.name} (${number})`;
    const key = newKey(this.problem, this.rows.length);
    this.#rows.value = [
      ...this.rows,
      this.#saved({ ...asHandedIn(pupil), key, name, given: pupil.name, id: pupil.id }),
    ];
    return key;
  }

  /** @param {Row} row */
  #saved(row) {
    saveRow(row).then((isKept) => (this.isUnsaved.value ||= !isKept));
    return row;
  }
}
