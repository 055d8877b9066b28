// Finds the line of the source that a place in a compiled program came from.

import { Workspace } from "./tool.js";

/**
 * The innermost line of the source among some places in a binary, or null.
 * @param {Uint8Array} binary
 * @param {string[]} offsets
 */
export async function lineOf(binary, offsets) {
  if (!offsets.length) return null;
  const addresses = offsets.map((offset) => String(Number(offset) - codeStart(binary)));
  const workspace = new Workspace({ program: binary });
  await workspace.run(["symbolizer", "--obj=program", ...addresses]);
  return Number(workspace.said.match(/\bprogram\.c(?:pp)?:([1-9]\d*)/)?.[1]) || null;
}

/** A browser counts offsets from the start of a binary, and debugging data from that of its code. @param {Uint8Array} binary */
function codeStart(binary) {
  const [HEADER, CODE] = [8, 10];
  for (let at = HEADER; at < binary.length; ) {
    const section = binary[at++];
    let size = 0;
    for (let weight = 1, more = true; more; weight *= 128) {
      more = binary[at] >= 128;
      size += (binary[at++] % 128) * weight;
    }
    if (section === CODE) return at;
    at += size;
  }
  return 0;
}
