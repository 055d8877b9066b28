// Draw a test: edits on the board. The engine makes each edit and writes the new text.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { blank } from "../../engine/lab.js";
import { download } from "../../player/export.js";
import { ICONS } from "../../player/icons.js";
import { button, icon, labelledNumber, menu } from "../../widgets.js";
import { toggles } from "../fields.js";

/** @import { Edit } from "#engine/stepjudge.js" */
/** @import { InputError } from "../../types/index.js" */
/** @import { Stage, Words, Workspace } from "../state/index.js" */

export class Drawing {
  #deps;
  #tool;
  /** The values of the lesson's options. */
  #options;
  /** One drag is one undo, with one tool. A stroke without one does nothing. */
  #stroke = { tool: "" };
  #refusal = signal(/** @type {InputError | null} */ (null));
  /** Edits can come faster than the player loads them, so each waits for the last. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {{ words: Words, stage: Stage, workspace: Workspace }} deps */
  constructor(deps) {
    this.#deps = deps;
    const { editor } = deps.stage.lesson;
    this.paints = editor.paints;
    this.#tool = signal(/** @type {string} */ (editor.tools[0]));
    this.#goToWhatIsEdited();
    const { scene } = deps.stage;
    this.#options = signal(
      Object.fromEntries(editor.options.map(({ name, start }) => [name, scene ? start(scene.state) : 1])),
    );
  }

  /** @param {import("../../views/view.js").Spot} spot @param {boolean} isStart */
  use(spot, isStart) {
    // A click on a board other than the one that it would change only brings that one back.
    if (isStart) this.#stroke = { tool: this.#goToWhatIsEdited() ? "" : this.#tool.value };
    const stroke = this.#stroke;
    if (stroke.tool) this.#enqueue(() => this.#place(stroke, spot, isStart));
  }

  render() {
    const [{ words, workspace }, { lesson, scene, game }] = [this.#deps, this.#deps.stage];
    const nameOf = (/** @type {string} */ tool) => words.text(`edit.${tool}`);
    const tools = toggles([...lesson.editor.tools, "erase"], nameOf, this.#tool.value, (to) => (this.#tool.value = to));
    const settings = (game?.handle.settings() ?? []).map(({ edit, min, max }) =>
      labelledNumber(words, `edit.${edit.tool}`, { value: edit.value, min, max }, (value) =>
        this.#enqueue(() => this.#set({ ...edit, value })),
      ),
    );
    const downloads = Object.entries({ in: workspace.draft.input, out: scene?.result?.output }).map(
      ([ending, text]) => {
        const file = `${workspace.problem}.${ending}`;
        const look = { disabled: !scene || text === undefined, label: words.text("download", { file }) };
        return button([icon(ICONS.download), `.${ending}`], () => download(file, text ?? ""), look);
      },
    );
    const clear = button(words.text("edit.clear"), () => workspace.replace(blank({ problem: workspace.problem })));
    const refusal = this.#refusal.value?.sentences.map((sentence) => words.message(sentence)).join(" ");
    const hint = words.text(!scene ? "edit.stale" : this.#isElsewhere ? "edit.elsewhere" : "edit.how");
    return html`<div class="tool-form drawing" role="group" aria-label=${words.text("teach.draw")}>
      <div class="segments">${tools}</div>
      <div class="row">${lesson.editor.options.map((option) => this.#optionField(option))}${settings}${clear}${downloads}</div>
      <p class="aside ${refusal ? "refused" : ""}" aria-live="polite">${refusal ?? hint}</p>
    </div>`;
  }

  /** @param {import("../../views/view.js").Editor["options"][number]} option */
  #optionField({ name, choices }) {
    const [{ words }, value] = [this.#deps, this.#options.value[name]];
    const set = (/** @type {number} */ chosen) => {
      this.#options.value = { ...this.#options.value, [name]: chosen };
    };
    if (!choices) return labelledNumber(words, `edit.${name}`, { value, min: 0, max: 1e9 }, set);
    return menu(
      words.text(`edit.${name}`),
      choices.map((key, place) => [place + 1, words.text(key)]),
      value,
      set,
    );
  }

  /** The step whose board an edit changes. While the future is hidden, going there must not show it. */
  get #editedStep() {
    const { scene, lesson } = this.#deps.stage;
    if (!scene) return 0;
    return Math.min(lesson.editor.step(scene), scene.hidden.path ? scene.state.step : Infinity);
  }

  get #isElsewhere() {
    return this.#deps.stage.player.playback.moment.step !== this.#editedStep;
  }

  /** Tells whether it had to move. */
  #goToWhatIsEdited() {
    const isElsewhere = this.#isElsewhere;
    this.#deps.stage.player.playback.seek(this.#editedStep);
    return isElsewhere;
  }

  /** @param {{ tool: string }} stroke @param {import("../../views/view.js").Spot} spot @param {boolean} isStart */
  async #place(stroke, spot, isStart) {
    const { scene, lesson } = this.#deps.stage;
    if (!scene) return;
    const apply = () => this.#apply(lesson.editor.edit(stroke.tool, spot, this.#options.value, scene.state), stroke);
    if (await apply()) {
      const counting = lesson.editor.options.filter(({ counts }) => counts && stroke.tool !== "erase");
      const counted = counting.map(({ name }) => [name, this.#options.value[name] + 1]);
      this.#options.value = { ...this.#options.value, ...Object.fromEntries(counted) };
      if (stroke.tool === lesson.editor.once) this.#tool.value = lesson.editor.tools[0];
    } else if (isStart && !this.#refusal.value) {
      // A second click on a piece takes it away.
      stroke.tool = "erase";
      await apply();
    }
  }

  /** A smaller board drops pieces, so what was drawn stays among the recent inputs. @param {Edit} edit */
  async #set(edit) {
    const { workspace } = this.#deps;
    const lines = (/** @type {string} */ text) => text.split("\n").length;
    const edited = this.#edited(edit);
    if (edited && lines(edited.text) < lines(workspace.draft.input)) workspace.autosave.checkpoint();
    await this.#apply(edit);
  }

  /** @param {Edit} edit */
  #edited(edit) {
    try {
      this.#refusal.value = null;
      return this.#deps.stage.game?.handle.edit(edit);
    } catch (error) {
      this.#refusal.value = /** @type {InputError} */ (error);
    }
  }

  /** @param {() => unknown} action */
  #enqueue(action) {
    this.#queue = this.#queue.then(action);
  }

  /** Tells whether anything changed. @param {Edit} edit @param {unknown} [gesture] */
  async #apply(edit, gesture) {
    const [{ workspace }, { player }, edited] = [this.#deps, this.#deps.stage, this.#edited(edit)];
    if (!edited) return false;
    const step = Math.min(edited.step, player.hidden.path ? player.playback.moment.step : Infinity);
    await workspace.replace(edited.text, { step, gesture, run: "drawing" });
    return true;
  }
}
