// What a run of the user's program has shown, in the page's words.

import { html, nothing } from "lit-html";
import { amountFetched } from "../../fetching.js";
import { troubleAlert } from "../../trouble.js";
import { aside, button, linkButton, note } from "../../widgets.js";
import { answers, block, explanation, notesThatBear, told, whoseTests } from "./explanation.js";
import { inPlainWords } from "./plain-words.js";
import { streamList } from "./streams.js";
import { isUnsure } from "./where.js";

/** @import { Attempt, CompilerMessage, Failure, GroupScore, Message, Report } from "#engine/stepjudge.js" */
/** @import { Words } from "../../../locales/words.js" */
/** @import { Outcome, Step } from "../../../runner/examine.js" */
/** @import { FailureView } from "./failure-view.js" */
/** @import { Run } from "./runs.js" */

/** Later errors mostly follow from the first. */
const MOST_ERRORS = 4;

/** @param {CompilerMessage} error @param {Words} words */
export const plain = ({ text }, words) => inPlainWords(text, words) ?? text;

/** The lines of the source to mark. @param {Outcome | undefined} outcome @param {Words} words */
export function faultyLines(outcome, words) {
  const { cause, errors } = outcome?.refusal ?? {};
  if (cause) return cause.args.line ? [{ line: Number(cause.args.line), message: words.message(cause) }] : [];
  if (errors) return errors.flatMap((error) => (error.line ? { line: error.line, message: plain(error, words) } : []));
  const where = outcome?.report?.failure?.where;
  if (where)
    return where.map((place) => ({
      line: place.line,
      message: words.message(place.sentence),
      isUnsure: isUnsure(place),
    }));
  const fault = (outcome?.report?.failure ?? outcome?.attempt)?.fault;
  return fault?.line ? [{ line: fault.line, message: words.message(fault.sentence) }] : [];
}

/** The group of the examples, if there are no other tests. @param {Report} report @param {Run["request"]} request */
const examplesOnly = ({ groups }, { own }) =>
  groups.length === 1 && groups[0].name.code === "own.group.samples" && !own?.definition?.generator
    ? groups[0]
    : undefined;

/**
 * What a screen reader announces. It has `N/100` only once the tests are over, and beside that whatever would
 * lose the points on the real judge.
 * @param {Run} run
 * @param {boolean} isEdited Whether the program is no longer the one that was run.
 * @param {Words} words
 */
export function verdict({ step, outcome, wasStopped, request }, isEdited, words) {
  const busy = (/** @type {string} */ key) => html`<p class="verdict busy">${words.text(key)}</p>`;
  if (step)
    return busy(
      `program.step.${step.name === "running" && request.only === undefined ? step.progress.stage.name : step.name}`,
    );
  if (wasStopped) return busy("program.stopped");
  if (!outcome) return nothing;
  if (isEdited) return busy("program.edited");
  const { report, attempt, error } = outcome;
  if (error)
    return html`<p class="verdict unsure">${words.text("program.not-judged")}</p><p>${words.message(error)}</p>`;
  const [grade, warnings] = [report?.verdict ?? attempt?.grade ?? "compile-error", report?.warnings ?? []];
  const isTried = request.only !== undefined;
  const examples = report && examplesOnly(report, request);
  if (examples && !report.partial)
    return html`<p class="verdict ${grade === "accepted" ? "good" : "bad"}"><span>${words.text("program.examples-pass", { passed: examples.passed, count: examples.tests })}
      <small>${words.text(grade === "accepted" ? "program.only-examples" : `program.grade.${grade}`)}</small></span></p>
      ${warnings.map((warning) => html`<p class="fault warning">${words.message(warning)}</p>`)}`;
  if (attempt?.expected === null && grade === "accepted")
    return html`<p class="verdict">${words.text("program.ran")}</p>`;
  if (report?.failsBeyondPoints)
    return html`<p class="verdict bad"><span>${words.text("program.wrong-beyond")}
      <small>${words.text("program.wrong-beyond.score", { score: report.score })}</small></span></p>
      ${warnings.map((warning) => html`<p class="fault warning">${words.message(warning)}</p>`)}`;
  const title =
    grade !== "accepted" ? `grade.${grade}` : isTried ? "right-here" : warnings.length ? "at-risk" : "grade.accepted";
  return html`<p class="verdict ${grade !== "accepted" ? "bad" : warnings.length ? "unsure" : "good"}">
      ${isTried ? nothing : html`<strong>${report?.partial ? "≥ " : ""}${report?.score ?? 0}/100</strong>`}
      <span>${words.text(`program.${title}`)}
        ${isTried ? nothing : html`<small>${report?.partial ? words.text("program.partial") : whoseTests(Boolean(request.own), words)}</small>`}</span></p>
    ${warnings.map((warning) => html`<p class="fault warning">${words.message(warning)}</p>`)}`;
}

/**
 * @param {Run} run
 * @param {{ words: Words, problem: string, source: import("./source.js").Source, failureView: FailureView,
 *   isEdited: boolean, showsOutput: boolean, retry(): void, where(report: Report, failure: Failure): unknown, save(report: Report): void }} context
 *   `showsOutput` is false where the page has the output in a place of its own.
 */
