// Styles as constructed sheets, which a strict content policy allows where it forbids <style>.

import base from "./base.css" with { type: "text" };
import tokens from "./tokens.css" with { type: "text" };

/** Missing only on a server, where nothing is shown. */
export const DARK = globalThis.matchMedia?.("(prefers-color-scheme: dark)");

/** A sheet belongs to one document, whose elements all share it. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const made = new WeakMap();

/** The window that shows a node, which need not be the one that this script runs in. @param {Node} node */
export const windowOf = (node) => node.ownerDocument?.defaultView ?? window;

/**
 * Gives a document or a shadow root the shared styles and its own.
 * @param {Document | ShadowRoot} root
 * @param {string[]} own
 */
export function adoptStyles(root, own) {
  const owner = root.ownerDocument ?? root;
  const sheets = made.get(owner) ?? new Map();
  made.set(owner, sheets);
  root.adoptedStyleSheets = [tokens, base, ...own].map((css) => {
    const sheet = sheets.get(css) ?? new (windowOf(root).CSSStyleSheet)();
    if (!sheets.has(css)) sheet.replaceSync(css);
    sheets.set(css, sheet);
    return sheet;
  });
}

/** Anything but "light" or "dark" follows the system. @param {string | null | undefined} theme */
export function resolveTheme(theme) {
  if (theme === "light" || theme === "dark") return theme;
  return DARK.matches ? "dark" : "light";
}
