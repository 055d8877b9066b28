// What a program has read and written, on each stream and file.

import { html, nothing } from "lit-html";

/** @import { Words } from "../../../locales/words.js" */
/** @import { Stream } from "../../../runner/stepping-types.js" */
/** Gets a stream's name, and the place in it of the character that was pressed. @typedef {(stream: string, offset: number) => void} OnPress */

/** @param {Stream[]} streams @param {Words} words @param {OnPress} [onPress] For those that were written. */
export const streamList = (streams, words, onPress) =>
  streams.map(
    (
      stream,
    ) => html`<figure class="stream ${stream.name === "stdout" ? "stdout" : stream.kind}"><figcaption>${words.text(`stream.${stream.kind}`, { name: stream.name })}</figcaption>
      ${streamText(stream, words, stream.kind === "written" ? onPress : undefined)}</figure>`,
  );

/** The box rests at its end, where the newest text is. @param {Pick<Stream, "name" | "text" | "length">} stream @param {Words} words @param {OnPress} [onPress] */
export function streamText({ name, text, length }, words, onPress) {
  /** @param {MouseEvent} event */
  const press = (event) => {
    const place = characterAt(event);
    if (place !== null) onPress?.(name, length - text.length + place);
  };
  return html`<pre tabindex="0" title=${onPress ? words.text("stepper.to-writer") : nothing}><span @click=${press}>${text.trim() ? text.trimEnd() : html`<i>${words.text("program.nothing")}</i>`}</span></pre>`;
}

/** Its place in the text of the element that was clicked. Null if text is being selected. @param {MouseEvent} event */
function characterAt({ currentTarget, clientX: x, clientY: y }) {
  const node = [.../** @type {Node} */ (currentTarget).childNodes].find(
    (child) => child instanceof Text && child.length,
  );
  if (!(node instanceof Text) || getSelection()?.toString()) return null;
  const range = new Range();
  for (let place = 0; place < node.length; place++) {
    range.setStart(node, place);
    range.setEnd(node, place + 1);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    if (x >= left && x <= right && y >= top && y <= bottom) return place;
  }
  return null;
}
