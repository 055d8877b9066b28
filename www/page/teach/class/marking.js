// Marks a class's programs, as many at once as the computer has cores.

import { signal } from "@preact/signals-core";
import { examine, measureSpeed } from "../../../runner/examine.js";
import { Lane, mainLane } from "../../../runner/lane.js";
import { entryOf, isWaiting, languagesIn } from "./submissions.js";

/** @import { Step } from "../../../runner/examine.js" */
/** @import { Entry } from "../../store/marks.js" */

/** A lane may need a gigabyte. Browsers that do not tell their memory are taken to have four. */
const mostLanes = () =>
  Math.min(navigator.hardwareConcurrency, /** @type {{ deviceMemory?: number }} */ (navigator).deviceMemory ?? 4);

export class Marking {
  #stop = new AbortController();
  /** Those that are to be marked again with nothing else running. @type {Set<Entry>} */
  #alone = new Set();
  /** The kinds of language whose speed is known. @type {Set<boolean>} */
  #measured = new Set();
  /** @readonly */
  running = signal(/** @type {Entry[]} */ ([]));
  /** The download under way, if there is one. @readonly */
  download = signal(/** @type {{ done: number, total: number } | null} */ (null));

  /** @param {import("./submissions.js").Submissions} submissions */
  constructor(submissions) {
    this.submissions = submissions;
  }

  /** Goes on until no row is waiting, those that are added meanwhile included. It throws if no program can be run here. */
  async run() {
    while (this.#waiting().length) {
      await this.#prepare();
      const count = Math.min(mostLanes(), this.#waiting().length);
      const extra = Array.from({ length: Math.max(0, count - 1) }, () => new Lane());
      if (extra.length) await Promise.all([mainLane, ...extra].map((lane) => this.#work(lane, false)));
      for (const lane of extra) lane.close();
      await this.#work(mainLane, true);
    }
  }

  stop() {
    this.#stop.abort();
  }

  #waiting() {
    const rows = this.#stop.signal.aborted ? [] : this.submissions.rows.filter(isWaiting);
    return rows.flatMap((row) => entryOf(row) ?? []);
  }

  /** Time limits are scaled by the computer's speed, which must be measured while it is idle. */
  async #prepare() {
    /** @param {Step} step */
    const onStep = (step) => (this.download.value = step.name === "fetching" ? step : null);
    for (const entry of this.#waiting()) {
      if (this.#measured.has(isPython(entry))) continue;
      await measureSpeed(languagesIn(entry)[0], this.#stop.signal, onStep).catch((error) => {
        if (!this.#stop.signal.aborted) throw error;
      });
      if (this.#stop.signal.aborted) return;
      this.#measured.add(isPython(entry));
    }
  }

  /** Takes one program after another. @param {Lane} lane @param {boolean} isAlone */
  async #work(lane, isAlone) {
    /** @param {Entry} entry */
    const isFree = (entry) =>
      this.#measured.has(isPython(entry)) &&
      !this.running.value.includes(entry) &&
      (isAlone || !this.#alone.has(entry));
    for (let entry = this.#waiting().find(isFree); entry; entry = this.#waiting().find(isFree)) {
      this.running.value = [...this.running.value, entry];
      const mark = await this.#marked(entry, lane);
      // Programs that run side by side slow each other down, so a result that the clock may have changed is not kept.
      const mayBeUnfair = mark.fault || mark.findings?.error || mark.findings?.report?.lostToTime;
      if (mayBeUnfair && !isAlone) this.#alone.add(entry);
      else if (!this.#stop.signal.aborted) this.submissions.record(entry, mark);
      this.running.value = this.running.value.filter((other) => other !== entry);
    }
  }

  /** @param {Entry} entry @param {Lane} lane @returns {Promise<Pick<Entry, "findings" | "fault" | "against">>} */
  #marked(entry, lane) {
    const request = {
      source: entry.source,
      languages: languagesIn(entry),
      options: { problem: this.submissions.problem },
      own: this.submissions.own,
    };
    return examine(request, this.#stop.signal, () => {}, lane).then(
      ({ report, refusal, error }) => ({ findings: { report, refusal, error }, against: request.own?.version }),
      () => ({ fault: "class.not-run" }),
    );
  }
}

/** @param {Entry} entry */
const isPython = (entry) => languagesIn(entry)[0] === "python";
