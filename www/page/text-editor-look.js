// How the editor looks, in the page's own colours.

import { setDiagnosticsEffect } from "@codemirror/lint";
import { RangeSet, StateField } from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

/** @param {string} colour */
const marked = (colour) => ({ background: `var(--${colour}-soft)`, textDecoration: `underline wavy var(--${colour})` });

export const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "16px / var(--line-height, 24px) var(--mono)", overflow: "auto" },
  ".cm-line": { padding: "0 8px" },
  ".cm-gutters": { border: "0", background: "var(--soft)", color: "var(--muted)", fontSize: "12px" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6em", padding: "0 7px" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".cm-cursor": { borderLeft: "2px solid var(--ink)" },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: "var(--ring-hit)",
  },
  ".cm-lintRange": { paddingBottom: "0", textUnderlineOffset: "4px" },
  ".cm-lintRange-error": marked("red"),
  ".cm-lintRange-warning": marked("warning"),
  ".cm-gutterElement.error": { background: "var(--red)", color: "var(--surface)" },
  ".cm-gutterElement.warning": { background: "var(--warning)", color: "var(--surface)" },
  ".cm-tooltip": { maxWidth: "22em", border: "1px solid var(--border)", background: "var(--surface)" },
});

class Severity extends GutterMarker {
  /** @param {string} name */
  constructor(name) {
    super();
    this.elementClass = name;
  }
}

/** Colours the number of each line that has an error or a warning. */
export const faultyLines = StateField.define({
  create: () => /** @type {RangeSet<GutterMarker>} */ (RangeSet.empty),
  update(lines, { effects, changes, newDoc }) {
    const marks = effects.find((effect) => effect.is(setDiagnosticsEffect))?.value;
    if (!marks) return lines.map(changes);
    return RangeSet.of(
      marks.map(({ from, severity }) => new Severity(severity).range(newDoc.lineAt(from).from)),
      true,
    );
  },
  provide: (field) => gutterLineClass.from(field),
});
