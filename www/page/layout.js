// How the parts of the page are put together: the tabs, beside the board or the statement that they share.

import { html, nothing } from "lit-html";
import { header } from "./header.js";
import { helpDialog } from "./help-dialog.js";

/** @import { Tabs, Words } from "./state/index.js" */

/** @param {import("./playground.js").Playground} page */
export function layout({
  settings,
  workspace,
  tabs,
  links,
  input,
  preview,
  panels,
  program,
  test,
  teach,
  share,
  figure,
  own,
  offline,
  element,
}) {
  const [{ words }, tab] = [settings, tabs.current];
  const showsCode = tabs.teachTool === "solve" || tabs.teachTool === "class" || tab === "problem";
  const hasBoard = workspace.entry.can.watch;
  const beside = teach.beside();
  const look = [
    tabs.showsProgram ? "programming" : showsCode ? "coding" : tab === "watch" ? "watching" : "",
    !hasBoard && "boardless",
    program.isStepping() && "stepping",
    beside && "marking",
  ];
  // The other tools say it themselves.
  const notesPreview = tabs.showsProgram || (tab === "teach" && !tabs.showsInput && !teach.projector.isOn());
  return html`${header({ settings, links, problem: workspace.problem, share: share.open, openOwn: own.open, openAny: own.openAny, passes: own.passes })}
    <main class=${look.filter(Boolean).join(" ")}>
      <div class="side card">
        ${tabList(words, tabs, tabs.shown)}
        <div id="panel" class="tab" role="tabpanel" aria-labelledby="tab-${tab}">${tab === "watch" ? input() : { test, teach, problem: own }[tab].render()}</div>
      </div>
      <section class="stage" aria-label=${words.text("page.player")}>
        ${teach.projector.isOn() ? nothing : [own.homeworkBar(), own.status()]}${notesPreview && hasBoard && !beside ? preview() : nothing}${teach.projector.exitButton()}${teach.predict.bar()}${beside || nothing}${element}${hasBoard || beside ? nothing : own.sheet(program.output(), preview())}
      </section>
      ${tab === "watch" ? panels.render() : nothing}
    </main>
    ${share.render()}${figure.render()}${own.dialog()}${helpDialog(words, offline())}`;
}

/** @param {Words} words @param {Tabs} tabs @param {readonly Tabs["current"][]} shown */
function tabList(words, tabs, shown) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const now = shown.indexOf(tabs.current);
    const next = { ArrowRight: now + 1, ArrowLeft: now - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    tabs.show(shown[(next + shown.length) % shown.length]);
    document.getElementById(`tab-${tabs.current}`)?.focus();
  };
  /** @param {Tabs["current"]} tab */
  const item = (
    tab,
  ) => html`<button id="tab-${tab}" type="button" role="tab" aria-controls="panel" aria-selected=${tab === tabs.current}
      tabindex=${tab === tabs.current ? 0 : -1} @click=${() => tabs.show(tab)}>${words.text(`tab.${tab}`)}</button>`;
  return html`<div class="tabs ${shown.length > 3 ? "four" : ""}" role="tablist" aria-label=${words.text("page.tools")} @keydown=${onKey}>${shown.map(item)}</div>`;
}
