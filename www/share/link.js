// Share links: `#v1.` and then base64url of deflated JSON. docs/formats.md describes the format.

import { coded } from "../engine/boot.js";
import { checkSize, longestLink, problems } from "../engine/game.js";

/**
 * @typedef {object} Shared
 * @property {string} problem
 * @property {string} input
 * @property {Record<string, string>} options
 * @property {number} step
 * @property {number} [phase] In the middle of a step.
 * @property {string} [lang]
 * @property {boolean} [predict]
 * @property {boolean} [homework] Turns the hints and the solutions off.
 * @property {string} [answer] An answer to check.
 * @property {string} [program] A source to step through, with no problem. `step` is then the program's.
 * @property {string} [language] Of that.
 */

/** Deflate shrinks text a thousandfold at the very most. */
const MOST_SHRINKING = 1032;

/** @param {string} fragment */
export const isLink = (fragment) => /^#v\d/.test(fragment);

/** The fragment of a text that is just a link, to whichever copy of the page. @param {string} text */
export const linkIn = (text) =>
  text
    .slice(0, 20 * longestLink())
    .trim()
    .match(/^(?:<?[a-z]+:[^#\n]*|\S*)(#v\d+\.[\w-]*)>?$/i)?.[1];

/** The fragment, with its `#`; null if it would be too long. @param {Shared} shared */
export async function encode(shared) {
  if (shared.input.length > MOST_SHRINKING * longestLink()) return null;
  const deflated = new Blob([JSON.stringify(shared)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = await collect(deflated, (size) => size * 4 < longestLink() * 3);
  if (!bytes) return null;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await bytes.arrayBuffer())));
  return `#v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Throws an error whose code starts with "link."
 * @param {string} fragment
 * @returns {Promise<Shared>}
 */
export async function decode(fragment) {
  const [, version, payload] = fragment.match(/^#v(\d+)\.([\w-]*)/) ?? [];
  if (version && version !== "1") throw coded("link.newer", "The link was made by a newer stepjudge.");
  const json = await inflate(payload).catch(() => "");
  if (json === null) throw coded("link.too-large", "The link holds more than the largest input accepted.");
  const shared = parse(json);
  if (!shared) throw coded("link.damaged", "The link is cut off or damaged.");
  return shared;
}

/** Null if it grows past the input limit; it is not inflated any further. @param {string} payload */
async function inflate(payload) {
  const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return (await collect(inflated, isAcceptedSize))?.text() ?? null;
}

/** @param {number} size */
function isAcceptedSize(size) {
  try {
    checkSize(size);
    return true;
  } catch {
    return false;
  }
}

/**
 * Null as soon as the size so far does not fit.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {(size: number) => boolean} fits
 */
async function collect(stream, fits) {
  const reader = stream.getReader();
  const chunks = [];
  for (let size = 0; fits(size); ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

/**
 * Keeps what is known and well-formed, and nothing else.
 * @param {string} json
 * @returns {Shared | null}
 */
function parse(json) {
  let content;
  try {
    content = JSON.parse(json);
  } catch {
    return null;
  }
  const { problem, input, options, step, phase, lang, predict, homework, answer, program, language } = content ?? {};
  const isProgram = problem === "" && typeof program === "string";
  if (typeof input !== "string" || !(isProgram || problems().some(({ name }) => name === problem))) return null;
  return {
    problem,
    input,
    options: knownOptions(problem, options),
    step: Number.isSafeInteger(step) ? step : 0,
    ...(Number.isSafeInteger(phase) && { phase }),
    ...(typeof lang === "string" && { lang }),
    ...(predict === true && { predict }),
    ...(homework === true && { homework }),
    ...(typeof answer === "string" && { answer }),
    ...(isProgram && { program, language: String(language) }),
  };
}

/**
 * The reading of a problem's open rule, if stored options hold one.
 * @param {string} problem
 * @param {any} options
 * @returns {Record<string, string>}
 */
export function knownOptions(problem, options) {
  const { option, readings } = problems().find(({ name }) => name === problem) ?? {};
  return option && readings?.includes(options?.[option]) ? { [option]: options[option] } : {};
}
