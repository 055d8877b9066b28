// One of the user's problems while it is open: its changes, its check, and the running of its solution.

import { coded } from "../../engine/boot.js";
import { savedRuns } from "../../player/saved-runs.js";
import { stampOf as stampOfText } from "../../share/stamp.js";
import { RUN_VERSION } from "../../views/own/run.js";
import { computed, examine, Lane, OWN, opened, plugins, signal } from "../common.js";
import { Examples } from "./examples.js";
import { lessonWith } from "./lesson.js";
import { Recorder } from "./recorder.js";
import { changed, changesBetween, loadProblem, saveProblem } from "./store.js";

/** @import { Definition, Message, ProblemSettings, Task } from "#engine/stepjudge.js" */
/** @import { Step, TaskResult } from "../../runner/examine.js" */
/** @import { Kept } from "./store.js" */

/** Typing has stopped after so long: in an input, and in a program. */
const [INPUT_MS, PROGRAM_MS] = [200, 1000];
/** These tasks run a changed solution, in the place of a judged program. */
const EDITS_SOLUTION = ["propose", "choose", "strength"];
/** The start of the names of problems that began with nothing. */
export const ANY = `${OWN}program`;
/** Apart from the judge's, so that the board need not wait for a judging. */
const lane = new Lane();
export const recorder = new Recorder(lane);

/** It differs for different values, but for a chance of one in four billion. @param {unknown} value */
export const stampOf = (value) => stampOfText(JSON.stringify(value));

/** It tells whether two problems are the same. @param {Kept} kept */
export const stampOfProblem = ({ definition, tests }) => stampOf([definition, tests.stamp]);

/** Tabs tell each other which problem they have changed. */
export const otherTabs = new BroadcastChannel("stepjudge.problem");

/** @param {Error & { code?: string, args?: Message["args"] }} error @returns {Message} */
export const asMessage = ({ code = "", message, args = {} }) => ({ code, message, args });

/** A name that is safe for a file and for a key in storage. @param {string} title */
export function nameFrom(title) {
  const letters = title.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").normalize("NFC");
  const words = letters.match(/[\p{L}\p{N}]+/gu) ?? ["problem"];
  return OWN + [...words.join("-")].slice(0, 30).join("");
}

export class OwnProblem {
  #kept;
  #checking = new AbortController();
  /** How many are under way. */
  #checks = 0;
  #hooks;
  /** The changes that are not known to be stored. @type {import("./store.js").Changes} */
  #unsaved = {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** What is being done with it, if anything is. @readonly */
  step = signal(/** @type {Step | null} */ (null));
  /** The result of its check, once that is over. @readonly */
  checked = signal(/** @type {Pick<TaskResult, "faults" | "remarks" | "comparison"> | null} */ (null));
  /** The strength of its tests, in the version that was last measured. @readonly */
  strength = signal(/** @type {{ version: string, result?: TaskResult } | null} */ (null));
  /** Whether the browser has refused to keep it. @readonly */
  isUnsaved = signal(false);
  /** @readonly @type {Examples} */
  examples = new Examples(this);
  /** What was said of its files. @type {Message[]} */
  remarks = [];
  /** Whether it has just been brought, and its tab has not been seen. @readonly */
  isNew = signal(false);
  /** Whether it began with nothing, and so is to be filled in. */
  isFromNothing = false;
  /** The run that is on the board, as a file. */
  lastRun = "";

