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
  const { words, workspace, input, trouble } = page;
  const notice = page.scene?.result?.notice;
  const showsReading = !page.watch.showsRules && (notice || Object.keys(workspace.draft.options).length > 0);
  const clear = () => {
    workspace.replace("");
    input.focus();
  };
  return html`<div class="input">
    <div class="tools">
      <h2>${words.text("input")} <code>${workspace.problem}.in</code></h2>
      ${iconButton(PAGE_ICONS.clear, words.text("clear"), clear)}
      ${iconButton(PAGE_ICONS.undo, words.text("undo"), () => input.undo(), { disabled: !input.canUndo })}
      ${iconButton(PAGE_ICONS.redo, words.text("redo"), () => input.redo(), { disabled: !input.canRedo })}
      <div class="sources">${sourcesMenu(page)}${fileButton(page)}</div>
    </div>
    ${workspace.isPreview ? previewNote(page) : nothing}
    ${input.element}
    ${trouble ? html`<p class="fault error" role="alert">${words.fault(trouble)}</p>` : inputFaults(page)}
    ${workspace.autosave.isFailing ? unsavedNote(page) : nothing}
    ${notice ? html`<p class="note notice">${words.message(notice)}</p>` : nothing}
    ${showsReading ? readingChoice(page) : nothing}
  </div>`;
}

/** @param {Playground} page */
function inputFaults(page) {
  const { player, workspace, words } = page;
  if (player.error && isProgram(workspace.draft.input))
    return html`<p class="fault error" role="alert">${words.text("is-program")}</p>`;
  return faults(player, page.input, ({ readsAs }) => (readsAs ? switchOffer(page, readsAs) : nothing));
}

/** @param {Playground} page */
function previewNote(page) {
  const origin = page.test.program.failureView.isOn
    ? "preview.failure"
    : isLink(location.hash)
      ? "preview"
      : "preview.other";
  const keep = () => {
    page.links.leave();
    page.workspace.keepPreview();
  };
  return html`<p class="note">${page.words.text(origin)}
    ${linkButton(page.words.text("preview.back"), () => page.switchTo(page.workspace.problem))} ·
    ${linkButton(page.words.text("preview.keep"), keep)}</p>`;
}

/** @param {Playground} page */
function unsavedNote({ words, workspace }) {
  const file = `${workspace.problem}.in`;
  return html`<p class="fault warning" aria-live="polite">${words.text("unsaved")}
    ${linkButton(words.text("download", { file }), () => download(file, workspace.draft.input))}</p>`;
}

/** @param {Playground} page @param {string} problem */
function switchOffer(page, problem) {
  const title = problems().find(({ name }) => name === problem)?.title ?? problem;
  const move = () => {
    page.links.leave();
    page.prefer({ problem });
    page.workspace.moveTextTo(problem);
  };
  return button(page.words.text("switch", { problem: title }), move, { kind: "primary offer" });
}
