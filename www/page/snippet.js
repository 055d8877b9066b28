// A text to copy, such as a link or an embed's markup, under its heading.

import { html } from "lit-html";
import { isLocal } from "./home.js";
import { aside, copyButton } from "./widgets.js";

/** @import { Words } from "../locales/words.js" */

/** @param {Words} words @param {string} key Of its heading. @param {string} text */
export const snippet = (words, key, text, rows = 2) =>
  html`<div class="heading"><label for=${key}>${words.text(key)}</label>${copyButton(words.text(`${key}.copy`), text)}</div>
    <textarea id=${key} readonly rows=${rows} .value=${text}></textarea>`;

/** The markup of an iframe, which holds this site's address. @param {Words} words @param {string} key @param {string} markup */
export const frameSection = (words, key, markup, remarks = /** @type {string[]} */ ([])) => [
  snippet(words, key, markup),
  [...remarks, ...(isLocal ? [words.text("share.frame.local")] : [])].map((remark) => aside(remark)),
];
