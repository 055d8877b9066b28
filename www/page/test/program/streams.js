// What a program has read and written, on each stream and file.

import { html } from "lit-html";

/** @import { Words } from "../../../locales/words.js" */
/** @import { Stream } from "../../../runner/stepping-types.js" */

/** Each box rests at its end, where the newest text is. @param {Stream[]} streams @param {Words} words */
export const streamList = (streams, words) =>
  streams.map(
    ({
      kind,
      name,
      text,
    }) => html`<figure class="stream"><figcaption>${words.text(`stream.${kind}`, { name })}</figcaption>
      <pre tabindex="0"><span>${text.trim() ? text.trimEnd() : html`<i>${words.text("program.nothing")}</i>`}</span></pre></figure>`,
  );
