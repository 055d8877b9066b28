// The compilers' files: from within the page if it holds them, else from the browser's store, else from the site.

import { signal } from "@preact/signals-core";
import { createStore, get, set } from "idb-keyval";
import TOOLCHAINS from "#compilers";
import { coded } from "../engine/boot.js";
import { unpack } from "./unpack.js";

/** @typedef {(typeof TOOLCHAINS)[string][number]} Entry */
/** @typedef {{ signal?: AbortSignal, onProgress?(done: number, total: number): void }} Watch */

/** @type {Map<string, Blob | Promise<Blob>>} */
const held = new Map();
/** IndexedDB, since the Cache API is missing on a school's plain-HTTP server. */
const store = () => createStore("stepjudge.compilers", "files");

/**
 * The wording that is needed only once the judge is here. It comes with the judge, and is empty until then.
 * @type {Record<string, Record<string, string>>}
 */
export const judgeStrings = {};
/** Whether that wording has come. */
export const hasJudge = signal(false);

/** @param {Entry} entry */
const piecesInPage = ({ file }) => [...document.querySelectorAll(`script[data-file="${file}"]`)];

/** Whether there is any hope of getting the compilers. */
export const mayHaveCompilers = () =>
  Boolean(TOOLCHAINS.judge) && (location.protocol !== "file:" || piecesInPage(TOOLCHAINS.judge[0]).length > 0);

/** @param {string[]} toolchains @returns {Promise<Entry[]>} What they need from the site. */
async function lacking(toolchains) {
  const entries = toolchains
    .flatMap((toolchain) => TOOLCHAINS[toolchain] ?? [])
    .filter((entry) => !piecesInPage(entry).length);
  for (const { name, file } of entries.filter(({ file }) => !held.has(file))) {
    const kept = await (async () => get(name, store()))().catch(() => null);
    if (kept?.file === file) held.set(file, kept.blob);
  }
  return entries.filter(({ file }) => !held.has(file));
}

/** @param {Entry[]} entries */
const sizeOf = (entries) => entries.reduce((sum, { size }) => sum + size, 0);

/** The bytes that some toolchains would download. @param {string[]} toolchains */
export const downloadSize = async (toolchains) => sizeOf(await lacking(toolchains));

/**
 * The files of some toolchains. Those that arrive whole are kept, so a second try goes on from them.
 * @param {string[]} toolchains
 * @param {Watch} [watch]
 * @returns {Promise<import("./types.js").Toolchain>}
 */
export async function loadToolchains(toolchains, { signal, onProgress = () => {} } = {}) {
  if (!mayHaveCompilers()) throw coded("no-compilers", "This copy has no compilers.");
  const wanted = await lacking(toolchains);
  let done = 0;
  for (const entry of wanted) {
    onProgress(done, sizeOf(wanted));
    const blob = await download(entry, signal, (more) => {
      done += more;
      onProgress(done, sizeOf(wanted));
    });
    held.set(entry.file, blob);
    // Under its name, so that it takes the place of an older version. Without storage it lasts for this visit.
    await (async () => set(entry.name, { file: entry.file, blob }, store()))().catch(() => {});
  }
  const entries = toolchains.flatMap((toolchain) => TOOLCHAINS[toolchain]);
  for (const entry of entries) if (!held.has(entry.file)) held.set(entry.file, fromPage(entry));
  const files = Object.fromEntries(
    await Promise.all(entries.map(async ({ name, file }) => [name, await held.get(file)])),
  );
  if (files["strings.json"] && !hasJudge.peek()) {
    Object.assign(judgeStrings, await unpack(files["strings.json"]).json());
    hasJudge.value = true;
  }
  return files;
}

export const outdated = () => coded("outdated", "The site has been updated.");

/** Every file, by the name that it has on the site. @param {Watch} watch @returns {Promise<[string, Blob][]>} */
export async function allFiles(watch) {
  const files = await loadToolchains(Object.keys(TOOLCHAINS), watch);
  return Object.values(TOOLCHAINS).flatMap((entries) =>
    entries.map(({ name, file }) => /** @type {[string, Blob]} */ ([file, files[name]])),
  );
}

/** @param {Entry} entry @param {AbortSignal | undefined} signal @param {(bytes: number) => void} onBytes */
async function download({ file, size }, signal, onBytes) {
  const failed = () => coded("download-failed", "The download failed.");
  const response = await fetch(`compilers/${file}`, { signal }).catch(() => Promise.reject(failed()));
  if (response.status === 404) {
    // The files are named by their content, so a newer site has others in the same folder.
    const folder = await fetch("compilers/NOTICES.txt", { method: "HEAD", cache: "no-store" }).catch(() => null);
    throw folder?.ok ? outdated() : coded("no-compilers", "This copy has no compilers.");
  }
  const counting = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counting)).blob().catch(() => null);
  // A school's filter may answer with a page of its own.
  if (!response.ok || blob?.size !== size) throw failed();
  return blob;
}

/** The page holds a file as base64, in pieces that are each decoded in a task of their own. @param {Entry} entry */
async function fromPage(entry) {
  const parts = [];
  for (const piece of piecesInPage(entry)) {
    parts.push(await (await fetch(`data:;base64,${piece.textContent}`)).blob());
  }
  return new Blob(parts);
}
