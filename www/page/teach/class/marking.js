// Marks a class's programs, as many at once as the computer has cores. The engine's queue says in what order.

import { signal } from "@preact/signals-core";
import { MarkingQueue } from "../../../engine/lab.js";
import { askJudge, examine, measureSpeed } from "../../../runner/examine.js";
import { Lane, mainLane } from "../../../runner/lane.js";
import { catalogEntry } from "../../state/catalog.js";
import { canRun, entryOf, isWaiting, languagesIn } from "./submissions.js";

/** @import { Step } from "../../../runner/examine.js" */
/** @import { Entry } from "../../store/marks.js" */

/** A lane may need a gigabyte. Browsers that do not tell their memory are taken to have four. */
const mostLanes = () =>
  Math.min(navigator.hardwareConcurrency, /** @type {{ deviceMemory?: number }} */ (navigator).deviceMemory ?? 4);

export class Marking {
  #stop = new AbortController();
  /** @readonly */
  running = signal(/** @type {Entry[]} */ ([]));
  /** The download under way, if there is one. @readonly */
  download = signal(/** @type {{ done: number, total: number } | null} */ (null));

  /** @param {import("./submissions.js").Submissions} submissions */
  constructor(submissions) {
    this.submissions = submissions;
  }

  /** Goes on until no row is waiting, those that are added meanwhile included. It throws if the problem has a fault, or if no program can be run here. */
  async run() {
    while (this.#waiting().length) {
      const [fault] = (await catalogEntry(this.submissions.problem).faults?.(this.#stop.signal)) ?? [];
      if (fault) throw Object.assign(new Error(), fault);
      await this.#measureSpeed(
        this.#waiting().flatMap((row) => (row.choice === "open" ? row.programs.filter(canRun) : (entryOf(row) ?? []))),
      );
      for (const row of this.#waiting()) if (row.choice === "open") await this.#choose(row);
      const entries = this.#toMark();
      const queue = new MarkingQueue(entries.length, mostLanes());
      const lanes = Array.from({ length: queue.lanes() }, (_, place) => (place ? new Lane() : mainLane));
      await Promise.all(lanes.map((lane) => this.#work(lane, queue, entries)));
      queue.free();
    }
  }

  stop() {
    this.#stop.abort();
  }

  #waiting() {
    return this.#stop.signal.aborted ? [] : this.submissions.rows.filter(isWaiting);
  }

  #toMark() {
    return this.#waiting().flatMap((row) => (row.choice !== "open" && entryOf(row)) || []);
  }

  /** Finds which of a pupil's programs is for this problem. @param {import("../../store/marks.js").Row} row */
  async #choose({ key, programs }) {
    /** @type {import("#engine/stepjudge.js").Candidate[]} */
    const candidates = programs.map(({ claim }) => ({ claim }));
    // The teacher may choose meanwhile, or replace the work.
    const current = () =>
      this.#waiting().find((row) => row.key === key && row.choice === "open" && row.programs === programs);
    while (current()) {
      const { kind, place } = await askJudge(async (api) => api.chooseProgram(candidates));
      const [entry, row] = [programs[place], current()];
      if (kind !== "try")
        return row && this.submissions.update(row, { chosen: place, choice: kind === "doubtful" ? kind : undefined });
      this.running.value = [programs[0]];
      const request = { ...this.submissions.requestFor(entry), triesExamples: true };
      const tried = canRun(entry)
        ? await examine(request, this.#stop.signal, () => {}).catch(() => undefined)
        : undefined;
      candidates[place].passed = tried?.passed ?? 0;
      this.running.value = [];
    }
  }

  /** Time limits are scaled by the computer's speed, which must be measured while it is idle. @param {Entry[]} entries */
  async #measureSpeed(entries) {
    /** @param {Step} step */
    const onStep = (step) => (this.download.value = step.name === "fetching" ? step : null);
    const { signal } = this.#stop;
    for (const language of new Set(entries.map((entry) => languagesIn(entry)[0]))) {
      await measureSpeed(language, signal, onStep).catch((error) => signal.aborted || Promise.reject(error));
    }
  }

  /** Takes one program after another. @param {Lane} lane @param {MarkingQueue} queue @param {Entry[]} entries */
  async #work(lane, queue, entries) {
    for (let place = queue.take(); place !== undefined; place = queue.take()) {
      const entry = entries[place];
      this.running.value = [...this.running.value, entry];
      // It may have been replaced meanwhile, or the marking stopped.
      const mark = this.#toMark().includes(entry) ? await this.#marked(entry, lane) : {};
      const { report, refusal } = mark.findings ?? {};
      const counts = queue.finish(place, Boolean(report ? !report.partial : refusal), Boolean(report?.lostToTime));
      if (counts && !this.#stop.signal.aborted) this.submissions.record(entry, mark);
      this.running.value = this.running.value.filter((other) => other !== entry);
    }
    if (lane !== mainLane) lane.close();
  }

  /** @param {Entry} entry @param {Lane} lane @returns {Promise<Pick<Entry, "findings" | "fault" | "against">>} */
  #marked(entry, lane) {
    const request = this.submissions.requestFor(entry);
    return examine(request, this.#stop.signal, () => {}, lane).then(
      ({ report, refusal, error }) => ({ findings: { report, refusal, error }, against: request.own?.version }),
      () => ({ fault: "class.not-run" }),
    );
  }
}
