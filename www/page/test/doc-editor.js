// The editor of the answer or the trace of the document on show.

import { untracked } from "@preact/signals-core";
import { follow } from "../../follow.js";
import { TextEditor } from "../text-editor.js";

/** @import { Words, Workspace } from "../state/index.js" */

/**
 * @param {Words} words
 * @param {Workspace} workspace
 * @param {"answer" | "trace"} field
 * @param {() => void} [onChange]
 */
export function docEditor(words, workspace, field, onChange) {
  let [shown, told, open] = ["", "", ""];
  const editor = new TextEditor({
    change(text, how, isFresh) {
      shown = text;
      if (isFresh) workspace.checked.checkpoint();
      workspace.write(field, text, how === "paste" ? undefined : how);
    },
  });
  follow(() => editor.label(words.text(field), words.text(`${field}.hint`)));
  follow(() => {
    const [text, name] = [workspace.doc[field], workspace.open];
    untracked(() => {
      if (name !== open) editor.switchTo(name, text);
      if (name !== open || text !== shown) editor.replace(text);
    });
    const isEdit = name === open && text !== told;
    [shown, told, open] = [text, text, name];
    if (isEdit) queueMicrotask(() => onChange?.());
  });
  return editor;
}

/** On a phone the findings may lie below the screen. */
export const showFindings = () => document.querySelector(".findings")?.scrollIntoView({ block: "nearest" });
