// The page's widgets: those that it shares with the player, and its own fields, notes and dialogs.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { download } from "../player/export.js";
import { button, icon, iconButton, linkButton, menu, numberIn } from "../widgets.js";
import { ICONS } from "./icons.js";

/** @import { Words } from "../locales/words.js" */

export * from "../player/export.js";
export * from "../widgets.js";
export { ICONS };

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} onChange */
export const checkbox = (label, isOn, onChange) =>
  html`<label class="tick"><input type="checkbox" .checked=${live(isOn)}
    @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => onChange(target.checked)}>${label}</label>`;

/** A menu with its label in sight. @type {typeof menu} */
export const labelledMenu = (label, choices, chosen, onChange) =>
  html`<label class="field">${label}${menu(label, choices, chosen, onChange)}</label>`;

/** @typedef {<T extends string>(words: Words, key: string, values: readonly T[], chosen: T, onChoose: (value: T) => void) => unknown} Choice */

/** Buttons of which one is pressed, each named by `key.value`. @type {Choice} */
export const toggles = (words, key, values, chosen, onChoose) =>
  values.map((value) => button(words.text(`${key}.${value}`), () => onChoose(value), { pressed: value === chosen }));

/** Likewise a menu, labelled by `key`. @type {Choice} */
export function dropdown(words, key, values, chosen, onChoose) {
  const choices = values.map(
    (value) => /** @type {[typeof value, string]} */ ([value, words.text(`${key}.${value || "none"}`)]),
  );
  return labelledMenu(words.text(key), choices, chosen, onChoose);
}

/** @param {string} text @param {(event: MouseEvent) => void} onClick @param {import("../widgets.js").ButtonLook} [look] */
export const saveButton = (text, onClick, look) => button([icon(ICONS.download), text], onClick, look);

/**
 * A field for a whole number that may be left empty.
 * @param {Words} words
 * @param {string} label
 * @param {{ value: number | undefined, min: number, max: number, unset: string }} number `unset` says what empty means.
 * @param {(value: number | undefined) => void} onChange
 */
export function optionalNumber(words, label, { value, min, max, unset }, onChange) {
  /** @param {{ target: HTMLInputElement }} change */
  const commit = ({ target }) => {
    target.setCustomValidity("");
    const typed = target.value.trim() ? numberIn(words, target) : undefined;
    if (typed === null) return;
    if (typed !== undefined && (typed < min || typed > max)) {
      target.setCustomValidity(words.text("number.outside", { min, max }));
      return void target.reportValidity();
    }
    target.value = String(typed ?? "");
    onChange(typed);
  };
  return html`<label class="field">${label}<input class="number wide" inputmode="numeric" autocomplete="off"
    placeholder=${unset} .value=${String(value ?? "")} @change=${commit}></label>`;
}

/** Whether the tab's fields all hold what they should. If not, the first that does not says why. */
export const isFilledIn = () => [...document.querySelectorAll("input")].every((field) => field.reportValidity());

/** @param {unknown} content */
export const aside = (content) => html`<p class="aside">${content}</p>`;

/** @param {unknown} content */
export const note = (content) => html`<p class="note">${content}</p>`;

/** @param {unknown} content */
export const errorNote = (content) => html`<p class="fault error">${content}</p>`;

/** @param {string | false | null | undefined} text */
export const errorAlert = (text) => (text ? html`<p class="fault error" role="alert">${text}</p>` : nothing);

/** @param {Words} words @param {string} file @param {string} text */
export const downloadLink = (words, file, text) =>
  linkButton(words.text("download", { file }), () => download(file, text));

/** @param {string} text @param {unknown} link To a download of what could not be stored. */
export const unsavedWarning = (text, link) => html`<p class="fault warning" aria-live="polite">${text} ${link}</p>`;

/** @param {string} id */
export const dialogOf = (id) => /** @type {HTMLDialogElement} */ (document.getElementById(id));

/**
 * @param {string} id Also the key of its title.
 * @param {Words} words
 * @param {unknown} content
 */
export const dialog = (id, words, content) =>
  html`<dialog id=${id} class="card" aria-labelledby="${id}-title" closedby="any">
    <div class="heading"><h2 id="${id}-title">${words.text(id)}</h2>
      ${iconButton(ICONS.close, words.text("close"), () => dialogOf(id).close())}</div>
    ${content}
  </dialog>`;
