// The input, the ways to fill it, and what is wrong with it.

import { html, nothing } from "lit-html";
import { isCode } from "../../engine/lab.js";
import { faults } from "../../player/faults.js";
import { recentMenu } from "../recent-menu.js";
import { catalogEntry } from "../state/catalog.js";
import { textOf } from "../state/workspace.js";
import { button, downloadLink, errorAlert, ICONS, iconButton, unsavedWarning } from "../widgets.js";
import { readingChoice } from "./panels.js";

/** @import { Links, Stage, Words, Workspace } from "../state/index.js" */
/** @typedef {{ words: Words, stage: Stage, workspace: Workspace, links: Links, fileButton(): unknown }} Deps */

/**
 * @param {Deps} deps
 * @param {unknown} previewNote
 * @param {boolean} showsRules Whether the rules are open, which have the choice of reading too.
 */
export function inputCard(deps, previewNote, showsRules) {
  const { words, stage, workspace, fileButton } = deps;
  const [{ editor, error, draft }, notice] = [workspace, stage.scene?.result?.notice];
  const showsReading = !showsRules && (notice || Object.keys(draft.options).length > 0);
  const clear = () => {
    workspace.replace("");
    editor.focus();
  };
  const history = () => [
    iconButton(ICONS.undo, words.text("undo"), () => editor.undo(), { disabled: !editor.canUndo }),
    iconButton(ICONS.redo, words.text("redo"), () => editor.redo(), { disabled: !editor.canRedo }),
  ];
  return html`<div class="input">
    <div class="tools">
      <h2>${words.text("input")} <code>${draft.problem}.in</code></h2>
      ${iconButton(ICONS.clear, words.text("clear"), clear)}
      ${editor.canUndo || editor.canRedo ? history() : nothing}
      <div class="sources">${sourcesMenu(deps)}${fileButton()}</div>
    </div>
    ${previewNote}
    ${editor.element}
    ${error ? errorAlert(words.fault(error)) : inputFaults(deps)}
    ${workspace.autosave.isFailing ? unsavedWarning(words.text("unsaved"), downloadLink(words, `${draft.problem}.in`, draft.input)) : nothing}
    ${notice ? html`<p class="note notice">${words.message(notice)}</p>` : nothing}
    ${showsReading ? readingChoice(words, workspace) : nothing}
  </div>`;
}

/** @param {Deps} deps */
function inputFaults({ words, stage: { player }, workspace, links }) {
  if (player.error && isCode(workspace.draft.input.slice(0, 5000))) return errorAlert(words.text("is-program"));
  return faults(player, workspace.editor, ({ readsAs }) => {
    if (!readsAs) return nothing;
    const label = words.text("switch", { problem: catalogEntry(readsAs).facts.title });
    return button(label, () => links.moveTextTo(readsAs), { kind: "primary offer" });
  });
}

/** @param {Deps} deps */
const sourcesMenu = ({ words, stage, workspace }) =>
  recentMenu(words, {
    title: words.text("examples"),
    examples: stage.lesson.examples.map((example) => [
      words.text(example.key),
      () => workspace.replace(textOf(workspace.problem, example), { origin: "example" }),
    ]),
    list: { problem: workspace.problem },
    writes: workspace.autosave.writes,
    take: ({ input, options }) => workspace.replace(input, { options }),
  });
