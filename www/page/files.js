// Files that are chosen or dropped.

import { coded } from "../engine/boot.js";
import { readText } from "../player/decode.js";

/** @import { Playground } from "./playground.js" */

/**
 * A `.out` file is an answer to check; any other is the input.
 * @param {Playground} page
 * @param {File} file
 */
export async function openFile(page, file) {
  const { player } = page;
  const isAnswer = /\.out$/i.test(file.name);
  const watch = isAnswer ? {} : { signal: player.expect(), onProgress: () => player.report(0) };
  try {
    const text = await readText(file, watch);
    if (isAnswer) page.panels.checkAnswer(text);
    else if (!watch.signal?.aborted) await page.setText(text, { showsError: true });
  } catch (error) {
    // The text stays as it was, and so does its board.
    await page.setText(page.draft.input, { step: player.state?.step });
    page.trouble =
      error instanceof DOMException ? coded("file.unreadable", error.message) : /** @type {Error} */ (error);
    page.render();
  }
}

/** Anywhere on the page takes a dropped file. @param {Playground} page */
export function watchDrops(page) {
  const { dataset } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.drop = page.words.text("file.drop");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.drop;
  });
  addEventListener("drop", (event) => {
    delete dataset.drop;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length) event.preventDefault();
    for (const file of files.slice(0, 2)) openFile(page, file);
  });
}
