// The judge's worker. It holds an engine of its own, and one judging at a time.

import { proxy, transfer } from "comlink";
import { init } from "../../engine/boot.js";
import {
  auditTests,
  hostSettings,
  Judging,
  makePack,
  marksAsCsv,
  prepareSuite,
  sumUp,
  Tie,
} from "../../engine/judge.js";
import { listArchive, unpackArchive, zipped } from "./archive.js";
import { reportPage } from "./report-page.js";
import { serve } from "./serve.js";

/** @type {Judging} */
let judging;

function next() {
  const [question, input] = [judging.question(), judging.input()];
  return question && transfer({ question, input, report: judging.earlyReport() }, [input.buffer]);
}

export const api = {
  start: init,
  hostSettings,
  prepareSuite,
  sumUp,
  /** @param {object} options @param {string} input */
  tie: (options, input) => proxy(new Tie(options, input)),
  marksAsCsv,
  reportPage,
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

  /** @param {import("../types.js").Ran | import("../types.js").Compiled | import("#engine/stepjudge.js").Counted} reply @param {number} now */
  reply(reply, now) {
    judging.reply(reply, now);
    return next();
  },

  finish: () => judging.finish(),
};

serve(api);
