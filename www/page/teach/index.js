// The Teach tab: drawing and generating tests, predicting, and the projector.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { button, icon } from "../../widgets.js";
import { PAGE_ICONS } from "../icons.js";
import { inputCard } from "../watch/input-card.js";
import { Drawing } from "./drawing.js";
import { Generator } from "./generate.js";
import { Predict } from "./predict.js";
import { Projector } from "./projector.js";

export class TeachTab {
  #page;
  #generator;
  /** What makes a test now, if anything does. */
  #maker = signal(/** @type {Drawing | Generator | null} */ (null));

  /** @param {import("../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
    this.#generator = new Generator(page);
    /** @readonly */
    this.predict = new Predict(page);
    /** @readonly */
    this.projector = new Projector(page);
  }

  get isDrawing() {
    return this.#maker.value instanceof Drawing;
  }

  get showsInput() {
    return this.#page.tab === "teach" && this.#maker.value !== null;
  }

  /** What a click on the board does, if not just look. */
  get tool() {
    const maker = this.#maker.value;
    return maker instanceof Drawing && !this.projector.isOn ? maker : this.predict.isOn ? this.predict : null;
  }

  stopDrawing() {
    if (this.isDrawing) this.#maker.value = null;
  }

  render() {
    const [{ words }, maker] = [this.#page, this.#maker.value];
    /** @param {keyof typeof PAGE_ICONS} name @param {() => void} onClick @param {boolean} [pressed] */
    const action = (name, onClick, pressed) => {
      const face = [icon(PAGE_ICONS[name]), words.text(`teach.${name}`)];
      return html`<div>${button(face, onClick, { pressed })}<p class="aside">${words.text(`teach.${name}.what`)}</p></div>`;
    };
    // Guessing and drawing both take the board's clicks, so the one chosen last gets them.
    const predict = () => {
      if (!this.predict.isOn) this.stopDrawing();
      this.predict.toggle();
    };
    const draw = () => (this.#maker.value = this.isDrawing ? null : new Drawing(this.#page));
    const generate = () => (this.#maker.value = maker === this.#generator ? null : this.#generator);
    return html`<div class="actions ${maker ? "small" : ""}">
        ${action("predict", predict, this.predict.isOn)}
        ${action("projector", () => this.projector.enter())}
        ${action("draw", draw, this.isDrawing)}
        ${action("generate", generate, maker === this.#generator)}
      </div>
      ${maker ? [maker.render(), inputCard(this.#page)] : nothing}`;
  }
}
