// A file's bytes as text for the input box, in the encodings that the engine's reader takes.

import { checkSize } from "../engine/game.js";

/**
 * Reads piece by piece, so that the page stays responsive.
 * @param {Blob} file
 * @param {import("../engine/work.js").Watch} watch
 * @param {(piece: string) => string} [mend] Is given each piece, and no piece ends inside a CR LF.
 */
export async function readText(file, { signal, onProgress }, mend = String) {
  const PIECE = 4 << 20;
  checkSize(file.size);
  const mark = new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();
  /** @param {TextDecoder} decoder */
  const read = async (decoder) => {
    let [text, held] = ["", ""];
    for (let at = 0; at < file.size && !signal?.aborted; at += PIECE) {
      if (at) onProgress?.(0);
      const stream = at + PIECE < file.size;
      const piece = held + decoder.decode(await file.slice(at, at + PIECE).arrayBuffer(), { stream });
      held = stream && piece.endsWith("\r") ? "\r" : "";
      text += mend(piece.slice(0, piece.length - held.length));
    }
    return text;
  };
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark];
  if (utf16) return read(new TextDecoder(utf16));
  // In a legacy encoding the numbers are still ASCII; only a title above them may look odd.
  return read(new TextDecoder("utf-8", { fatal: true })).catch(() => read(new TextDecoder("windows-1252")));
}
