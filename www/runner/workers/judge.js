// The judge's worker. It holds an engine of its own, and one judging at a time.

import { proxy, transfer } from "comlink";
import { init } from "../../engine/boot.js";
import {
  asCsv,
  checkAddedTest,
  choosePrograms,
  crashCauses,
  doubtfulTest,
  emptyProblem,
  hostSettings,
  isSaved,
  Judging,
  prepareSuite,
  readClass,
  readHomework,
  readProblem,
  readTests,
  runTask,
  Tests,
  Tie,
} from "../../engine/judge.js";
import { reportPage, sheetsPage } from "./report-page.js";
import { serve } from "./serve.js";
import { filesIn, zipOf } from "./zip.js";

/** @import { StoredTests, Upload } from "../types.js" */

/** @type {Judging} */
let judging;

/** The tests that were last asked for, since reading them takes long. @type {{ stamp: string, tests: Tests } | undefined} */
let held;

function next() {
  const [question, input] = [judging.question(), judging.input()];
  return question && transfer({ question, input, role: judging.role(), report: judging.earlyReport() }, [input.buffer]);
}

/** @param {StoredTests} stored */
async function testsOf({ stamp, content }) {
  if (held?.stamp !== stamp) {
    const tests = new Tests(await content.text());
    held?.tests.free();
    held = { stamp, tests };
  }
  return held.tests;
}

/** The page never has to hold their text. @param {import("#engine/stepjudge.js").TestSet} set @returns {StoredTests} */
const storable = ({ json, ...outline }) => ({ ...outline, content: new Blob([json]) });

/** @param {import("#engine/stepjudge.js").Opened} opened */
const withStorable = (opened) => ({ ...opened, tests: opened.tests && storable(opened.tests) });

/** The engine reads a file only when it needs it. @param {Upload[]} uploads @returns {import("#engine/stepjudge.js").Uploads} */
const readable = (uploads) => ({
  paths: uploads.map(({ name, content }) => [name, content.size]),
  // @ts-expect-error Only a worker has this reader, and the types are those of a page.
  read: (place) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(uploads[place].content)),
});

/** Its files become one ZIP file. @param {import("#engine/stepjudge.js").TaskResult} result @returns {import("../examine.js").TaskResult} */
function zipped({ files, tests, ...rest }) {
  return { ...rest, tests: tests && storable(tests), archive: files.length ? zipOf(files) : null };
}

export const api = {
  start: init,
  hostSettings,
  prepareSuite,
  crashCauses,
  /** @param {object} options @param {string} input */
  tie: (options, input) => proxy(new Tie(options, input)),
  asCsv,
  checkAddedTest,
  reportPage,
  sheetsPage,
  choosePrograms,
  doubtfulTest,
  emptyProblem: () => withStorable(emptyProblem()),
  /** @param {StoredTests} tests */
  examplesOf: async (tests) => (await testsOf(tests)).examples(),
  /** @param {StoredTests} tests */
  outlineOf: async (tests) => (await testsOf(tests)).outline(),
  zipOf,
  filesIn,
  /** @param {import("#engine/stepjudge.js").Exercise[]} exercises @param {Upload[]} uploads @param {number} [namePart] */
  readClass: (exercises, uploads, namePart) => readClass(exercises, readable(uploads), namePart),
  /** @param {Upload[]} uploads */
  isSaved: (uploads) => isSaved(readable(uploads)),
  /** @param {Upload[]} uploads */
  readHomework(uploads, skipsUnread = false) {
    const read = readHomework(readable(uploads), skipsUnread);
    return (
      read && {
        ...read,
        exercises: read.exercises.map(({ problem, ...rest }) => ({
          ...rest,
          problem: problem && withStorable(problem),
        })),
      }
    );
  },
  /** @param {Upload[]} uploads */
  readProblem: (uploads, skipsUnread = false) => withStorable(readProblem(readable(uploads), skipsUnread)),
  /** @param {object | undefined} options @param {Upload[]} uploads */
  readTests: (options, uploads, skipsUnread = false) =>
    withStorable(readTests(options, readable(uploads), skipsUnread)),
  /** @param {object} options @param {import("#engine/stepjudge.js").Task} task @param {Upload[]} [tests] */
  runTask: (options, task, tests) => zipped(runTask(options, task, tests && readable(tests))),

  /** @param {object} options @param {import("#engine/stepjudge.js").Brief} brief @param {StoredTests} [tests] */
  async begin(options, brief, tests) {
    const begun = new Judging(options, brief, tests && (await testsOf(tests)).copy());
    judging?.free();
    judging = begun;
    return next();
  },

  /** @param {import("../types.js").Ran | import("../types.js").Compiled | import("#engine/stepjudge.js").Counted} reply @param {number} now */
  reply(reply, now) {
    judging.reply(reply, now);
    return next();
  },

  finish() {
    const { result, ...findings } = judging.finish();
    return { ...findings, result: result ? zipped(result) : undefined };
  },
};

serve(api);
