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

/**
 * Text inside loses the indentation of the markup around it.
 * @param {Element} element
 * @param {AbortSignal} signal
 */
export async function ownInput(element, signal) {
  const src = element.getAttribute("src");
  if (!src) return (element.textContent ?? "").trim().replace(/^[ \t]+/gm, "");
  const response = await fetch(src, { signal }).catch(() => null);
  if (!response?.ok) throw coded("fetch-failed", `Could not fetch ${src}.`);
  return readText(await response.blob(), { signal });
}
