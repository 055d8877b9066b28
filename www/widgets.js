// The buttons, menus and fields that every part of the interface is built from.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { clamp } from "./clamp.js";

/**
 * @typedef {object} ButtonLook
 * @property {string} [kind] Its classes.
 * @property {boolean} [pressed] Makes it a toggle.
 * @property {boolean} [disabled]
 * @property {boolean} [once] Makes a double click one press, for a button whose second press does something else.
 * @property {string} [label] Its name, where its face does not say it.
 * @property {string} [hint]
 */

/** @param {string} path An outline on a grid of 24. */
export const icon = (path) => html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** @param {unknown} face @param {(event: MouseEvent) => void} onClick @param {ButtonLook} [look] */
export const button = (face, onClick, { kind = "", pressed, disabled, once, label, hint = label } = {}) =>
  html`<button type="button" class=${kind} aria-pressed=${pressed ?? nothing} ?disabled=${disabled}
    aria-label=${label ?? nothing} title=${hint ?? nothing} @click=${(/** @type {MouseEvent} */ event) => void ((once && event.detail > 1) || onClick(event))}>${face}</button>`;

/** @param {string} path @param {string} label @param {() => void} onClick @param {ButtonLook} [look] */
export const iconButton = (path, label, onClick, { kind = "", ...look } = {}) =>
  button(icon(path), onClick, { kind: `plain ${kind}`, label, ...look });

/** @param {string} text @param {() => void} onClick */
export const linkButton = (text, onClick) => button(text, onClick, { kind: "link" });

/**
 * @template {string | number} T
 * @param {string} label
 * @param {[T, string][]} choices Each a value and its name.
 * @param {T} chosen
 * @param {(value: T) => void} onChange
 */
export function menu(label, choices, chosen, onChange) {
  /** @param {{ target: HTMLSelectElement }} change */
  const choose = ({ target }) => onChange(choices[target.selectedIndex][0]);
  /** @param {[T, string]} choice */
  const option = ([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
  return html`<select aria-label=${label} title=${label} @change=${choose}>${choices.map(option)}</select>`;
}

/** Null if the field holds no number, which it then says. @param {import("./locales/words.js").Words} words @param {HTMLInputElement} field */
export function numberIn(words, field) {
  const typed = words.readNumber(field.value);
  field.setCustomValidity(typed === null ? words.text("number.bad") : "");
  field.reportValidity();
  return typed;
}

/**
 * A field for a whole number within limits, which may be written as the page writes numbers. A redraw
 * leaves what is being typed alone.
 * @param {import("./locales/words.js").Words} words
 * @param {string} key Of its label.
 * @param {{ value: number, min: number, max: number }} number
 * @param {(value: number) => void} onChange
 */
export function numberField(words, key, { value, min, max }, onChange) {
  /** @param {HTMLInputElement} field */
  const commit = (field, by = 0) => {
    const typed = numberIn(words, field);
    if (typed === null) return;
    field.value = String(clamp(typed + by, min, max));
    onChange(Number(field.value));
  };
  /** @param {KeyboardEvent & { target: HTMLInputElement }} event */
  const onKey = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    commit(event.target, by);
  };
  const digits = Math.min(String(max).length, String(value).length + 2);
  const [label, width] = [words.text(key), digits > 8 ? "widest" : digits > 4 ? "wide" : ""];
  return html`<input class="number ${width}" role="spinbutton" inputmode="numeric" autocomplete="off" aria-label=${label}
    title=${label} aria-valuemin=${min} aria-valuemax=${max} aria-valuenow=${value} .value=${String(value)}
    @keydown=${onKey} @change=${(/** @type {{ target: HTMLInputElement }} */ { target }) => commit(target)}>`;
}

/** A number field with its label in sight. @type {typeof numberField} */
export const labelledNumber = (words, key, number, onChange) =>
  html`<label class="field">${words.text(key)}${numberField(words, key, number, onChange)}</label>`;
