// The editor while stepping: the current line, and choosing a line.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<{ current?: number }>} */
const MARK = StateEffect.define();

/** @type {import("@codemirror/state").StateEffectType<number>} */
const SHOW = StateEffect.define();

/** Brings a line into sight, and leaves the caret where it is. @param {number} line */
export const showLine = (line) => SHOW.of(line);

/** With no line, it takes the mark away. @param {number} [current] */
export const markSteps = (current) => MARK.of({ current });

/** @param {import("@codemirror/state").EditorState} state @param {number} line */
const startOf = ({ doc }, line) => doc.line(Math.min(line, doc.lines)).from;

/** @param {import("@codemirror/state").Transaction} transaction */
const markOf = ({ effects }) => effects.find((effect) => effect.is(MARK))?.value;

const marks = StateField.define({
  create: () => Decoration.none,
  update(kept, transaction) {
    const mark = markOf(transaction);
    if (!mark) return kept.map(transaction.changes);
    if (!mark.current) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "cm-current" }).range(startOf(transaction.state, mark.current)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Only the editor scrolls, so that on a phone the board can stay in sight. */
const keptInSight = EditorView.updateListener.of(({ transactions, view }) => {
  const shown = transactions.flatMap(({ effects }) => effects).find((effect) => effect.is(SHOW))?.value;
  const line = shown ?? transactions.map(markOf).find(Boolean)?.current;
  if (!line) return;
  view.requestMeasure({
    read({ state, scrollDOM: { scrollTop, clientHeight } }) {
      const { top, bottom, height } = view.lineBlockAt(startOf(state, line));
      const isInSight = top - height >= scrollTop && bottom + 2 * height <= scrollTop + clientHeight;
      return isInSight ? scrollTop : (top + bottom - clientHeight) / 2;
    },
    write: (top) => view.scrollDOM.scrollTo({ top }),
  });
});

const LOOK = EditorView.theme({
  ".cm-current": {
    background: "color-mix(in srgb, var(--accent) 14%, transparent)",
    boxShadow: "inset 3px 0 var(--accent)",
  },
  "@media (forced-colors: active)": { ".cm-current": { outline: "1px solid" } },
});

/** @param {(line: number) => void} onPick For a click on a line's number, or the caret's move to a line. */
export const lineMarks = (onPick) => [
  marks,
  keptInSight,
  LOOK,
  lineNumbers({
    domEventHandlers: {
      click({ state }, { from }) {
        onPick(state.doc.lineAt(from).number);
        return true;
      },
    },
  }),
  EditorView.updateListener.of(({ selectionSet, state }) => {
    if (selectionSet) onPick(state.doc.lineAt(state.selection.main.head).number);
  }),
];
