// A modal dialog with a title and a way out.

import { html } from "lit-html";
import { iconButton } from "../widgets.js";
import { PAGE_ICONS } from "./icons.js";

/** @param {string} id */
export const dialogOf = (id) => /** @type {HTMLDialogElement} */ (document.getElementById(id));

/**
 * @param {string} id Also the key of its title.
 * @param {import("../locales/words.js").Words} words
 * @param {unknown} content
 */
export const dialog = (id, words, content) =>
  html`<dialog id=${id} class="card" aria-labelledby="${id}-title" closedby="any">
    <div class="heading"><h2 id="${id}-title">${words.text(id)}</h2>
      ${iconButton(PAGE_ICONS.close, words.text("close"), () => dialogOf(id).close())}</div>
    ${content}
  </dialog>`;
