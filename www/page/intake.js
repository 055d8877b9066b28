// Text that arrives whole: pasted, chosen as a file or dropped.

import { html } from "lit-html";
import { coded } from "../engine/boot.js";
import { readText } from "../player/decode.js";
import { languageOfFile } from "../runner/language.js";
import { linkIn } from "../share/link.js";
import { button, icon } from "../widgets.js";
import { PAGE_ICONS } from "./icons.js";
import { isProgram } from "./source-code.js";
import { withPlainLines } from "./state/workspace.js";
import { dropped, isArchive } from "./uploads.js";

/** @import { Playground } from "./playground.js" */

/** In characters or bytes. No solution comes near it. */
export const LARGEST_PROGRAM = 1 << 20;

/**
 * Opens a link, takes a program to its editor, or else makes the text the input if it `replaces` that.
 * Tells whether it did any of these.
 * @param {Playground} page
 * @param {string} text
 * @param {boolean} replaces
 */
export function receive(page, text, replaces) {
  const fragment = linkIn(text);
  if (fragment) page.links.go(fragment);
  else if (isProgram(text) && text.length <= LARGEST_PROGRAM) page.test.takeProgram(text);
  else if (replaces) page.workspace.replace(text).then(() => page.showResult());
  else return false;
  return true;
}

/**
 * A `.out` file is an answer to check, a source is a program, and a ZIP file is a class; any other is the input.
 * @param {Playground} page
 * @param {File} file
 */
export async function openFile(page, file) {
  const { player } = page;
  if (isArchive(file.name)) return page.teach.take([{ name: file.name, content: file }]);
  const [isAnswer, language] = [/\.out$/i.test(file.name), languageOfFile(file.name)];
  if (language && file.size > LARGEST_PROGRAM) return page.complain(coded("program.too-large", "It is too large."));
  const watch = isAnswer || language ? {} : { signal: player.expect(), onProgress: () => player.report(0) };
  try {
    // Mending a huge Windows file all at once would hold the page up for seconds.
    const text = await readText(file, watch, language ? { legacy: "euc-kr" } : { mend: withPlainLines });
    if (language) return page.test.takeProgram(text, language);
    if (isAnswer) return page.test.checkAnswer(text);
    if (watch.signal?.aborted) return;
    player.expect();
    receive(page, text, true);
  } catch (error) {
    player.expect();
    page.complain(
      error instanceof DOMException ? coded("file.unreadable", error.message) : /** @type {Error} */ (error),
    );
  }
}

/** Anywhere on the page takes a dropped file, and a paste that no field wants. @param {Playground} page */
export function watchIntake(page) {
  const { dataset } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.drop = page.words.text("file.drop");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.drop;
  });
  // Before an editor, which would insert the file at the pointer.
  addEventListener(
    "drop",
    (event) => {
      delete dataset.drop;
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      event.stopPropagation();
      const drop = /** @type {DataTransfer} */ (event.dataTransfer);
      const isBundle =
        [...drop.items].some((item) => item.webkitGetAsEntry()?.isDirectory) ||
        files.some(({ name }) => isArchive(name));
      const isClass = files.filter(({ name }) => languageOfFile(name)).length > 1;
      if (isBundle || isClass || page.teach.takesFiles) dropped(drop).then((uploads) => page.teach.take(uploads));
      else for (const file of files.slice(0, 2)) openFile(page, file);
    },
    true,
  );
  addEventListener("paste", (event) => {
    const [[target], text] = [event.composedPath(), event.clipboardData?.getData("text/plain").trim() ?? ""];
    const isOneNumber = target instanceof HTMLInputElement && /^\S*$/.test(text) && !linkIn(text);
    if (event.defaultPrevented || !text || isOneNumber || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    receive(page, event.clipboardData?.getData("text/plain") ?? "", true);
  });
}

/** @param {Playground} page */
export function fileButton(page) {
  /** @param {{ target: HTMLInputElement }} change */
  const choose = ({ target }) => {
    if (target.files?.[0]) openFile(page, target.files[0]);
    target.value = "";
  };
  const look = { hint: page.words.text("file.hint") };
  const face = html`${icon(PAGE_ICONS.open)}<span>${page.words.text("file")}</span>`;
  return html`${button(face, () => document.getElementById("file")?.click(), look)}
    <input id="file" type="file" hidden @change=${choose}>`;
}
