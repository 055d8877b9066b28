// The help: what each part of the page is for, the offline file, and the keyboard shortcuts.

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

/** The key of each part's name, and of what it is for. */
const PARTS = {
  "tab.watch": "help.watch",
  "tab.test": "help.test",
  "tab.teach": "help.teach",
  own: "help.own",
  share: "help.share",
};

export const showHelp = () => dialogOf("help").showModal();

/** @param {import("../locales/words.js").Words} words @param {unknown} offline The offer of the offline file. */
export const helpDialog = (words, offline) => dialog("help", words, [guide(words), offline, shortcuts(words)]);

/** @param {import("../locales/words.js").Words} words */
const guide = (words) =>
  html`<section><dl class="guide">${Object.entries(PARTS).map(([name, use]) => html`<dt>${words.text(name)}</dt><dd>${words.text(use)}</dd>`)}</dl>
    ${aside(words.text("help.privacy"))}</section>`;

/** @param {import("../locales/words.js").Words} words */
const shortcuts = (words) =>
  guard([words.language], () => {
    /** @param {string} key @param {string[]} names */
    const row = (key, names) =>
      html`<div><dt>${words.text(key)}</dt><dd>${names.map((name) => html` <kbd>${name}</kbd>`)}</dd></div>`;
    const commands = Object.entries(COMMANDS).map(([name, { keys }]) =>
      row(`command.${name}`, [keyName(keys[0], words)]),
    );
    const others = Object.entries(OTHERS).map(([key, names]) => row(key, names));
    return html`<section><h3 class="heading">${words.text("help.keys")}</h3>
      ${aside(words.text("help.focus"))}<dl class="shortcuts">${commands}${others}</dl></section>`;
  });
