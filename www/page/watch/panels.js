// The Watch tab's panels, of which one at a time is open: the rules, and the list of events.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { eventsPanel } from "./events.js";
import { rulesPanel } from "./rules.js";

/** @import { Stage, Words, Workspace } from "../state/index.js" */

const PANELS = { rules: rulesPanel, events: eventsPanel };

export class Panels {
  #deps;
  #open = signal(/** @type {keyof typeof PANELS | null} */ (null));

  /** @param {{ words: Words, stage: Stage, workspace: Workspace }} deps */
  constructor(deps) {
    this.#deps = deps;
  }

  get showsRules() {
    return this.#open.value === "rules";
  }

  render() {
    const [{ words }, open] = [this.#deps, this.#open.value];
    /** @param {keyof typeof PANELS} name */
    const opener = (name) => {
      const toggle = () => {
        this.#open.value = name === open ? null : name;
        document.querySelector(".more")?.scrollIntoView({ block: "nearest" });
      };
      return html`<button type="button" aria-expanded=${name === open} @click=${toggle}>${words.text(`panel.${name}`)}</button>`;
    };
    return html`<section class="more card" aria-label=${words.text("page.more")}>
      <div class="openers">${opener("rules")}${opener("events")}</div>
      ${open ? html`<div class="opened" tabindex="0" role="group" aria-label=${words.text(`panel.${open}`)}>${PANELS[open](this.#deps)}</div>` : nothing}
    </section>`;
  }
}
