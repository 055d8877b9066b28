// My program: the editor, the buttons that run it, and its failure on the board.

import { computed, signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { follow } from "../../../follow.js";
import { getReady } from "../../../runner/examine.js";
import { sourceFileName } from "../../../runner/language.js";
import { mayHaveCompilers } from "../../../runner/packs.js";
import { PROGRAMS } from "../../../views/programs.js";
import { button, iconButton, linkButton, menu } from "../../../widgets.js";
import { PAGE_ICONS } from "../../icons.js";
import { aside, note, unsavedWarning } from "../../notes.js";
import { FailureView } from "./failure-view.js";
import { faultyLines, megabytes, results, verdict } from "./results.js";
import { Runs } from "./runs.js";
import { LANGUAGE_NAMES, Source } from "./source.js";

/** @import { Tongue } from "../../../runner/language.js" */
/** @import { Flag, Links, Stage, Tabs, Words, Workspace } from "../../state/index.js" */

export class ProgramTool {
  #deps;
  #runs = new Runs();
  #run = computed(() => this.#runs.of(this.#deps.workspace.problem));
  #outcome = computed(() => this.#run.value?.outcome);
  /** The bytes that running would download, by language. */
  #downloads = signal(/** @type {Partial<Record<Tongue, number>>} */ ({}));

  /**
   * @param {{ words: Words, isHomework: Flag, stage: Stage, workspace: Workspace, tabs: Tabs, links: Links,
   *   fileButton(): unknown, openSolve(): void }} deps
   */
  constructor(deps) {
    const { words, stage, workspace, tabs, links } = deps;
    this.#deps = deps;
    this.source = new Source({ words, workspace });
    this.failureView = new FailureView({ stage, workspace, links, failure: () => this.failure });
    follow(() => {
      const marks = faultyLines(this.#outcome.value, words);
      untracked(() => this.source.editor.markLines(this.isEdited ? [] : marks));
    });
    const language = computed(() => this.source.languages[0]);
    const problem = computed(() => workspace.problem);
    follow(() => {
      if (tabs.showsProgram && !this.#runs.isBusy) this.#getReady(language.value, problem.value);
    });
  }

  get failure() {
    const outcome = this.#outcome.value;
    return (outcome && !outcome.errors && outcome.report?.failure) || null;
  }

  /** Whether the program has changed since it was run. */
  get isEdited() {
    return this.#run.value?.request.source !== this.source.text;
  }

  render() {
    const { words, isHomework, stage, workspace, openSolve } = this.#deps;
    const [{ source }, { problem }, run] = [this, workspace, this.#run.value];
    const retry = () => this.#start(run?.request.only);
    // What is found would give away the answer that is being predicted.
    const isHidden = stage.player.hidden.output && run?.request.only !== undefined;
    return html`<div class="program">
      ${this.#tools()}
      ${source.editor.element}
      ${source.isUnsaved ? unsavedWarning(words, "program.unsaved", sourceFileName(problem, source.languages[0]), source.text) : nothing}
      ${this.#buttons()}
      <div class="results" tabindex="0" role="group" aria-label=${words.text("program.results")}>
        <div role="status" aria-label=${words.text("program.verdict")}>${run && !isHidden ? verdict(run, words) : nothing}</div>
        ${this.#obstacle()}
        ${isHidden ? aside(words.text("output.hidden")) : run && results(run, this, { words, problem, retry })}
        ${isHomework.value || this.#runs.isBusy ? nothing : aside(linkButton(words.text("teach.solve"), openSolve))}
      </div>
    </div>`;
  }

  #tools() {
    const [{ words, workspace }, { source }] = [this.#deps, this];
    const examples = Object.entries(PROGRAMS[workspace.problem].examples);
    /** @type {[number, string][]} */
    const choices = examples.map(([name], place) => [place, words.text(`program.example.${name}`)]);
    /** @param {number} place */
    const choose = (place) =>
      place >= 0 && source.replace(examples[place][1].replace("YOUR_PART", words.text("program.yours")));
    const languages = /** @type {[Tongue, string][]} */ (Object.entries(LANGUAGE_NAMES));
    return html`<div class="tools">
      ${menu(words.text("program.examples"), [[-1, words.text("program.examples")], ...choices], -1, choose)}
      ${menu(words.text("program.language"), languages, source.languages[0], (language) => source.choose(language))}
      ${this.#deps.fileButton()}
      ${iconButton(PAGE_ICONS.undo, words.text("undo"), () => source.editor.undo(), { disabled: !source.editor.canUndo })}
    </div>`;
  }

  #buttons() {
    const { words, stage, workspace } = this.#deps;
    const { isBusy } = this.#runs;
    const disabled = !this.source.text.trim() || this.source.languages[0] === "java";
    // One button, so that the focus stays on it.
    const main = isBusy
      ? button(words.text("program.stop"), () => this.#runs.stop())
      : button(words.text("program.test"), () => this.#start(), { kind: "primary", disabled });
    const look = { disabled: disabled || isBusy || !stage.game };
    return html`<div class="run">${main}${button(words.text("program.try"), () => this.#start(workspace.draft.input), look)}</div>`;
  }

  /** What stands between the user and a run. */
  #obstacle() {
    const { words, workspace } = this.#deps;
    if (this.source.languages[0] === "java")
      return html`<p class="note">${words.text("program.java")} <code>stepjudge judge ${workspace.problem} Main.java</code></p>`;
    if (this.#run.value) return nothing;
    if (!mayHaveCompilers()) return note(words.text("no-compilers"));
    const size = this.#downloads.value[this.source.languages[0]];
    return html`<p class="aside">${words.text("program.how")} ${size ? words.text("program.download", { size: megabytes(size) }) : nothing}</p>`;
  }

  /** @param {Tongue} language @param {string} problem */
  async #getReady(language, problem) {
    if (language === "java") return;
    const size = await getReady(language, { problem });
    this.#downloads.value = { ...this.#downloads.value, [language]: size };
  }

  /** @param {string} [only] The input to run it on, instead of the tests. */
  async #start(only) {
    const { problem, options } = this.#deps.workspace.draft;
    const languages = this.source.languages.filter((language) => language !== "java");
    if (this.#runs.isBusy || !languages.length) return;
    const request = { source: this.source.text, languages, only, options: { problem, ...(only && options) } };
    const run = await this.#runs.start(problem, request);
    if (run !== this.#run.value || this.#deps.tabs.current !== "test") return;
    await this.failureView.show();
    document.querySelector(".results [role=status]")?.scrollIntoView({ block: "nearest" });
  }
}
