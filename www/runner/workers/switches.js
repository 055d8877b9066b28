// The hook of a combined program, as `Switches` in src/run/request.rs describes it. src/run/switches.py is Python's.

import { Ended } from "./execute.js";

/** @param {import("#engine/stepjudge.js").Switches} switches @param {number} seconds */
export function switchesHook({ slots, edit, on, pass, fuel, isTimed, isTraced }, seconds) {
  const [counts, times, isOn] = [new Uint32Array(slots), new Float64Array(slots), new Uint8Array(slots)];
  for (const slot of on) isOn[slot] = 1;
  const trace = /** @type {number[]} */ ([]);
  let [steps, last, since] = [0, 0, performance.now()];
  // The worker must have time to tell what it has seen.
  const end = since + 900 * seconds;
  /** @param {number} slot */
  function time(slot) {
    const now = performance.now();
    times[last] += now - since;
    last = slot;
    since = now;
    if (now > end) throw new Ended("time-out");
  }
  return {
    /** @param {number} slot */
    hook(slot) {
      if (steps === fuel) throw new Ended("time-out");
      steps++;
      counts[slot]++;
      if (isTimed) time(slot);
      if (isTraced) trace.push(slot);
      return isOn[slot] && (!pass || pass === counts[slot]) ? edit : 0;
    },
    counted: () => ({ steps, counts: edit ? [] : [...counts], times: isTimed ? [...times] : [], trace }),
  };
}