  #own = computed(() => {
    const { definition, tests } = this.kept;
    const { statement, settings, ...programs } = definition;
    const { title, board, ...terms } = settings;
    return { definition, tests, version: stampOf([programs, terms, tests.stamp]) };
  });

  /**
   * @param {string} name
   * @param {Kept} kept
   * @param {{ refresh(): Promise<unknown>, isTrusted(): boolean }} hooks
   *   `refresh` loads the input again, and `isTrusted` tells whether that came from the problem itself.
   */
  constructor(name, kept, hooks) {
    this.name = name;
    this.#kept = signal(kept);
    this.#hooks = hooks;
    plugins.set(name, { ...savedRuns, claims: undefined, prepare: (input, signal) => this.#play(input, signal) });
    this.#publish();
  }

  get kept() {
    return this.#kept.value;
  }

  get own() {
    return this.#own.value;
  }

  /** For the files that are saved. Unlike the name, it follows the title. */
  get fileStem() {
    return nameFrom(this.settings.title);
  }

  get definition() {
    return this.kept.definition;
  }

  get settings() {
    return this.definition.settings;
  }

  /** Whether it has changed since it came from files, or was saved as one. */
  get lacksCopy() {
    return this.kept.copy !== stampOfProblem(this.kept);
  }

  /** It is kept at once. @param {Partial<Kept>} changes */
  update(changes) {
    const kept = { ...this.kept, ...changes };
    this.#unsaved = { ...this.#unsaved, ...changesBetween(this.kept, kept) };
    this.#become(kept);
    this.save();
  }

  /** Takes what another tab has stored. */
  async catchUp() {
    const [before, stored] = [this.kept, await loadProblem(this.name)];
    if (!stored || before !== this.kept) return;
    const changes = changesBetween(before, changed(stored, this.#unsaved));
    if (Object.keys(changes).length) this.#become(changed(before, changes));
  }

  /** What depends on it follows when the changes have stopped. @param {Kept} kept */
  #become(kept) {
    const [{ version }, { board }] = [this.own, this.settings];
    this.#kept.value = kept;
    this.#publish();
    if (version !== this.own.version) {
      this.#checking.abort();
      this.checked.value = null;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#hooks.refresh().then(() => this.check()), PROGRAM_MS);
    } else if (board !== this.settings.board) this.#hooks.refresh();
  }

  /** @param {Partial<Definition>} changes */
  define(changes) {
    this.update({ definition: { ...this.definition, ...changes } });
  }

  /** @param {Partial<ProblemSettings>} changes */
  set(changes) {
    this.define({ settings: { ...this.settings, ...changes } });
  }

  async save() {
    const changes = this.#unsaved;
    const isKept = await saveProblem(this.name, this.kept, changes);
    if (isKept && changes === this.#unsaved) this.#unsaved = {};
    this.isUnsaved.value = !isKept;
    if (isKept) otherTabs.postMessage(this.name);
  }

  async check() {
    this.#checks++;
    await this.examples.settled();
    this.#checking.abort();
    this.#checking = new AbortController();
    const { signal } = this.#checking;
    this.checked.value = null;
    const { faults, remarks, comparison } = await this.run({ kind: "audit" }, signal);
    this.#checks--;
    if (!signal.aborted) this.checked.value = { faults, remarks, comparison };
  }

  /** Its faults, once its check is over. There are none if the signal ends the wait. @param {AbortSignal} [signal] @returns {Promise<Message[]>} */
  async faults(signal) {
    await this.examples.settled();
    if (!this.checked.value && !this.#checks) this.check();
    let unsubscribe = () => {};
    await new Promise((resolve) => {
      signal?.addEventListener("abort", resolve);
      unsubscribe = this.checked.subscribe((checked) => checked && resolve(checked));
    });
    unsubscribe();
    return this.checked.value?.faults ?? [];
  }

  async measureStrength() {
    const { version } = this.own;
    this.strength.value = { version };
    const result = await this.run({ kind: "strength" });
    if (this.strength.value?.version === version) this.strength.value = { version, result };
  }

  /** What goes wrong is among its faults. @param {Task} task @returns {Promise<TaskResult>} */
  async run(task, signal = new AbortController().signal, definition = this.definition) {
    const language = EDITS_SOLUTION.includes(task.kind) && definition.solution?.language;
    const languages = language && language !== "java" ? [language] : [];
    const request = { source: "", languages, options: { problem: this.name }, own: { ...this.own, definition }, task };
    try {
      return /** @type {TaskResult} */ (
        (await examine(request, signal, (step) => (this.step.value = step), lane)).result
      );
    } catch (error) {
      const faults = [asMessage(/** @type {Error} */ (error))];
      return { count: 0, faults, remarks: [], text: "", comparison: null, tests: null, archive: null };
    } finally {
      this.step.value = null;
    }
  }

  /** @param {string} input @param {AbortSignal} signal */
  async #play(input, signal) {
    if (!input.trim()) throw coded("own.empty", "The input is empty.");
    // Ending a program costs its compiling again, so a newer input only keeps this one from starting.
    await new Promise((resolve) => setTimeout(resolve, INPUT_MS));
    await lane.inTurn(async () => signal.throwIfAborted());
    const [{ own }, { board: settings }] = [this, this.settings];
    const { faults, remarks, text } = await this.run({ kind: "solve", input });
    if (faults.length) throw Object.assign(new Error(), faults[0]);
    signal.throwIfAborted();
    /** @type {import("../../views/own/run.js").Run} */
    const run = { stepjudgeRun: RUN_VERSION, output: text, board: null };
    let notice = this.#hooks.isTrusted() ? undefined : remarks[0];
    try {
      const recorded = settings && (await recorder.board(own, settings, input));
      run.board = recorded?.board ?? null;
      const steps = (run.board?.frames.length ?? 0) - 1;
      if (recorded?.isCut)
        notice = run.notice = {
          code: "own.cut",
          message: `The board shows only the first ${steps} steps.`,
          args: { steps },
        };
    } catch (error) {
      notice = asMessage(/** @type {Error} */ (error));
    }
    if (!signal.aborted) this.lastRun = JSON.stringify(run);
    return JSON.stringify({ ...run, notice });
  }

  #publish() {
    const { name, own, kept, fileStem } = this;
    const { settings, generator } = kept.definition;
    const isAnyProgram = name.startsWith(ANY) && !settings.title;
    const title = { code: isAnyProgram ? "any-program" : "", message: settings.title || name, args: {} };
    const samples = kept.sample && !kept.tests.samples.length ? [["own.sample", kept.sample]] : kept.tests.samples;
    const lesson = lessonWith(
      samples.map(([key, text]) => ({ key: key.replace(/^data\/secret\/(group\d+\/)?|^data\//, ""), text })),
    );
    const facts = { ...savedRuns.facts(), name, title };
    const faults = this.faults.bind(this);
    const test =
      kept.tests.groups.length > 0 || Boolean(generator) || Boolean(kept.examples?.some(({ answer }) => answer.trim()));
    const can = {
      watch: Boolean(settings.board),
      test,
      mark: test && !settings.isForPupils,
      edit: !settings.isForPupils,
    };
    const settled = () => this.examples.settled();
    const entry = {
      facts,
      lesson,
      can,
      fileStem,
      onCommandLine: `${fileStem}.zip`,
      own,
      isAnyProgram,
      settled,
      faults,
    };
    opened.value = { ...opened.value, [name]: entry };
  }
}
