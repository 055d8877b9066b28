// The judge's worker. It holds an engine of its own, and one judging at a time.

import { transfer } from "comlink";
import { init } from "../../engine/boot.js";
import { adapt, Judging, prepareSuite } from "../../engine/judge.js";
import { serve } from "./serve.js";

/** @type {Judging} */
let judging;

function next() {
  const [question, input] = [judging.question(), judging.input()];
  return question && transfer({ question, input }, [input.buffer]);
}

export const api = {
  start: init,
  adapt,
  prepareSuite,

  /** @param {object} options @param {import("#engine/stepjudge.js").Brief} brief */
  begin(options, brief) {
    const begun = new Judging(options, brief);
    judging?.free();
    judging = begun;
    return next();
  },

  /** @param {import("../types.js").Ran} ran @param {number} now */
  tell(ran, now) {
    judging.tell(ran, now);
    return next();
  },

  finish: () => judging.finish(),
};

serve(api);
