// The keys that belong to the page rather than to the player.

import { isTyping, onKey, undoWay } from "../player/commands.js";
import { showHelp } from "./help-dialog.js";

/** @param {import("./playground.js").Playground} page */
export function watchKeys(page) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (page.teach.projector.onKey(event) || isTyping(event)) return;
    const way = undoWay(event);
    if (way) {
      event.preventDefault();
      page.input[way < 0 ? "undo" : "redo"]();
    } else if (event.key === "?" && event.target === page.element) {
      showHelp();
    } else if (!/^\S$/.test(event.key)) {
      // Letters act only in the focused player, so that dictation cannot trigger them.
      onKey(page.screen, event);
    }
  });
}
