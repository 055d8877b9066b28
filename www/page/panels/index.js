// The panels under the input. They open on demand, one at a time.

import { html, nothing } from "lit-html";
import { CheckPanel } from "./check.js";
import { eventsPanel } from "./events.js";
import { GeneratePanel } from "./generate.js";
import { Ghost } from "./ghost.js";
import { rulesPanel } from "./rules.js";
import { TracePanel } from "./trace.js";

export class Panels {
  #page;
  #open = "";
  #check;
  #trace;
  #generate;

  /** @param {import("../playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
    this.ghost = new Ghost(page);
    this.#check = new CheckPanel(page, this.ghost);
    this.#trace = new TracePanel(page, this.ghost);
    this.#generate = new GeneratePanel(page);
  }

  /** @param {string} name */
  isOpen(name) {
    return this.#open === name;
  }

  /** @param {string} answer */
  checkAnswer(answer) {
    this.#open = "check";
    this.#check.setAnswer(answer);
  }

  /** Forgets what belonged to another problem. */
  reset() {
    this.#check.setAnswer("");
    this.#trace.setTrace("");
  }

  render() {
    const { words, player } = this.#page;
    /** Their findings would give the answer away. @param {{ render(): unknown }} panel */
    const unlessConcealed = (panel) =>
      player.hidden.output ? html`<p class="aside">${words.text("output.hidden")}</p>` : panel.render();
    const contents = {
      rules: () => rulesPanel(this.#page),
      check: () => unlessConcealed(this.#check),
      trace: () => unlessConcealed(this.#trace),
      events: () => eventsPanel(this.#page),
      generate: () => this.#generate.render(),
    };
    return html`<section class="panels card" aria-label=${words.text("page.tools")}>
      ${Object.entries(contents).map(
        ([name, content]) => html`
        <h2><button type="button" aria-expanded=${this.isOpen(name)} @click=${() => this.#toggle(name)}>
          ${words.text(`panel.${name}`)}</button></h2>
        ${this.isOpen(name) ? html`<div class="panel">${content()}</div>` : nothing}`,
      )}
    </section>`;
  }

  /** @param {string} name */
  #toggle(name) {
    this.#open = this.isOpen(name) ? "" : name;
    this.ghost.hide();
    document.querySelector(".panels .panel")?.scrollIntoView({ block: "nearest" });
  }
}
