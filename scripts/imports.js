// Holds the source to the direction of imports that docs/architecture.md states.

import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./shell.js";

/** A part may import itself and the parts before it. A file belongs to the longest name that fits. */
const RUST = [
  "message",
  "terminal",
  "archive",
  "pace",
  "link",
  "grid",
  "raster",
  "input",
  "rules",
  "problems",
  "setup",
  "session",
  "lab",
  "marking",
  "pack_layout",
  "run",
  "compile",
  "class",
  "problem",
  "propose",
  "pack",
  "judge/say",
  "judge/report",
  "judge/runner",
  "judge/habits",
  "judge/score",
  "judge/locate",
  "judge/explain",
  "judge/inspect",
  "judge",
  "wasm",
  "cli",
  "main",
  "lib",
];
const JAVASCRIPT = [
  "clamp",
  "follow",
  "types",
  "engine",
  "share/escaped",
  "runner",
  "locales",
  "styles",
  "widgets",
  "share",
  "views",
  "player/model",
  "player",
  "figure",
  "frame",
  "page",
];

/** What only one folder may use. @type {[RegExp, string][]} */
const RESERVED = [
  [/\b(?:wasm_bindgen|js_sys|web_sys|serde_wasm_bindgen)::/, "src/wasm/"],
  [/\bstd::(?:fs|process|env|thread|net)\b|\b(?:Instant|SystemTime)\b/, "src/cli/"],
  [/^(?:import|export) [^;=]*"#engine\//m, "www/engine/"],
];

/**
 * What is wrong with one file's imports.
 * @param {string} file From the project's folder, with forward slashes.
 * @param {string} source
 */
export function faultsIn(file, source) {
  const isRust = file.endsWith(".rs");
  const [order, own] = [isRust ? RUST : JAVASCRIPT, file.slice("src/".length)];
  /** @param {string} path */
  const rank = (path) => order.findIndex((part) => path.startsWith(part) && /^$|^[/.]/.test(path.slice(part.length)));
  if (rank(own) < 0) return [`${file} is in no known part`];
  const faults = (isRust ? rustImports : scriptImports)(own, source).flatMap((path) => {
    if (rank(path) < 0 || rank(path) > rank(own)) return `${file} imports ${path}, which is not below it`;
    const [mine, theirs] = [own, path].map((some) => some.match(/^(?:problems|views)\/(\w+)\//)?.[1]);
    return mine && theirs && mine !== theirs ? `${file} imports another problem, ${theirs}` : [];
  });
  const code = isRust ? withoutComments(source) : source;
  const trespasses = RESERVED.filter(
    ([use, folder]) => use.test(code) && !file.startsWith(folder) && file !== "src/main.rs",
  );
  return [...faults, ...trespasses.map(([, folder]) => `${file} uses what only ${folder} may`)];
}

/** @param {string} source */
const withoutComments = (source) => source.replace(/\/\/.*/g, "");

/** Paths such as `problems/snake/`, from the start of each path and of each item in its braces. @param {string} file @param {string} source */
function rustImports(file, source) {
  const [code, tests = ""] = withoutComments(source).split(/\bmod tests \{/);
  const module = file.replace(/(\/mod)?\.rs$/, "").split("/");
  /** @param {string} text @param {string[]} from */
  const paths = (text, from) =>
    [...text.matchAll(/\b(crate::|stepjudge::|(?:super::)+)((?:\w+::)*)(\w+|\{[^;]*)/g)].flatMap(
      ([, start, middle, last]) => {
        const base = start.startsWith("super") ? from.slice(0, -start.length / "super::".length) : [];
        const items =
          last
            .replace(/^\{/, "")
            .replace(/\{[^{}]*\}/g, "")
            .match(/\w+(::\w+)*/g) ?? [];
        return items.map((item) => `${[...base, middle + item].join("/").replaceAll("::", "/")}/`);
      },
    );
  // A name in capitals is an item of the registry, not a problem's folder.
  const all = [...paths(code, module), ...paths(tests, [...module, "tests"])];
  return all.map((path) => path.replace(/\/[A-Z].*/, "/"));
}

/** Those of types too. @param {string} file @param {string} source */
const scriptImports = (file, source) =>
  [...source.matchAll(/(?:from |import\(?\s*)"(\.[^"]*)"/g)].map(([, path]) => posix.join(posix.dirname(file), path));

export function importFaults() {
  const files = ["src", "www"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map(
      (file) => `${folder}/${file.replaceAll("\\", "/")}`,
    ),
  );
  const sources = files.filter((file) => /\.(rs|js)$/.test(file));
  const texts = Object.fromEntries(sources.map((file) => [file, readFileSync(join(root, file), "utf8")]));
  return [...sources.flatMap((file) => faultsIn(file, texts[file])), ...cyclesIn(texts)];
}

/** Files that import each other, however indirectly. A Rust module and its own parts may, and so may JSDoc types. @param {Record<string, string>} texts By file. */
export function cyclesIn(texts) {
  /** @param {string} file */
  const importsOf = (file) => {
    const [own, source] = [file.slice("src/".length), texts[file]];
    if (!file.endsWith(".rs"))
      return scriptImports(own, source.replace(/\/\*.*?\*\//gs, "")).map((path) => `www/${path}`);
    return rustImports(own, source.split("#[cfg(test)]")[0]).flatMap((path) =>
      Object.keys(texts).filter((other) => `src/${path}`.startsWith(other.replace(/\.rs$/, "/"))),
    );
  };
  const graph = new Map(Object.keys(texts).map((file) => [file, importsOf(file).filter((other) => other !== file)]));
  return [...graph].flatMap(([file, imports]) => {
    const reached = new Set(imports);
    for (const other of reached) for (const next of graph.get(other) ?? []) reached.add(next);
    return reached.has(file) ? `${file} is in a cycle of imports` : [];
  });
}
