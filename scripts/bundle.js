// Bundles the site, the embed scripts, the single file and the npm library.

import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
import { fullPage, NOTICES } from "../www/share/full-page.js";
import { OLDEST } from "./browsers.js";
import { buildPacks } from "./compilers.js";
import { compilerNotices, notices, noticesComment } from "./notices.js";
import { examples, OWN_SCRIPT } from "./own-pack.js";
import { root } from "./shell.js";
import { writeTypes } from "./types.js";
import { PROBLEMS, wasmFolder } from "./wasm.js";

const BROWSERS = Object.entries(OLDEST).map(([browser, version]) => browser + version);

/** @param {string[]} parts */
const dist = (...parts) => join(root, "dist", ...parts);

/** Programs are imported as text, and so are style sheets, lowered and minified. @type {import("esbuild").Plugin} */
const asText = {
  name: "as-text",
  setup({ onLoad, esbuild }) {
    onLoad({ filter: /\.(cpp|py)$/ }, ({ path }) => ({ contents: readFileSync(path), loader: "text" }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(readFileSync(path), { loader: "css", minify: true, target: BROWSERS });
      return { contents: code, loader: "text" };
    });
  },
};

/** CodeMirror's grammar for C++ shares a file with a dozen others, which a bundler cannot tell are unused. @type {import("esbuild").Plugin} */
const onlyCpp = {
  name: "only-cpp",
  setup({ onLoad }) {
    onLoad({ filter: /legacy-modes.mode.clike\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").split("export const java =")[0],
    }));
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

/** Makes `#compilers` the list of their files. @param {object} packs @returns {import("esbuild").Plugin} */
const compilerList = (packs) => ({
  name: "compilers",
  setup({ onResolve, onLoad }) {
    const contents = JSON.stringify(packs, (key, value) => (key === "bytes" ? undefined : value));
    onResolve({ filter: /^#compilers$/ }, ({ path }) => ({ path, namespace: "compilers" }));
    onLoad({ filter: /./, namespace: "compilers" }, () => ({ contents, loader: "json" }));
  },
});

/** @param {string} engineName @param {import("esbuild").BuildOptions} options */
const bundleWith = (engineName, { plugins = [], ...options }) =>
  build({ ...SHARED, plugins: [asText, engine(engineName), ...plugins], ...options });

/** The entry point of an embed with one problem. @param {string} name */
const loneEntry = (name) =>
  `import { define } from "./player/element.js"; import { ${name} } from "./views/${name}/view.js"; define({ ${name} }, ${JSON.stringify(PROBLEMS)});`;

/** @type {import("esbuild").BuildOptions} */
const SHARED = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: BROWSERS,
  banner: { js: "/*! stepjudge, MIT licence. */" },
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
};

/** A server that renders pages may import an embed script, which then does nothing. @type {import("esbuild").BuildOptions} */
const IN_A_BROWSER = { banner: { js: `${SHARED.banner?.js}globalThis.document&&(()=>{` }, footer: { js: "})();" } };

/** Terser's names compress a little better than esbuild's, and the size budgets need those bytes. @param {string} file */
async function shortenNames(file) {
  const { code } = await minify(readFileSync(file, "utf8"), { compress: false, format: { ascii_only: true } });
  writeFileSync(file, `${code}\n`);
}

/** Ends each script with the licences of what it includes, and gives all the files included. @param {import("esbuild").BuildResult[]} builds */
function addNotices(builds) {
  const outputs = builds.flatMap(({ metafile }) => Object.entries(metafile?.outputs ?? {}));
  for (const [file, { inputs }] of outputs) appendFileSync(join(root, file), noticesComment(Object.keys(inputs)));
  return outputs.flatMap(([, { inputs }]) => Object.keys(inputs));
}

/** What the page fetches on demand. A page that is one file has no other embed.js to give with a saved run. */
async function bundlePacks() {
  const [own, embed] = await Promise.all([
    bundleWith("page", OWN_SCRIPT),
    bundleWith("core", { entryPoints: ["www/player/index.js"], write: false }),
  ]);
  /** @param {import("esbuild").BuildResult} built */
  const script = ({ outputFiles, metafile }) =>
    Buffer.from(outputFiles?.[0].text + noticesComment(Object.keys(metafile?.inputs ?? {})));
  const others = { own: { "own.js": script(own), ...examples() }, embed: { "embed.js": script(embed) } };
  return buildPacks((options) => bundleWith("full", options), others);
}

/**
 * Gives the compilers' files.
 * @param {string} outdir
 * @param {{ hasCompilers: boolean, engineFor(problem: string): string }} options
 */
export async function bundleSite(outdir, { hasCompilers, engineFor }) {
  const { packs, inputs } = hasCompilers ? await bundlePacks() : { packs: {}, inputs: [] };
  rmSync(outdir, { recursive: true, force: true });
  cpSync(join(root, "www/static"), outdir, { recursive: true });
  // Classic scripts with the engine inside need no fetch, so they work from file:// and in a sandbox.
  const builds = await Promise.all([
    bundleWith("page", {
      entryPoints: { playground: "www/page/main.js", judge: "www/page/judge/main.js" },
      plugins: [compilerList(packs), onlyCpp],
      outdir,
    }),
    bundleWith("core", {
      entryPoints: { embed: "www/player/index.js", frame: "www/frame/main.js" },
      outdir,
      ...IN_A_BROWSER,
    }),
    ...PROBLEMS.map((name) =>
      bundleWith(engineFor(name), {
        stdin: { contents: loneEntry(name), resolveDir: join(root, "www") },
        outfile: join(outdir, `embed-${name}.js`),
        ...IN_A_BROWSER,
      }),
    ),
  ]);
  for (const name of ["playground", ...PROBLEMS.map((name) => `embed-${name}`)])
    await shortenNames(join(outdir, `${name}.js`));
  writeFileSync(join(outdir, "NOTICES.txt"), notices(addNotices(builds)));
  writeFileSync(join(outdir, "stepjudge.html"), singleFile(outdir));
  const compilers = Object.values(packs).flat();
  if (hasCompilers) writeCompilers(join(outdir, "compilers"), compilers, compilerNotices(inputs));
  return compilers;
}

/** @param {boolean} hasCompilers */
export async function bundleDist(hasCompilers) {
  rmSync(dist(), { recursive: true, force: true });
  const compilers = await bundleSite(dist("site"), { hasCompilers, engineFor: (problem) => problem });
  if (hasCompilers) await writeFullPage(compilers);
  await bundleLibrary();
  for (const file of ["stepjudge.html", "embed.js", ...PROBLEMS.map((name) => `embed-${name}.js`)])
    cpSync(dist("site", file), dist(file));
}

async function bundleLibrary() {
  const library = await bundleWith("core", {
    entryPoints: { index: "www/engine/index.js", element: "www/player/index.js" },
    outdir: dist("lib"),
    format: "esm",
    splitting: true,
    // This build of lit-html can also be imported where there is no DOM.
    platform: "neutral",
    conditions: ["node"],
  });
  addNotices([library]);
  writeTypes(dist("lib"));
}

/** The page with its script inside. @param {string} site */
function singleFile(site) {
  const [page, script, icon] = ["index.html", "playground.js", "icon.svg"].map((file) =>
    readFileSync(join(site, file), "utf8"),
  );
  // esbuild already escapes "</script". After "<!--", a "<script" would hide the closing tag.
  const inline = script.replaceAll("<!--", "\\x3c!--");
  return page
    .replace('"icon.svg"', () => `"data:image/svg+xml,${encodeURIComponent(icon)}"`)
    .replace('<script src="playground.js" data-playground>', () => `<script data-playground>${inline}`);
}

/** @param {string} folder @param {import("./compilers.js").Entry[]} entries @param {string} licences */
function writeCompilers(folder, entries, licences) {
  mkdirSync(folder);
  writeFileSync(join(folder, "NOTICES.txt"), licences);
  for (const { file, bytes } of entries) writeFileSync(join(folder, file), bytes);
}

/** @param {import("./compilers.js").Entry[]} compilers */
async function writeFullPage(compilers) {
  const [page, ...notices] = ["stepjudge.html", ...NOTICES].map((file) => readFileSync(dist("site", file), "utf8"));
  /** @type {[string, Blob][]} */
  const files = compilers.map(({ file, bytes }) => [file, new Blob([new Uint8Array(bytes)])]);
  const bytesOf = async (/** @type {Blob} */ blob) => Buffer.from(await blob.arrayBuffer());
  const full = await bytesOf(
    await fullPage(page, notices, files, async (piece) => (await bytesOf(piece)).toString("base64")),
  );
  writeFileSync(dist("stepjudge-full.html"), full);
}
