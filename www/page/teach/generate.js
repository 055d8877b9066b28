// Generate: a legal input from a shape, a size and a seed, or made to order.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { clamp } from "../../clamp.js";
import { controls, generate, shapes, toOrder } from "../../engine/lab.js";
import { button, errorAlert, isFilledIn, labelledMenu, labelledNumber, optionalNumber } from "../widgets.js";

/** @import { ControlFacts, Message } from "#engine/stepjudge.js" */
/** @import { Words, Workspace } from "../state/index.js" */

/** @param {{ words: Words, workspace: Workspace }} deps */
export function createGenerator({ words, workspace }) {
  const form = signal({ shape: "", size: 10, seed: 1 });
  /** By the name of their control. The seed settles those that are missing. */
  const wished = signal(/** @type {Record<string, number | undefined>} */ ({}));
  const refused = signal(/** @type {{ problem: string, message: Message } | null} */ (null));
  /** The command that gives the input last made. */
  const last = signal({ text: "", command: "" });

  function render() {
    const [wanted, made, { problem }] = [form.value, last.value, workspace];
    const all = shapes({ problem });
    const { name, min, max } = all.find((shape) => shape.name === wanted.shape) ?? all[0];
    // The other shapes settle those things themselves.
    const [own, refusal] = [name === all[0].name ? controls({ problem }) : [], refused.value];
    const size = clamp(wanted.size, min, max);
    const set = (/** @type {string} */ field) => (/** @type {string | number} */ value) => {
      form.value = { ...form.value, [field]: value };
    };
    const choices = all.map((shape) => /** @type {[string, string]} */ ([shape.name, words.message(shape.title)]));
    return html`<div class="tool-form" role="group" aria-label=${words.text("teach.generate")}>
      ${labelledMenu(words.text("generate.shape"), choices, name, set("shape"))}
      <div class="row">
        ${labelledNumber(words, "generate.size", { value: size, min, max }, set("size"))}
        ${labelledNumber(words, "generate.seed", { value: wanted.seed, min: 0, max: 1e9 }, set("seed"))}
      </div>
      ${own.length ? html`<details><summary>${words.text("generate.order")}</summary><div class="form">${own.map(controlField)}</div></details>` : nothing}
      ${button(words.text("generate"), () => isFilledIn() && make(name, size, own), { kind: "primary" })}
      ${errorAlert(refusal?.problem === problem && words.message(refusal.message))}
      <code class="aside">${workspace.draft.input === made.text ? made.command : ""}</code>
    </div>`;
  }

  /** @param {ControlFacts} control */
  function controlField({ name, title, min, max, isSwitch }) {
    const [label, value, unset] = [words.message(title), wished.value[name], words.text("generate.any")];
    /** @param {number | undefined} wish */
    const set = (wish) => (wished.value = { ...wished.value, [name]: wish });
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
  function make(shape, size, own) {
    const [made, { problem }] = [last.value, workspace];
    const wishes = own.flatMap((control) => {
      const value = wished.value[control.name];
      return value === undefined ? [] : { ...control, value };
    });
    const flags = wishes
      .map(({ name, value, isSwitch }) => ` --${name} ${isSwitch ? ["no", "yes"][value] : value}`)
      .join("");
    let { seed } = form.value;
    const command = () => `stepjudge gen ${problem}${flags || ` --shape ${shape}`} --size ${size} --seed ${seed}`;
    if (workspace.draft.input === made.text && command() === made.command) seed++;
    form.value = { ...form.value, seed };
    const order = wishes.map(({ name, value }) => /** @type {[string, number]} */ ([name, value]));
    const text = flags ? toOrder({ problem }, seed, size, order) : generate({ problem }, shape, seed, size);
    refused.value = typeof text === "string" ? null : { problem, message: text };
    if (typeof text !== "string") return;
    last.value = { text, command: command() };
    workspace.replace(text, { origin: "example" });
  }

  return { render };
}
