// Compiles a program, and runs it on whatever the judge asks.

import { buildCompiled, readyCompiler, warmCompiler } from "./compiled.js";
import { buildInterpreted, readyInterpreter } from "./interpreted.js";
import { shared } from "./sandbox.js";
import { downloadSize, loadToolchains, mayHaveCompilers } from "./toolchains.js";

/** @import { Findings, Message, Question } from "#engine/stepjudge.js" */
/** @import { Language, Toolchain, Program, Remark } from "./types.js" */
/** @typedef {typeof import("./workers/judge.js").api} Judge */
/**
 * @typedef {object} Request
 * @property {string} source
 * @property {Language[]} languages What it may be written in. The first in which it compiles is taken.
 * @property {Record<string, string | undefined>} options The problem, and the readings of open rules.
 * @property {string} [only] An input to run it on, instead of the tests.
 * @property {string} [lastFailure] An input to try first.
 */
/**
 * @typedef {{ name: "fetching", done: number, total: number }
 *   | { name: "compiling" }
 *   | { name: "running", question: Question }} Step
 */
/**
 * @typedef {{ errors: Remark[] }
 *   | Findings & { errors?: undefined, remarks: Remark[], slowness: number }} Outcome
 */

const judgeWorker = shared("judge.js", (/** @type {import("comlink").Remote<Judge>} */ api) => api.start());

/** The judge has one program before it at a time, and this is the end of the last one's turn. @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * For work that needs the judge, and no compiler.
 * @template T
 * @param {(api: import("comlink").Remote<Judge>) => Promise<T>} call
 */
export async function askJudge(call) {
  const toolchain = await loadToolchains(["judge"], { signal: new AbortController().signal, onProgress() {} });
  return (await judgeWorker(toolchain)).ask(call);
}

/** @param {Language} language */
const toolchainsFor = (language) => ["judge", language === "python" ? "python" : "clang"];

/**
 * Starts what a program will need, unless that must be downloaded. Gives the bytes that must.
 * @param {Language} language
 * @param {Request["options"]} options
 */
export async function getReady(language, options) {
  const size = await downloadSize(toolchainsFor(language));
  const start = async () => {
    const toolchain = await loadToolchains(toolchainsFor(language), { signal: AbortSignal.abort(), onProgress() {} });
    const [judge] = await Promise.all([judgeWorker(toolchain), language !== "python" && readyCompiler(toolchain)]);
    const blank = await judge.ask((api) => api.adapt("", "cpp"));
    if (language === "python") readyInterpreter(toolchain, blank.checker);
    // Only now, so that a run that is asked for meanwhile does not wait behind either.
    await Promise.all([
      language !== "python" && warmCompiler(toolchain, blank),
      judge.ask((api) => api.prepareSuite(options)),
    ]);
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
async function takeTurn({ source, languages, options, only, lastFailure }, signal, onStep) {
  /** @param {number} done @param {number} total */
  const onProgress = (done, total) => onStep({ name: "fetching", done, total });
  const toolchain = await loadToolchains(toolchainsFor(languages[0]), { signal, onProgress });
  onStep({ name: "compiling" });
  const judge = await judgeWorker(toolchain);
  /** @type {Remark[] | undefined} */
  let errors;
  for (const language of languages) {
    const adapted = await judge.ask((api) => api.adapt(source, language));
    signal.throwIfAborted();
    const [built] = await Promise.all([
      language === "python"
        ? buildInterpreted(adapted, toolchain, signal)
        : buildCompiled(adapted, language, toolchain, signal),
      only === undefined && judge.ask((api) => api.prepareSuite(options)),
    ]);
    if (!built.program) {
      errors = built.errors.length < (errors?.length ?? Infinity) ? built.errors : errors;
      continue;
    }
    const first = await judge.ask((api) => api.begin(options, { language, named: adapted.named, only, lastFailure }));
    await answer(judge, built.program, first, signal, onStep);
    const findings = await judge.ask((api) => api.finish());
    const notes = [...adapted.notes, ...(await judge.ask((api) => api.warningNotes(built.said))), ...findings.notes];
    return { ...findings, notes, remarks: built.notes, slowness: built.program.slowness };
  }
  return { errors: errors ?? [] };
}

/**
 * Serves the judge's requests, in seconds as a judge's computer would count them. A time-out counts in full on
 * the judge's clock, since the user waits for nothing.
 * @param {import("./sandbox.js").Sandboxed<Judge>} judge
 * @param {Program} program
 * @param {ReturnType<Judge["begin"]>} asked
 * @param {AbortSignal} signal
 * @param {(step: Step) => void} onStep
 */
async function answer(judge, program, asked, signal, onStep) {
  let now = 0;
  signal.addEventListener("abort", program.close);
  try {
    while (asked && !signal.aborted) {
      const { question, input } = asked;
      onStep({ name: "running", question });
      const start = performance.now();
      const ran = await program.run({ ...question, input, seconds: question.seconds * program.slowness });
      const seconds = ran.seconds / program.slowness;
      now += (performance.now() - start) / 1000 / (ran.exit === "time-out" ? 1 : program.slowness);
      asked = await judge.ask((api) => api.tell({ ...ran, seconds }, now));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    program.close();
  }
}
