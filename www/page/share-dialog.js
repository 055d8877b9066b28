// The Share dialog: a link, both embed snippets, and the board as a picture.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { copyButton, download } from "../player/export.js";
import { ICONS } from "../player/icons.js";
import { encode } from "../share/link.js";
import { frameSnippet, scriptSnippet } from "../share/snippets.js";
import { button, icon } from "../widgets.js";
import { dialog, dialogOf } from "./dialog.js";

/** @typedef {{ shared: import("../share/link.js").Shared, fragment: string | null }} Content */

export class ShareDialog {
  #page;
  /** As of when the dialog was opened. */
  #content = signal(/** @type {Content | null} */ (null));

  /** @param {import("./playground.js").Playground} page */
  constructor(page) {
    this.#page = page;
  }

  async open() {
    this.#page.player.playback.pause();
    const { shared } = this.#page;
    this.#content.value = { shared, fragment: await encode(shared) };
    dialogOf("share").showModal();
  }

  render() {
    return dialog("share", this.#page.words, this.#content.value ? this.#body(this.#content.value) : nothing);
  }

  /** @param {Content} content */
  #body({ shared, fragment }) {
    const { words } = this.#page;
    const isServed = location.protocol !== "file:";
    const site = isServed ? new URL(".", location.href).href : "";
    const isLocal = !isServed || ["localhost", "127.0.0.1"].includes(location.hostname);
    const [inputFile, picture] = [`${shared.problem}.in`, `${shared.problem}-${shared.step}.png`];
    /** @param {string} key @param {string} text */
    const field = (key, text, rows = 3) =>
      html`<div class="heading">
          <label for=${key}>${words.text(key)}</label>${copyButton(words.text(`${key}.copy`), text)}
        </div>
        <textarea id=${key} readonly rows=${rows} .value=${text}></textarea>`;
    /** @param {string} text @param {() => void} onClick */
    const save = (text, onClick, disabled = false) => button([icon(ICONS.download), text], onClick, { disabled });
    const tooLarge = html`<p class="fault warning">${words.text("share.too-large")}</p>`;
    return html`
      ${fragment ? field("share.link", location.href.split("#")[0] + fragment, 2) : tooLarge}
      ${field("share.script", scriptSnippet(site, shared, Boolean(fragment) && shared.input.length < 5000))}
      ${fragment ? field("share.frame", frameSnippet(site, fragment)) : nothing}
      ${isLocal ? html`<p class="aside">${words.text("share.local")}</p>` : nothing}
      <div class="row">
        ${save(words.text("download", { file: inputFile }), () => download(inputFile, shared.input))}
        ${save(words.text("share.picture"), () => this.#savePicture(picture), !this.#page.scene)}
      </div>`;
  }

  /** @param {string} name */
  #savePicture(name) {
    const { board } = this.#page.screen;
    board.draw();
    board.canvas.toBlob((picture) => picture && download(name, picture));
  }
}
