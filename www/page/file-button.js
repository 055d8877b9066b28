// The button that opens one file.

import { html } from "lit-html";
import { button, ICONS, icon } from "./widgets.js";

/** @param {import("../locales/words.js").Words} words @param {(file: File) => void} open */
export function fileButton(words, open) {
  /** @param {{ target: HTMLInputElement }} change */
  const choose = ({ target }) => {
    if (target.files?.[0]) open(target.files[0]);
    target.value = "";
  };
  const face = html`${icon(ICONS.open)}<span>${words.text("file")}</span>`;
  return html`${button(face, () => document.getElementById("file")?.click(), { hint: words.text("file.hint") })}
    <input id="file" type="file" hidden @change=${choose}>`;
}
