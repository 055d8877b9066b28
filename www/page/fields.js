// The controls that only the playground's forms use.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { clamp } from "../clamp.js";
import { ICONS } from "../player/icons.js";
import { button, icon, menu, numberIn } from "../widgets.js";

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} onChange */
export const checkbox = (label, isOn, onChange) =>
  html`<label class="tick"><input type="checkbox" .checked=${live(isOn)}
    @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => onChange(target.checked)}>${label}</label>`;

/** A menu with its label in sight. @type {typeof menu} */
export const labelledMenu = (label, choices, chosen, onChange) =>
  html`<label class="field">${label}${menu(label, choices, chosen, onChange)}</label>`;

/**
 * Buttons of which one is pressed.
 * @type {<T>(values: readonly T[], nameOf: (value: T) => string, chosen: T | undefined, onChoose: (value: T) => void) => unknown}
 */
export const toggles = (values, nameOf, chosen, onChoose) =>
  values.map((value) => button(nameOf(value), () => onChoose(value), { pressed: value === chosen }));

/** @param {string} text @param {() => void} onClick @param {import("../widgets.js").ButtonLook} [look] */
export const saveButton = (text, onClick, look) => button([icon(ICONS.download), text], onClick, look);

/**
 * A field for a whole number that may be left empty.
 * @param {import("../locales/words.js").Words} words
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
    const held = typed === undefined ? typed : clamp(typed, min, max);
    target.value = String(held ?? "");
    onChange(held);
  };
  return html`<label class="field">${label}<input class="number wide" inputmode="numeric" autocomplete="off"
    placeholder=${unset} .value=${String(value ?? "")} @change=${commit}></label>`;
}

/** Whether the tab's fields all hold what they should. If not, the first that does not says why. */
export const isFilledIn = () => [...document.querySelectorAll("input")].every((field) => field.reportValidity());
