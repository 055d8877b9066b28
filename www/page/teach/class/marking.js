// Marks a class's programs, as many at once as the computer has cores. The engine's queue says in what order.

import { signal } from "@preact/signals-core";
import { MarkingQueue } from "../../../engine/lab.js";
import { examine, measureSpeed } from "../../../runner/examine.js";
import { Lane, mainLane } from "../../../runner/lane.js";
import { catalogEntry } from "../../state/catalog.js";
import { entryOf, isWaiting, languagesIn } from "./submissions.js";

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
    for (let entries = this.#waiting(); entries.length; entries = this.#waiting()) {
      const [fault] = (await catalogEntry(this.submissions.problem).faults?.(this.#stop.signal)) ?? [];
      if (fault) throw Object.assign(new Error(), fault);
      await this.#measureSpeed(entries);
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
    const rows = this.#stop.signal.aborted ? [] : this.submissions.rows.filter(isWaiting);
    return rows.flatMap((row) => entryOf(row) ?? []);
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
      const mark = this.#waiting().includes(entry) ? await this.#marked(entry, lane) : {};
      const { report, refusal } = mark.findings ?? {};
      const counts = queue.finish(place, Boolean(report ?? refusal), Boolean(report?.lostToTime));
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
