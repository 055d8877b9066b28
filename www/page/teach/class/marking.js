// Marks a class, as many pupils at once as the computer has cores. The engine's queue says in what order.

import { signal } from "@preact/signals-core";
import { MarkingQueue } from "../../../engine/lab.js";
import { askJudge, examine, measureSpeed } from "../../../runner/examine.js";
import { Interpreter } from "../../../runner/interpreted.js";
import { Lane, mainLane } from "../../../runner/lane.js";
import { catalogEntry } from "../../state/catalog.js";
import { canRun, isUnmatched, isWaiting, lacksLines, languagesIn, requestFor } from "./cells.js";

/** @import { Outcome, Request, Step } from "../../../runner/examine.js" */
/** @import { Result, Row } from "../../store/marks.js" */
/** @import { Cell } from "./cells.js" */
/** Gives undefined if the program could not be run. @typedef {(request: Request) => Promise<Outcome | undefined>} Examine */
/** The results are those that a busy computer may have changed. @typedef {(key: string, examine: Examine) => Promise<[Cell, Result][]>} Task */

/** A lane may need a gigabyte. Browsers that do not tell their memory are taken to have four. */
const mostLanes = () =>
  Math.min(navigator.hardwareConcurrency, /** @type {{ deviceMemory?: number }} */ (navigator).deviceMemory ?? 4);

/** @param {Outcome} [outcome] @returns {Result["lines"]} */
export function linesIn(outcome) {
  const { where, trail, whyNoEdits } = outcome?.report?.failure ?? {};
  return where && { where, trail, whyNoEdits };
}

export class Marking {
  #stop = new AbortController();
  /** @type {import("../../../runner/examine.js").KnownRuns} */
  #knownRuns = new Map();
  /** The keys of the rows that are being worked on. @readonly */
  running = signal(/** @type {string[]} */ ([]));
  /** The download under way, if there is one. @readonly */
  download = signal(/** @type {{ done: number, total: number } | null} */ (null));
  /** How many programs' lines are to be found, if that is the work. */
  searches = signal(0);

  /** @param {import("./submissions.js").Submissions} submissions */
  constructor(submissions) {
    this.submissions = submissions;
  }

  get isStopped() {
    return this.#stop.signal.aborted;
  }

  stop() {
    this.#stop.abort();
  }

  /** Goes on until no row is waiting, those that are added meanwhile included. It throws if a problem has a fault, or if no program can be run here. */
  async score() {
    while (this.#rowsWith(isWaiting).length) {
      await this.#checkProblems();
      await this.#inLanes(this.#rowsWith(isWaiting), (key, examine) => this.#scoreRow(key, examine));
    }
  }

