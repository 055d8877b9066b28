// The editor for an input, an answer, a trace or a program: CodeMirror, which draws only the lines in sight.

import {
  defaultKeymap,
  history,
  historyKeymap,
  invertedEffects,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, StateEffect, Text } from "@codemirror/state";
import { drawSelection, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { signal } from "@preact/signals-core";
import { finishInSlices } from "../engine/work.js";
import { faultyLines, THEME } from "./text-editor-look.js";

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { InputError } from "../types/index.js" */
/** What goes with a text: its options, and the step on show. @typedef {{ options: Record<string, string>, step?: number }} Setting */
/**
 * @typedef {object} Listener
 * @property {(text: string, how: "typing" | "undo" | "paste", isFresh: boolean, setting?: Setting) => void} change
 *   By the user. A fresh text is one that has replaced most of the last. Undoing may bring back a setting too.
 * @property {(text: string, replaces: "all" | "nothing" | "part") => boolean} [paste] Tells whether it took the text.
 * @property {(caret: number | null) => void} [caret] Null once the editor is left.
 * @property {() => Promise<unknown>} [first] Work that goes before the showing of a long text.
 */

/** A longer text is cut into lines a piece at a time, so that the page stays responsive. */
const PIECE = 1 << 20;
/** Removing this many characters is a correction, however short the text. */
const SLIP = 4;
/** Marks a change that the page made, and so knows of. */
const BY_PAGE = Annotation.define();
/** A change of the setting, kept in the history with that of the text. @type {import("@codemirror/state").StateEffectType<[from: Setting, to: Setting]>} */
const SWAP = StateEffect.define();
/** @param {import("@codemirror/state").Transaction} transaction */
const swapsOf = ({ effects }) => effects.flatMap((effect) => (effect.is(SWAP) ? [effect.value] : []));

export class TextEditor {
  /** In a shadow root CodeMirror uses constructed style sheets, which a strict content policy allows. @readonly */
  element = Object.assign(document.createElement("div"), { className: "editor" });
  #view;
  #extensions;
  #names = new Compartment();
  #depths = signal({ undo: 0, redo: 0 });
  /** The documents put aside, each with its own history. @type {Map<string, EditorState>} */
  #aside = new Map();
  #document = "";
  /** @type {unknown} */
  #gesture = null;
  /** @type {AbortController | null} */
  #filling = null;
  #filled = Promise.resolve();
  #listener;
  #labels = { name: "", hint: "" };
  /** Repeats the last call of `mark`, once a long text has been filled in. */
  #markAgain = () => {};

  /** @param {Listener} listener @param {import("@codemirror/state").Extension} [extension] How it differs from one for numbers. */
  constructor(listener, extension = EditorView.lineWrapping) {
    this.#listener = listener;
    this.#extensions = [
      extension,
      THEME,
      faultyLines,
      lineNumbers(),
      history({ minDepth: 200 }),
      invertedEffects.of((transaction) => swapsOf(transaction).map(([from, to]) => SWAP.of([to, from]))),
      drawSelection(),
      keymap.of([...historyKeymap, { key: "Mod-Shift-z", run: redo }, ...defaultKeymap]),
      EditorState.changeFilter.of(() => !this.#filling),
      EditorView.clipboardInputFilter.of((text) => text.replace(/[\u0085\u2028\u2029]/g, "\n")),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }, { state }) => {
          const { from, to } = state.selection.main;
          const replaces = to - from === state.doc.length ? "all" : from === to ? "nothing" : "part";
          return listener.paste?.(clipboardData?.getData("text/plain") ?? "", replaces);
        },
      }),
      EditorView.updateListener.of((update) => this.#tell(update)),
    ];
    const root = this.element.attachShadow({ mode: "open" });
    this.#view = new EditorView({ root, parent: root, state: this.#stateOf(Text.empty) });
  }

  get canUndo() {
    return this.#depths.value.undo > 0;
  }

  get canRedo() {
    return this.#depths.value.redo > 0;
  }

  undo() {
    undo(this.#view);
  }

  redo() {
    redo(this.#view);
  }

  focus() {
    this.#view.focus();
  }

  /** Takes the focus, so that what is typed or pasted next replaces the text. */
  selectAll() {
    this.select(0, this.#view.state.doc.length);
    this.focus();
  }

  /** Pastes at the caret, and takes the user there. @param {string} text */
  insert(text) {
    this.#view.dispatch(this.#view.state.replaceSelection(text), { userEvent: "input.paste", scrollIntoView: true });
    this.focus();
  }

  /** @param {StateEffect<unknown>} effect */
  apply(effect) {
    this.#view.dispatch({ effects: effect });
  }

  /** Puts the document aside and shows another, which starts with this text if it is new. @param {string} name @param {string} text */
  switchTo(name, text) {
    if (this.#document && !this.#filling) this.#aside.set(this.#document, this.#view.state);
    const known = this.#aside.get(name);
    this.#document = name;
    this.#aside.delete(name);
    /** @param {EditorState} state */
    const show = (state) => {
      this.#view.setState(state);
      this.#view.dispatch({ effects: this.#names.reconfigure(this.#naming()) });
    };
    this.#filled = this.#fill(known ? "" : text, (lines) => show(known ?? this.#stateOf(lines)));
  }

  /** Drops a document with its history. @param {string} name */
  forget(name) {
    this.#aside.delete(name);
    if (this.#document === name) this.#document = "";
  }

  /**
   * Sets the text so that it can be undone.
   * @param {string} text
   * @param {unknown} [gesture] Changes with one are undone as one.
   * @param {[from: Setting, to: Setting]} [swap] If the setting changes with it.
   */
  replace(text, gesture, swap) {
    const goesOn = Boolean(gesture) && gesture === this.#gesture;
    this.#filled = this.#fill(text, (lines) => {
      if (!swap && lines.eq(this.#view.state.doc)) return;
      this.#view.dispatch({
        changes: { from: 0, to: this.#view.state.doc.length, insert: lines },
        selection: { anchor: 0 },
        effects: swap && SWAP.of(swap),
        // The history joins whatever is marked as composed to the change before it.
        annotations: [BY_PAGE.of(true), ...(goesOn ? [] : [isolateHistory.of(gesture ? "before" : "full")])],
        userEvent: goesOn ? "input.type.compose" : undefined,
      });
      if (!gesture) this.#view.scrollDOM.scrollTo(0, 0);
      this.#gesture = gesture;
    });
  }

  /** @param {string} name For screen readers. @param {string} hint Shown while it is empty. */
  label(name, hint) {
    if (name === this.#labels.name && hint === this.#labels.hint) return;
    this.#labels = { name, hint };
    this.#view.dispatch({ effects: this.#names.reconfigure(this.#naming()) });
  }

  /**
   * Marks an error, or warnings, in place.
   * @param {Partial<InputError>[]} faults
   * @param {boolean} isError
   * @param {(fault: Partial<InputError>) => string} word
   */
  mark(faults, isError, word) {
    this.#markAgain = () => this.mark(faults, isError, word);
    const { state } = this.#view;
    /** @type {Diagnostic[]} */
    const marks = (this.#filling ? [] : faults).flatMap((fault) => {
      if (!fault.line) return [];
      const from = this.#offset(fault.line, fault.column ?? 1);
      const to = from + (state.sliceDoc(from, from + 40).match(/^[^\s,;]*/)?.[0].length ?? 0);
      return { from, to, severity: isError ? "error" : "warning", message: word(fault) };
    });
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  /** Marks errors on whole lines. The marks move with the text. @param {{ line: number, message: string, isUnsure?: boolean }[]} faults */
  markLines(faults) {
    const { state } = this.#view;
    /** @type {Diagnostic[]} */
    const marks = faults.map(({ line, message, isUnsure }) => {
      const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
      return { from: from + Math.max(0, text.search(/\S/)), to, message, severity: isUnsure ? "warning" : "error" };
    });
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  /** Takes the caret to a place. @param {number} line @param {number} column In characters. */
  async reveal(line, column) {
    if (this.#filling) await this.#filled;
    this.select(this.#offset(line, column));
    this.focus();
  }

  /** Selects a stretch and brings it into sight, leaving the focus where it is. @param {number} from */
  select(from, to = from) {
    if (to > this.#view.state.doc.length) return;
    this.#view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { yMargin: 24 }),
    });
  }

  /** @param {number} line @param {number} column */
  #offset(line, column) {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.min(line, doc.lines));
    let at = line === 1 && text.startsWith("\ufeff") ? 1 : 0;
    for (let left = column - 1; left > 0; left--) at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    return Math.min(from + at, to);
  }

  /** @param {import("@codemirror/view").ViewUpdate} update */
  #tell({ state, startState, changes, docChanged, focusChanged, transactions, view }) {
    const listener = this.#listener;
    const by = (/** @type {string} */ event) => transactions.some((transaction) => transaction.isUserEvent(event));
    const depths = { undo: undoDepth(state), redo: redoDepth(state) };
    if (JSON.stringify(depths) !== JSON.stringify(this.#depths.peek())) this.#depths.value = depths;
    if (transactions.some((transaction) => transaction.annotation(BY_PAGE))) return;
    if (docChanged) {
      this.#gesture = null;
      let removed = 0;
      changes.iterChangedRanges((from, to) => (removed += to - from));
      const isFresh = removed > Math.max(SLIP, startState.doc.length / 2);
      listener.change(
        state.doc.toString(),
        by("undo") || by("redo") ? "undo" : by("input.paste") || by("input.drop") ? "paste" : "typing",
        isFresh,
        transactions.flatMap(swapsOf).at(-1)?.[1],
      );
    }
    if (by("select") || by("input") || by("delete") || focusChanged)
      listener.caret?.(view.hasFocus ? state.selection.main.head : null);
  }

  /** Hands over a text as lines: at once if it is short. @param {string} text @param {(lines: Text) => void} use */
  async #fill(text, use) {
    this.#filling?.abort();
    this.#filling = null;
    if (text.length <= PIECE) return use(Text.of(text.split("\n")));
    this.#filling = new AbortController();
    const { signal } = this.#filling;
    await this.#listener.first?.();
    const lines = await finishInSlices(splitting(text), { signal });
    if (!lines || signal.aborted) return;
    this.#filling = null;
    use(lines);
    this.#markAgain();
  }

  /** @param {Text} doc */
  #stateOf(doc) {
    return EditorState.create({ doc, extensions: [this.#extensions, this.#names.of(this.#naming())] });
  }

  #naming() {
    const { name, hint } = this.#labels;
    return [EditorView.contentAttributes.of({ "aria-label": name, tabindex: "0" }), placeholder(hint)];
  }
}

/** @param {string} text @returns {import("../engine/work.js").Work<Text>} */
function* splitting(text) {
  let lines = Text.empty;
  for (let at = 0; at < text.length; at += PIECE / 4) {
    lines = lines.append(Text.of(text.slice(at, at + PIECE / 4).split("\n")));
    yield at / text.length;
  }
  return lines;
}
