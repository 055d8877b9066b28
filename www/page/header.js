// The top bar: the problems, and what concerns the whole page.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { problems } from "../engine/game.js";
import { LANGUAGES } from "../locales/words.js";
import { icon, iconButton } from "../player/icons.js";
import { resolveTheme } from "../styles/adopt.js";
import { showHelp } from "./help-dialog.js";
import { PAGE_ICONS } from "./icons.js";
import { Predict } from "./predict.js";

/** @param {import("./playground.js").Playground} page */
export function header(page) {
  const { words } = page;
  const isDark = resolveTheme(page.preferences.theme) === "dark";
  const isPredicting = page.mode instanceof Predict;
  /** @param {keyof typeof PAGE_ICONS} name */
  const face = (name) => html`${icon(PAGE_ICONS[name])}<span>${words.text(name)}</span>`;
  /** @param {{ target: HTMLSelectElement }} change */
  const setLanguage = ({ target }) => page.prefer({ lang: target.value });
  return html`<header>
    <h1><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 19h6v-7h6V5h4" /><circle cx="19.5" cy="5" r="3.5" /></svg>stepjudge</h1>
    <nav class="segments" aria-label=${words.text("page.problem")}>
      ${problems().map(
        ({ name, title }) => html`<button type="button" aria-pressed=${name === page.problem}
        @click=${() => page.switchTo(name)}>${words.message(title)}</button>`,
      )}
    </nav>
    <div class="actions">
      <button type="button" class="plain" aria-pressed=${isPredicting} @click=${() => page.setMode(isPredicting ? null : Predict)}>${face("predict")}</button>
      <button type="button" class="plain" id="projector" @click=${() => page.projector.enter()}>${face("projector")}</button>
      <button type="button" class="plain" @click=${() => page.share.open()}>${face("share")}</button>
    </div>
    <div class="settings">
      <select aria-label=${words.text("page.language")} @change=${setLanguage}>
        ${Object.entries(LANGUAGES).map(([tag, name]) => html`<option value=${tag} lang=${tag} .selected=${live(tag === words.language)}>${name}</option>`)}
      </select>
      ${iconButton(PAGE_ICONS.theme, words.text(isDark ? "page.light" : "page.dark"), () => page.prefer({ theme: isDark ? "light" : "dark" }))}
      ${iconButton(PAGE_ICONS.keys, words.text("help"), showHelp, { kind: "help" })}
    </div>
  </header>`;
}
