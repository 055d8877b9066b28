// Text that arrives whole: pasted, chosen as a file or dropped.

import { html } from "lit-html";
import { coded } from "../engine/boot.js";
import { foreignLanguageOfFile, languageOfFile, readSource } from "../engine/lab.js";
import { readText } from "../player/decode.js";
import { linkIn } from "../share/link.js";
import { isProgram, LARGEST_PROGRAM } from "./source-code.js";
import { withPlainLines } from "./state/workspace.js";
import { dropped, isArchive } from "./uploads.js";
import { button, ICONS, icon } from "./widgets.js";

/** @import { Links, Stage, Tabs, Words, Workspace } from "./state/index.js" */

/**
 * Anywhere on the page takes a dropped file, and a paste that no field wants.
 * @param {{ words: Words, stage: Stage, workspace: Workspace, tabs: Tabs, links: Links,
 *   takeProgram: import("./source-code.js").TakeProgram, checkAnswer(answer: string): void,
 *   takeUploads(uploads: import("./uploads.js").Upload[]): void }} deps
 */
export function createIntake({ words, stage, workspace, tabs, links, takeProgram, checkAnswer, takeUploads }) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.dataset.drop = words.text("file.drop");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || delete document.body.dataset.drop);
  // Before an editor, which would insert the file at the pointer.
  addEventListener("drop", onDrop, true);
  addEventListener("paste", onPaste);

  /**
   * Opens a link, takes a program to its editor, or else makes the text the input if it `replaces` that.
   * Tells whether it did any of these.
   * @param {string} text
   */
  function receive(text, replaces = true) {
    const fragment = linkIn(text);
    if (fragment) links.go(fragment);
    else if (isProgram(text) && text.length <= LARGEST_PROGRAM) takeProgram(text);
    else if (replaces) workspace.replace(text).then(showResult);
    else return false;
    return true;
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

  function fileButton() {
    /** @param {{ target: HTMLInputElement }} change */
    const choose = ({ target }) => {
      if (target.files?.[0]) openFile(target.files[0]);
      target.value = "";
    };
    const face = html`${icon(ICONS.open)}<span>${words.text("file")}</span>`;
    return html`${button(face, () => document.getElementById("file")?.click(), { hint: words.text("file.hint") })}
      <input id="file" type="file" hidden @change=${choose}>`;
  }

  /** A `.out` file is an answer to check, a source is a program, and a ZIP file is a class; any other is the input. @param {File} file */
  async function openFile(file) {
    const { player } = stage;
    if (isArchive(file.name)) return takeUploads([{ name: file.name, content: file }]);
    const foreign = foreignLanguageOfFile(file.name);
    if (foreign)
      return fail(Object.assign(coded("program.foreign", "It is not run."), { args: { language: foreign } }));
    const [isAnswer, language] = [/\.out$/i.test(file.name), languageOfFile(file.name)];
    if (language && file.size > LARGEST_PROGRAM) return fail(coded("program.too-large", "It is too large."));
    const watch = isAnswer || language ? {} : { signal: player.expect(), onProgress: () => player.report(0) };
    try {
      // Mending a huge Windows file all at once would hold the page up for seconds.
      const text = await (language ? readSource(file) : readText(file, watch, withPlainLines));
      if (language) return takeProgram(text, language);
      if (isAnswer) return checkAnswer(text);
      if (watch.signal?.aborted) return;
      player.expect();
      receive(text);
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
    if (isBundle || isClass || tabs.teachTool === "class" || tabs.teachTool === "pack") dropped(drop).then(takeUploads);
    else for (const file of files.slice(0, 2)) openFile(file);
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const [[target], text] = [event.composedPath(), event.clipboardData?.getData("text/plain") ?? ""];
    const isOneNumber = target instanceof HTMLInputElement && /^\S*$/.test(text.trim()) && !linkIn(text.trim());
    if (event.defaultPrevented || !text.trim() || isOneNumber || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    receive(text);
  }

  return { receive, showResult, fileButton };
}
