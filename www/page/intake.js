// Text that arrives: pasted, chosen as a file or dropped.

import { coded } from "../engine/boot.js";
import { foreignLanguageOfFile, isCode, isWholeProgram, languageOfFile } from "../engine/lab.js";
import { readText } from "../player/decode.js";
import { linkIn } from "../share/link.js";
import { fileButton } from "./file-button.js";
import { isFragment } from "./fragment.js";
import { readProgram } from "./program-file.js";
import { LARGEST_PROGRAM } from "./source-code.js";
import { withPlainLines } from "./state/workspace.js";
import { dropped, isArchive } from "./uploads.js";

/** @import { Links, Stage, Tabs, Words, Workspace } from "./state/index.js" */

/**
 * Anywhere on the page takes a dropped file, and a paste that no field wants.
 * @param {{ words: Words, stage: Stage, workspace: Workspace, tabs: Tabs, links: Links,
 *   takeProgram: import("./source-code.js").TakeProgram, checkAnswer(answer: string): void, hasProgram(): boolean,
 *   editorOnShow(): import("./text-editor.js").TextEditor | null,
 *   takeUploads(uploads: import("./uploads.js").Upload[]): void, takesAnyFiles(): boolean }} deps
 */
export function createIntake({
  words,
  stage,
  workspace,
  tabs,
  links,
  takeProgram,
  checkAnswer,
  hasProgram,
  editorOnShow,
  takeUploads,
  takesAnyFiles,
}) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.dataset.drop = words.text("file.drop");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || delete document.body.dataset.drop);
  // Before an editor, which would insert the file at the pointer.
  addEventListener("drop", onDrop, true);
  addEventListener("paste", onPaste);

  /** Opens a link, or takes a program to its editor. Tells whether the text was either. @param {string} text */
  function divert(text, isFile = false) {
    const address = linkIn(text);
    // Some lines of code never take the place of a program.
    const isProgram =
      text.length <= LARGEST_PROGRAM && isCode(text) && (isFile || !hasProgram() || isWholeProgram(text));
    if (address) links.go(address);
    else if (isProgram) takeProgram(text);
    return Boolean(address) || isProgram;
  }

  /** @param {string} text */
  function takeInput(text) {
    workspace.replace(text).then(showResult);
    return true;
  }

  /**
   * A paste in the input's editor. A whole input takes the place of an example. Tells whether it took the text.
   * @type {NonNullable<import("./text-editor.js").Listener["paste"]>}
   */
  function pasteInInput(text, replaces) {
    const isOverExample = replaces === "nothing" && workspace.draft.origin === "example";
    const isWhole = replaces === "all" || (isOverExample && !isFragment(text, workspace.problem));
    return divert(text) || (isWhole && takeInput(text));
  }

  /** A paste outside every box goes to the one on show. The board counts as showing the input. @param {string} text */
  function pasteOutside(text) {
    if (divert(text)) return;
    const [editor, tool] = [editorOnShow(), tabs.current === "test" && tabs.testTool.value];
    if (tool === "answer" || tool === "trace") return workspace.write(tool, withPlainLines(text));
    const count = (/** @type {RegExp} */ pattern) => text.slice(0, 5000).split(pattern).length;
    const isForProgram = tool === "program" && count(/\d/) < count(/[a-z;={}]/i);
    if (!isForProgram && !isFragment(text, workspace.problem)) return takeInput(text);
    if (!editor) tabs.showInput();
    editorOnShow()?.insert(withPlainLines(text));
  }

  /** Takes the user to the input's error, or else to its output. */
  function showResult() {
    const { line, column = 1 } = stage.player.error ?? {};
    if (line) tabs.showInput();
    if (line) workspace.editor.reveal(line, column);
    const fault = document.querySelector(".input .fault");
    if (fault) return fault.scrollIntoView({ block: "nearest" });
    stage.reveal();
    stage.screen.reveal(".output");
  }

  /** A `.out` file is an answer to check, a source is a program, and a ZIP file is a class; any other is the input. @param {File} file */
  async function openFile(file) {
    const { player } = stage;
    if (isArchive(file.name)) return takeUploads([{ name: file.name, content: file }]);
    const [isAnswer, language] = [/\.out$/i.test(file.name), languageOfFile(file.name)];
    if (language || foreignLanguageOfFile(file.name))
      return readProgram(file).then((source) => takeProgram(source, language ?? undefined), fail);
    if (isAnswer && !workspace.entry.can.check) return fail(coded("own.no-check", "It is not checked."));
    const watch = isAnswer ? {} : { signal: player.expect(), onProgress: () => player.report(0) };
    try {
      // Mending a huge Windows file all at once would hold the page up for seconds.
      const text = await readText(file, watch, withPlainLines);
      if (isAnswer) return checkAnswer(text);
      if (watch.signal?.aborted) return;
      player.expect();
      if (!divert(text, true)) takeInput(text);
    } catch (error) {
      player.expect();
      fail(error instanceof DOMException ? coded("file.unreadable", error.message) : /** @type {Error} */ (error));
    }
  }

  /** @param {Error} error */
  function fail(error) {
    workspace.fail(error);
    tabs.show("watch");
  }

  /** @param {DragEvent} event */
  function onDrop(event) {
    delete document.body.dataset.drop;
    const drop = event.dataTransfer;
    if (!drop?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    const files = [...drop.files];
    const isBundle =
      [...drop.items].some((item) => item.webkitGetAsEntry()?.isDirectory) || files.some(({ name }) => isArchive(name));
    const isClass = files.filter(({ name }) => languageOfFile(name)).length > 1;
    if (isBundle || isClass || takesAnyFiles()) dropped(drop).then(takeUploads);
    else for (const file of files.slice(0, 2)) openFile(file);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const [[target], text] = [event.composedPath(), event.clipboardData?.getData("text/plain") ?? ""];
    const isField = target instanceof HTMLElement && target.matches("input:read-write, textarea");
    if (event.defaultPrevented || !text.trim() || isField || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    pasteOutside(text);
  }

  return { pasteInInput, showResult, fileButton: () => fileButton(words, openFile) };
}
