// Bundles the site, the embed scripts, the single file and the npm library.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { fail, root, say } from "./shell.js";
import { writeTypes } from "./types.js";
import { PROBLEMS, wasmFolder } from "./wasm.js";

/** Bytes, gzipped at the usual level. */
const BUDGETS = {
  "stepjudge.html": 450_000,
  "embed.js": 130_000,
  ...Object.fromEntries(PROBLEMS.map((name) => [`embed-${name}.js`, 90_000])),
};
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

/** Chooses what `#engine/` stands for. @param {string} name @returns {import("esbuild").Plugin} */
const engine = (name) => ({
  name: "engine",
  setup({ onResolve }) {
    onResolve({ filter: /^#engine\// }, ({ path }) => ({
      path: join(wasmFolder(name), path.slice("#engine/".length)),
    }));
  },
});

/** @param {string} engineName @param {import("esbuild").BuildOptions} options */
const bundleWith = (engineName, options) =>
  build({ ...SHARED, plugins: [styleSheets, engine(engineName)], ...options });

/** The entry point of an embed with one problem. @param {string} name */
const loneEntry = (name) =>
  `import { define } from "./player/element.js"; import { ${name} } from "./views/${name}/view.js"; define({ ${name} });`;

/** @type {import("esbuild").BuildOptions} */
const SHARED = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: BROWSERS,
  banner: {
    js: "/*! stepjudge, MIT licence. NOTICES.txt of the site has the licences of what it includes. */",
  },
  logLevel: "warning",
};

export async function bundle() {
  rmSync(dist(), { recursive: true, force: true });
  cpSync(join(root, "www/static"), dist("site"), { recursive: true });
  // Classic scripts with the engine inside need no fetch, so they work from file:// and in a sandbox.
  const outdir = dist("site");
  const [playground] = await Promise.all([
    bundleWith("full", { entryPoints: { playground: "www/page/main.js" }, outdir, metafile: true }),
    bundleWith("core", { entryPoints: { embed: "www/player/index.js", frame: "www/frame/main.js" }, outdir }),
    bundleWith("core", {
      entryPoints: { index: "www/engine/index.js", element: "www/player/index.js" },
      outdir: dist("lib"),
      format: "esm",
      splitting: true,
    }),
    ...PROBLEMS.map((name) =>
      bundleWith(name, {
        stdin: { contents: loneEntry(name), resolveDir: join(root, "www") },
        outfile: join(outdir, `embed-${name}.js`),
      }),
    ),
  ]);
  for (const file of readdirSync(outdir)) if (file.startsWith("embed")) cpSync(join(outdir, file), dist(file));
  writeNotices(Object.keys(playground.metafile?.inputs ?? {}));
  writeSingleFile();
  writeTypes(dist("lib"));

  for (const [file, budget] of Object.entries(BUDGETS)) {
    const size = gzipSync(readFileSync(dist(file))).length;
    (size > budget ? fail : say)(`dist/${file} is ${size} bytes gzipped, of ${budget} allowed.`);
  }
}

/** @param {string[]} inputs The files that went into the playground, which has all that the rest have. */
function writeNotices(inputs) {
  const packages = [...new Set(inputs.flatMap((file) => file.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []))].sort();
  const texts = [".", ...packages].map((folder) => {
    const file =
      readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name)) ?? fail(`${folder} has no licence.`);
    return `${folder === "." ? "stepjudge" : folder.replace("node_modules/", "")}\n\n${readFileSync(join(root, folder, file), "utf8")}`;
  });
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
