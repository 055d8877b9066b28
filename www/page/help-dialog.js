// The list of keyboard shortcuts.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { COMMANDS, keyName } from "../player/commands.js";
import { aside, dialog, dialogOf } from "./widgets.js";

/** The keys that have no button of their own. */
const OTHERS = {
  "help.phase": ["[", "]"],
  "help.cursor": ["Shift + ← ↑ → ↓"],
  "help.use": ["Enter"],
  "help.zoom": ["Ctrl"],
  "help.clicker": ["Page Up", "Page Down"],
  undo: ["Ctrl + Z"],
  redo: ["Ctrl + Y"],
  help: ["?"],
};

export const showHelp = () => dialogOf("help").showModal();

/** @param {import("../locales/words.js").Words} words */
export const helpDialog = (words) =>
  guard([words.language], () => {
    /** @param {string} key @param {string[]} names */
    const row = (key, names) =>
      html`<div><dt>${words.text(key)}</dt><dd>${names.map((name) => html` <kbd>${name}</kbd>`)}</dd></div>`;
    const commands = Object.entries(COMMANDS).map(([name, { keys }]) =>
      row(`command.${name}`, [keyName(keys[0], words)]),
    );
    const others = Object.entries(OTHERS).map(([key, names]) => row(key, names));
    return dialog(
      "help",
      words,
      html`${aside(words.text("help.focus"))}<dl class="shortcuts">${commands}${others}</dl>`,
    );
  });
