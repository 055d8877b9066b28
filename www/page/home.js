// Where this copy of the playground is, and so what others can reach of it.

import { coded } from "../engine/boot.js";

const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** Whether this is the playground's own page. In any other, its script only defines the element. */
export const isAtHome = Boolean(script?.hasAttribute("data-playground"));

/** Whether the page's address works on this computer only. */
export const isLocal = !location.protocol.startsWith("http") || LOOPBACK.test(location.hostname);

/** The folder with the embed scripts and the frame; null for a page that is one file. */
export const site = script?.src ? new URL(".", script.src).href : null;

/** The script that an author's page needs for a problem. A page that is one file has only its own to give. @param {string} problem */
export const embedName = (problem) => (site ? `embed-${problem}.js` : "embed.js");

/** @param {string} problem */
export const embedCode = async (problem) => (site ? fetchText(embedName(problem)) : (script?.text ?? ""));

/** One of the site's files. @param {string} file */
export async function fetchText(file) {
  const response = await fetch(site + file, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw Object.assign(coded("share.no-script", `Could not fetch ${file}.`), { file });
  return response.text();
}
