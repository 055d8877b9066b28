// The input that an element brings with it: the file named in `src`, or else the text inside it.

import { coded } from "../engine/boot.js";
import { readText } from "./decode.js";

/** With the script before the element, the text inside it is not there until the page is parsed. */
export function parsed() {
  if (document.readyState !== "loading") return null;
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve, { once: true }));
}

/** By now every script in the markup has run, deferred or not. */
export function loaded() {
  if (document.readyState === "complete") return null;
  return new Promise((resolve) => addEventListener("load", resolve, { once: true }));
}

/** What a site's editor may put around lines, and between them. */
const LINE_BREAKERS = /^(?:br|p|div|li|tr|pre|h\d|blockquote)$/;

/** The text of a node, with a NUL, which markup cannot hold, wherever an element breaks the line. @param {Node} node @returns {string} */
function textOf(node) {
  if (node.nodeType === node.TEXT_NODE) return node.textContent ?? "";
  const name = /** @type {Element} */ (node).localName ?? "";
  if (/script|style/.test(name)) return "";
  const around = LINE_BREAKERS.test(name) ? "\0" : /^t[dh]$/.test(name) ? " " : "";
  return around + [...node.childNodes].map(textOf).join("") + around;
}

/**
 * Text inside loses the indentation of the markup around it.
 * @param {Element} element
 * @param {AbortSignal} signal
 */
export async function ownInput(element, signal) {
  const file = element.getAttribute("src");
  if (!file) {
    const stretches = textOf(element)
      .split("\0")
      .map((text) => text.trim());
    return stretches
      .filter(Boolean)
      .join("\n")
      .replace(/^[ \t]+/gm, "");
  }
  const response = await fetch(file, { signal }).catch(() => null);
  if (!response?.ok) throw Object.assign(coded("fetch-failed", `Could not fetch ${file}.`), { file });
  return readText(await response.blob(), { signal });
}
