// The input, the ways to fill it, and what is wrong with it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { problems } from "../engine/game.js";
import { faults } from "../player/faults.js";
import { button, icon, iconButton, linkButton } from "../widgets.js";
import { Editor } from "./editor.js";
import { openFile } from "./files.js";
import { PAGE_ICONS } from "./icons.js";
import { readingChoice } from "./panels/rules.js";

/** @import { Playground } from "./playground.js" */

/** @param {Playground} page */
export function inputCard(page) {
  const { words, player, input } = page;
  const { history } = input;
  input.update(words, player.error?.line);
  const isDrawing = page.mode instanceof Editor;
  const toggleDrawing = () => page.setMode(isDrawing ? null : Editor);
  const showsReading =
    !page.panels.isOpen("rules") && (page.scene?.result?.notice || Object.keys(page.draft.options).length > 0);
  return html`<section class="input card" aria-labelledby="input-title">
    <div class="heading">
      <h2 id="input-title">${words.text("input")} <code>${page.problem}.in</code></h2>
      <span ?hidden=${!history.canUndo && !history.canRedo}>
        ${iconButton(PAGE_ICONS.undo, words.text("undo"), () => input.travel(-1), { disabled: !history.canUndo })}
        ${iconButton(PAGE_ICONS.redo, words.text("redo"), () => input.travel(1), { disabled: !history.canRedo })}
      </span>
    </div>
    <div class="row">
      ${keyed(page.problem, examples(page))}${fileButton(page)}
      ${button([icon(PAGE_ICONS.draw), words.text("draw")], toggleDrawing, { pressed: isDrawing })}
    </div>
    ${page.isVisiting ? visitNote(page) : nothing}
    ${page.trouble ? html`<p class="fault error" role="alert">${words.fault(page.trouble)}</p>` : nothing}
    ${input.element}
    ${faults(player, input, ({ readsAs }) => (readsAs ? switchOffer(page, readsAs) : nothing))}
    ${showsReading ? readingChoice(page) : nothing}
  </section>`;
}

/** @param {Playground} page */
function examples(page) {
  const { words, lesson } = page;
  /** @param {{ target: HTMLSelectElement }} change */
  const choose = ({ target }) => {
    const example = lesson.examples[target.selectedIndex - 1];
    if (example) page.setText(page.textOf(example));
  };
  // The choice stays while the menu has the focus, so that arrow keys can go on to the next.
  /** @param {{ target: HTMLSelectElement }} blur */
  const reset = ({ target }) => Object.assign(target, { selectedIndex: 0 });
  return html`<select aria-label=${words.text("examples")} @change=${choose} @blur=${reset}>
    <option>${words.text("examples")}</option>
    ${lesson.examples.map(({ key }) => html`<option>${words.text(key)}</option>`)}
  </select>`;
}

/** @param {Playground} page */
function fileButton(page) {
  /** @param {{ target: HTMLInputElement }} change */
  const choose = ({ target }) => {
    if (target.files?.[0]) openFile(page, target.files[0]);
    target.value = "";
  };
  const face = [icon(PAGE_ICONS.open), page.words.text("file")];
  return html`${button(face, () => document.getElementById("file")?.click(), { hint: page.words.text("file.hint") })}
    <input id="file" type="file" hidden @change=${choose}>`;
}

/** @param {Playground} page */
const visitNote = (page) =>
  html`<p class="note">${page.words.text("visit")}
    ${linkButton(page.words.text("visit.back"), () => page.switchTo(page.problem))} ·
    ${linkButton(page.words.text("visit.keep"), () => page.keepVisitAsDraft())}</p>`;

/** @param {Playground} page @param {string} problem */
function switchOffer(page, problem) {
  const title = problems().find(({ name }) => name === problem)?.title ?? problem;
  return button(page.words.text("switch", { problem: title }), () => page.moveTextTo(problem), {
    kind: "primary offer",
  });
}
