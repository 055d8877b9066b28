// My program: the editor, the buttons that run it, and its failure on the board.

import { computed, signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { follow } from "../../../follow.js";
import { getReady } from "../../../runner/examine.js";
import { mayHaveCompilers } from "../../../runner/toolchains.js";
import { PROGRAMS } from "../../../views/programs.js";
import { sourceFileName } from "../../source-code.js";
import {
  aside,
  button,
  downloadLink,
  ICONS,
  iconButton,
  linkButton,
  menu,
  note,
  unsavedWarning,
} from "../../widgets.js";
import { createFailureView } from "./failure-view.js";
import { faultyLines, megabytes, results, verdict } from "./results.js";
import { Runs } from "./runs.js";
import { LANGUAGE_NAMES, Source } from "./source.js";

/** @import { Language } from "#engine/stepjudge.js" */
/** @import { Flag, Links, Stage, Tabs, Words, Workspace } from "../../state/index.js" */

/**
 * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, tabs: Tabs, links: Links,
 *   fileButton(): unknown, openSolve(): void }} deps
 */
export function createProgramTool({ words, isHomework, stage, workspace, tabs, links, fileButton, openSolve }) {
  const runs = new Runs();
  const lastRun = computed(() => runs.of(workspace.problem));
  const lastOutcome = computed(() => lastRun.value?.outcome);
  /** The bytes that running would download, by language. */
  const downloads = signal(/** @type {Partial<Record<Language, number>>} */ ({}));
  const source = new Source({ words, workspace });
  const failureView = createFailureView({ stage, workspace, links, getFailure });
  follow(() => {
    const marks = faultyLines(lastOutcome.value, words);
    untracked(() => source.editor.markLines(isEdited() ? [] : marks));
  });
  const language = computed(() => source.languages[0]);
  const problem = computed(() => workspace.problem);
  follow(() => {
    if (tabs.showsProgram && !runs.isBusy) prepare(language.value, problem.value);
  });

  function getFailure() {
    return lastOutcome.value?.report?.failure;
  }

  /** Whether the program has changed since it was run. */
  function isEdited() {
    return lastRun.value?.request.source !== source.text;
  }

  function render() {
    const [{ problem }, run] = [workspace, lastRun.value];
    const file = sourceFileName(problem, source.languages[0]);
    const retry = () => start(run?.request.only);
    // What is found would give away the answer that is being predicted.
    const isHidden = stage.player.hidden.output && run?.request.only !== undefined;
    return html`<div class="program">
      ${toolbar()}
      ${source.editor.element}
      ${source.isUnsaved ? unsavedWarning(words.text("program.unsaved"), downloadLink(words, file, source.text)) : nothing}
      ${buttons()}
      <div class="results" tabindex="0" role="group" aria-label=${words.text("program.results")}>
        <div role="status" aria-label=${words.text("program.verdict")} aria-busy=${runs.isBusy}>${run && !isHidden ? verdict(run, words) : nothing}</div>
        ${obstacle()}
        ${isHidden ? aside(words.text("output.hidden")) : run && results(run, { words, problem, source, failureView, isEdited: isEdited(), retry })}
        ${isHomework.value || runs.isBusy ? nothing : aside(linkButton(words.text("teach.solve"), openSolve))}
      </div>
    </div>`;
  }

  function toolbar() {
    const examples = Object.entries(PROGRAMS[workspace.problem].examples);
    /** @type {[number, string][]} */
    const choices = examples.map(([name], place) => [place, words.text(`program.example.${name}`)]);
    /** @param {number} place */
    const choose = (place) =>
      place >= 0 && source.replace(examples[place][1].replace("YOUR_PART", words.text("program.yours")));
    const languages = /** @type {[Language, string][]} */ (Object.entries(LANGUAGE_NAMES));
    return html`<div class="tools">
      ${menu(words.text("program.examples"), [[-1, words.text("program.examples")], ...choices], -1, choose)}
      ${menu(words.text("program.language"), languages, source.languages[0], (language) => source.choose(language))}
      ${fileButton()}
      ${iconButton(ICONS.undo, words.text("undo"), () => source.editor.undo(), { disabled: !source.editor.canUndo })}
    </div>`;
  }

  function buttons() {
    const { isBusy } = runs;
    const disabled = !source.text.trim() || source.languages[0] === "java";
    // One button, so that the focus stays on it.
    const main = isBusy
      ? button(words.text("program.stop"), () => runs.stop())
      : button(words.text("program.test"), () => start(), { kind: "primary", disabled });
    const look = { disabled: disabled || isBusy || !stage.game };
    return html`<div class="run">${main}${button(words.text("program.try"), () => start(workspace.draft.input), look)}</div>`;
  }

  /** What stands between the user and a run. */
  function obstacle() {
    if (source.languages[0] === "java")
      return html`<p class="note">${words.text("program.java")} <code>stepjudge judge ${workspace.problem} Main.java</code> ${words.text("program.java.where")}</p>`;
    if (lastRun.value) return nothing;
    if (!mayHaveCompilers()) return note(words.text("no-compilers"));
    const size = downloads.value[source.languages[0]];
    return html`<p class="aside">${words.text("program.how")} ${size ? words.text("program.download", { size: megabytes(size) }) : nothing}</p>`;
  }

  /** @param {Language} language @param {string} problem */
  async function prepare(language, problem) {
    if (language === "java") return;
    const size = await getReady(language, { problem });
    downloads.value = { ...downloads.value, [language]: size };
  }

  /** @param {string} [only] The input to run it on, instead of the tests. */
  async function start(only) {
    const { problem, options } = workspace.draft;
    const languages = source.languages.filter((language) => language !== "java");
    if (runs.isBusy || !languages.length) return;
    const request = { source: source.text, languages, only, options: { problem, ...(only && options) } };
    const run = await runs.start(problem, request);
    if (run !== lastRun.value || tabs.current !== "test") return;
    await failureView.show();
    document.querySelector(".results [role=status]")?.scrollIntoView({ block: "nearest" });
  }

  return { source, failureView, render };
}
