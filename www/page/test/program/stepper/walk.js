// The user's place in a recording, and the ways of moving it.

import { batch, signal } from "@preact/signals-core";
import { clamp } from "../../../../clamp.js";
import { JUMPS, runOfLine } from "./jumps.js";

/** @import { Recording, Snapshot, Variable } from "../../../../runner/stepping-types.js" */
/** @import { Args } from "../../../../locales/words.js" */
/** @import { Way } from "./jumps.js" */
/** A variable or a part of one, with its name as a program writes it. @typedef {{ variable: Variable, path: (string | number)[], name: string }} Part */

const PLAY_EVERY_MS = 400;

export class Walk {
  #step = signal(0);
  #shown = signal(/** @type {Snapshot & { step: number } | null} */ (null));
  #remark = signal(/** @type {{ key: string, args: Args } | null} */ (null));
  #timer = signal(/** @type {ReturnType<typeof setInterval> | undefined} */ (undefined));
  #isFetching = false;
  #isClosed = false;
  #onTrouble;

  /** @param {Recording} recording @param {(trouble: Error) => void} onTrouble */
  constructor(recording, onTrouble) {
    /** @readonly */
    this.recording = recording;
    this.#onTrouble = onTrouble;
  }

  /** The one asked for. */
  get step() {
    return this.#step.value;
  }

  get last() {
    return this.recording.lines.length - 1;
  }

  /** What is on screen, which may be a moment behind `step`. */
  get shown() {
    return this.#shown.value;
  }

  /** What the last search found, until the next move. */
  get remark() {
    return this.#remark.value;
  }

  get isPlaying() {
    return this.#timer.value !== undefined;
  }

  /** @param {number | null} step */
  seek(step) {
    this.pause();
    if (step !== null) return this.#go(step);
  }

  /** @param {keyof typeof JUMPS} kind @param {Way} way */
  jump(kind, way) {
    this.seek(JUMPS[kind](this.recording, this.step, way));
  }

  /** @param {number} line @param {Way} way */
  toLine(line, way) {
    const step = runOfLine(this.recording, this.step, way, line);
    this.seek(step);
    if (step === null) this.#remark.value = { key: way > 0 ? "stepper.not-again" : "stepper.not-yet", args: { line } };
  }

  /** @param {Part} part */
  toLastChange({ variable, path, name }) {
    const remark = (/** @type {number | null} */ step) => ({
      key: step === null ? "stepper.unchanged" : "stepper.changes",
      args: { name },
    });
    return this.#search((from) => this.recording.lastChange(from, variable, path), remark);
  }

  /** Goes to the line that wrote a character. @param {string} stream @param {number} offset */
  toWriter(stream, offset) {
    return this.#search(
      (from) => this.recording.writerOf(from, stream, offset),
      () => ({ key: "stepper.writes", args: {} }),
    );
  }

  /** @param {(from: number) => Promise<number | null>} find @param {(step: number | null) => Walk["remark"]} remark */
  async #search(find, remark) {
    this.pause();
    const from = this.shown?.step ?? 0;
    try {
      const step = await find(from);
      if (this.#isClosed || this.step !== from) return;
      this.seek(step);
      this.#remark.value = remark(step);
    } catch (trouble) {
      this.#fail(trouble);
    }
  }

  playOrPause() {
    if (this.isPlaying) return this.pause();
    if (this.step === this.last) this.#go(0);
    this.#timer.value = setInterval(() => {
      this.#go(this.step + 1);
      if (this.step === this.last) this.pause();
    }, PLAY_EVERY_MS);
  }

  pause() {
    clearInterval(this.#timer.peek());
    this.#timer.value = undefined;
  }

  close() {
    this.#isClosed = true;
    this.pause();
    this.recording.close();
  }

  /** One snapshot is asked for at a time, so the steps passed meanwhile are skipped. @param {number} to */
  async #go(to) {
    batch(() => {
      this.#step.value = clamp(to, 0, this.last);
      this.#remark.value = null;
    });
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (!this.#isClosed && this.shown?.step !== this.step) {
        const { step } = this;
        this.#shown.value = { ...(await this.recording.at(step)), step };
      }
    } catch (trouble) {
      this.#fail(trouble);
    }
    this.#isFetching = false;
  }

  /** @param {unknown} trouble */
  #fail(trouble) {
    if (!this.#isClosed) this.#onTrouble(/** @type {Error} */ (trouble));
  }
}
