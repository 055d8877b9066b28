// Compiles a program, and runs it on whatever the judge asks.

import { compiledHost, warmCompiler } from "./compiled.js";
import { interpretedHost, readyInterpreter } from "./interpreted.js";
import { mainLane } from "./lane.js";
import { streamsOf } from "./streams.js";
import { downloadSize, loadToolchains, mayHaveCompilers } from "./toolchains.js";

/** @import { Brief, Findings, Language, Progress, Question, Report, Role } from "#engine/stepjudge.js" */
/** @import { Interpreter } from "./interpreted.js" */
/** @import { Judge, Lane } from "./lane.js" */
/** @import { Host } from "./types.js" */
/** The runs of a problem's solution and generator, by what they were asked. Judgings that share them need not make them again. @typedef {Map<string, import("./types.js").Ran>} KnownRuns */
/** `options` has the problem, and the readings of open rules. @typedef {Brief & { options: { problem: string } & Record<string, string | undefined>, own?: import("./types.js").Own, interpreter?: Interpreter, knownRuns?: KnownRuns }} Request */
/**
 * @typedef {{ name: "fetching", done: number, total: number }
 *   | { name: "compiling" }
 *   | { name: "running", progress: Progress }
 *   | { name: "locating", report: Report, slowness: number }} Step
 */
/** @typedef {Omit<import("#engine/stepjudge.js").TaskResult, "files" | "tests"> & { archive: Blob | null, tests: import("./types.js").StoredTests | null }} TaskResult */
/** The host of a program that was compiled for stepping is left open. @typedef {Partial<Omit<Findings, "result">> & { result?: TaskResult, slowness: number, streams?: import("./stepping-types.js").Stream[], host?: Host }} Outcome */

/**
 * For work that needs the judge, and no compiler.
 * @template T
 * @param {(api: Judge) => Promise<T>} call
 */
export async function askJudge(call) {
  const toolchain = await loadToolchains(["judge"]);
  return (await mainLane.judge.get(toolchain)).ask(call);
}

/** @param {Language} [language] */
const toolchainsFor = (language) => ["judge", ...(language ? [language === "python" ? "python" : "clang"] : [])];

/**
 * Starts what a program will need, unless that must be downloaded. Gives the bytes that must.
 * @param {Language} language
 * @param {Request["options"]} [options] Of a built-in problem, whose tests are then made.
 */
export async function getReady(language, options) {
  const size = await downloadSize(toolchainsFor(language));
  const start = async () => {
    const toolchain = await loadToolchains(toolchainsFor(language), { signal: AbortSignal.abort() });
    const [judge] = await Promise.all([
      mainLane.judge.get(toolchain),
      language !== "python" && mainLane.compiler.get(toolchain),
    ]);
    const settings = await judge.ask((api) => api.hostSettings());
    if (language === "python") readyInterpreter(toolchain, settings);
    // Only now, so that a run that is asked for meanwhile does not wait behind either.
    await Promise.all([
      language !== "python" && warmCompiler(mainLane, toolchain, settings),
      options && judge.ask((api) => api.prepareSuite(options)),
    ]);
  };
  // What goes wrong now will go wrong again in a run, which tells of it.
  if (!size && mayHaveCompilers()) start().catch(() => {});
  return size;
}

/**
 * The signal ends the work with what is known so far. During a download, it throws.
 * @param {Request} request
 * @param {AbortSignal} signal
 * @param {(step: Step) => void} onStep
 * @returns {Promise<Outcome>}
 */
export const examine = (request, signal, onStep, lane = mainLane) =>
  lane.inTurn(() => takeTurn(request, signal, onStep, lane));

/**
 * Gets what a language needs, and measures this computer's speed in it before other work can slow it down.
 * @param {Language} language
 * @param {AbortSignal} signal
 * @param {(step: Step) => void} onStep
 */
export const measureSpeed = (language, signal, onStep) =>
  mainLane.inTurn(async () => {
    const { host } = await open({ languages: [language] }, signal, onStep, mainLane);
    await host?.slowness().finally(host.close);
  });

/** @param {Pick<Request, "languages" | "isForStepping" | "interpreter">} brief @param {AbortSignal} signal @param {(step: Step) => void} onStep @param {Lane} lane */
async function open({ languages: [language], isForStepping, interpreter }, signal, onStep, lane) {
  /** @param {number} done @param {number} total */
  const onProgress = (done, total) => onStep({ name: "fetching", done, total });
  const toolchain = await loadToolchains(toolchainsFor(language), { signal, onProgress });
  onStep({ name: "compiling" });
  const judge = await lane.judge.get(toolchain);
  const settings = await judge.ask((api) => api.hostSettings());
  if (!language) return { judge };
  const host = await (language === "python"
    ? interpretedHost(toolchain, settings, interpreter)
    : compiledHost(lane, toolchain, settings, isForStepping));
  return { judge, host };
}

