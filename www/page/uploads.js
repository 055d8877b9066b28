// Many files at once: chosen or dropped, loose, in folders or in ZIP files.

import { html, nothing } from "lit-html";
import { coded } from "../engine/boot.js";
import { attempt } from "./store/records.js";
import { button, errorAlert, ICONS, icon } from "./widgets.js";

/** @typedef {import("../runner/types.js").Upload} Upload */

/** @param {string} name */
export const isArchive = (name) => /\.zip$/i.test(name);

/** One that every system allows. @param {string} text */
export const asFileName = (text) =>
  text
    .replace(/[\p{Cc}\\/:*?"<>|]+/gu, " ")
    .replace(/^[.\s]+|[.\s]+$/g, "")
    .slice(0, 80) || "_";

/** A ZIP file on the page's own site. The error's code starts with `use`. @param {string} address @param {string} use @returns {Promise<Upload>} */
export async function fetchUpload(address, use) {
  /** @param {string} why */
  const failed = (why) =>
    Object.assign(coded(`${use}.${why}`, `Could not fetch ${address}.`), { args: { file: address } });
  const url = attempt(() => new URL(address, location.href));
  if (url?.origin !== location.origin) throw failed("other-site");
  const response = await fetch(url, { mode: "same-origin", cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw failed("no-package");
  return { name: `${url.pathname.replace(/.*\/|\.(?:zip|kpp)$/gi, "")}.zip`, content: await response.blob() };
}

/** All the files of a drop. It must be called while the event lasts. @param {DataTransfer} drop @returns {Promise<Upload[]>} */
export async function dropped({ items }) {
  const found = [...items].map((item) => {
    const [entry, content] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? walk(entry) : content ? [{ name: content.name, content }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** @param {FileSystemEntry} entry @returns {Promise<Upload[]>} */
async function walk(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const content = await new Promise((resolve) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(null)),
    );
    return content ? [{ name: entry.fullPath.slice(1), content }] : [];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Upload[]} */
  const uploads = [];
  // A reader gives a hundred at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    // A pupil's folder may be empty, and still needs a row.
    if (!some.length) return uploads.length ? uploads : [{ name: `${entry.fullPath.slice(1)}/`, content: new Blob() }];
    for (const inner of some) uploads.push(...(await walk(inner)));
  }
}

/**
 * `id` starts those of the two inputs, and `name` is the accessible name of the one for files.
 * @param {import("../locales/words.js").Words} words
 * @param {(uploads: Upload[]) => void} take
 * @param {{ disabled?: boolean, id?: string, name?: string }} [look]
 */
export function uploadButtons(words, take, { disabled, id = "", name } = {}) {
  /** @param {{ target: HTMLInputElement }} change */
  const choose = ({ target }) => {
    take(Array.from(target.files ?? [], (content) => ({ name: content.webkitRelativePath || content.name, content })));
    target.value = "";
  };
  /** @param {string} kind */
  const opener = (kind) =>
    button([icon(ICONS.open), words.text(`upload.${kind}`)], () => document.getElementById(id + kind)?.click(), {
      disabled,
    });
  return html`<div class="row">${opener("folder")}${opener("files")}</div>
    <input id="${id}folder" type="file" webkitdirectory hidden @change=${choose}>
    <input id="${id}files" type="file" multiple hidden aria-label=${name ?? nothing} @change=${choose}>`;
}

/** Why some files were refused. `skip` goes on without those that are named, where that can be done. @typedef {{ faults: import("#engine/stepjudge.js").Message[], skip?: () => void }} Refusal */

/** @param {import("../locales/words.js").Words} words @param {Refusal | null} refusal */
export function refusalOf(words, refusal) {
  if (!refusal) return nothing;
  const { faults, skip } = refusal;
  return html`${faults.map((fault) => errorAlert(words.message(fault)))}
    ${skip ? html`<div class="row">${button(words.text("upload.skip", { count: faults.length }), skip)}</div>` : nothing}`;
}
