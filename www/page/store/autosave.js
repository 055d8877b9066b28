// Decides which states of a text are kept among the recent ones: every one that arrives whole, and the
// latest of each run of small changes. A run that erases most of its text keeps that too.

import { batch, signal } from "@preact/signals-core";
import { forgetRecent, isRecent, keepRecent, LARGE, trimRecents } from "./recents.js";

/** @import { Draft } from "./recents.js" */
/** What a small change was made by. Those of one kind in a row are one run. @typedef {"typing" | "undo" | "drawing"} Run */

/** A large input is stored once it has rested, which also lets its board come first. @param {string} input */
const restMs = (input) => Math.min(150 + input.length / 40_000, 1000);
/** No input is this short. */
const SHORTEST = 4;

export class Autosave {
  #isFailing = signal(false);
  #writes = signal(0);
  /** @type {{ draft: Draft, isAside: boolean, run: Run | null, supersedes: boolean } | null} */
  #waiting = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #unfinished = 0;
  /** @type {Run | null} */
  #run = null;
  /** Of the run's states. @type {Draft | null} */
  #longest = null;
  #length = 0;
  /** The record that the run's next state makes needless. @type {Promise<string | null> | null} */
  #interim = null;

  constructor() {
    // Other tabs write too.
    addEventListener("storage", () => this.#writes.value++);
  }

  /** Whether the user's latest text could not be stored. */
  get isFailing() {
    return this.#isFailing.value;
  }

  /** Changes whenever the recent texts do. */
  get writes() {
    return this.#writes.value;
  }

  /** @param {Draft} draft @param {boolean} isAside @param {Run | null} run Null for a text that arrived whole. */
  save(draft, isAside, run) {
    const goesOn = run !== null && run === this.#run;
    const longest = goesOn ? this.#longest : null;
    const isErased = longest && longest.input.length > SHORTEST && 2 * draft.input.length < longest.input.length;
    if (isErased) this.#store({ draft: longest, isAside, run: null, supersedes: true });
    // What is left after that is a remnant, until the text grows again.
    const grows = !goesOn || draft.input.length > this.#length;
    if (isErased) this.#longest = null;
    else if (grows && draft.input.length >= (longest?.input.length ?? 0)) this.#longest = draft;
    this.#length = draft.input.length;
    if (!goesOn) this.flush();
    this.#run = run;
    this.#waiting = { draft, isAside, run, supersedes: this.#waiting?.supersedes ?? goesOn };
    clearTimeout(this.#timer);
    if (draft.input.length > LARGE) this.#timer = setTimeout(() => this.flush(), restMs(draft.input));
    else this.flush();
  }

  /** For a text that is about to go, and may have come from somewhere that does not keep it. @param {Draft} draft */
  rescue(draft) {
    this.checkpoint();
    if (draft.input.trim() && !isRecent(draft)) this.#store({ draft, isAside: false, run: null, supersedes: false });
  }

  /** The latest state stays, whatever comes next. */
  checkpoint() {
    this.flush();
    this.#run = null;
  }

  /** Starts to store what is waiting, and tells whether anything is still on its way. */
  flush() {
    const job = this.#waiting;
    this.#waiting = null;
    if (job?.draft.input.trim()) this.#store(job);
    else if (job) this.#run = null;
    return this.#unfinished > 0;
  }

  /** @param {{ draft: Draft, isAside: boolean, run: Run | null, supersedes: boolean }} job */
  async #store({ draft, isAside, run, supersedes }) {
    this.#unfinished++;
    const [keeping, earlier] = [keepRecent(draft, isAside), supersedes ? this.#interim : null];
    this.#interim = keeping.then((kept) => (run && kept?.isNew ? kept.key : null));
    const [kept, needless] = await Promise.all([keeping, earlier]);
    this.#unfinished--;
    if (kept && needless && needless !== kept.key) forgetRecent(needless);
    trimRecents(draft);
    batch(() => {
      this.#isFailing.value = !kept && draft.origin === "own";
      this.#writes.value++;
    });
  }
}
