// Bundles the site, the embed script, the single file and the npm library.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { fail, root, say } from "./shell.js";
import { writeTypes } from "./types.js";

/** Bytes, gzipped at the usual level. */
const EMBED_BUDGET = 120_000;
const BROWSERS = ["chrome109", "firefox115", "safari16.4"];

/** @param {string[]} parts */
const dist = (...parts) => join(root, "dist", ...parts);

/** Style sheets are imported as text, lowered and minified. @type {import("esbuild").Plugin} */
const styleSheets = {
  name: "style-sheets",
  setup({ onLoad, esbuild }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(readFileSync(path), { loader: "css", minify: true, target: BROWSERS });
      return { contents: code, loader: "text" };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
const SHARED = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: BROWSERS,
  plugins: [styleSheets],
  banner: {
    js: "/*! stepjudge, MIT licence. NOTICES.txt of the site has the licences of what it includes. */",
  },
  logLevel: "warning",
};

export async function bundle() {
  rmSync(dist(), { recursive: true, force: true });
  cpSync(join(root, "www/static"), dist("site"), { recursive: true });
  // Classic scripts with the engine inside need no fetch, so they work from file:// and in a sandbox.
  const core = { ...SHARED, conditions: ["core"] };
  await Promise.all([
    build({ ...SHARED, entryPoints: { playground: "www/page/main.js" }, outdir: dist("site") }),
    build({
      ...core,
      entryPoints: { embed: "www/player/element.js", frame: "www/frame/main.js" },
      outdir: dist("site"),
    }),
    build({
      ...core,
      entryPoints: { index: "www/engine/index.js", element: "www/player/index.js" },
      outdir: dist("lib"),
      format: "esm",
      splitting: true,
    }),
  ]);
  cpSync(dist("site/embed.js"), dist("embed.js"));
  writeNotices();
  writeSingleFile();
  writeTypes(dist("lib"));

  const size = gzipSync(readFileSync(dist("embed.js"))).length;
  if (size > EMBED_BUDGET) fail(`dist/embed.js is ${size} bytes gzipped, over its budget of ${EMBED_BUDGET}.`);
  say(`built dist/; embed.js is ${size} bytes gzipped, of ${EMBED_BUDGET} allowed.`);
}

function writeNotices() {
  const licences = ["LICENSE", "node_modules/lit-html/LICENSE", "node_modules/idb-keyval/LICENCE"];
  const texts = licences.map(
    (file) => `${file.split("/").at(-2) ?? "stepjudge"}\n\n${readFileSync(join(root, file), "utf8")}`,
  );
  const crates =
    "The engine includes the Rust standard library, serde, serde-wasm-bindgen, wasm-bindgen, js-sys, web-sys, wide and bytemuck, each under the MIT licence.";
  writeFileSync(dist("site/NOTICES.txt"), `${[...texts, crates].join("\n\n")}\n`);
}

function writeSingleFile() {
  const [page, script, icon] = ["index.html", "playground.js", "icon.svg"].map((file) =>
    readFileSync(dist("site", file), "utf8"),
  );
  // esbuild already escapes "</script". After "<!--", a "<script" would hide the closing tag.
  const inline = script.replaceAll("<!--", "\\x3c!--");
  const single = page
    .replace('"icon.svg"', () => `"data:image/svg+xml,${encodeURIComponent(icon)}"`)
    .replace('<script src="playground.js">', () => `<script>${inline}`);
  for (const file of [dist("stepjudge.html"), dist("site/stepjudge.html")]) writeFileSync(file, single);
}
