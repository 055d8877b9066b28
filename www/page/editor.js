// Draw a test: edits on the board. The engine makes each edit and writes the new text.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { guide } from "../engine/lab.js";
import { download } from "../player/export.js";
import { ICONS, icon } from "../player/icons.js";
import { numberField } from "../views/panel.js";

export class Editor {
  #page;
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

  leave() {}

  /** @param {import("../views/view.js").Spot} spot @param {boolean} isStart */
  use(spot, isStart) {
    if (isStart) this.#stroke = { tool: this.#tool };
    const stroke = this.#stroke;
    this.#enqueue(async () => {
      const apply = () => this.#apply(stroke.tool, [...spot, ...this.#options], stroke);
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
    const { words, lesson, scene, problem, draft } = this.#page;
    /** @param {string} tool */
    const toolButton = (tool) =>
      html`<button type="button" aria-pressed=${tool === this.#tool} @click=${() => this.#enqueue(() => this.#pick(tool))}>${words.text(`edit.${tool}`)}</button>`;
    /** @param {string} ending @param {string} text */
    const save = (ending, text) =>
      html`<button type="button" ?disabled=${!scene} aria-label=${words.text("download", { file: `${problem}.${ending}` })}
        @click=${() => download(`${problem}.${ending}`, text)}>${icon(ICONS.download)}.${ending}</button>`;
    const message = this.#refusal?.sentences.map((sentence) => words.message(sentence)).join(" ");
    return html`<div class="bar card editor" role="group" aria-label=${words.text("draw")}>
      <div class="row">
        <div class="segments">${[...lesson.editor.tools, "erase"].map(toolButton)}</div>
        ${lesson.editor.options.map((option, index) => this.#optionField(option, index))}
        ${scene?.game.handle
          .settings()
          .map(({ name, ...limits }) =>
            this.#field(name, limits, (value) => this.#enqueue(() => this.#apply(name, [value]))),
          )}
      </div>
      <div class="row">
        <button type="button" @click=${() => this.#page.setText(guide({ problem }).blank)}>${words.text("edit.clear")}</button>
        ${save("in", draft.input)}${save("out", scene?.state.output ?? "")}
      </div>
      <p class="aside hint ${message ? "refused" : ""}" aria-live="polite">${message ?? words.text(scene ? "edit.how" : "edit.stale")}</p>
    </div>`;
  }

  /** @param {import("../views/view.js").Editor["options"][number]} option @param {number} index */
  #optionField({ name, choices }, index) {
    const { words } = this.#page;
    const value = this.#options[index];
    const set = (/** @type {number} */ chosen) => {
      this.#options[index] = chosen;
      this.#page.render();
    };
    if (!choices) return this.#field(name, { value, min: 0, max: 1e9 }, set);
    return html`<select aria-label=${words.text(`edit.${name}`)} @change=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => set(target.selectedIndex + 1)}>
      ${choices.map((key, place) => html`<option .selected=${live(place + 1 === value)}>${words.text(key)}</option>`)}
    </select>`;
  }

  /** @param {string} name @param {{ value: number, min: number, max: number }} limits @param {(value: number) => void} onChange */
  #field(name, limits, onChange) {
    const label = this.#page.words.text(`edit.${name}`);
    return html`<label class="field">${label}${numberField({ label, ...limits, onChange })}</label>`;
  }

  /** @param {string} tool */
  #pick(tool) {
    this.#tool = tool;
  }

  /** @param {() => unknown} action */
  #enqueue(action) {
    this.#queue = this.#queue.then(action).then(() => this.#page.render());
  }

  /** Tells whether anything changed. @param {string} tool @param {number[]} values @param {unknown} [gesture] */
  async #apply(tool, values, gesture) {
    let edited;
    try {
      this.#refusal = null;
      edited = this.#page.scene?.game.handle.edit(tool, values);
    } catch (error) {
      this.#refusal = /** @type {import("../types/index.js").InputError} */ (error);
    }
    if (edited) await this.#page.setText(edited.text, { step: edited.step, gesture });
    return Boolean(edited);
  }
}