/** @param {Request} request @param {AbortSignal} signal @param {(step: Step) => void} onStep @param {Lane} lane @returns {Promise<Outcome>} */
async function takeTurn({ options, own, interpreter, knownRuns, ...brief }, signal, onStep, lane) {
  const { judge, host } = await open({ ...brief, interpreter }, signal, onStep, lane);
  /** @type {Outcome["streams"]} */
  let streams;
  let asked = await judge.ask((api) => api.begin(options, { ...brief, definition: own?.definition }, own?.tests));
  // In seconds as a judge's computer would count them, so that a slow one is not cut short. A time-out counts in
  // full, since the user then waits for nothing.
  let [now, slowness, since] = [0, 1, 0];
  /** @param {number} share */
  function passTime(share) {
    const time = performance.now() / 1000;
    [now, since] = [now + share * (time - since), time];
  }
  let isLocating = false;
  const isTested = brief.only === undefined && !brief.isForStepping;
  /** What must be ended if the user stops now. @type {{ close(): void } | undefined} */
  let busy;
  const stop = () => busy?.close();
  signal.addEventListener("abort", stop);
  try {
    while (asked && !signal.aborted) {
      const { question, input, role, report } = asked;
      if (report) onStep({ name: "locating", report, slowness });
      // Python will propose new inputs. It takes seconds to start, and would have slowed the timed runs.
      if (report && !isLocating && own && !own.definition?.generator && !lane.helpers.hasPython) getReady("python");
      isLocating ||= Boolean(report);
      if (question.kind === "run" && !isLocating) onStep({ name: "running", progress: question.progress });
      if (role !== "judged" || !host) {
        busy = lane.helpers;
        const reply = await askHelper(asked, signal, isLocating ? () => {} : onStep, lane, knownRuns);
        passTime(0);
        asked = await judge.ask((api) => api.reply(reply, now));
        continue;
      }
      busy = host;
      if (question.kind === "compile") {
        const [reply] = await Promise.all([
          host.compile(question),
          isTested && !own && judge.ask((api) => api.prepareSuite(options)),
        ]);
        passTime(isLocating ? 1 / slowness : 0);
        asked = await judge.ask((api) => api.reply(reply, now));
        continue;
      }
      slowness = await host.slowness();
      // Starting the program is not counted.
      if (!now) passTime(0);
      const switches = question.kind === "switched" ? question.switches : undefined;
      const job = { input, supply: question.supply, seconds: question.seconds * slowness, isFollowed: !isTested };
      const { counted, ...ran } = await host.run({ ...job, switches });
      if (!isTested) streams ??= streamsOf(ran, input);
      passTime(ran.exit === "time-out" && !switches ? 1 : 1 / slowness);
      const execution = { ...ran, seconds: ran.seconds / slowness };
      const reply = switches ? { execution, steps: 0, counts: [], times: [], trace: [], ...counted } : execution;
      asked = await judge.ask((api) => api.reply(reply, now));
    }
  } catch (error) {
    host?.close();
    stop();
    if (!signal.aborted) throw error;
  } finally {
    signal.removeEventListener("abort", stop);
  }
  const findings = await judge.ask((api) => api.finish());
  if (!findings.supply) host?.close();
  return { ...findings, slowness, streams, host: findings.supply ? host : undefined };
}

/**
 * Serves a request about one of a problem's own programs.
 * @param {{ question: Question, input: Uint8Array, role: Role }} asked
 * @param {AbortSignal} signal
 * @param {(step: Step) => void} onStep
 * @param {Lane} lane
 * @param {KnownRuns} [knownRuns]
 */
async function askHelper({ question, input, role }, signal, onStep, lane, knownRuns) {
  if (question.kind === "compile") {
    const opened = () => open({ languages: [question.language] }, signal, onStep, lane);
    const compiled = lane.helpers.compile(role, question, async () => /** @type {Host} */ ((await opened()).host));
    // A search for lines goes on without proposed inputs, if Python cannot be fetched for them.
    return role === "proposal" ? compiled.catch(() => /** @type {const} */ ("given-up")) : compiled;
  }
  const host = lane.helpers.of(role, knownRuns);
  const slowness = await host.slowness();
  const ran = await host.run({ input, supply: question.supply, seconds: question.seconds * slowness });
  return { ...ran, seconds: ran.seconds / slowness };
}
