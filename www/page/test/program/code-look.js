// What makes an editor one for code: colours, indentation, and lines that do not wrap.

import { indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.atom, tags.bool], color: "var(--accent)" },
  { tag: tags.string, color: "var(--green-deep)" },
  { tag: tags.number, color: "var(--warning)" },
  { tag: tags.meta, color: "var(--ghost)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);
const GRAMMARS = { cpp: StreamLanguage.define(cpp), python: StreamLanguage.define(python) };
const grammar = new Compartment();

export const CODE_EXTENSIONS = [
  EditorView.theme({
    ".cm-scroller": { font: "var(--code-size) / 1.45 var(--mono)" },
    ".cm-gutters": { fontSize: "max(12px, 0.75em)" },
    // The projector wraps long lines.
    ".cm-content": { flexShrink: "1", minWidth: "auto", whiteSpace: "var(--code-wrap, pre)" },
  }),
  grammar.of([]),
  syntaxHighlighting(COLOURS),
  bracketMatching(),
  indentOnInput(),
  indentUnit.of("    "),
  // Escape and then Tab leaves the editor.
  keymap.of([indentWithTab]),
];

/** @param {string} language */
export const readAs = (language) => grammar.reconfigure(GRAMMARS[language === "python" ? language : "cpp"]);
