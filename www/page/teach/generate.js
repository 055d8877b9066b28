// Generate: a legal input from a shape, a size and a seed.

import { signal } from "@preact/signals-core";
import { html } from "lit-html";
import { clamp } from "../../clamp.js";
import { generate, shapes } from "../../engine/lab.js";
import { button, labelledNumber, menu } from "../../widgets.js";

export class Generator {
  #page;
  #wanted = signal({ shape: "", size: 10, seed: 1 });
  /** The command that gives the input last made. */
  #made = signal({ text: "", command: "" });

  /** @param {import("../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
  }

  render() {
    const [{ words, desk }, wanted, made] = [this.#page, this.#wanted.value, this.#made.value];
    const all = shapes({ problem: desk.problem });
    const { name, min, max } = all.find((shape) => shape.name === wanted.shape) ?? all[0];
    const size = clamp(wanted.size, min, max);
    const set = (/** @type {string} */ field) => (/** @type {string | number} */ value) => {
      this.#wanted.value = { ...this.#wanted.value, [field]: value };
    };
    const label = words.text("generate.shape");
    const shapeMenu = menu(
      label,
      all.map((shape) => [shape.name, words.message(shape.title)]),
      name,
      set("shape"),
    );
    return html`<div class="maker" role="group" aria-label=${words.text("teach.generate")}>
      <label class="field">${label}${shapeMenu}</label>
      <div class="row">
        ${labelledNumber(words, "generate.size", { value: size, min, max }, set("size"))}
        ${labelledNumber(words, "generate.seed", { value: wanted.seed, min: 0, max: 1e9 }, set("seed"))}
      </div>
      ${button(words.text("generate"), () => this.#make(name, size), { kind: "primary" })}
      <code class="aside">${desk.draft.input === made.text ? made.command : ""}</code>
    </div>`;
  }

  /**
   * Asked again for what is already there, it goes on to the next seed.
   * @param {string} shape
   * @param {number} size
   */
  #make(shape, size) {
    const [{ desk }, made] = [this.#page, this.#made.value];
    let { seed } = this.#wanted.value;
    const command = () => `stepjudge gen ${desk.problem} --shape ${shape} --size ${size} --seed ${seed}`;
    if (desk.draft.input === made.text && command() === made.command) seed++;
    this.#wanted.value = { ...this.#wanted.value, seed };
    this.#made.value = { text: generate({ problem: desk.problem }, shape, seed, size), command: command() };
    desk.replace(this.#made.value.text, { origin: "example" });
  }
}
