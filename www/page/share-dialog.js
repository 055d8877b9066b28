// The Share dialog: a link, files to send, and the embed snippets with every file that they need.

import { signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { LANGUAGES } from "../locales/words.js";
import { mayHaveCompilers } from "../runner/toolchains.js";
import { encode } from "../share/link.js";
import { frameSnippet, judgeSnippet, scriptSnippet, wholePage } from "../share/snippets.js";
import { stampOf } from "../share/stamp.js";
import { embedCode, embedName, isLocal, site } from "./home.js";
import { frameSection, snippet } from "./snippet.js";
import { catalogEntry } from "./state/catalog.js";
import {
  aside,
  button,
  checkbox,
  dialog,
  dialogOf,
  download,
  errorAlert,
  ICONS,
  icon,
  labelledMenu,
  saveButton,
} from "./widgets.js";

/** @import { Links, Stage, Words } from "./state/index.js" */
/** @import { Choices } from "./state/links.js" */
/** @typedef {{ shared: import("../share/link.js").Shared, fragment: string | null, file?: string }} Content `file` is for an input too long to inline. */

/** A longer input would swamp an author's page, and goes in a file beside it. */
const LONGEST_INLINE = 5000;

/** @param {{ words: Words, stage: Stage, links: Links, openFigure(): void, ofOwn(): unknown }} deps */
export function createShareDialog({ words, stage, links, openFigure, ofOwn }) {
  /** As of when the dialog was opened. */
  const offered = signal(/** @type {Content | null} */ (null));
  const isCompact = signal(false);
  const failure = signal(/** @type {Error | null} */ (null));
  /** The user's own choices outlast the dialog, or a second link for a class would lose its homework mode. @type {Choices} */
  let chosen = {};
  addEventListener("hashchange", () => (chosen = {}));

  async function open() {
    stage.player.playback.pause();
    failure.value = null;
    chosen = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value));
    await offer();
    dialogOf("share").showModal();
    // What a user's own problem puts here follows the page, which is needless work once the dialog is closed.
    dialogOf("share").onclose = () => {
      if (!dialogOf("share").open) offered.value = null;
    };
  }

  function render() {
    const [content, trouble] = [offered.value, failure.value];
    if (!content) return dialog("share", words, nothing);
    if (!catalogEntry(content.shared.problem).can.link)
      return dialog("share", words, html`${ofOwn()}<section><div class="row">${figureButton()}</div></section>`);
    const alert = errorAlert(trouble && words.fault(trouble));
    const [link, files, embeds] = [linkSection(content), filesSection(content), embedsSection(content)];
    const parts = isLocal || !content.fragment ? [files, link, embeds] : [link, files, embeds];
    const sections = [
      choicesSection(content),
      ...parts,
      ...(site && mayHaveCompilers() ? [judgeSection(content, site)] : []),
    ];
    return dialog("share", words, [alert, ...sections.map((part) => html`<section>${part}</section>`)]);
  }

  /** @param {Choices} [choices] */
  async function offer(choices) {
    chosen = { ...chosen, ...choices };
    const shared = links.shared(chosen);
    const { problem, input } = shared;
    // Named by its content, so that two examples on a page do not share a file.
    const file = input.length < LONGEST_INLINE ? undefined : `${problem}-${stampOf(input)}.in`;
    offered.value = { shared, fragment: await encode(shared), file };
  }

  /** Every setting that goes into the link and the snippets. @param {Content} content */
  function choicesSection({ shared }) {
    /** @type {[string, string][]} */
    const languages = [["", words.text("share.language.any")], ...Object.entries(LANGUAGES)];
    return html`<div class="row">
      ${labelledMenu(words.text("page.language"), languages, shared.lang ?? "", (lang) => offer({ lang: lang || undefined }))}
      ${checkbox(words.text("share.predict"), Boolean(shared.predict), (isOn) => offer({ predict: isOn || undefined }))}
      ${checkbox(words.text("share.homework"), Boolean(shared.homework), (isOn) => offer({ homework: isOn || undefined }))}
    </div>`;
  }

  /** @param {Content} content */
  function linkSection({ fragment }) {
    if (!fragment) return html`<p class="fault warning">${words.text("share.too-large")}</p>`;
    const local = isLocal ? aside(words.text("share.local")) : nothing;
    return [snippet(words, "share.link", location.href.split("#")[0] + fragment), local];
  }

  /** @param {Content} content @param {string} site */
  function judgeSection({ shared: { problem, lang, homework } }, site) {
    const markup = judgeSnippet(site, { problem, lang, homework: homework ? "1" : "" });
    return frameSection(words, "share.judge", markup, [words.text("share.judge.what")]);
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
    const makeFigure = () => {
      dialogOf("share").close();
      openFigure();
    };
    const disabled = !stage.scene || stage.lacksBoard;
    return button([icon(ICONS.figure), words.text("share.figure")], makeFigure, { disabled });
  }

  /** @param {Content} content */
  function embedsSection({ shared, fragment, file: src }) {
    const [{ problem, input }, compact] = [shared, isCompact.value];
    const script = embedName(problem);
    const host = site && !isLocal ? site : "";
    const needs = [
      ...(host ? [] : [saveButton(script, () => saveWithScript(problem, script, String))]),
      ...(src ? [saveButton(src, () => download(src, input))] : []),
    ];
    const frame = site && fragment && frameSection(words, "share.frame", frameSnippet(site, fragment, compact));
    return html`${snippet(words, "share.script", scriptSnippet(host + script, { ...shared, compact }, src), 3)}
      <div class="row">
        ${needs.length ? html`<span class="aside">${words.text("share.needs")}</span>${needs}` : nothing}
        ${checkbox(words.text("share.compact"), compact, (isOn) => (isCompact.value = isOn))}
      </div>
      ${frame || nothing}`;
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
