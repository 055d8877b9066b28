// The top bar: the problems, and what concerns the whole page.

import { html } from "lit-html";
import { LANGUAGES } from "../locales/words.js";
import { showHelp } from "./help-dialog.js";
import { BUILTIN, catalogEntry, offered } from "./state/catalog.js";
import { button, ICONS, icon, iconButton, menu } from "./widgets.js";

/** @import { Links, Settings } from "./state/index.js" */

const LOGO = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M3 19h6v-7h6V5h4" /><circle cx="19.5" cy="5" r="3.5" /></svg>`;

/** @param {{ settings: Settings, links: Links, problem: string, share(): void, openOwn(): void, openAny(): void }} deps */
export function header({ settings, links, problem, share, openOwn, openAny }) {
  const { words } = settings;
  const otherTheme = settings.theme === "dark" ? "light" : "dark";
  const tabs = offered(problem).map((name) =>
    button(words.message(catalogEntry(name).facts.title), () => name !== problem && links.switchTo(name), {
      pressed: name === problem,
    }),
  );
  const isAny = Boolean(catalogEntry(problem).isAnyProgram);
  tabs.splice(
    BUILTIN.length,
    0,
    button(words.text("any-program"), () => isAny || openAny(), { pressed: isAny }),
  );
  return html`<header>
    <h1>${LOGO}stepjudge</h1>
    <nav class="segments" aria-label=${words.text("page.problem")}>${tabs}</nav>
    <div class="settings">
      ${button([icon(ICONS.add), html`<span>${words.text("own")}</span>`], openOwn, { kind: "plain share" })}
      ${button([icon(ICONS.share), html`<span>${words.text("share")}</span>`], share, { kind: "plain share" })}
      ${menu(words.text("page.language"), Object.entries(LANGUAGES), words.language, (lang) => settings.prefer({ lang }))}
      ${iconButton(ICONS.theme, words.text(`page.${otherTheme}`), () => settings.prefer({ theme: otherTheme }))}
      ${iconButton(ICONS.help, words.text("help"), showHelp)}
    </div>
  </header>`;
}
