// ZIP files, read and written in the judge's worker so that the page stays responsive.

import { strToU8, unzipSync, zipSync } from "fflate";

/** @typedef {{ name: string, size: number }} Listing Its size is what the archive says that it unpacks to. */

/** Every entry, without unpacking any. @param {Blob} archive @returns {Promise<Listing[]>} */
export async function listArchive(archive) {
  /** @type {Listing[]} */
  const listings = [];
  // One that is larger packed is counted so, since that is the work of unpacking it.
  const filter = (/** @type {import("fflate").UnzipFileInfo} */ { name, size, originalSize }) =>
    !listings.push({ name, size: Math.max(size, originalSize) });
  unzipSync(new Uint8Array(await archive.arrayBuffer()), { filter });
  return listings;
}

/** The entries at some places in the list. None grows past its stated size, and one that is damaged is null. @param {Blob} archive @param {number[]} places */
export async function unpackArchive(archive, places) {
  const bytes = new Uint8Array(await archive.arrayBuffer());
  /** @param {Set<number>} wanted */
  const unpack = (wanted) => {
    /** @type {string[]} */
    const names = [];
    const files = unzipSync(bytes, { filter: ({ name }) => wanted.has(names.push(name) - 1) });
    return [...wanted].map((place) => new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (files[names[place]])]));
  };
  /** Halves a list that has a damaged entry. @param {number[]} some @returns {(Blob | null)[]} */
  const unpackSound = (some) => {
    try {
      return unpack(new Set(some));
    } catch {
      const half = some.length >> 1;
      return half ? [...unpackSound(some.slice(0, half)), ...unpackSound(some.slice(half))] : some.map(() => null);
    }
  };
  return unpackSound(places);
}

/** @param {[string, string][]} files Each a path and a text. */
export function zipped(files) {
  const bytes = zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])), { level: 3 });
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], { type: "application/zip" });
}
