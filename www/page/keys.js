// The keys that belong to the page rather than to the player.

import { isTyping, onKey } from "../player/commands.js";
import { showHelp } from "./help-dialog.js";

/** @param {import("./playground.js").Playground} page */
export function watchKeys(page) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (page.projector.onKey(event) || isTyping(event)) return;
    const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (letter === "z" || letter === "y") {
      event.preventDefault();
      page.travel(letter === "y" || event.shiftKey ? 1 : -1);
    } else if (event.key === "?" && event.target === page.element) {
      showHelp();
    } else if (event.target === document.body && !/^\S$/.test(event.key)) {
      // Letters act only in the focused player, so that dictation cannot trigger them.
      onKey(page.player, event);
    }
  });
}
