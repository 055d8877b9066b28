// The editor of a sheet's answer or trace, which follows the sheet on show.

import { untracked } from "@preact/signals-core";
import { follow } from "../../follow.js";
import { TextEditor } from "../text-editor.js";

/**
 * @param {import("../playground.js").Playground} page
 * @param {"answer" | "trace"} field
 * @param {(isPasted: boolean) => void} [onChange]
 */
export function sheetEditor(page, field, onChange) {
  const { desk } = page;
  let [shown, open] = ["", ""];
  const editor = new TextEditor({
    change(text, how) {
      shown = text;
      desk.note({ [field]: text });
      onChange?.(how === "paste");
    },
  });
  follow(() => editor.label(page.words.text(field), page.words.text(`${field}.hint`)));
  follow(() => {
    const [text, name] = [desk.sheet[field], desk.open];
    untracked(() => {
      if (name !== open) editor.turnTo(name, text);
      if (name !== open || text !== shown) editor.replace(text);
    });
    [shown, open] = [text, name];
  });
  return editor;
}

/** On a phone the findings may lie below the screen. */
export const showFindings = () => document.querySelector(".findings")?.scrollIntoView({ block: "nearest" });
