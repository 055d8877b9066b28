// My program: the editor, the buttons that run it, and its failure on the board.

import { computed, signal, untracked } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { follow } from "../../../follow.js";
import { download } from "../../../player/export.js";
import { getReady } from "../../../runner/examine.js";
import { sourceFileName } from "../../../runner/language.js";
import { mayHaveCompilers } from "../../../runner/packs.js";
import { PROGRAMS } from "../../../views/programs.js";
import { button, iconButton, linkButton, menu } from "../../../widgets.js";
import { PAGE_ICONS } from "../../icons.js";
import { fileButton } from "../../intake.js";
import { FailureView } from "./failure-view.js";
import { faultyLines, megabytes, results, verdict } from "./results.js";
import { Runs } from "./runs.js";
import { LANGUAGE_NAMES, Source } from "./source.js";

/** @import { Tongue } from "../../../runner/language.js" */

export class ProgramTool {
  #page;
  #runs = new Runs();
  #run = computed(() => this.#runs.of(this.#page.workspace.problem));
  #outcome = computed(() => this.#run.value?.outcome);
  /** The bytes that running would download, by language. */
  #downloads = signal(/** @type {Partial<Record<Tongue, number>>} */ ({}));

  /** @param {import("../../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
    this.source = new Source(page);
    this.failureView = new FailureView(page, () => this.failure);
    follow(() => {
      const marks = faultyLines(this.#outcome.value, page.words);
      untracked(() => this.source.editor.markLines(this.isEdited ? [] : marks));
    });
    const language = computed(() => this.source.languages[0]);
    const problem = computed(() => page.workspace.problem);
    follow(() => {
      if (page.tab === "test" && page.test.tool === "program" && !this.#runs.isBusy)
        this.#getReady(language.value, problem.value);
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
    const [{ words, player }, { source }, run] = [this.#page, this, this.#run.value];
    // What is found would give away the answer that is being predicted.
    const isHidden = player.hidden.output && run?.request.only !== undefined;
    return html`<div class="program">
      ${this.#tools()}
      ${source.editor.element}
      ${source.isUnsaved ? this.#unsavedNote() : nothing}
      ${this.#buttons()}
      <div class="results" tabindex="0" role="group" aria-label=${words.text("program.results")}>
        <div role="status" aria-label=${words.text("program.verdict")}>${run && !isHidden ? verdict(run, words) : nothing}</div>
        ${this.#obstacle()}
        ${isHidden ? html`<p class="aside">${words.text("output.hidden")}</p>` : run && results(run, this, this.#page, () => this.#start(run.request.only))}
        ${this.#page.isHomework || this.#runs.isBusy ? nothing : html`<p class="aside">${linkButton(words.text("teach.solve"), () => this.#page.teach.open("solve"))}</p>`}
      </div>
    </div>`;
  }

  #tools() {
    const [{ words, workspace }, { source }] = [this.#page, this];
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
      ${fileButton(this.#page)}
      ${iconButton(PAGE_ICONS.undo, words.text("undo"), () => source.editor.undo(), { disabled: !source.editor.canUndo })}
    </div>`;
  }

  #buttons() {
    const { words, workspace, game } = this.#page;
    const { isBusy } = this.#runs;
    const disabled = !this.source.text.trim() || this.source.languages[0] === "java";
    // One button, so that the focus stays on it.
    const main = isBusy
      ? button(words.text("program.stop"), () => this.#runs.stop())
      : button(words.text("program.test"), () => this.#start(), { kind: "primary", disabled });
    const look = { disabled: disabled || isBusy || !game };
    return html`<div class="run">${main}${button(words.text("program.try"), () => this.#start(workspace.draft.input), look)}</div>`;
  }

  /** What stands between the user and a run. */
  #obstacle() {
    const { words, workspace } = this.#page;
    if (this.source.languages[0] === "java")
      return html`<p class="note">${words.text("program.java")} <code>stepjudge judge ${workspace.problem} Main.java</code></p>`;
    if (this.#run.value) return nothing;
    if (!mayHaveCompilers()) return html`<p class="note">${words.text("no-compilers")}</p>`;
    const size = this.#downloads.value[this.source.languages[0]];
    return html`<p class="aside">${words.text("program.how")} ${size ? words.text("program.download", { size: megabytes(size) }) : nothing}</p>`;
  }

  #unsavedNote() {
    const { words, workspace } = this.#page;
    const file = sourceFileName(workspace.problem, this.source.languages[0]);
    return html`<p class="fault warning" aria-live="polite">${words.text("program.unsaved")}
      ${linkButton(words.text("download", { file }), () => download(file, this.source.text))}</p>`;
  }

  /** @param {Tongue} language @param {string} problem */
  async #getReady(language, problem) {
    if (language === "java") return;
    const size = await getReady(language, { problem });
    this.#downloads.value = { ...this.#downloads.value, [language]: size };
  }

  /** @param {string} [only] The input to run it on, instead of the tests. */
  async #start(only) {
    const { problem, options } = this.#page.workspace.draft;
    const languages = this.source.languages.filter((language) => language !== "java");
    if (this.#runs.isBusy || !languages.length) return;
    const request = { source: this.source.text, languages, only, options: { problem, ...(only && options) } };
    const run = await this.#runs.start(problem, request);
    if (run !== this.#run.value || this.#page.tab !== "test") return;
    await this.failureView.show();
    document.querySelector(".results [role=status]")?.scrollIntoView({ block: "nearest" });
  }
}
