// Compiles a program, and runs it on whatever the judge asks.

import { buildCompiled, readyCompiler, warmCompiler } from "./compiled.js";
import { buildInterpreted, readyInterpreter } from "./interpreted.js";
import { downloadSize, loadPacks, mayHaveCompilers } from "./packs.js";
import { shared } from "./sandbox.js";

/** @import { Findings, Message, Question } from "#engine/stepjudge.js" */
/** @import { Language, Pack, Program, Remark } from "./types.js" */
/** @typedef {typeof import("./workers/judge.js").api} Judge */
/**
 * @typedef {object} Request
 * @property {string} source
 * @property {Language[]} languages What it may be written in. The first in which it compiles is taken.
 * @property {Record<string, string | undefined>} options The problem, and the readings of open rules.
 * @property {string} [only] An input to run it on, instead of the tests.
 * @property {string} [suspect] An input to try first.
 */
/**
 * @typedef {{ name: "fetching", done: number, total: number }
 *   | { name: "compiling" }
 *   | { name: "running", question: Question }} Step
 */
/**
 * @typedef {{ errors: Remark[] }
 *   | Findings & { errors?: undefined, remarks: Remark[], slowness: number, standardError: string }} Outcome
 */

/** What a run costs the command line besides the program's own time, in seconds. */
const RUN_COST = 0.001;

const judgeWorker = shared("judge.js", (/** @type {import("comlink").Remote<Judge>} */ api) => api.start());

/** The judge has one program before it at a time, and this is the end of the last one's turn. @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * For work that needs the judge, and no compiler.
 * @template T
 * @param {(api: import("comlink").Remote<Judge>) => Promise<T>} call
 */
export async function askJudge(call) {
  const pack = await loadPacks(["judge"], { signal: new AbortController().signal, onProgress() {} });
  return (await judgeWorker(pack)).ask(call);
}

/** @param {Language} language */
const packsFor = (language) => ["judge", language === "python" ? "python" : "clang"];

/**
 * Starts what a program will need, unless that must be downloaded. Gives the bytes that must.
 * @param {Language} language
 * @param {Request["options"]} options
 */
export async function getReady(language, options) {
  const size = await downloadSize(packsFor(language));
  const start = async () => {
    const pack = await loadPacks(packsFor(language), { signal: AbortSignal.abort(), onProgress() {} });
    const [judge] = await Promise.all([judgeWorker(pack), language !== "python" && readyCompiler(pack)]);
    if (language === "python") readyInterpreter(pack, (await judge.ask((api) => api.adapt("", language))).checker);
    // Only now, so that a run that is asked for meanwhile does not wait behind either.
    await Promise.all([language !== "python" && warmCompiler(pack), judge.ask((api) => api.prepareSuite(options))]);
  };
  // What goes wrong now will go wrong again in a run, which tells of it.
  if (!size && mayHaveCompilers()) start().catch(() => {});
  return size;
}

/**
 * Once the program runs, the signal ends the work with what is known so far. Before that, it throws.
 * @param {Request} request
 * @param {AbortSignal} signal
 * @param {(step: Step) => void} onStep
 * @returns {Promise<Outcome>}
 */
export function examine(request, signal, onStep) {
  const outcome = lastTurn.then(() => takeTurn(request, signal, onStep));
  lastTurn = outcome.catch(() => {});
  return outcome;
}

/** @type {typeof examine} */
async function takeTurn({ source, languages, options, only, suspect }, signal, onStep) {
  /** @param {number} done @param {number} total */
  const onProgress = (done, total) => onStep({ name: "fetching", done, total });
  const pack = await loadPacks(packsFor(languages[0]), { signal, onProgress });
  onStep({ name: "compiling" });
  const judge = await judgeWorker(pack);
  /** @type {Remark[] | undefined} */
  let errors;
  for (const language of languages) {
    const adapted = await judge.ask((api) => api.adapt(source, language));
    signal.throwIfAborted();
    const [built] = await Promise.all([
      language === "python" ? buildInterpreted(adapted, pack, signal) : buildCompiled(adapted, language, pack, signal),
      only === undefined && judge.ask((api) => api.prepareSuite(options)),
    ]);
    if (!built.program) {
      errors = built.errors.length < (errors?.length ?? Infinity) ? built.errors : errors;
      continue;
    }
    const first = await judge.ask((api) => api.begin(options, { language, named: adapted.named, only, suspect }));
    const standardError = await answer(judge, built.program, first, signal, onStep);
    const findings = await judge.ask((api) => api.finish());
    const notes = [...adapted.notes, ...findings.notes];
    return { ...findings, notes, remarks: built.notes, slowness: built.program.slowness, standardError };
  }
  return { errors: errors ?? [] };
}

/**
 * Answers the judge's questions, in seconds as a judge's computer would count them. So its own limits and
 * budgets hold here too, and it comes to what it does in the terminal. Gives the last run's standard error.
 * @param {import("./sandbox.js").Sandboxed<Judge>} judge
 * @param {Program} program
 * @param {ReturnType<Judge["begin"]>} asked
 * @param {AbortSignal} signal
 * @param {(step: Step) => void} onStep
 */
async function answer(judge, program, asked, signal, onStep) {
  let [now, standardError] = [0, ""];
  signal.addEventListener("abort", program.close);
  try {
    while (asked && !signal.aborted) {
      const { question, input } = asked;
      onStep({ name: "running", question });
      const start = performance.now();
      const ran = await program.run({ ...question, input, seconds: question.seconds * program.slowness });
      const seconds = ran.seconds / program.slowness;
      // A run that needs a new worker takes far longer than it says.
      const waited = (performance.now() - start) / 1000 / program.slowness;
      now += Math.max(seconds + RUN_COST, waited - 1);
      standardError = ran.errors;
      asked = await judge.ask((api) => api.tell({ ...ran, seconds }, now));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    program.close();
  }
  return standardError;
}
