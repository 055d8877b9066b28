// The judge's worker. It holds an engine of its own, and one judging at a time.

import { transfer } from "comlink";
import { init } from "../../engine/boot.js";
import { adapt, auditTests, Judging, makePack, marksAsCsv, prepareSuite, warningNotes } from "../../engine/judge.js";
import { listArchive, unpackArchive, zipped } from "./archive.js";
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
  warningNotes,
  marksAsCsv,
  listArchive,
  unpackArchive,

  /** @param {object} options @param {import("#engine/stepjudge.js").PackOrder} order */
  pack(options, order) {
    const { files, ...report } = makePack(options, order);
    return { ...report, archive: files.length ? zipped(files) : null };
  },

  /** @param {object} options @param {{ name: string, content: Blob }[]} files */
  async audit(options, files) {
    const contents = await Promise.all(files.map(async ({ content }) => new Uint8Array(await content.arrayBuffer())));
    return auditTests(
      options,
      files.map(({ name }) => name),
      contents,
    );
  },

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
