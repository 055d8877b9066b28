// The controls that only the playground's forms use.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ICONS } from "../player/icons.js";
import { button, icon, menu } from "../widgets.js";

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} onChange */
export const checkbox = (label, isOn, onChange) =>
  html`<label class="tick"><input type="checkbox" .checked=${live(isOn)}
    @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => onChange(target.checked)}>${label}</label>`;

/** A menu with its label in sight. @type {typeof menu} */
export const labelledMenu = (label, choices, chosen, onChange) =>
  html`<label class="field">${label}${menu(label, choices, chosen, onChange)}</label>`;

/** @param {string} text @param {() => void} onClick @param {import("../widgets.js").ButtonLook} [look] */
export const saveButton = (text, onClick, look) => button([icon(ICONS.download), text], onClick, look);
