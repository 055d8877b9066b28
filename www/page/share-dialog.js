// The Share dialog: a link, files to send, and both embed snippets with every file that they need.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { copyButton, download } from "../player/export.js";
import { encode } from "../share/link.js";
import { frameSnippet, scriptSnippet, wholePage } from "../share/snippets.js";
import { button, icon } from "../widgets.js";
import { dialog, dialogOf } from "./dialog.js";
import { checkbox, saveButton } from "./fields.js";
import { embedCode, embedName, isLocal, site } from "./home.js";
import { PAGE_ICONS } from "./icons.js";
import { aside, errorAlert } from "./notes.js";

/** @import { Flag, Links, Stage, Words } from "./state/index.js" */
/** @typedef {{ shared: import("../share/link.js").Shared, fragment: string | null }} Content */

/** A longer input would swamp an author's page, and goes in a file beside it. */
const LONGEST_INLINE = 5000;

export class ShareDialog {
  #deps;
  /** As of when the dialog was opened. */
  #content = signal(/** @type {Content | null} */ (null));
  #isCompact = signal(false);
  #trouble = signal(/** @type {Error | null} */ (null));

  /** @param {{ words: Words, isHomework: Flag, stage: Stage, links: Links, openFigure(): void }} deps */
  constructor(deps) {
    this.#deps = deps;
  }

  async open() {
    this.#deps.stage.player.playback.pause();
    this.#trouble.value = null;
    await this.#offer(this.#deps.links.shared);
    dialogOf("share").showModal();
  }

  render() {
    const [{ words }, content, trouble] = [this.#deps, this.#content.value, this.#trouble.value];
    if (!content) return dialog("share", words, nothing);
    const alert = errorAlert(trouble && words.fault(trouble));
    const [link, files, embeds] = [this.#link(content), this.#files(content), this.#embeds(content)];
    const parts = isLocal || !content.fragment ? [files, embeds, link] : [link, files, embeds];
    return dialog("share", words, [alert, ...parts.map((part) => html`<section>${part}</section>`)]);
  }

  /** @param {Content["shared"]} shared */
  async #offer(shared) {
    this.#content.value = { shared, fragment: await encode(shared) };
  }

  /** @param {Content} content */
  #link({ shared, fragment }) {
    const { words, isHomework } = this.#deps;
    if (!fragment) return html`<p class="fault warning">${words.text("share.too-large")}</p>`;
    const local = isLocal ? aside(words.text("share.local")) : nothing;
    const setHomework = (/** @type {boolean} */ isOn) => this.#offer({ ...shared, homework: isOn || undefined });
    const homework = isHomework.value
      ? nothing
      : checkbox(words.text("share.homework"), Boolean(shared.homework), setHomework);
    return [this.#field("share.link", location.href.split("#")[0] + fragment), homework, local];
  }

  /** @param {Content} content */
  #files({ shared }) {
    const { words, stage, openFigure } = this.#deps;
    const savePage = () =>
      this.#saveWithScript(shared.problem, `${shared.problem}.html`, (code) => wholePage(code, shared));
    const makeFigure = () => {
      dialogOf("share").close();
      openFigure();
    };
    return html`<h3 class="heading">${words.text("share.files")}</h3>
      <div class="row">
        ${saveButton(words.text("share.page"), savePage)}
        ${saveButton(words.text("download", { file: `${shared.problem}.in` }), () => download(`${shared.problem}.in`, shared.input))}
        ${button([icon(PAGE_ICONS.figure), words.text("share.figure")], makeFigure, { disabled: !stage.scene })}
      </div>
      ${aside(words.text("share.page.what"))}`;
  }

  /** @param {Content} content */
  #embeds({ shared, fragment }) {
    const [{ words }, { problem, input }, compact] = [this.#deps, shared, this.#isCompact.value];
    const [script, src] = [embedName(problem), input.length < LONGEST_INLINE ? undefined : `${problem}.in`];
    const host = site && !isLocal ? site : "";
    const needs = [
      ...(host ? [] : [saveButton(script, () => this.#saveWithScript(problem, script, String))]),
      ...(src ? [saveButton(src, () => download(src, input))] : []),
    ];
    const frame = site && fragment && this.#field("share.frame", frameSnippet(site, fragment, compact));
    return html`${this.#field("share.script", scriptSnippet(host + script, { ...shared, compact }, src), 3)}
      <div class="row">
        ${needs.length ? html`<span class="aside">${words.text("share.needs")}</span>${needs}` : nothing}
        ${checkbox(words.text("share.compact"), compact, (isOn) => (this.#isCompact.value = isOn))}
      </div>
      ${frame || nothing}
      ${frame && isLocal ? aside(words.text("share.frame.local")) : nothing}`;
  }

  /** @param {string} key @param {string} text */
  #field(key, text, rows = 2) {
    const { words } = this.#deps;
    return html`<div class="heading">
        <label for=${key}>${words.text(key)}</label>${copyButton(words.text(`${key}.copy`), text)}
      </div>
      <textarea id=${key} readonly rows=${rows} .value=${text}></textarea>`;
  }

  /** @param {string} problem @param {string} name @param {(code: string) => string} contentOf */
  async #saveWithScript(problem, name, contentOf) {
    try {
      download(name, contentOf(await embedCode(problem)));
    } catch (error) {
      this.#trouble.value = /** @type {Error} */ (error);
    }
  }
}
