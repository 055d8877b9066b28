// The keys that belong to the page rather than to the player.

import { isTyping, onKey, undoWay } from "../player/commands.js";
import { showHelp } from "./help-dialog.js";

/**
 * @param {import("../player/screen.js").Screen} screen
 * @param {Element} element The player's.
 * @param {() => import("./text-editor.js").TextEditor | null} editorOnShow
 * @param {(event: KeyboardEvent) => boolean} intercept Tells whether it took the key.
 */
export function watchKeys(screen, element, editorOnShow, intercept) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (intercept(event) || isTyping(event)) return;
    const way = undoWay(event);
    if (way) {
      event.preventDefault();
      editorOnShow()?.[way < 0 ? "undo" : "redo"]();
    } else if (event.key === "?" && event.target === element) {
      showHelp();
    } else if (!/^\S$/.test(event.key)) {
      // Letters act only in the focused player, so that dictation cannot trigger them.
      onKey(screen, event);
    }
  });
}
