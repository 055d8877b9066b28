// Many files at once: chosen or dropped, loose, in folders or in ZIP files.

import { html } from "lit-html";
import { coded } from "../engine/boot.js";
import { askJudge } from "../runner/examine.js";
import { button, ICONS, icon } from "./widgets.js";

/** @typedef {{ name: string, content: Blob }} Upload The name is a path. */
/** A file that could not be had has the key of the reason. @typedef {Upload | { name: string, content?: undefined, fault: string }} Entry */
/** @typedef {{ wants(name: string): boolean, largest: number, most: number }} Filter `largest` is in bytes, and `most` in files. */

/** In megabytes: a ZIP file, and all that is taken out of one. The messages state them. */
const [LARGEST_ARCHIVE, LARGEST_UNPACKED] = [50, 200];
/** What systems and editors leave in folders. */
const LITTER = /(?:^|\/)(?:\.|__MACOSX\/)|\/$/;

/** @param {string} name */
export const isArchive = (name) => /\.zip$/i.test(name);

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
    if (!some.length) return uploads;
    for (const inner of some) uploads.push(...(await walk(inner)));
  }
}

/**
 * The files that are wanted, in order of name, and the names of the rest. An archive that is refused is one entry.
 * @param {Upload[]} uploads
 * @param {Filter} filter
 */
export async function opened(uploads, filter) {
  /** @type {Entry[]} */
  const all = [];
  for (const { name, content } of uploads) {
    const folder = uploads.length > 1 ? `${name}/` : "";
    if (!isArchive(name))
      all.push(content.size > filter.largest ? { name, fault: "upload.too-large" } : { name, content });
    else all.push(...(await unpacked({ name, content }, folder, filter)));
  }
  const kept = all.filter(({ name }) => !LITTER.test(name));
  const isWanted = (/** @type {Entry} */ { name }) => filter.wants(name) || isArchive(name);
  const entries = kept.filter(isWanted).sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  if (entries.length > filter.most) throw coded("upload.too-many", "There are too many files.");
  const top = entries[0]?.name.match(/^[^/]*\//)?.[0] ?? "";
  const cut = entries.every(({ name }) => name.startsWith(top)) ? top.length : 0;
  return {
    entries: entries.map((entry) => ({ ...entry, name: entry.name.slice(cut) })),
    others: kept.filter((entry) => !isWanted(entry)).map(({ name }) => name),
  };
}

/** @param {Upload} archive @param {string} folder @param {Filter} filter @returns {Promise<Entry[]>} */
async function unpacked({ name, content }, folder, { wants, largest, most }) {
  if (content.size > LARGEST_ARCHIVE * 1e6) return [{ name, fault: "upload.archive-too-large" }];
  const listings = await askJudge((api) => api.listArchive(content).catch(() => null));
  if (!listings) return [{ name, fault: "upload.unreadable" }];
  const isTaken = (/** @type {(typeof listings)[number]} */ { name, size }) =>
    wants(name) && !LITTER.test(name) && size <= largest;
  const places = [...listings.keys()].filter((place) => isTaken(listings[place]));
  if (places.reduce((sum, place) => sum + listings[place].size, 0) > LARGEST_UNPACKED * 1e6)
    return [{ name, fault: "upload.archive-too-large" }];
  if (places.length > most) throw coded("upload.too-many", "There are too many files.");
  const contents = await askJudge((api) => api.unpackArchive(content, places));
  const byPlace = new Map(places.map((place, index) => [place, contents[index]]));
  return listings.map((listing, place) => {
    const [name, content] = [folder + nameIn(listing.name), byPlace.get(place)];
    const fault = isArchive(name) ? "upload.nested" : listing.size > largest ? "upload.too-large" : "upload.unreadable";
    return content ? { name, content } : { name, fault };
  });
}

/** A name that an archive does not mark as UTF-8 arrives a byte to a character. macOS writes UTF-8 so, and Korean Windows CP949. @param {string} name */
function nameIn(name) {
  const bytes = Array.from(name, (char) => char.charCodeAt(0));
  for (const encoding of bytes.every((byte) => byte < 256) ? ["utf-8", "euc-kr"] : []) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(new Uint8Array(bytes)).replaceAll("\\", "/");
    } catch {}
  }
  return name;
}

/** @param {import("../locales/words.js").Words} words @param {(uploads: Upload[]) => void} take */
export function uploadButtons(words, take, disabled = false) {
  /** @param {{ target: HTMLInputElement }} change */
  const choose = ({ target }) => {
    take(Array.from(target.files ?? [], (content) => ({ name: content.webkitRelativePath || content.name, content })));
    target.value = "";
  };
  /** @param {string} id */
  const opener = (id) =>
    button([icon(ICONS.open), words.text(`upload.${id}`)], () => document.getElementById(id)?.click(), {
      disabled,
    });
  return html`<div class="row">${opener("folder")}${opener("files")}</div>
    <input id="folder" type="file" webkitdirectory hidden @change=${choose}><input id="files" type="file" multiple hidden @change=${choose}>`;
}
