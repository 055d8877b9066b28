// Tells why the compilers or the judge could not be had, with the way on if there is one.

import { html, nothing } from "lit-html";
import { button } from "./widgets.js";

/** @param {Error & { code?: string }} trouble @param {import("../locales/words.js").Words} words @param {() => void} [retry] */
export function troubleAlert(trouble, words, retry, text = words.fault(trouble)) {
  const again = retry && trouble.code !== "no-compilers" ? button(words.text("program.retry"), retry) : nothing;
  return html`<div class="fault warning" role="alert"><p>${text}</p>
    ${trouble.code === "outdated" ? button(words.text("outdated.reload"), () => location.reload()) : again}</div>`;
}
