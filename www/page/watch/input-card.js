// The input, the ways to fill it, and what is wrong with it.

import { html, nothing } from "lit-html";
import { problems } from "../../engine/game.js";
import { download } from "../../player/export.js";
import { faults } from "../../player/faults.js";
import { isLink } from "../../share/link.js";
import { button, iconButton, linkButton } from "../../widgets.js";
import { PAGE_ICONS } from "../icons.js";
import { fileButton } from "../intake.js";
import { isProgram } from "../source-code.js";
import { readingChoice } from "./rules.js";
import { sourcesMenu } from "./sources.js";

/** @import { Playground } from "../playground.js" */

/** @param {Playground} page */
export function inputCard(page) {
  const { words, desk, input, trouble } = page;
  const notice = page.scene?.result?.notice;
  const showsReading = !page.watch.showsRules && (notice || Object.keys(desk.draft.options).length > 0);
  const clear = () => {
    desk.replace("");
    input.focus();
  };
  return html`<div class="input">
    <div class="tools">
      <h2>${words.text("input")} <code>${desk.problem}.in</code></h2>
      ${iconButton(PAGE_ICONS.clear, words.text("clear"), clear)}
      ${iconButton(PAGE_ICONS.undo, words.text("undo"), () => input.undo(), { disabled: !input.canUndo })}
      ${iconButton(PAGE_ICONS.redo, words.text("redo"), () => input.redo(), { disabled: !input.canRedo })}
      <div class="sources">${sourcesMenu(page)}${fileButton(page)}</div>
    </div>
    ${desk.isVisiting ? visitNote(page) : nothing}
    ${input.element}
    ${trouble ? html`<p class="fault error" role="alert">${words.fault(trouble)}</p>` : inputFaults(page)}
    ${desk.keeper.isFailing ? unsavedNote(page) : nothing}
    ${notice ? html`<p class="note notice">${words.message(notice)}</p>` : nothing}
    ${showsReading ? readingChoice(page) : nothing}
  </div>`;
}

/** @param {Playground} page */
function inputFaults(page) {
  const { player, desk, words } = page;
  if (player.error && isProgram(desk.draft.input))
    return html`<p class="fault error" role="alert">${words.text("is-program")}</p>`;
  return faults(player, page.input, ({ readsAs }) => (readsAs ? switchOffer(page, readsAs) : nothing));
}

/** @param {Playground} page */
function visitNote(page) {
  const origin = page.test.program.showing.isOn ? "visit.failure" : isLink(location.hash) ? "visit" : "visit.other";
  const keep = () => {
    page.visits.leave();
    page.desk.keepVisit();
  };
  return html`<p class="note">${page.words.text(origin)}
    ${linkButton(page.words.text("visit.back"), () => page.switchTo(page.desk.problem))} ·
    ${linkButton(page.words.text("visit.keep"), keep)}</p>`;
}

/** @param {Playground} page */
function unsavedNote({ words, desk }) {
  const file = `${desk.problem}.in`;
  return html`<p class="fault warning" aria-live="polite">${words.text("unsaved")}
    ${linkButton(words.text("download", { file }), () => download(file, desk.draft.input))}</p>`;
}

/** @param {Playground} page @param {string} problem */
function switchOffer(page, problem) {
  const title = problems().find(({ name }) => name === problem)?.title ?? problem;
  const move = () => {
    page.visits.leave();
    page.prefer({ problem });
    page.desk.moveTextTo(problem);
  };
  return button(page.words.text("switch", { problem: title }), move, { kind: "primary offer" });
}
