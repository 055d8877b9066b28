// The pupils of a class, for one homework: adding to them, correcting them and keeping them.

import { batch, computed, signal } from "@preact/signals-core";
import { askJudge } from "../../../runner/examine.js";
import { catalogEntry, OWN } from "../../state/catalog.js";
import { exercisesOf, homeworks } from "../../state/homework.js";
import { changeRow, loadRows, newKey, removeRow, saveRow } from "../../store/marks.js";
import { database } from "../../store/records.js";
import { loadTests, saveTests } from "../../store/tests.js";
import { whoseTests } from "../../test/program/explanation.js";
import { asFileName } from "../../uploads.js";
import { canRun, cellOf, isOutdated } from "./cells.js";

/** @import { Match, Program, Pupil } from "#engine/stepjudge.js" */
/** @import { Result, Row, Work } from "../../store/marks.js" */
/** @import { Cell, Column } from "./cells.js" */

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

/** @param {Program} one @param {Program} other */
const isSame = (one, other) => one.file === other.file && one.source === other.source;

/** @param {Pick<Row, "programs" | "lack">} pupil */
const workOf = ({ programs, lack }) => JSON.stringify([programs.map(({ file, source }) => [file, source]), lack]);

/** @param {Row} row @param {(work: Work, exercise: string) => Work} change @param {string[]} exercises Those that it may have no work for yet. */
function withWork(row, change, exercises = []) {
  const all = [...new Set([...Object.keys(row.work), ...exercises])];
  return { ...row, work: Object.fromEntries(all.map((id) => [id, change(row.work[id] ?? {}, id)])) };
}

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

  /** @type {{ value: Column[] }} */
  #columns = computed(() => {
    const tests = this.tests.value;
    return exercisesOf(this.name).map((exercise) => ({
      ...exercise,
      own: tests ? { tests, version: tests.stamp } : catalogEntry(exercise.problem).own,
    }));
  });

  /** @param {string} name A homework's, or a problem's for a homework of one. */
  constructor(name) {
    this.name = name;
    this.#loading = Promise.all([loadRows(name), loadTests(name)]).then(
      (kept) => ([this.#rows.value, this.tests.value] = kept),
    );
  }

  get rows() {
    return this.#rows.value;
  }

  get columns() {
    return this.#columns.value;
  }

  /** @param {Row} row */
  cellsOf(row) {
    return this.columns.map((column) => cellOf(row, column));
  }

  get cells() {
    return this.rows.flatMap((row) => this.cellsOf(row));
  }

  get hasOwnTests() {
    return this.columns.every(({ own }) => own);
  }

  /** @param {import("../../state/index.js").Words} words */
  title(words) {
    return homeworks.value[this.name]?.title ?? words.message(catalogEntry(this.name).facts.title);
  }

  /** Says whose tests the scores come from. @param {import("../../state/index.js").Words} words */
  whoseTests(words) {
    return this.hasOwnTests && this.columns.length > 1
      ? words.text("class.own-tests")
      : whoseTests(this.hasOwnTests, words);
  }

  /** @param {string} ending */
  fileName(ending) {
    return `${asFileName(homeworks.value[this.name]?.title ?? this.name)}-${ending}`;
  }

  /** What tells which exercise a program is for. @returns {import("#engine/stepjudge.js").Exercise[]} */
  get exercises() {
    return this.columns.map(({ problem, folder }) => {
      const { own, fileStem } = catalogEntry(problem);
      const { settings, statement = "", solution } = own?.definition ?? {};
      const names = [settings?.title, fileStem.replace(OWN, ""), folder].flatMap((name) => name || []);
      return { names, text: `${statement}\n${solution?.source ?? ""}` };
    });
  }

  /** Takes what another tab has stored, unless this one has something that is not stored. */
  async catchUp() {
    if (database.isBehind() || this.isUnsaved.value) return;
    const [before, stored] = [this.rows, await loadRows(this.name)];
    if (before === this.rows && JSON.stringify(stored) !== JSON.stringify(before)) this.#rows.value = stored;
  }

  forgetOutdated() {
    for (const cell of this.cells.filter(isOutdated)) this.record(cell, undefined);
  }

  /** Gives what keeps them from being used. With no files, stepjudge's are used again. @param {import("../../uploads.js").Upload[]} [uploads] */
  async useTests(uploads, skipsUnread = false) {
    const read = uploads && (await askJudge((api) => api.readTests({ problem: this.name }, uploads, skipsUnread)));
    if (read?.faults.length) return read;
    this.tests.value = read?.tests ?? null;
    this.isUnsaved.value ||= !(await saveTests(this.name, this.tests.value));
    return { faults: [], canSkip: false };
  }

  /** Nothing runs yet, and nothing is replaced. @param {import("../../uploads.js").Upload[]} uploads @param {number} [namePart] */
  async add(uploads, namePart) {
    const { pupils, others, parts } = await askJudge((api) => api.readClass(this.exercises, uploads, namePart));
    await this.#loading;
    database.persist();
    const last = this.arrival.value;
    // The same files with another part as the name.
    if (last?.uploads === uploads) {
      this.#remove(this.rows.filter((row) => last.keys.includes(row.key)));
      this.clashes.value = [];
    }
    /** @param {Pupil} pupil @param {Row} row */
    const isIn = (pupil, row) => workOf(row) === workOf(this.#withNewWork(row, pupil, this.columns.length > 1));
    const fresh = pupils.filter((pupil) => !this.#rowsOf(pupil).some((row) => isIn(pupil, row)));
    const clashes = fresh.filter((pupil) => this.#rowsOf(pupil).length);
    const keys = batch(() => fresh.filter((pupil) => !clashes.includes(pupil)).map((pupil) => this.#append(pupil)));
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
      // The teacher's mark and comment stay with the program that they are about.
      const { work } = withWork(row, (work) => (work.chosen === place ? work : {}));
      return this.#saved(this.#handedIn({ key, name, given: name, programs: [entry], lack: null, work }));
    });
    this.#rows.value = this.rows.flatMap((one) => (one.key === row.key ? rows : one));
    this.arrival.value = null;
  }

  /** For the first of the clashes. @param {"add" | "replace" | "both" | "skip"} choice */
  settle(choice) {
    const [pupil, ...rest] = this.clashes.value;
    const row = this.rowOf(pupil);
    this.clashes.value = rest;
    if (["add", "replace"].includes(choice) && row)
      this.#change(row, (now) => this.#withNewWork(now, pupil, choice === "add"));
    else if (choice !== "skip") this.#append(pupil);
  }

  /** The row that a clash would replace. @param {Pupil} pupil */
  rowOf(pupil) {
    return this.#rowsOf(pupil)[0];
  }

  /** @param {Row} row @param {string} name */
  rename(row, name) {
    this.#change(row, (now) => ({ ...now, name }));
  }

  /** @param {Cell} cell @param {Pick<Work, "mark" | "replaced" | "comment">} changes */
  correct({ row, column }, changes) {
    this.#change(row, (now) => ({
      ...now,
      work: { ...now.work, [column.id]: { ...now.work[column.id], ...changes } },
    }));
  }

  /** If another exercise has that program, the two change places. @param {Cell} cell @param {number | null} chosen */
  choose({ row, column, work: { chosen: old = null } }, chosen) {
    /** @type {(work: Work, exercise: string) => Work} */
    const change = (work, id) => {
      if (id === column.id) return { ...work, chosen, choice: "teacher" };
      return chosen !== null && work.chosen === chosen ? { ...work, chosen: old, choice: undefined } : work;
    };
    this.#change(row, (now) => withWork(now, change, [column.id]));
  }

  /** It is dropped if the programs have changed, and yields to the teacher's choices. @param {Row} row @param {Column[]} columns @param {(Match | null)[]} matches */
  match(row, columns, matches) {
    const ids = columns.map(({ id }) => id);
    this.#change(row, (now) => {
      const taken = ids.flatMap((id) => (now.work[id]?.choice === "teacher" ? [now.work[id]?.chosen] : []));
      /** @type {(work: Work, exercise: string) => Work} */
      const change = (work, id) => {
        if (work.choice === "teacher" || !ids.includes(id)) return work;
        const { program = null, isDoubtful } = matches[ids.indexOf(id)] ?? {};
        const isTaken = program !== null && taken.includes(program);
        return { ...work, chosen: isTaken ? null : program, choice: isDoubtful || isTaken ? "doubtful" : undefined };
      };
      return workOf(now) === workOf(row) ? withWork(now, change, ids) : now;
    });
  }

  /** It is dropped if the program has left the table. @param {Cell} cell @param {Result | undefined} result */
  record({ row, column, entry }, result) {
    this.#change(row, (now) => ({
      ...now,
      programs: now.programs.map((one) =>
        entry && isSame(one, entry) ? { ...one, results: { ...one.results, [column.id]: result } } : one,
      ),
    }));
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
    const key = newKey(this.name, this.rows.length);
    this.#rows.value = [
      ...this.rows,
      this.#saved(this.#handedIn({ ...pupil, key, name, given: pupil.name, work: {} })),
    ];
    return key;
  }

  /** @param {Row} row */
  #saved(row) {
    saveRow(row).then((isKept) => (this.isUnsaved.value ||= !isKept));
    return row;
  }

  /** @param {Row} row @param {(row: Row) => Row} change */
  #change({ key }, change) {
    this.#rows.value = this.rows.map((row) => {
      if (row.key !== key) return row;
      changeRow(row, change).then((isKept) => (this.isUnsaved.value ||= !isKept));
      return change(row);
    });
  }

  /** With one exercise, there may be nothing to choose between. @param {Row} row */
  #handedIn(row) {
    const [{ programs }, ids] = [row, this.columns.map(({ id }) => id)];
    const isPlain = ids.length === 1 && (programs.length === 1 || (programs.length > 0 && !programs.some(canRun)));
    return withWork(row, (work) => ({ ...work, chosen: isPlain ? 0 : undefined, choice: undefined }), ids);
  }

  /** The teacher's choices among the programs that stay are kept. @param {Row} row @param {Pupil} pupil @param {boolean} isAdded Whether those with other names stay. */
  #withNewWork(row, { programs, lack }, isAdded) {
    const isKept = (/** @type {Program} */ old) =>
      programs.some((one) => isSame(one, old)) || (isAdded && !programs.some((one) => one.file === old.file));
    const added = programs.filter((one) => !row.programs.some((old) => isSame(one, old)));
    const all = [...added, ...row.programs.filter(isKept)];
    const fresh = this.#handedIn({ ...row, programs: all, lack: all.length ? null : lack });
    return withWork(fresh, (work, id) => {
      const { choice, chosen } = row.work[id] ?? {};
      const place = choice === "teacher" ? all.indexOf(row.programs[chosen ?? -1]) : -1;
      return place < 0 ? work : { ...work, chosen: place, choice };
    });
  }
}
