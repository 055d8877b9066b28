// The short paragraphs that the tabs and the dialogs have in common.

import { html, nothing } from "lit-html";
import { download } from "../player/export.js";
import { linkButton } from "../widgets.js";

/** @import { Words } from "../locales/words.js" */

/** @param {unknown} content */
export const aside = (content) => html`<p class="aside">${content}</p>`;

/** @param {unknown} content */
export const note = (content) => html`<p class="note">${content}</p>`;

/** @param {string | false | null | undefined} text */
export const errorAlert = (text) => (text ? html`<p class="fault error" role="alert">${text}</p>` : nothing);

/** Offers a text that could not be stored as a file. @param {Words} words @param {string} key @param {string} file @param {string} text */
export const unsavedWarning = (words, key, file, text) =>
  html`<p class="fault warning" aria-live="polite">${words.text(key)}
    ${linkButton(words.text("download", { file }), () => download(file, text))}</p>`;
