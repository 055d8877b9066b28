// The editor of the answer or the trace of the document on show.

import { untracked } from "@preact/signals-core";
import { follow } from "../../follow.js";
import { TextEditor } from "../text-editor.js";

/** @import { Words, Workspace } from "../state/index.js" */

/**
 * @param {Words} words
 * @param {Workspace} workspace
 * @param {"answer" | "trace"} field
 * @param {(isPasted: boolean) => void} [onChange]
 */
export function docEditor(words, workspace, field, onChange) {
  let [shown, open] = ["", ""];
  const editor = new TextEditor({
    change(text, how) {
      shown = text;
      workspace.update({ [field]: text });
      onChange?.(how === "paste");
    },
  });
  follow(() => editor.label(words.text(field), words.text(`${field}.hint`)));
  follow(() => {
    const [text, name] = [workspace.doc[field], workspace.open];
    untracked(() => {
      if (name !== open) editor.switchTo(name, text);
      if (name !== open || text !== shown) editor.replace(text);
    });
    [shown, open] = [text, name];
  });
  return editor;
}

/** On a phone the findings may lie below the screen. */
export const showFindings = () => document.querySelector(".findings")?.scrollIntoView({ block: "nearest" });
