// What the user is working on: a document for each problem, and a preview of an input from elsewhere.
// Every change to an input passes through here, so that it is shown, can be undone and is kept.

import { batch, signal } from "@preact/signals-core";
import { problems } from "../../engine/game.js";
import { generate } from "../../engine/lab.js";
import { LESSONS } from "../../views/lessons.js";
import { Autosave } from "../store/autosave.js";
import { fetchRecent, recents } from "../store/recents.js";

/** @import { Draft } from "../store/recents.js" */
/** @import { Doc } from "../store/tab.js" */
/**
 * @typedef {object} Change
 * @property {number} [step] Where the player goes.
 * @property {Draft["origin"]} [origin]
 * @property {Draft["options"]} [options]
 * @property {import("../store/autosave.js").Run} [run] What made it, if it is a small change.
 * @property {unknown} [gesture] Changes with the same one are undone together.
 */

const LINK = "link";
/** A timer, since a hidden tab has no frames. */
const FRAMES_MS = 40;

/** An editor has one kind of line end. In a huge text, a plain search is far quicker than a pattern. @param {string} text */
export const withPlainLines = (text) =>
  ["\r\n", ..."\r\u0085\u2028\u2029"].reduce((plain, end) => plain.split(end).join("\n"), text);

/** A text with a slash for each line end. @param {string} text */
export const onOneLine = (text) => text.trim().replace(/\s*\n\s*/g, " / ");

/** @param {string} problem @param {import("../../views/view.js").Example} example */
export const textOf = (problem, example) =>
  "text" in example ? example.text : generate({ problem }, example.shape, example.seed, example.size);

/** @param {string} problem */
export const factsOf = (problem) =>
  /** @type {import("#engine/stepjudge.js").ProblemFacts} */ (problems().find(({ name }) => name === problem));

/** @param {Draft} draft @returns {Doc} */
const docOf = (draft) => ({ draft: { ...draft, input: withPlainLines(draft.input) }, answer: "", trace: "" });

export class Workspace {
  /** @readonly */
  autosave = new Autosave();
  #docs;
  #open;
  #player;
  #error = signal(/** @type {{ error: Error, draft: Draft } | null} */ (null));
  #loading = Promise.resolve();

  /**
   * @param {import("../../player/model/player.js").Player} player
   * @param {import("../text-editor.js").TextEditor} editor Of the input.
   * @param {string} problem
   * @param {Record<string, Doc>} docs
   */
  constructor(player, editor, problem, docs) {
    this.#player = player;
    this.editor = editor;
    this.#docs = signal(docs);
    this.#open = signal(problem);
  }

  get docs() {
    return this.#docs.value;
  }

  /** The name of the document on show. */
  get open() {
    return this.#open.value;
  }

  /** Blank until the first one has been fetched. @returns {Doc} */
  get doc() {
    return this.docs[this.open] ?? docOf({ problem: this.open, input: "", options: {}, origin: "example" });
  }

  get draft() {
    return this.doc.draft;
  }

  get problem() {
    return this.draft.problem;
  }

  get isPreview() {
    return this.open === LINK;
  }

  /** One that is not the input's, such as a bad link. It goes once the input changes. */
  get error() {
    return this.#error.value?.draft === this.draft ? this.#error.value.error : null;
  }

  /** @param {Error} error */
  fail(error) {
    this.#error.value = { error, draft: this.draft };
  }

  /**
   * Shows this tab's own input of a problem; failing that the latest of any tab, or the sample.
   * @param {string} problem
   */
  async switchTo(problem, step = 0) {
    const cancel = this.#player.expect();
    const doc = this.docs[problem] ?? docOf(await latestDraft(problem));
    if (!cancel.aborted) await this.#activate(problem, doc, step);
  }

  /** Shows an input from elsewhere, and leaves the user's own alone. @param {Partial<Doc> & { draft: Draft }} doc @param {number} step */
  preview({ draft, ...rest }, step) {
    this.editor.forget(LINK);
    return this.#activate(LINK, { ...docOf(draft), ...rest }, step);
  }

  /** Puts another text in the editor. @param {string} text @param {Change} [change] */
  replace(text, change = {}) {
    const input = withPlainLines(text);
    const [from, to = from] = [this.draft.options, change.options];
    this.editor.replace(input, change.gesture, JSON.stringify(from) === JSON.stringify(to) ? undefined : [from, to]);
    return this.take(input, change);
  }

  /** Takes a text that is in the editor already. @param {string} input @param {Change} change */
  take(input, { step, origin = "own", options = this.draft.options, run }) {
    const draft = { problem: this.problem, input, options, origin };
    this.update({ draft });
    const shown = this.#show(step);
    if (origin !== "link") this.autosave.save(draft, this.isPreview, run ?? null);
    return shown;
  }

  /** @param {Draft["options"]} options */
  setOptions(options) {
    const { input, origin } = this.draft;
    return this.take(input, { options, origin, step: this.#player.playback.moment.step });
  }

  /** @param {Partial<Doc>} changes */
  update(changes) {
    this.#docs.value = { ...this.docs, [this.open]: { ...this.doc, ...changes } };
  }

  /** Waits until the board of the input that is just arriving has been drawn. */
  async shown() {
    await Promise.resolve();
    await this.#loading;
    await new Promise((resolve) => setTimeout(resolve, FRAMES_MS));
  }

  /** Makes the previewed input the user's own. */
  async keepPreview() {
    const [{ draft, answer }, { step }] = [this.doc, this.#player.playback.moment];
    await this.switchTo(draft.problem);
    if (answer) this.update({ answer });
    await this.replace(draft.input, { options: draft.options, step });
  }

  /** Takes the text to the problem that it belongs to, and gives this one its earlier input back. @param {string} problem */
  async moveTextTo(problem) {
    const { input } = this.draft;
    if (!this.isPreview) this.editor.undo();
    await this.switchTo(problem);
    await this.replace(input);
  }

  /** @param {string} name @param {Doc} doc @param {number} step */
  #activate(name, doc, step) {
    this.autosave.checkpoint();
    const isAnotherProblem = doc.draft.problem !== this.problem;
    const { [LINK]: _, ...own } = this.docs;
    this.editor.switchTo(name, doc.draft.input);
    batch(() => {
      if (isAnotherProblem) this.#player.close();
      this.#docs.value = { ...own, [name]: doc };
      this.#open.value = name;
    });
    return this.#show(step);
  }

  /** @param {number} [step] */
  #show(step) {
    const { problem, input, options } = this.draft;
    this.#loading = this.#player.open(input, { problem, ...options }, step);
    return this.#loading;
  }
}

/** @param {string} problem @returns {Promise<Draft>} */
async function latestDraft(problem) {
  for (const { key, isAside } of recents(problem)) {
    const draft = !isAside && (await fetchRecent(problem, key));
    if (draft) return draft;
  }
  return { problem, input: textOf(problem, LESSONS[problem].examples[0]), options: {}, origin: "example" };
}
