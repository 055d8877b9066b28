// Ways for a result to leave the page.

import { button, icon } from "../widgets.js";
import { ICONS } from "./icons.js";

/** @param {string} name @param {Blob | string} content */
export function download(name, content) {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The clipboard API is missing on plain HTTP and refused in sandboxed frames. @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return isCopied;
  }
}

/**
 * A button that shows a tick for a moment once it has copied.
 * @param {string} label
 * @param {string} text
 */
export function copyButton(label, text) {
  /** @param {MouseEvent} click */
  const onClick = async ({ currentTarget }) => {
    const { classList } = /** @type {Element} */ (currentTarget);
    classList.toggle("copied", await copy(text));
    setTimeout(() => classList.remove("copied"), 1500);
  };
  return button([icon(ICONS.copy), icon(ICONS.done)], onClick, { kind: "plain copy", label });
}
