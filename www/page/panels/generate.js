// Generate: a legal input from a shape, a size and a seed.

import { html } from "lit-html";
import { clamp } from "../../clamp.js";
import { generate, shapes as shapesOf } from "../../engine/lab.js";
import { button, labelledNumber, menu } from "../../widgets.js";

export class GeneratePanel {
  #page;
  #wanted = { shape: "", size: 10, seed: 1 };
  /** The command that gives the input last made. */
  #made = { text: "", command: "" };

  /** @param {import("../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
  }

  render() {
    const { words, problem, draft } = this.#page;
    const shapes = shapesOf({ problem });
    const { name, min, max } = shapes.find((shape) => shape.name === this.#wanted.shape) ?? shapes[0];
    const size = clamp(this.#wanted.size, min, max);
    const set = (/** @type {string} */ field) => (/** @type {string | number} */ value) => {
      this.#wanted = { ...this.#wanted, [field]: value };
      this.#page.render();
    };
    const label = words.text("generate.shape");
    const shapeMenu = menu(
      label,
      shapes.map((shape) => [shape.name, words.message(shape.title)]),
      name,
      set("shape"),
    );
    return html`<label class="field">${label}${shapeMenu}</label>
      <div class="row">
        ${labelledNumber(words.text("generate.size"), { value: size, min, max }, set("size"))}
        ${labelledNumber(words.text("generate.seed"), { value: this.#wanted.seed, min: 0, max: 1e9 }, set("seed"))}
      </div>
      ${button(words.text("generate"), () => this.#make(name, size), { kind: "primary" })}
      <code class="aside">${draft.input === this.#made.text ? this.#made.command : ""}</code>`;
  }

  /**
   * Asked again for what is already there, it goes on to the next seed.
   * @param {string} shape
   * @param {number} size
   */
  #make(shape, size) {
    const { problem, draft } = this.#page;
    const command = () => `stepjudge gen ${problem} --shape ${shape} --size ${size} --seed ${this.#wanted.seed}`;
    if (draft.input === this.#made.text && command() === this.#made.command) this.#wanted.seed++;
    this.#made = { text: generate({ problem }, shape, this.#wanted.seed, size), command: command() };
    this.#page.setText(this.#made.text);
  }
}
