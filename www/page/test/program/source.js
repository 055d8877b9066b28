// The user's program for the problem on show: its editor, its language and its draft.

import { computed, signal, untracked } from "@preact/signals-core";
import { languagesOf } from "../../../engine/lab.js";
import { follow } from "../../../follow.js";
import { withPlainLines } from "../../state/workspace.js";
import { Autosave } from "../../store/autosave.js";
import { loadProgram, saveProgram, watchPrograms } from "../../store/programs.js";
import { ownText } from "../../store/recents.js";
import { TextEditor } from "../../text-editor.js";
import { CODE_EXTENSIONS, readAs } from "./code-look.js";
import { lineMarks } from "./stepper/line-marks.js";

/** @import { Language } from "#engine/stepjudge.js" */
/** @import { ProgramDraft } from "../../store/programs.js" */
/** @import { Words, Workspace } from "../../state/index.js" */

/** @type {Record<Language, string>} */
export const LANGUAGE_NAMES = { cpp: "C++", c: "C", python: "Python", java: "Java" };

export class Source {
  #problem;
  /** By problem, once they have been changed. */
  #drafts = signal(/** @type {Record<string, ProgramDraft>} */ ({}));
  #isUnsaved = signal(false);
  #draft = computed(() => this.draftOf(this.#problem.value));
  #languages = computed(() => (this.chosen ? [this.chosen] : languagesOf(this.text.slice(0, 50_000))));

  /** @readonly */
  autosave = new Autosave();
  /** The line that the user last chose in the editor. @readonly */
  pickedLine = signal(/** @type {number | null} */ (null));

  /** @readonly */
  editor = new TextEditor(
    {
      change: (source, how, isFresh) => {
        this.#addToRecent(source, { run: how === "paste" ? undefined : how, isFresh });
        this.#keep({ source, language: isFresh ? undefined : this.chosen });
      },
    },
    [CODE_EXTENSIONS, lineMarks((line) => (this.pickedLine.value = line))],
  );

  /** @param {{ words: Words, workspace: Workspace }} deps */
  constructor({ words, workspace }) {
    this.#problem = computed(() => workspace.problem);
    const language = computed(() => this.languages[0]);
    follow(() => this.editor.label(words.text("program"), words.text("program.hint")));
    follow(() => {
      const problem = this.#problem.value;
      untracked(() => {
        this.autosave.checkpoint();
        this.editor.switchTo(problem, this.text);
        this.editor.replace(this.text);
        this.editor.apply(readAs(language.value));
      });
    });
    follow(() => this.editor.apply(readAs(language.value)));
    // Tabs share one draft, so that neither overwrites work that it has not seen. Undo brings this tab's back.
    watchPrograms((problem) => {
      this.autosave.checkpoint();
      this.#drafts.value = { ...this.#drafts.value, [problem]: loadProgram(problem) };
      this.editor.replace(this.text);
    });
  }

  /** @param {string} problem @returns {ProgramDraft} */
  draftOf(problem) {
    return this.#drafts.value[problem] ?? loadProgram(problem);
  }

  get text() {
    return this.#draft.value.source;
  }

  /** The language that the user chose, if any. */
  get chosen() {
    const { language = "" } = this.#draft.value;
    return Object.hasOwn(LANGUAGE_NAMES, language) ? /** @type {Language} */ (language) : undefined;
  }

  /** What it may be written in, the likeliest first. */
  get languages() {
    return this.#languages.value;
  }

  get isUnsaved() {
    return this.#isUnsaved.value;
  }

  /** It can be undone. @param {string} text @param {Language} [language] */
  replace(text, language, isExample = false) {
    const source = withPlainLines(text);
    this.#addToRecent(source, { isExample });
    this.editor.replace(source);
    this.#keep({ source, language });
  }

  /** @param {Language} language */
  choose(language) {
    this.#keep({ source: this.text, language });
  }

  /** @param {string} source @param {{ run?: import("../../store/autosave.js").Run, isFresh?: boolean, isExample?: boolean }} change */
  #addToRecent(source, { run, isFresh, isExample }) {
    const problem = this.#problem.value;
    const draft = (/** @type {string} */ text) => ownText({ problem, kind: "program" }, text);
    if (!run || isFresh || !this.#drafts.value[problem]) this.autosave.rescue(draft(this.text));
    this.autosave.save({ ...draft(source), origin: isExample ? "example" : "own" }, false, run ?? null);
  }

  /** @param {ProgramDraft} draft */
  #keep(draft) {
    this.#drafts.value = { ...this.#drafts.value, [this.#problem.value]: draft };
    this.#isUnsaved.value = !saveProgram(this.#problem.value, draft);
  }
}
