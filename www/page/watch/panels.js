// The Watch tab's panels, of which one at a time is open: the rules, and the list of events.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { limitsOf } from "../limits.js";
import { toggles } from "../widgets.js";

/** @import { Stage, Words, Workspace } from "../state/index.js" */

/** Only these few events around the current step are ever fetched. */
const [BEFORE, AFTER] = [2, 5];

/** @param {{ words: Words, stage: Stage, workspace: Workspace, statement(): unknown }} deps */
export function createPanels({ words, stage, workspace, statement }) {
  const opened = signal(/** @type {"rules" | "events" | null} */ (null));

  function render() {
    const hasEvents = !stage.lacksBoard;
    const open = opened.value === "events" && !hasEvents ? null : opened.value;
    /** @param {"rules" | "events"} name */
    const opener = (name) => {
      const toggle = () => {
        opened.value = name === open ? null : name;
        document.querySelector(".more")?.scrollIntoView({ block: "nearest" });
      };
      return html`<button type="button" aria-expanded=${name === open} @click=${toggle}>${words.text(`panel.${name}`)}</button>`;
    };
    return html`<section class="more card" aria-label=${words.text("page.more")}>
      <div class="openers">${opener("rules")}${hasEvents ? opener("events") : nothing}</div>
      ${open ? html`<div class="opened" tabindex="0" role="group" aria-label=${words.text(`panel.${open}`)}>${open === "events" ? events() : (statement() ?? rules())}</div>` : nothing}
    </section>`;
  }

  /** For the Test tab, unless the statement is in sight. */
  const foldedRules = () =>
    workspace.entry.can.watch
      ? html`<details class="folded-rules"><summary>${words.text("panel.rules")}</summary>${statement() ?? rules()}</details>`
      : nothing;

  function rules() {
    const items = stage.lesson.rules.map((key) => html`<li>${words.text(key)}</li>`);
    return html`<ul class="rules">${items}</ul>${readingChoice(words, workspace)}
      ${limitsOf(words, workspace.problem, stage.lesson.limits)}`;
  }

  function events() {
    const { scene, game, player } = stage;
    if (!scene || !game) return nothing;
    const now = scene.state.step;
    /** @param {number} from @param {1 | -1} way @param {number} count @returns {number[]} */
    const walk = (from, way, count) => {
      const next = count ? game.eventFrom(from, way) : undefined;
      return next === undefined ? [] : [next, ...walk(next, way, count - 1)];
    };
    const steps = [...walk(now, -1, BEFORE).reverse(), now, ...walk(now, 1, scene.hidden.path ? 0 : AFTER)];
    /** @param {number} step */
    const item = (step) =>
      html`<li><button type="button" aria-current=${step === now ? "step" : nothing} @click=${() => player.playback.seek(step)}>
        <b>${words.number(step)}</b> <span>${player.run?.view.explain(scene.event(step), words, step === now ? scene.phase : null)}</span></button></li>`;
    return html`<ol class="events">${repeat(steps, (step) => step, item)}</ol>`;
  }

  return { showsRules: () => opened.value === "rules", render, foldedRules };
}

/** The choice for a rule that the statement leaves open. @param {Words} words @param {Workspace} workspace */
export function readingChoice(words, workspace) {
  const { problem, options } = workspace.draft;
  const { option, readings } = workspace.entry.facts;
  if (!option) return nothing;
  const key = `${problem}.${option}`;
  const buttons = toggles(words, key, readings, options[option] ?? readings[0], (reading) =>
    workspace.setOptions(reading === readings[0] ? {} : { [option]: reading }),
  );
  return html`<div class="segments reading" role="group" aria-label=${words.text(`${key}.choice`)}>${buttons}</div>`;
}