export function results(run, { words, problem, source, failureView, isEdited, showsOutput, retry, where, save }) {
  const { step, outcome, trouble, isMended } = run;
  if (trouble) {
    const isKnown = ["no-compilers", "download-failed", "outdated"].includes(trouble.code ?? "");
    return troubleAlert(
      trouble,
      words,
      retry,
      isKnown ? undefined : words.text("program.trouble", { cause: trouble.message }),
    );
  }
  const mended =
    typeof isMended === "boolean" ? aside(words.text(isMended ? "program.mended" : "program.unmended")) : nothing;
  if (step) return html`${underWay(step, run, words)}${mended}`;
  if (!outcome) return nothing;
  // What was wrong stays in sight while it is being corrected.
  if (isEdited && !outcome.refusal && !outcome.report?.failure && !outcome.attempt?.symptoms.length) return nothing;
  const edited = isEdited ? aside(words.text("program.before")) : nothing;
  /** @param {number | null} line */
  const goTo = (line) => line && linkButton(words.text("program.line", { line }), () => source.editor.reveal(line, 1));
  const { report, attempt, refusal } = outcome;
  if (refusal?.cause) {
    const { cause, cleaned } = refusal;
    const clean =
      cleaned && !isEdited
        ? button(words.text("program.clean"), () => source.replace(cleaned, source.chosen))
        : nothing;
    return html`${edited}<div class="fault error"><p>${words.message(cause)}</p>${clean}</div>`;
  }
  if (refusal) return html`${edited}${compilerErrors(refusal.errors, run.request.languages, goTo, words)}`;

  const isWarning = (/** @type {Message} */ { code }) =>
    !run.wasStopped && report?.warnings.some((warning) => warning.code === code);
  const notes = (report ? notesThatBear(report) : (attempt?.notes ?? [])).filter((message) => !isWarning(message));
  return html`${edited}
    ${report?.failure ? explanation(report.failure, where(report, report.failure), { failureView, words, problem }) : nothing}
    ${attempt ? printed(attempt, { showsOutput, hasStreams: Boolean(outcome.streams) }, words) : nothing}
    ${attempt?.fault?.line ? html`<p>${goTo(attempt.fault.line)}</p>` : nothing}
    ${streamList(outcome.streams?.filter(({ name }) => showsOutput || !["stdin", "stdout"].includes(name)) ?? [], words)}
    ${caveats(outcome, words).map(note)}
    ${report?.failure || isMended === false ? mended : nothing}
    ${report && !run.wasStopped && !isEdited && !examplesOnly(report, run.request) ? groups(report.groups, [], words) : nothing}
    ${notes.map((message) => note(words.message(message)))}
    ${report && !run.wasStopped ? aside(linkButton(words.text("program.save"), () => save(report))) : nothing}`;
}

/**
 * @param {CompilerMessage[]} errors
 * @param {string[]} languages
 * @param {(line: number | null) => unknown} place What stands for an error's line.
 * @param {Words} words
 */
export function compilerErrors(errors, [language], place, words) {
  /** @param {CompilerMessage} error */
  const item = (error) =>
    html`<div class="fault error">${place(error.line)} ${inPlainWords(error.text, words) ?? words.text("compile.own-words")}
      <p class="said" lang="en">${error.text}</p></div>`;
  return [
    errors.slice(0, MOST_ERRORS).map(item),
    language === "python" ? nothing : aside(words.text("program.other-compiler")),
  ];
}

/** @param {Step} step @param {Run} run @param {Words} words */
function underWay(step, { request }, words) {
  if (step.name === "fetching") {
    return html`<progress aria-label=${words.text("program.step.fetching")} max=${step.total} value=${step.done}></progress>
      ${aside(amountFetched(step, words))}`;
  }
  const progress = step.name === "running" && request.only === undefined ? step.progress : null;
  const share = progress?.stage.name === "testing" ? progress.stage.number / progress.stage.total : nothing;
  return html`<progress aria-label=${words.text("program.step.running")} value=${share}></progress>
    ${progress ? groups(progress.groups, progress.waiting, words) : nothing}`;
}

/** @param {GroupScore[]} finished @param {Message[]} waiting @param {Words} words */
function groups(finished, waiting, words) {
  /** @param {GroupScore} group */
  const row = ({ name, passed, tests, notRun, score, points }) =>
    html`<tr class=${passed === tests ? "good" : points && passed + notRun < tests ? "bad" : ""}><th scope="row">${words.message(name)}</th>
      <td>${notRun === tests ? nothing : words.text("program.share", { part: passed, whole: tests - notRun })}${notRun ? html` <small>${words.text("program.not-run", { count: notRun })}</small>` : nothing}</td>
      <td>${points ? words.text("program.share", { part: score, whole: points }) : "–"}</td></tr>`;
  return html`<table class="groups">
    <thead><tr>${["group", "passed", "points"].map((key) => html`<th scope="col">${words.text(`program.${key}`)}</th>`)}</tr></thead>
    <tbody>${finished.map(row)}${waiting.map((name) => html`<tr class="waiting"><th scope="row">${words.message(name)}</th><td></td><td></td></tr>`)}</tbody>
  </table>`;
}

/** @param {Attempt} attempt @param {{ showsOutput: boolean, hasStreams: boolean }} context The streams hold its error messages. @param {Words} words */
function printed(attempt, { showsOutput, hasStreams }, words) {
  const { grade, symptoms, fault, errors } = attempt;
  const said = [...(grade === "accepted" ? [] : symptoms), ...(fault ? [fault.sentence] : [])];
  return html`${showsOutput || (grade !== "accepted" && attempt.expected !== null) ? answers(attempt, words) : nothing}
    ${errors && !hasStreams ? block(words.text("program.errors"), errors, words) : nothing}
    <p class="why">${told(said, words)}</p>`;
}

/** Where this runner differs from a judge, and that may be what the failure shows. @param {Outcome} outcome @param {Words} words */
function caveats({ report, attempt, slowness }, words) {
  const said = JSON.stringify([(report?.failure ?? attempt)?.symptoms, (report?.failure ?? attempt)?.fault]);
  return [
    said.includes("judge.time-out") && words.text("program.scaled", { times: Math.round(10 * slowness) / 10 }),
    said.includes("ModuleNotFoundError") && words.text("program.no-module"),
  ].filter(Boolean);
}
