// The judge output: exact, with each value labelled beside it.

import { html, nothing } from "lit-html";
import { facts } from "../views/panel.js";
import { button, iconButton } from "../widgets.js";
import { copyButton, download } from "./export.js";
import { ICONS } from "./icons.js";

/** More than this is offered only to copy or download. */
const LONGEST_SHOWN = 4000;

/** @param {import("./player.js").Player} player @param {import("../views/view.js").Scene} scene */
export function outputCard(player, { game, state, words }) {
  const { output, notice } = game.outcome;
  const title = words.text("output.title");
  if (player.conceals || player.hidesOutput) {
    const reveal = () => {
      player.hidesOutput = false;
      player.refresh();
      player.root.querySelector("output")?.focus();
    };
    const hidden = html`<p class="aside">${words.text("output.hidden")}</p>`;
    return html`<div class="output"><div class="heading">${title}</div>
      ${player.conceals ? hidden : button(words.text("output.show"), reveal)}</div>`;
  }

  const { isStale } = player;
  const shown = output.length > LONGEST_SHOWN ? output.slice(0, output.lastIndexOf("\n", LONGEST_SHOWN) + 1) : output;
  const isOneLine = output !== "" && shown.indexOf("\n") === output.length - 1;
  const size = !isOneLine ? "long" : output.length > 13 ? "wide" : "";
  const labels = game.columns.map((column) => words.message(column));
  const file = `${state.problem}.out`;
  return html`<div class="output">
    <div class="heading">${title}
      ${
        isStale
          ? html`<span class="tag">${words.text("output.stale")}</span>`
          : html`<span class="tools">
        ${copyButton(words.text("output.copy"), output)}
        ${iconButton(ICONS.download, words.text("download", { file }), () => download(file, output))}
      </span>`
      }
    </div>
    <output role="status" aria-label=${title} tabindex=${isOneLine ? -1 : 0} class=${size}>${shown}</output>
    ${
      isOneLine
        ? facts(
            output
              .trim()
              .split(" ")
              .map((value, index) => [labels[index], value]),
          )
        : html`<p class="aside">${words.text("output.lines", { labels: labels.join(", ") })}
          ${shown === output ? nothing : words.text("output.cut")}</p>`
    }
    ${notice && !isStale ? html`<p class="note">${words.message(notice)}</p>` : nothing}
  </div>`;
}
