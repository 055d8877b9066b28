// What the user is working on: a document for each problem, and previews of inputs from elsewhere.
// Every change to an input passes through here, so that it is shown, can be undone and is kept.

import { batch, signal } from "@preact/signals-core";
import { generate } from "../../engine/lab.js";
import { Autosave } from "../store/autosave.js";
import { fetchRecent, ownText, recents } from "../store/recents.js";
import { catalogEntry } from "./catalog.js";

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

/** The previews: an input from a link, and one that the page has found, which may lie over it. */
const [LINK, FOUND] = /** @type {const} */ (["link", "found"]);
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

/** @param {Draft} draft @returns {Doc} */
const docOf = (draft) => ({ draft: { ...draft, input: withPlainLines(draft.input) }, answer: "", trace: "" });

export class Workspace {
  /** Of the inputs. @readonly */
  autosave = new Autosave();
  /** Likewise for the answers and the traces. @readonly */
  checked = new Autosave();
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

  /** What is known of the problem, and what it can do. */
  get entry() {
    return catalogEntry(this.problem);
  }

  get isPreview() {
    return this.open === LINK || this.isFound;
  }

  get isFound() {
    return this.open === FOUND;
  }

  /** Whether a link's input is on show, or is where the way back leads. */
  get hasLink() {
    return LINK in this.docs;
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

  /**
   * Shows an input from elsewhere, and leaves the user's own alone.
   * @param {"link" | "found"} name
   * @param {Partial<Doc> & { draft: Draft }} doc
   * @param {number} step
   */
  preview(name, { draft, ...rest }, step) {
    this.editor.forget(name);
    return this.#activate(name, { ...docOf(draft), ...rest }, step);
  }

  /** Shows an input that the page has found. @param {string} input */
  showFound(input, options = {}, step = 0) {
    this.#player.setMode("watch");
    return this.preview(FOUND, { draft: { problem: this.problem, input, options, origin: "link" } }, step);
  }

  /** Goes back from an input that the page has found to the one that was there before it. */
  async leaveFound() {
    if (this.isFound) await (this.hasLink ? this.#activate(LINK, this.docs[LINK], 0) : this.switchTo(this.problem));
  }

  /** Puts another text in the editor. @param {string} text @param {Change} [change] */
  replace(text, change = {}) {
    const input = withPlainLines(text);
    const [{ options }, { step }] = [this.draft, this.#player.playback.moment];
    const to = { options: change.options ?? options, step: change.step };
    const matters = change.run === "drawing" || JSON.stringify(options) !== JSON.stringify(to.options);
    this.editor.replace(input, change.gesture, matters ? [{ options, step }, to] : undefined);
    return this.take(input, change);
  }

  /** Takes a text that is in the editor already. @param {string} input @param {Change} change */
  take(input, { step, origin = "own", options = this.draft.options, run }) {
    const draft = { problem: this.problem, input, options, origin };
    this.#update({ draft });
    const shown = this.#show(step);
    if (origin !== "link") this.autosave.save(draft, this.isPreview, run ?? null);
    return shown;
  }

  /** @param {Draft["options"]} options */
  setOptions(options) {
    const { input, origin } = this.draft;
    return this.take(input, { options, origin, step: this.#player.playback.moment.step });
  }

  /** Changes the answer or the trace. @param {"answer" | "trace"} kind @param {string} text @param {Change["run"]} [run] */
  write(kind, text, run) {
    const draft = (/** @type {string} */ input) => ownText({ problem: this.problem, kind }, input);
    if (!run) this.checked.rescue(draft(this.doc[kind]));
    this.#update({ [kind]: text });
    this.checked.save(draft(text), false, run ?? null);
  }

  /** @param {Partial<Doc>} changes */
  #update(changes) {
    this.#docs.value = { ...this.docs, [this.open]: { ...this.doc, ...changes } };
  }

  /** Loads the input again, for a problem that has changed. */
  refresh() {
    return this.#show(this.#player.playback.moment.step);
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
    if (answer) this.write("answer", answer);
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
    this.checked.checkpoint();
    const isAnotherProblem = doc.draft.problem !== this.problem;
    const { [LINK]: link, [FOUND]: _, ...own } = this.docs;
    this.editor.switchTo(name, doc.draft.input);
    batch(() => {
      if (isAnotherProblem) this.#player.close();
      this.#docs.value = { ...own, ...(name === FOUND && link && { link }), [name]: doc };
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
  for (const { key, isAside } of recents({ problem })) {
    const draft = !isAside && (await fetchRecent(problem, key));
    if (draft) return draft;
  }
  const [sample] = catalogEntry(problem).lesson.examples;
  return { problem, input: sample ? textOf(problem, sample) : "", options: {}, origin: "example" };
}
