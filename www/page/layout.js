// How the parts of the page are put together.

import { html } from "lit-html";
import { header } from "./header.js";
import { helpDialog } from "./help-dialog.js";
import { inputCard } from "./input-card.js";

/** @param {import("./playground.js").Playground} page */
export const layout = (page) =>
  html`${header(page)}
    <main>
      ${inputCard(page)}
      <section class="stage" aria-label=${page.words.text("page.player")}>
        ${page.projector.exitButton()}${page.mode?.bar()}${page.element}
      </section>
      ${page.panels.render()}
    </main>
    ${page.share.render()}${helpDialog(page.words)}`;
