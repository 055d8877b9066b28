import { Exit } from "@yowasp/clang";

/** @import { Tree } from "@yowasp/clang" */

/**
 * Runs a tool, and gives its files unless it failed.
 * @param {import("@yowasp/clang").Command} tool
 * @param {string[]} args
 * @param {Tree} files
 */
export async function call(tool, args, files) {
  const decoder = new TextDecoder();
  let said = "";
  /** @param {Uint8Array | null} bytes */
  const hear = (bytes) => {
    if (bytes && said.length < 1 << 20) said += decoder.decode(bytes, { stream: true });
  };
  try {
    return { files: await tool(args, files, { stdout: hear, stderr: hear, decodeASCII: false }), said };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { said };
  }
}
