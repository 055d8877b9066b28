// Generate: a legal input from a shape, a size and a seed, or made to order.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { clamp } from "../../clamp.js";
import { controls, generate, shapes, toOrder } from "../../engine/lab.js";
import { button, labelledNumber } from "../../widgets.js";
import { isFilledIn, labelledMenu, optionalNumber } from "../fields.js";
import { errorAlert } from "../notes.js";

/** @import { ControlFacts } from "#engine/stepjudge.js" */
/** @import { Words, Workspace } from "../state/index.js" */

export class Generator {
  #deps;
  #wanted = signal({ shape: "", size: 10, seed: 1 });
  /** By the name of their control. The seed settles those that are missing. */
  #wishes = signal(/** @type {Record<string, number | undefined>} */ ({}));
  #refusal = signal(/** @type {{ problem: string, message: import("#engine/stepjudge.js").Message } | null} */ (null));
  /** The command that gives the input last made. */
  #made = signal({ text: "", command: "" });

  /** @param {{ words: Words, workspace: Workspace }} deps */
  constructor(deps) {
    this.#deps = deps;
  }

  render() {
    const [{ words, workspace }, wanted, made] = [this.#deps, this.#wanted.value, this.#made.value];
    const all = shapes({ problem: workspace.problem });
    const { name, min, max } = all.find((shape) => shape.name === wanted.shape) ?? all[0];
    // The other shapes settle those things themselves.
    const [own, refusal] = [name === all[0].name ? controls({ problem: workspace.problem }) : [], this.#refusal.value];
    const size = clamp(wanted.size, min, max);
    const set = (/** @type {string} */ field) => (/** @type {string | number} */ value) => {
      this.#wanted.value = { ...this.#wanted.value, [field]: value };
    };
    const choices = all.map((shape) => /** @type {[string, string]} */ ([shape.name, words.message(shape.title)]));
    return html`<div class="tool-form" role="group" aria-label=${words.text("teach.generate")}>
      ${labelledMenu(words.text("generate.shape"), choices, name, set("shape"))}
      <div class="row">
        ${labelledNumber(words, "generate.size", { value: size, min, max }, set("size"))}
        ${labelledNumber(words, "generate.seed", { value: wanted.seed, min: 0, max: 1e9 }, set("seed"))}
      </div>
      ${own.length ? html`<details><summary>${words.text("generate.order")}</summary><div class="form">${own.map((control) => this.#field(control))}</div></details>` : nothing}
      ${button(words.text("generate"), () => isFilledIn() && this.#make(name, size, own), { kind: "primary" })}
      ${errorAlert(refusal?.problem === workspace.problem && words.message(refusal.message))}
      <code class="aside">${workspace.draft.input === made.text ? made.command : ""}</code>
    </div>`;
  }

  /** @param {ControlFacts} control */
  #field({ name, title, min, max, isSwitch }) {
    const { words } = this.#deps;
    const [label, value, unset] = [words.message(title), this.#wishes.value[name], words.text("generate.any")];
    /** @param {number | undefined} wish */
    const set = (wish) => (this.#wishes.value = { ...this.#wishes.value, [name]: wish });
    if (!isSwitch) return optionalNumber(words, label, { value, min, max, unset }, set);
    /** @type {[number, string][]} */
    const choices = [
      [-1, unset],
      [1, words.text("generate.yes")],
      [0, words.text("generate.no")],
    ];
    return labelledMenu(label, choices, value ?? -1, (choice) => set(choice < 0 ? undefined : choice));
  }

  /**
   * Asked again for what is already there, it goes on to the next seed.
   * @param {string} shape
   * @param {number} size
   * @param {ControlFacts[]} own
   */
  #make(shape, size, own) {
    const [{ workspace }, made, { problem }] = [this.#deps, this.#made.value, this.#deps.workspace];
    const wishes = own.flatMap((control) => {
      const value = this.#wishes.value[control.name];
      return value === undefined ? [] : { ...control, value };
    });
    const flags = wishes
      .map(({ name, value, isSwitch }) => ` --${name} ${isSwitch ? ["no", "yes"][value] : value}`)
      .join("");
    let { seed } = this.#wanted.value;
    const command = () => `stepjudge gen ${problem}${flags || ` --shape ${shape}`} --size ${size} --seed ${seed}`;
    if (workspace.draft.input === made.text && command() === made.command) seed++;
    this.#wanted.value = { ...this.#wanted.value, seed };
    const order = wishes.map(({ name, value }) => /** @type {[string, number]} */ ([name, value]));
    const text = flags ? toOrder({ problem }, seed, size, order) : generate({ problem }, shape, seed, size);
    this.#refusal.value = typeof text === "string" ? null : { problem, message: text };
    if (typeof text !== "string") return;
    this.#made.value = { text, command: command() };
    workspace.replace(text, { origin: "example" });
  }
}
