// The input, the ways to fill it, and what is wrong with it.

import { html, nothing } from "lit-html";
import { faults } from "../../player/faults.js";
import { isLink } from "../../share/link.js";
import { isProgram } from "../source-code.js";
import { factsOf } from "../state/workspace.js";
import { button, downloadLink, errorAlert, ICONS, iconButton, linkButton, unsavedWarning } from "../widgets.js";
import { readingChoice } from "./panels.js";
import { sourcesMenu } from "./sources.js";

/** @import { Links, Stage, Words, Workspace } from "../state/index.js" */
/** @typedef {{ words: Words, stage: Stage, workspace: Workspace, links: Links, fileButton(): unknown }} Deps */

/**
 * @param {Deps} deps
 * @param {boolean} isFailure Whether the input is one on which the user's program failed.
 * @param {boolean} showsRules Whether the rules are open, which have the choice of reading too.
 */
export function inputCard(deps, isFailure, showsRules) {
  const { words, stage, workspace, fileButton } = deps;
  const [{ editor, error, draft }, notice] = [workspace, stage.scene?.result?.notice];
  const showsReading = !showsRules && (notice || Object.keys(draft.options).length > 0);
  const clear = () => {
    workspace.replace("");
    editor.focus();
  };
  return html`<div class="input">
    <div class="tools">
      <h2>${words.text("input")} <code>${draft.problem}.in</code></h2>
      ${iconButton(ICONS.clear, words.text("clear"), clear)}
      ${iconButton(ICONS.undo, words.text("undo"), () => editor.undo(), { disabled: !editor.canUndo })}
      ${iconButton(ICONS.redo, words.text("redo"), () => editor.redo(), { disabled: !editor.canRedo })}
      <div class="sources">${sourcesMenu(words, stage.lesson, workspace)}${fileButton()}</div>
    </div>
    ${workspace.isPreview ? previewNote(deps, isFailure) : nothing}
    ${editor.element}
    ${error ? errorAlert(words.fault(error)) : inputFaults(deps)}
    ${workspace.autosave.isFailing ? unsavedWarning(words.text("unsaved"), downloadLink(words, `${draft.problem}.in`, draft.input)) : nothing}
    ${notice ? html`<p class="note notice">${words.message(notice)}</p>` : nothing}
    ${showsReading ? readingChoice(words, workspace) : nothing}
  </div>`;
}

/** @param {Deps} deps */
function inputFaults({ words, stage: { player }, workspace, links }) {
  if (player.error && isProgram(workspace.draft.input)) return errorAlert(words.text("is-program"));
  return faults(player, workspace.editor, ({ readsAs }) => {
    if (!readsAs) return nothing;
    const label = words.text("switch", { problem: factsOf(readsAs).title });
    return button(label, () => links.moveTextTo(readsAs), { kind: "primary offer" });
  });
}

/** @param {Deps} deps @param {boolean} isFailure */
function previewNote({ words, workspace, links }, isFailure) {
  const origin = isFailure ? "preview.failure" : isLink(location.hash) ? "preview" : "preview.other";
  const keep = () => {
    links.leave();
    workspace.keepPreview();
  };
  return html`<p class="note">${words.text(origin)}
    ${linkButton(words.text("preview.back"), () => links.switchTo(workspace.problem))} ·
    ${linkButton(words.text("preview.keep"), keep)}</p>`;
}
