// How the parts of the page are put together: three tabs beside the board that they share.

import { html, nothing } from "lit-html";
import { header } from "./header.js";
import { helpDialog } from "./help-dialog.js";
import { TABS } from "./playground.js";

/** @import { Playground } from "./playground.js" */

/** Whether the tab shows code or tables. @param {Playground} page */
const isWide = ({ tab, test, teach }) =>
  (tab === "test" && test.tool === "program") || teach.room === "solve" || teach.room === "class";

/** @param {Playground} page */
export const layout = (page) =>
  html`${header(page)}
    <main class=${isWide(page) ? "coding" : ""}>
      <div class="side card">
        ${tabList(page)}
        <div id="panel" class="tab" role="tabpanel" aria-labelledby="tab-${page.tab}">${page[page.tab].render()}</div>
      </div>
      <section class="stage" aria-label=${page.words.text("page.player")}>
        ${page.teach.projector.exitButton()}${page.teach.predict.bar()}${page.element}
      </section>
      ${page.tab === "watch" ? page.watch.more() : nothing}
    </main>
    ${page.share.render()}${page.figure.render()}${helpDialog(page.words)}`;

/** @param {Playground} page */
function tabList(page) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const now = TABS.indexOf(page.tab);
    const next = { ArrowRight: now + 1, ArrowLeft: now - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    page.showTab(TABS[(next + TABS.length) % TABS.length]);
    document.getElementById(`tab-${page.tab}`)?.focus();
  };
  const tabs = TABS.map(
    (
      tab,
    ) => html`<button id="tab-${tab}" type="button" role="tab" aria-controls="panel" aria-selected=${tab === page.tab}
      tabindex=${tab === page.tab ? 0 : -1} @click=${() => page.showTab(tab)}>${page.words.text(`tab.${tab}`)}</button>`,
  );
  return html`<div class="tabs" role="tablist" aria-label=${page.words.text("page.tools")} @keydown=${onKey}>${tabs}</div>`;
}
