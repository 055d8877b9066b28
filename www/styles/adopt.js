// Styles as constructed sheets, which a strict content policy allows where it forbids <style>.

import base from "./base.css" with { type: "text" };
import tokens from "./tokens.css" with { type: "text" };

export const DARK = matchMedia("(prefers-color-scheme: dark)");

/** One sheet for each text, shared by every element. @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Gives a document or a shadow root the shared styles and its own.
 * @param {Document | ShadowRoot} root
 * @param {string[]} own
 */
export function adoptStyles(root, own) {
  root.adoptedStyleSheets = [tokens, base, ...own].map((css) => {
    const sheet = sheets.get(css) ?? new CSSStyleSheet();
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
