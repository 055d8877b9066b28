// Generate: a legal input from a shape, a size and a seed.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { clamp } from "../../clamp.js";
import { generate, guide } from "../../engine/lab.js";
import { numberField } from "../../views/panel.js";

export class GeneratePanel {
  #page;
  #shape = "";
  #size = 10;
  #seed = 1;
  /** The command that gives the input last made. */
  #made = { text: "", command: "" };

  /** @param {import("../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
  }

  render() {
    const { words, problem, draft } = this.#page;
    const { shapes } = guide({ problem });
    const { name, min, max } = shapes.find((shape) => shape.name === this.#shape) ?? shapes[0];
    const size = clamp(this.#size, min, max);
    /** @param {() => unknown} change */
    const update = (change) => {
      change();
      this.#page.render();
    };
    const [sizeLabel, seedLabel] = [words.text("generate.size"), words.text("generate.seed")];
    const setShape = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      update(() => (this.#shape = target.value));
    const setSize = (/** @type {number} */ value) => update(() => (this.#size = value));
    const setSeed = (/** @type {number} */ value) => update(() => (this.#seed = value));
    return html`<label class="field">${words.text("generate.shape")}
        <select @change=${setShape}>
          ${shapes.map((shape) => html`<option value=${shape.name} .selected=${live(shape.name === name)}>${words.message(shape.title)}</option>`)}
        </select></label>
      <div class="row">
        <label class="field">${sizeLabel}${numberField({ label: sizeLabel, value: size, min, max, onChange: setSize })}</label>
        <label class="field">${seedLabel}${numberField({ label: seedLabel, value: this.#seed, min: 0, max: 999_999_999, onChange: setSeed })}</label>
      </div>
      <button type="button" class="primary" @click=${() => this.#make(name, size)}>${words.text("generate")}</button>
      <code class="aside">${draft.input === this.#made.text ? this.#made.command : ""}</code>`;
  }

  /** Asked again for what is already there, it goes on to the next seed. @param {string} shape @param {number} size */
  #make(shape, size) {
    const { problem, draft } = this.#page;
    const command = () => `stepjudge gen ${problem} --shape ${shape} --size ${size} --seed ${this.#seed}`;
    if (draft.input === this.#made.text && command() === this.#made.command) this.#seed++;
    this.#made = { text: generate({ problem }, shape, this.#seed, size), command: command() };
    this.#page.setText(this.#made.text);
  }
}
