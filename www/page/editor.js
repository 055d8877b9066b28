// Draw a test: edits on the board. The engine makes each edit and writes the new text.

import { html } from "lit-html";
import { blank } from "../engine/lab.js";
import { download } from "../player/export.js";
import { ICONS } from "../player/icons.js";
import { button, icon, labelledNumber, menu } from "../widgets.js";

export class Editor {
  #page;
  /** @type {string} */
  #tool;
  /** The values of the lesson's options, in their order. */
  #options;
  /** One drag is one undo, with one tool. */
  #stroke = { tool: "" };
  /** @type {import("../types/index.js").InputError | null} */
  #refusal = null;
  /** Edits can come faster than the player loads them, so each waits for the last. */
  #queue = Promise.resolve();

  /** @param {import("./playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
    const { editor } = page.lesson;
    const { scene, player } = page;
    this.paints = editor.paints;
    this.#tool = editor.tools[0];
    if (scene) player.playback.seek(editor.step(scene.state));
    this.#options = editor.options.map(({ start }) => (page.scene ? start(page.scene.state) : 1));
  }

  /** @param {import("../views/view.js").Spot} spot @param {boolean} isStart */
  use(spot, isStart) {
    if (isStart) this.#stroke = { tool: this.#tool };
    const stroke = this.#stroke;
    this.#enqueue(async () => {
      const apply = () => {
        const { edit, options } = this.#page.lesson.editor;
        const values = Object.fromEntries(options.map(({ name }, index) => [name, this.#options[index]]));
        return this.#apply(edit(stroke.tool, spot, values), stroke);
      };
      if (await apply()) {
        const counts = (/** @type {number} */ index) =>
          stroke.tool !== "erase" && this.#page.lesson.editor.options[index].counts;
        this.#options = this.#options.map((value, index) => (counts(index) ? value + 1 : value));
      } else if (isStart && !this.#refusal) {
        // A second click on a piece takes it away.
        stroke.tool = "erase";
        await apply();
      }
    });
  }

  bar() {
    const { words, lesson, scene, game, problem, draft } = this.#page;
    const tools = [...lesson.editor.tools, "erase"].map((tool) =>
      button(words.text(`edit.${tool}`), () => this.#pick(tool), { pressed: tool === this.#tool }),
    );
    const options = lesson.editor.options.map((option, index) => this.#optionField(option, index));
    const settings = (game?.handle.settings() ?? []).map(({ edit, ...limits }) =>
      labelledNumber(words.text(`edit.${edit.tool}`), { value: edit.value, ...limits }, (value) =>
        this.#enqueue(() => this.#apply({ ...edit, value })),
      ),
    );
    const downloads = Object.entries({ in: draft.input, out: scene?.result?.output ?? "" }).map(([ending, text]) => {
      const file = `${problem}.${ending}`;
      const look = { disabled: !scene, label: words.text("download", { file }) };
      return button([icon(ICONS.download), `.${ending}`], () => download(file, text), look);
    });
    const clear = button(words.text("edit.clear"), () => this.#page.setText(blank({ problem })));
    const refusal = this.#refusal?.sentences.map((sentence) => words.message(sentence)).join(" ");
    const hint = refusal ?? words.text(scene ? "edit.how" : "edit.stale");
    return html`<div class="bar card" role="group" aria-label=${words.text("draw")}>
      <div class="row"><div class="segments">${tools}</div>${options}${settings}</div>
      <div class="row">${clear}${downloads}</div>
      <p class="aside hint ${refusal ? "refused" : ""}" aria-live="polite">${hint}</p>
    </div>`;
  }

  /** @param {import("../views/view.js").Editor["options"][number]} option @param {number} index */
  #optionField({ name, choices }, index) {
    const { words } = this.#page;
    const [label, value] = [words.text(`edit.${name}`), this.#options[index]];
    const set = (/** @type {number} */ chosen) => {
      this.#options[index] = chosen;
      this.#page.render();
    };
    if (!choices) return labelledNumber(label, { value, min: 0, max: 1e9 }, set);
    return menu(
      label,
      choices.map((key, place) => [place + 1, words.text(key)]),
      value,
      set,
    );
  }

  /** @param {string} tool */
  #pick(tool) {
    this.#tool = tool;
    this.#page.render();
  }

  /** @param {() => unknown} action */
  #enqueue(action) {
    this.#queue = this.#queue.then(action).then(() => this.#page.render());
  }

  /**
   * Tells whether anything changed.
   * @param {import("#engine/stepjudge.js").Edit} edit
   * @param {unknown} [gesture]
   */
  async #apply(edit, gesture) {
    let edited;
    try {
      this.#refusal = null;
      edited = this.#page.game?.handle.edit(edit);
    } catch (error) {
      this.#refusal = /** @type {import("../types/index.js").InputError} */ (error);
    }
    if (edited) await this.#page.setText(edited.text, { step: edited.step, gesture });
    return Boolean(edited);
  }
}
