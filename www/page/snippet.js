// A text to copy, such as a link or an embed's markup, under its heading.

import { html } from "lit-html";
import { copyButton } from "./widgets.js";

/** @param {import("../locales/words.js").Words} words @param {string} key Of its heading. @param {string} text */
export const snippet = (words, key, text, rows = 2) =>
  html`<div class="heading"><label for=${key}>${words.text(key)}</label>${copyButton(words.text(`${key}.copy`), text)}</div>
    <textarea id=${key} readonly rows=${rows} .value=${text}></textarea>`;
