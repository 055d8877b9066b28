// My program: the editor, the buttons that run it, and its failure on the board.

import { computed, signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { follow } from "../../../follow.js";
import { getReady } from "../../../runner/examine.js";
import { mayHaveCompilers } from "../../../runner/toolchains.js";
import { PROGRAMS } from "../../../views/programs.js";
import { megabytes } from "../../fetching.js";
import { recentMenu } from "../../recent-menu.js";
import { sourceFileName } from "../../source-code.js";
import { catalogEntry } from "../../state/catalog.js";
import { aside, button, downloadLink, linkButton, menu, note, unsavedWarning } from "../../widgets.js";
import { createDivider } from "./divider.js";
import { createFailureView } from "./failure-view.js";
import { faultyLines, results, verdict } from "./results.js";
import { Runs } from "./runs.js";
import { saveReport } from "./save-report.js";
import { LANGUAGE_NAMES, Source } from "./source.js";
import { createStepper } from "./stepper/index.js";
import { showLine } from "./stepper/line-marks.js";
import { streamText } from "./streams.js";
import { fittingHint, whereToLook } from "./where.js";

/** @import { Failure, Language, NamedLine, Report } from "#engine/stepjudge.js" */
/** @import { Flag, Stage, Tabs, Words, Workspace } from "../../state/index.js" */

/** In characters. */
const LONGEST_OUTPUT = 50_000;

/**
 * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, tabs: Tabs,
 *   fileButton(): unknown, otherTools(isBusy: boolean): unknown, project?: () => void, hasSheet?: () => boolean }} deps
 *   `hasSheet` tells whether the input and the output stand beside it, in the place of a board.
 */
export function createProgramTool({
  words,
  isHomework,
  stage,
  workspace,
  tabs,
  fileButton,
  otherTools,
  project,
  hasSheet = () => false,
}) {
  const runs = new Runs();
  /** What a link has brought. Stepping through that starts at its step. @type {{ source: string, input: string, step: number } | undefined} */
  let linked;
  // A run says nothing of another input, or of a problem that has changed since.
  const lastRun = computed(() => {
    const run = runs.of(workspace.problem);
    const [{ only, options } = {}, now] = [run?.request, requestOptions(workspace.draft.input)];
    const fits =
      only === undefined || (only === workspace.draft.input && JSON.stringify(options) === JSON.stringify(now));
    const isCurrent = run?.request.own?.version === workspace.entry.own?.version;
    return (fits && isCurrent) || run?.step ? run : undefined;
  });
  /** The bytes that running would download, by language. */
  const downloads = signal(/** @type {Partial<Record<Language, number>>} */ ({}));
  const source = new Source({ words, workspace });
  const failureView = createFailureView({ stage, workspace, getFailure });
  const stepper = createStepper({ words, stage, workspace, tabs, source, project });
  const divider = createDivider(words, source.editor.element);
  const shownRun = computed(() => stepper.opening() ?? lastRun.value);
  const shownOutcome = computed(() => shownRun.value?.outcome);
  const isBusy = computed(() => runs.isBusy || Boolean(stepper.opening()?.step));
  // What has been found out about a program holds for that text alone. A compiler's errors stay while they are corrected.
  const isOutdated = computed(() => Boolean(getFailure()) && shownRun.value === lastRun.value && isEdited());
  follow(() => {
    if (isOutdated.value) untracked(() => runs.stop());
  });
  follow(() => {
    const marks = isOutdated.value ? [] : faultyLines(shownOutcome.value, words);
    untracked(() => source.editor.markLines(isEdited() ? [] : marks));
  });
  const firstLine = computed(() => getFailure()?.where?.[0]);
  follow(() => {
    const line = firstLine.value?.line;
    untracked(() => line && !isEdited() && !stepper.isOpen() && source.editor.apply(showLine(line)));
  });
  const language = computed(() => source.languages[0]);
  const problem = computed(() => workspace.problem);
  follow(() => {
    if (tabs.showsProgram && !isBusy.value) prepare(language.value, problem.value);
  });

  function getFailure() {
    return lastRun.value?.outcome?.report?.failure;
  }

  /** Whether the program has changed since it was run. */
  function isEdited() {
    const request = shownRun.value?.request;
    return request?.source !== source.text || request.languages[0] !== runnable()[0];
  }

  function render() {
    const [{ problem }, run] = [workspace, shownRun.value];
    const file = sourceFileName(problem, source.languages[0]);
    const retry = () => (stepper.opening() ? stepThrough() : start(run?.request.only));
    // What is found would give away the answer that is being predicted.
    const isHidden = stage.player.hidden.output && run?.request.only !== undefined;
    const findings = () => html`${obstacle()}
      ${isHidden ? aside(words.text("output.hidden")) : run && results(run, { words, problem, source, failureView, isEdited: isEdited(), showsOutput: !hasSheet(), retry, where, save })}`;
    return html`<div class="program ${stepper.isOpen() ? "stepping" : ""}">
      ${source.editor.element}
      ${divider()}
      <div class="run">
        ${buttons()}
        ${source.isUnsaved ? unsavedWarning(words.text("program.unsaved"), downloadLink(words, file, source.text)) : nothing}
      </div>
      <div class="results" tabindex="0" role="group" aria-label=${words.text("program.results")}>
        <div role="status" aria-label=${words.text("program.verdict")} aria-busy=${isBusy.value || Boolean(run?.isLocating)}>${run && !isHidden ? verdict(run, isEdited(), words) : nothing}</div>
        ${stepper.render() ?? findings()}
        ${otherWays()}
      </div>
    </div>`;
  }

  /** @param {Report} report @param {Failure} failure */
  function where(report, failure) {
    const [{ isLocating, wasLocatingStopped } = {}, givesHelp] = [lastRun.value, !isHomework.value];
    /** @param {NamedLine} place @param {string} name */
    const heading = (place, name) => (isEdited() ? html`<b>${name}</b>` : linkButton(name, () => stepFrom(place)));
    const stop = Boolean(isLocating) && (() => runs.stop());
    return html`${whereToLook(failure, { stop, wasStopped: wasLocatingStopped, givesHelp, heading }, words)}
      ${givesHelp ? fittingHint(report, stage.lesson.hints, words) : nothing}`;
  }

  /** @param {Report} report */
  function save(report) {
    saveReport(report, lastRun.value?.request.source ?? "", { words, stage, problem: workspace.problem, failureView });
  }

  function buttons() {
    const disabled = !source.text.trim() || source.languages[0] === "java";
    const { can } = workspace.entry;
    const lacksInput = disabled || isBusy.value || Boolean(can.read && !stage.game);
    const tryIt = () => start(workspace.draft.input);
    const tryText = words.text(hasSheet() ? "program.run" : "program.try");
    // One button, so that the focus stays on it.
    const main = isBusy.value
      ? button(words.text("program.stop"), () => (runs.isBusy ? runs.stop() : stepper.close()), { once: true })
      : button(can.test ? words.text("program.test") : tryText, can.test ? () => start() : tryIt, {
          kind: "primary",
          disabled,
          once: true,
        });
    const languages = /** @type {[Language, string][]} */ (Object.entries(LANGUAGE_NAMES));
    return html`${main}
      ${button(words.text("program.step-through"), () => stepThrough(), { kind: "step", disabled: lacksInput || stage.player.hidden.output })}
      ${can.test ? button(tryText, tryIt, { disabled: lacksInput }) : nothing}
      ${menu(words.text("program.language"), languages, source.languages[0], (language) => source.choose(language))}`;
  }

  /** What the program has printed: by the step on show, or else in its last run on this input. */
  function output() {
    const [walk, { attempt, report, streams } = {}] = [stepper.walk(), lastRun.value?.outcome];
    const whole = attempt?.got || (failureView.isOn() && report?.failure?.got) || "";
    const stdout = (walk?.shown?.streams ?? (whole ? [] : streams))?.find(({ name }) => name === "stdout");
    if (!walk && !attempt && !whole) return html`<pre><i>${words.text("program.no-output")}</i></pre>`;
    const text = walk ? "" : whole.slice(0, LONGEST_OUTPUT) + (whole.length > LONGEST_OUTPUT ? "…" : "");
    return streamText(
      stdout ?? { name: "", text, length: 0 },
      words,
      walk ? (stream, offset) => walk.toWriter(stream, offset) : undefined,
    );
  }

  /** Other ways to get a program, and to find what is wrong with one. */
  function otherWays() {
    const { problem } = workspace;
    // One change makes a solution of the program with a bug.
    const offered = Object.entries(PROGRAMS[problem]?.examples ?? {}).filter(
      ([name]) => name !== "buggy" || !isHomework.value,
    );
    const startFrom = recentMenu(words, {
      title: words.text("program.examples"),
      examples: offered.map(([name, text]) => [
        words.text(`program.example.${name}`),
        () => source.replace(text.replace("YOUR_PART", words.text("program.yours")), undefined, true),
      ]),
      list: { problem, kind: "program" },
      writes: source.autosave.writes,
      take: ({ input }) => source.replace(input),
    });
    return html`<div class="other-ways aside" ?hidden=${stepper.isOpen()}>
      <div class="row">
        ${startFrom}
        ${fileButton()}
        ${source.editor.canUndo ? linkButton(words.text("undo"), () => source.editor.undo()) : nothing}
      </div>
      ${otherTools(isBusy.value)}
    </div>`;
  }

  /** What stands between the user and a run. */
  function obstacle() {
    if (source.languages[0] === "java")
      return html`<p class="note">${words.text("program.java")} <code>stepjudge judge ${workspace.entry.onCommandLine} Main.java</code> ${words.text("program.java.where")}</p>`;
    if (shownRun.value) return nothing;
    if (!mayHaveCompilers()) return note(words.text("no-compilers"));
    const size = downloads.value[source.languages[0]];
    return html`<p class="aside">${words.text("program.how")} ${size ? words.text("program.download", { size: megabytes(size) }) : nothing}</p>`;
  }

  /** @param {Language} language @param {string} problem */
  async function prepare(language, problem) {
    if (language === "java") return;
    const size = await getReady(language, catalogEntry(problem).can.make ? { problem } : undefined);
    downloads.value = { ...downloads.value, [language]: size };
  }

  /** @param {string} [only] The input to run it on, instead of the tests. */
  function requestFor(only) {
    return {
      source: source.text,
      languages: runnable(),
      only,
      options: requestOptions(only),
      own: workspace.entry.own,
    };
  }

  /** @param {string} [only] */
  function requestOptions(only) {
    return { problem: workspace.problem, ...(only && workspace.draft.options) };
  }

  function runnable() {
    return source.languages.filter((language) => language !== "java");
  }

  /** @param {NamedLine} [place] */
  function stepThrough(place) {
    const [{ input }, failure] = [workspace.draft, getFailure()];
    const isFailing = failureView.isOn() && lastRun.value?.request.source === source.text;
    const move = isFailing && (place ? failureView.moment().step : failure?.step);
    const isLinked = linked?.source === source.text && linked.input === input && !place;
    runs.stop();
    stepper.open(
      { ...requestFor(input), only: input },
      { step: isLinked ? linked?.step : undefined, move: move || undefined, place },
    );
  }

  /** @param {NamedLine} place */
  async function stepFrom(place) {
    if (!failureView.isOn()) await failureView.show();
    stepThrough(place);
  }

  /** @param {string} [only] */
  async function start(only) {
    await workspace.entry.settled?.();
    const request = requestFor(only);
    if (isBusy.value || !request.languages.length) return;
    stepper.close();
    const run = await runs.start(workspace.problem, request);
    if (run.request !== lastRun.value?.request || tabs.current !== "test") return;
    await failureView.show();
    document.querySelector(".results [role=status]")?.scrollIntoView({ block: "nearest" });
  }

  return {
    source,
    failureView,
    lastRun,
    showsFailure: () => failureView.isOn() && !isEdited(),
    onKey: stepper.onKey,
    isStepping: () => tabs.showsProgram && stepper.isOpen(),
    output,
    /** For a link. */
    shared: () => ({ program: source.text, language: source.chosen, step: stepper.walk()?.step ?? 0 }),
    /** It runs nothing. @param {import("../../../share/link.js").Shared} link */
    takeLink({ program = "", language, input, step }) {
      source.replace(
        program,
        Object.keys(LANGUAGE_NAMES).includes(language ?? "") ? /** @type {Language} */ (language) : undefined,
      );
      linked = { source: source.text, input, step };
    },
    render,
  };
}
