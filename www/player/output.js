// The judge output: exact, with each value labelled beside it.

import { html, nothing } from "lit-html";
import { facts } from "../views/panel.js";
import { button } from "../widgets.js";
import { copyButton, downloadButton } from "./export.js";

/** More than this is offered only to copy or download. */
const LONGEST_SHOWN = 4000;

/** @param {import("./screen.js").Screen} screen @param {import("../views/view.js").Scene} scene */
export function outputCard(screen, { result, state, words }) {
  const { player } = screen;
  const title = words.text("output.heading");
  if (!result) {
    const reveal = () => {
      player.setMode("watch");
      screen.focus("output");
    };
    const hidden = html`<p class="aside">${words.text("output.hidden")}</p>`;
    return html`<div class="output"><div class="heading">${title}</div>
      ${screen.host.isPlayground ? hidden : button(words.text("output.show"), reveal)}</div>`;
  }

  const [{ output, notice }, { isStale }] = [result, player];
  const shown = output.length > LONGEST_SHOWN ? output.slice(0, output.lastIndexOf("\n", LONGEST_SHOWN) + 1) : output;
  const isOneLine = output !== "" && shown.indexOf("\n") === output.length - 1;
  const size = !isOneLine ? "long" : output.length > 13 ? "wide" : "";
  const labels = (player.run?.game.columns ?? []).map((column) => words.message(column));
  const remark = html`<p class="aside">${labels.length ? words.text("output.lines", { labels: labels.join(", ") }) : nothing}
    ${shown === output ? nothing : words.text("output.cut")}</p>`;
  return html`<div class="output">
    <div class="heading">${title}
      ${
        isStale
          ? html`<span class="tag">${words.text("output.stale")}</span>`
          : html`<span class="tools">
        ${copyButton(words.text("output.copy"), output)}
        ${downloadButton(words, `${screen.host.fileStem ?? state.problem}.out`, output)}
      </span>`
      }
    </div>
    <output role="status" aria-label=${words.text("output.title")} tabindex=${isOneLine ? -1 : 0} class=${size}>${shown}</output>
    ${
      labels.length && isOneLine
        ? facts(
            output
              .trim()
              .split(" ")
              .map((value, index) => [labels[index], value]),
          )
        : remark
    }
    ${notice && !isStale && !screen.host.isPlayground ? html`<p class="note">${words.message(notice)}</p>` : nothing}
  </div>`;
}
