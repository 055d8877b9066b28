// Ways for a result to leave the page.

import { button, icon, iconButton } from "../widgets.js";
import { ICONS } from "./icons.js";

/** @param {string} name @param {Blob | string} content */
export function download(name, content) {
  const href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {import("../locales/words.js").Words} words @param {string} file @param {string} text */
export const downloadButton = (words, file, text) =>
  iconButton(ICONS.download, words.text("download", { file }), () => download(file, text));

/**
 * The clipboard API is missing on plain HTTP and refused in sandboxed frames. The old way needs a selection.
 * @param {string} text
 * @param {HTMLElement} button The field goes beside it, since all outside a modal dialog is inert.
 */
async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    Object.assign(field.style, { position: "fixed", opacity: 0 });
    button.after(field);
    field.select();
    const isCopied = button.ownerDocument.execCommand("copy");
    field.remove();
    button.focus();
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
    const own = /** @type {HTMLElement} */ (currentTarget);
    own.classList.toggle("copied", await copy(text, own));
    setTimeout(() => own.classList.remove("copied"), 1500);
  };
  return button([icon(ICONS.copy), icon(ICONS.done)], onClick, { kind: "plain copy", label });
}
