// Runs a compiled program with hooks in it, and looks at its variables on the way.

import { init } from "../../engine/boot.js";
import { Inspector } from "../../engine/judge.js";
import { Ended, execute } from "./execute.js";
import { serve } from "./serve.js";

/** @import { Job, Settings, Traffic, Watch, Watched } from "../types.js" */
/** A call in progress. `first` is the earliest site of the step under way. @typedef {{ site: number, first: number, base: number, registers: number[] }} Call */
/** `result` has the halves of what the last of the calls returns. @typedef {(step: number, memory: Uint8Array, calls: Call[], result: number[]) => void} OnReturn */

/** As src/judge/inspect has them: the hook's events that are not sites, and the byte in a local that has no value. */
const [ENTER, LEAVE, RESULT_LOW, REGISTER, UNSET] = [-1, -2, -3, -5, 0xa5];
/** Of a deep recursion, only so many of the innermost calls have their variables read. */
const MOST_CALLS = 12;

/** @type {{ module: WebAssembly.Module, settings: Settings, inspector: Inspector, lineAt: Uint32Array }} */
let program;
/** By the first site of their function. @type {Uint32Array[]} */
const locals = [];

/**
 * A step starts on another line, or where a loop comes back within a line.
 * @param {Job} job
 * @param {(step: number, memory: Uint8Array, calls: Call[], soFar: () => Traffic) => void} onStep
 * @param {OnReturn} [onReturn] Gets the step that comes next.
 */
function stepThrough(job, onStep, onReturn) {
  const { module, settings, inspector, lineAt } = program;
  const until = job.watch?.until ?? 0;
  const [lines, depths] = [new Uint32Array(until + 1), new Uint32Array(until + 1)];
  /** @type {Call[]} */
  const calls = [];
  const result = [0, 0];
  let [count, bytes] = [0, new Uint8Array()];
  /** @type {import("./execute.js").Hook} */
  const hook = (memory, seen, soFar) => (site, base) => {
    // A failed check is the last step.
    if (seen.fault) throw new Ended({ status: 0 });
    if (site === ENTER) return void calls.push({ site: -1, first: -1, base, registers: [] });
    const call = calls[calls.length - 1];
    // A view is empty once the memory has grown.
    if (!bytes.length) bytes = new Uint8Array(memory());
    if (site === LEAVE) {
      if (call.site >= 0) onReturn?.(count, bytes, calls, result);
      return void calls.pop();
    }
    if (site <= RESULT_LOW) {
      if (site <= REGISTER) call.registers[REGISTER - site] = base >>> 0;
      else result[RESULT_LOW - site] = base >>> 0;
      return;
    }
    if (call.site < 0) {
      locals[site] ??= inspector.locals(site);
      for (let at = 0; at < locals[site].length; at += 2)
        bytes.fill(UNSET, base + locals[site][at], base + locals[site][at + 1]);
    }
    const isNew = lineAt[site] !== lineAt[call.site] || (site >= call.first && site <= call.site);
    call.first = isNew ? site : Math.min(call.first, site);
    call.site = site;
    call.base = base;
    if (!isNew) return;
    lines[count] = lineAt[site];
    depths[count] = calls.length;
    onStep(count, bytes, calls, soFar);
    if (count++ === until) throw new Ended("time-out");
  };
  const ran = execute(module, settings, job, { hook });
  return { ran, lines: lines.slice(0, count), depths: depths.slice(0, count) };
}

/** A function that the library calls back may be entered before its caller's first line. @param {Call[]} calls */
const begun = (calls) => calls.filter(({ site }) => site >= 0);

/** The bytes of the part are found at the last step, and then watched from the start. @param {Job} job @param {NonNullable<Watch["part"]>} part */
function lastChange(job, { name, depth, path }) {
  /** @type {Uint32Array} */
  let ranges = new Uint32Array();
  stepThrough(job, (step, memory, calls) => {
    if (step !== job.watch?.until) return;
    const owners = begun(calls).slice(0, depth || undefined);
    ranges = program.inspector.bytesOf(memory, owners, name, path, { indexed: job.watch.indexed ?? [] });
  });
  /** The ranges are pairs of a start and an end. @type {number[]} */
  const addresses = [];
  for (let at = 0; at < ranges.length; at += 2)
    for (let address = ranges[at]; address < ranges[at + 1]; address++) addresses.push(address);
  const known = new Uint8Array(addresses.length);
  /** @type {number | null} */
  let change = null;
  stepThrough(job, (step, memory) => {
    let isChanged = false;
    for (let place = 0; place < known.length; place++) {
      const byte = memory[addresses[place]] ?? 0;
      isChanged ||= byte !== known[place];
      known[place] = byte;
    }
    // What was there before its function started belonged to another variable.
    if (isChanged && step) change = known.every((byte) => byte === UNSET) ? null : step - 1;
  });
  return change;
}

export const api = {
  /** @param {Uint8Array} binary @param {Settings} settings */
  async load(binary, settings) {
    await init();
    const inspector = new Inspector(binary);
    const module = await WebAssembly.compile(/** @type {BufferSource} */ (inspector.hooked()));
    program = { module, settings, inspector, lineAt: inspector.lines() };
  },

  /** @param {Job} job */
  async run(job) {
    const [{ inspector, lineAt }, { at = [], only, indexed = [], part } = {}] = [program, job.watch];
    /** @type {Watched["states"]} */
    const states = [];
    /** @type {Watched["states"][number]["returns"]} */
    let returns = [];
    /** One of the calls, counted from 0. @param {Uint8Array} memory @param {Call[]} calls @param {number} place */
    const describe = (memory, calls, place) => {
      const [{ site }, isRead] = [calls[place], !only && place >= calls.length - MOST_CALLS];
      const variables = isRead
        ? inspector.variables(memory, calls.slice(0, place + 1), { areLocals: true, indexed })
        : [];
      return { name: inspector.functionName(site), line: lineAt[site], variables };
    };
    /** @type {OnReturn} */
    const onReturn = (step, memory, all, [low, high]) => {
      if (step !== at[states.length] || only) return;
      const calls = begun(all);
      const value = inspector.result(calls[calls.length - 1].site, low, high) ?? null;
      returns = [...returns.slice(1 - MOST_CALLS), { ...describe(memory, calls, calls.length - 1), value }];
    };
    /** @type {Parameters<typeof stepThrough>[1]} */
    const onStep = (step, memory, all, soFar) => {
      while (step === at[states.length]) {
        const calls = begun(all);
        states.push({
          calls: calls.map((_, place) => describe(memory, calls, place)),
          returns,
          variables: inspector.variables(memory, calls, { only, indexed }),
          soFar: only ? null : soFar(),
        });
        returns = [];
      }
    };
    const { ran, lines, depths } = stepThrough(job, onStep, onReturn);
    // A failed check is at the last step. A trap is told by the exit.
    const fault = ran.fault && ran.fault.what !== "trap" ? { what: ran.fault.what, line: lines.at(-1) } : undefined;
    const trace = at.length || part ? { lines: [], depths: [] } : { lines, depths };
    return { ...ran, fault, watched: { ...trace, states, returns, change: part ? lastChange(job, part) : null } };
  },
};

serve(api);
