// ZIP files of texts.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

/** Each is a path and a text. @typedef {[string, string][]} Files */

/** The attributes of a script in a ZIP file, as Unix has them. */
const EXECUTABLE = { os: 3, attrs: 0o100755 << 16 };

/** @param {Files} files */
export function zipOf(files) {
  const entries = files.map(([path, text]) => [path, [strToU8(text), path.endsWith("/build") ? EXECUTABLE : {}]]);
  const bytes = zipSync(Object.fromEntries(entries), { level: 3 });
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], { type: "application/zip" });
}

/** @param {Blob} archive @returns {Promise<Files>} */
export const filesIn = async (archive) =>
  Object.entries(unzipSync(new Uint8Array(await archive.arrayBuffer()))).map(([path, bytes]) => [
    path,
    strFromU8(bytes),
  ]);
