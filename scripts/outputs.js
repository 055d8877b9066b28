// What can be built, each after the engines that it needs. bundle.js is imported late, because it needs
// the packages that building an engine installs.

import { buildWasm, PROBLEMS } from "./wasm.js";

/** @param {{ hasCompilers: boolean }} options */
export async function buildDist({ hasCompilers }) {
  await buildWasm([...(hasCompilers ? ["full"] : []), "page", "core", ...PROBLEMS]);
  const { bundleDist } = await import("./bundle.js");
  await bundleDist(hasCompilers);
}

/** The site alone, for this computer. Its one-problem embeds share an engine, which saves building three. @param {string} folder */
export async function buildLocalSite(folder) {
  await buildWasm(["full", "page", "core"]);
  const { bundleSite } = await import("./bundle.js");
  await bundleSite(folder, { hasCompilers: true, engineFor: () => "core" });
}
