// The Share dialog: a link, files to send, and both embed snippets with every file that they need.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { encode } from "../share/link.js";
import { frameSnippet, scriptSnippet, wholePage } from "../share/snippets.js";
import { embedCode, embedName, isLocal, site } from "./home.js";
import { isOwn } from "./state/catalog.js";
import {
  aside,
  button,
  checkbox,
  copyButton,
  dialog,
  dialogOf,
  download,
  errorAlert,
  ICONS,
  icon,
  saveButton,
} from "./widgets.js";

/** @import { Flag, Links, Stage, Words } from "./state/index.js" */
/** @typedef {{ shared: import("../share/link.js").Shared, fragment: string | null }} Content */

/** A longer input would swamp an author's page, and goes in a file beside it. */
const LONGEST_INLINE = 5000;

/** @param {{ words: Words, isHomework: Flag, stage: Stage, links: Links, openFigure(): void, ofOwn(): unknown }} deps */
export function createShareDialog({ words, isHomework, stage, links, openFigure, ofOwn }) {
  /** As of when the dialog was opened. */
  const offered = signal(/** @type {Content | null} */ (null));
  const isCompact = signal(false);
  const failure = signal(/** @type {Error | null} */ (null));

  async function open() {
    stage.player.playback.pause();
    failure.value = null;
    await offer(links.shared());
    dialogOf("share").showModal();
  }

  function render() {
    const [content, trouble] = [offered.value, failure.value];
    if (!content) return dialog("share", words, nothing);
    if (isOwn(content.shared.problem))
      return dialog("share", words, html`${ofOwn()}<section><div class="row">${figureButton()}</div></section>`);
    const alert = errorAlert(trouble && words.fault(trouble));
    const [link, files, embeds] = [linkSection(content), filesSection(content), embedsSection(content)];
    const parts = isLocal || !content.fragment ? [files, embeds, link] : [link, files, embeds];
    return dialog("share", words, [alert, ...parts.map((part) => html`<section>${part}</section>`)]);
  }

  /** @param {Content["shared"]} shared */
  async function offer(shared) {
    offered.value = { shared, fragment: await encode(shared) };
  }

  /** @param {Content} content */
  function linkSection({ shared, fragment }) {
    if (!fragment) return html`<p class="fault warning">${words.text("share.too-large")}</p>`;
    const local = isLocal ? aside(words.text("share.local")) : nothing;
    const setHomework = (/** @type {boolean} */ isOn) => offer({ ...shared, homework: isOn || undefined });
    const homework = isHomework.value
      ? nothing
      : checkbox(words.text("share.homework"), Boolean(shared.homework), setHomework);
    return [field("share.link", location.href.split("#")[0] + fragment), homework, local];
  }

  /** @param {Content} content */
  function filesSection({ shared }) {
    const savePage = () => saveWithScript(shared.problem, `${shared.problem}.html`, (code) => wholePage(code, shared));
    return html`<h3 class="heading">${words.text("share.files")}</h3>
      <div class="row">
        ${saveButton(words.text("share.page"), savePage)}
        ${saveButton(words.text("download", { file: `${shared.problem}.in` }), () => download(`${shared.problem}.in`, shared.input))}
        ${figureButton()}
      </div>
      ${aside(words.text("share.page.what"))}`;
  }

  function figureButton() {
    const { scene, player } = stage;
    const makeFigure = () => {
      dialogOf("share").close();
      openFigure();
    };
    const disabled = !scene || Boolean(player.run?.view.lack?.(scene));
    return button([icon(ICONS.figure), words.text("share.figure")], makeFigure, { disabled });
  }

  /** @param {Content} content */
  function embedsSection({ shared, fragment }) {
    const [{ problem, input }, compact] = [shared, isCompact.value];
    const [script, src] = [embedName(problem), input.length < LONGEST_INLINE ? undefined : `${problem}.in`];
    const host = site && !isLocal ? site : "";
    const needs = [
      ...(host ? [] : [saveButton(script, () => saveWithScript(problem, script, String))]),
      ...(src ? [saveButton(src, () => download(src, input))] : []),
    ];
    const frame = site && fragment && field("share.frame", frameSnippet(site, fragment, compact));
    return html`${field("share.script", scriptSnippet(host + script, { ...shared, compact }, src), 3)}
      <div class="row">
        ${needs.length ? html`<span class="aside">${words.text("share.needs")}</span>${needs}` : nothing}
        ${checkbox(words.text("share.compact"), compact, (isOn) => (isCompact.value = isOn))}
      </div>
      ${frame || nothing}
      ${frame && isLocal ? aside(words.text("share.frame.local")) : nothing}`;
  }

  /** @param {string} key @param {string} text */
  function field(key, text, rows = 2) {
    return html`<div class="heading">
        <label for=${key}>${words.text(key)}</label>${copyButton(words.text(`${key}.copy`), text)}
      </div>
      <textarea id=${key} readonly rows=${rows} .value=${text}></textarea>`;
  }

  /** @param {string} problem @param {string} name @param {(code: string) => string} contentOf */
  async function saveWithScript(problem, name, contentOf) {
    try {
      download(name, contentOf(await embedCode(problem)));
    } catch (error) {
      failure.value = /** @type {Error} */ (error);
    }
  }

  return { open, render };
}
