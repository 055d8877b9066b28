// The top bar: the problems, and what concerns the whole page.

import { html, nothing } from "lit-html";
import { LANGUAGES } from "../locales/words.js";
import { showHelp } from "./help-dialog.js";
import { BUILTIN, catalogEntry, offered } from "./state/catalog.js";
import { homeworkWith, openHomework } from "./state/homework.js";
import { button, ICONS, icon, iconButton, menu } from "./widgets.js";

/** @import { Links, Settings } from "./state/index.js" */

const LOGO = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M3 19h6v-7h6V5h4" /><circle cx="19.5" cy="5" r="3.5" /></svg>`;

/** @typedef {{ settings: Settings, links: Links, problem: string, openAny(): void, passes(problem: string): boolean }} Choosing */

/** The exercises of the homework that is being worked on, or else the usual problems. @param {Choosing} deps */
function problems({ settings: { words }, links, problem, openAny, passes }) {
  const [homework, open] = [homeworkWith(problem), openHomework()];
  /** @param {string} name */
  const tab = (name) => {
    const tick =
      homework &&
      passes(name) &&
      html`<span class="passes" role="img" aria-label=${words.text("homework.passes")}>✓</span>`;
    const face = [tick || nothing, html`<span>${words.message(catalogEntry(name).facts.title)}</span>`];
    return button(face, () => name !== problem && links.switchTo(name), { pressed: name === problem });
  };
  if (homework) return homework.exercises.map((exercise) => tab(exercise.problem));
  const isAny = Boolean(catalogEntry(problem).isAnyProgram);
  const [first] = open?.exercises ?? [];
  const others = offered(problem).filter((name) => !BUILTIN.includes(name) && !homeworkWith(name));
  return [
    ...BUILTIN.map(tab),
    button(words.text("any-program"), () => isAny || openAny(), { pressed: isAny }),
    ...others.map(tab),
    first ? button(open?.title, () => links.switchTo(first.problem), { pressed: false }) : nothing,
  ];
}

/** @param {Choosing & { share(): void, openOwn(): void }} deps */
export function header(deps) {
  const { settings, share, openOwn } = deps;
  const { words } = settings;
  const otherTheme = settings.theme === "dark" ? "light" : "dark";
  return html`<header>
    <h1>${LOGO}stepjudge</h1>
    <nav class="segments" aria-label=${words.text("page.problem")}>${problems(deps)}</nav>
    <div class="settings">
      ${button([icon(ICONS.add), html`<span>${words.text("own")}</span>`], openOwn, { kind: "plain share" })}
      ${button([icon(ICONS.share), html`<span>${words.text("share")}</span>`], share, { kind: "plain share" })}
      ${menu(words.text("page.language"), Object.entries(LANGUAGES), words.language, (lang) => settings.prefer({ lang }))}
      ${iconButton(ICONS.theme, words.text(`page.${otherTheme}`), () => settings.prefer({ theme: otherTheme }))}
      ${iconButton(ICONS.help, words.text("help"), showHelp)}
    </div>
  </header>`;
}
