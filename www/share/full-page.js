// Puts stepjudge-full.html together from the small page and the compilers' files. The build and the page both do.

/** The page holds a file in pieces of this many bytes, each quick to decode. */
const PIECE = 3 << 17;
const SCRIPT = "<script data-playground>";

/** The files of the site that hold its licences. */
export const NOTICES = ["compilers/NOTICES.txt", "NOTICES.txt"];

/**
 * @param {string} page The text of stepjudge.html.
 * @param {string[]} notices
 * @param {[string, Blob][]} files
 * @param {(piece: Blob) => Promise<string>} base64
 */
export async function fullPage(page, notices, files, base64) {
  const parts = [`<script type="text/plain" id="licences">${notices.join("\n").replaceAll("<", "‹")}</script>\n`];
  for (const [file, blob] of files) {
    for (let at = 0; at < blob.size; at += PIECE)
      parts.push(
        `<script type="text/plain" data-file="${file}">${await base64(blob.slice(at, at + PIECE))}</script>\n`,
      );
  }
  const place = page.indexOf(SCRIPT);
  return new Blob([page.slice(0, place), ...parts, page.slice(place)]);
}
