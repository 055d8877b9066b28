// Saves a report as a page that a teacher or a forum can read.

import { asSvg } from "../../../figure/files.js";
import { askJudge } from "../../../runner/examine.js";
import { DEFAULTS, FigureDraft } from "../../figure/draft.js";
import { catalogEntry } from "../../state/catalog.js";
import { download } from "../../widgets.js";
import { notesThatBear, told, whoseTests } from "./explanation.js";

/**
 * @param {import("#engine/stepjudge.js").Report} report
 * @param {string} source
 * @param {{ words: import("../../state/index.js").Words, stage: import("../../state/index.js").Stage, problem: string,
 *   failureView: import("./failure-view.js").FailureView }} deps
 */
export async function saveReport(report, source, { words, stage, problem, failureView }) {
  const { score, verdict, failure } = report;
  if (!failureView.isOn()) await failureView.show();
  const [{ lesson }, { run, hidden, playback }] = [stage, stage.player];
  const subject = failure &&
    run &&
    stage.scene &&
    !run.view.lack?.(stage.scene) && { run, words, hidden, figures: lesson.figures, selected: 0 };
  const figure = subject && new FigureDraft(subject, failureView.moment(), playback.limit, DEFAULTS).figure;
  /** @param {string} key @param {string} text */
  const block = (key, text) => ({ title: words.text(`program.${key}`), text });
  const { title } = catalogEntry(problem).facts;
  const parts = {
    language: words.language,
    title: `${words.message(title)}: ${report.partial ? "≥ " : ""}${score}/100. ${words.text(`program.grade.${verdict}`)}`,
    sentences: failure ? [failure.symptoms, failure.causes].map((messages) => told(messages, words)) : [],
    program: { title: words.text("program"), text: source },
    marks: failure?.where?.map(({ line, sentence }) => ({ line, text: words.message(sentence) })) ?? [],
    board: figure ? { title: words.text("where.board"), svg: await asSvg(figure, problem).text() } : undefined,
    blocks: failure
      ? [block("input", failure.input), block("printed", failure.got), block("expected", failure.expected)]
      : [],
    notes: [whoseTests(report.ownTests, words), ...notesThatBear(report).map((note) => words.message(note))],
    report,
  };
  download(`${problem}-report.html`, await askJudge((api) => api.reportPage(parts)));
}