  /** Of every failure that has none yet. */
  async findLines() {
    this.searches.value = this.submissions.cells.filter(lacksLines).length;
    await this.#inLanes(this.#rowsWith(lacksLines), async (key, examine) => {
      for (const cell of this.#cellsOf(key).filter(lacksLines)) {
        const lines =
          cell.entry && linesIn(await examine({ ...requestFor(cell.entry, cell.column), findsLines: true }));
        if (lines && !this.isStopped) this.submissions.record(cell, { ...cell.result, lines });
      }
      return [];
    });
  }

  /** @param {(cell: Cell) => boolean} needsWork */
  #rowsWith(needsWork) {
    return this.isStopped ? [] : this.submissions.rows.filter((row) => this.submissions.cellsOf(row).some(needsWork));
  }

  /** As they are now. The teacher may change a row at any time. @param {string} key */
  #cellsOf(key) {
    const row = this.submissions.rows.find((one) => one.key === key);
    return row && !this.isStopped ? this.submissions.cellsOf(row) : [];
  }

  async #checkProblems() {
    for (const { problem } of this.submissions.columns) {
      const { faults, facts } = catalogEntry(problem);
      const [fault] = (await faults?.(this.#stop.signal)) ?? [];
      if (fault) throw Object.assign(new Error(), { code: "class.faulty", args: { title: facts.title, fault } });
    }
  }

  /** @param {Row[]} rows @param {Task} task */
  async #inLanes(rows, task) {
    await this.#measureSpeed(rows);
    const queue = new MarkingQueue(rows.length, mostLanes());
    /** @param {Lane} lane */
    const work = async (lane) => {
      for (let place = queue.take(); place !== undefined; place = queue.take()) {
        const doubtful = await this.#inLane(rows[place].key, task, lane);
        const counts = queue.finish(place, true, doubtful.length > 0) && !this.isStopped;
        for (const [cell, result] of counts ? doubtful : []) this.submissions.record(cell, result);
      }
      if (lane !== mainLane) lane.close();
    };
    await Promise.all(Array.from({ length: queue.lanes() }, (_, place) => work(place ? new Lane() : mainLane)));
    queue.free();
  }

  /** One pupil's programs share an interpreter, since starting one takes longer than judging. @param {string} key @param {Task} task @param {Lane} lane */
  async #inLane(key, task, lane) {
    const [interpreter, { signal }] = [new Interpreter(), this.#stop];
    this.running.value = [...this.running.value, key];
    try {
      return await task(key, (request) =>
        examine({ ...request, interpreter, knownRuns: this.#knownRuns }, signal, () => {}, lane).catch(() => undefined),
      );
    } finally {
      interpreter.close();
      this.running.value = this.running.value.filter((other) => other !== key);
    }
  }

  /** Time limits are scaled by the computer's speed, which must be measured while it is idle. @param {Row[]} rows */
  async #measureSpeed(rows) {
    /** @param {Step} step */
    const onStep = (step) => (this.download.value = step.name === "fetching" ? step : null);
    const programs = rows.flatMap((row) => row.programs.filter(canRun));
    for (const language of new Set(programs.map((entry) => languagesIn(entry)[0]))) {
      await measureSpeed(language, this.#stop.signal, onStep).catch((error) => this.isStopped || Promise.reject(error));
    }
  }

  /** @type {Task} */
  async #scoreRow(key, examine) {
    const unmatched = this.#cellsOf(key).find(isUnmatched);
    if (unmatched) await this.#match(unmatched.row, examine);
    /** @type {[Cell, Result][]} */
    const doubtful = [];
    for (const cell of this.#cellsOf(key).filter(isWaiting)) {
      if (!cell.entry || this.isStopped) continue;
      const outcome = await examine(requestFor(cell.entry, cell.column));
      const { report, refusal, error } = outcome ?? {};
      const result = outcome
        ? { findings: { report, refusal, error }, against: cell.column.own?.version }
        : { fault: "class.not-run" };
      const isSure = report ? !report.partial && !report.lostToTime : refusal;
      if (isSure && !this.isStopped) this.submissions.record(cell, result);
      else doubtful.push([cell, result]);
    }
    return doubtful;
  }

  /** Finds which of a pupil's programs is for each exercise. @param {Row} row @param {Examine} examine */
  async #match(row, examine) {
    const { columns, exercises } = this.submissions;
    /** @type {import("#engine/stepjudge.js").Candidate[]} */
    const candidates = row.programs.map(({ file, source, claim }) => ({
      file,
      source,
      claim,
      fits: columns.map(() => null),
    }));
    while (!this.isStopped) {
      const choice = await askJudge(async (api) => api.choosePrograms(exercises, candidates));
      if (choice.kind === "made") return this.submissions.match(row, columns, choice.matches);
      const [entry, column] = [row.programs[choice.program], columns[choice.exercise]];
      const tried = canRun(entry) ? await examine({ ...requestFor(entry, column), triesExamples: true }) : undefined;
      candidates[choice.program].fits[choice.exercise] = tried?.fit ?? { passed: 0, nearness: 0 };
    }
  }
}
