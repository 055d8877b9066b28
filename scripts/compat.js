// Holds the page's scripts and styles to the oldest browsers, by MDN's data. The bundler sees to the syntax.
//
// It goes by names, without types: a member is refused only if everything that has one of that name is too new,
// and we declare none ourselves.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { OLDEST } from "./browsers.js";
import { root } from "./shell.js";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @type {import("@mdn/browser-compat-data").CompatData} */
const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FILES = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" })
  .filter((file) => /\.(js|css)$/.test(file))
  .map((file) => [`www/${file}`, readFileSync(join(root, "www", file), "utf8")]);

/** A method, a field, a key or a class, where it is declared. */
const DECLARED = /(?<=^\s*(?:async |get |this\.)?)\w+(?=\(.*\) \{$| = )|(?<=[{,\s])(?!aria)\w+(?=: )|(?<=class )\w+/gm;
const ALLOWED = new Set([
  ...FILES.flatMap(([file, source]) => (file.endsWith(".js") ? (source.match(DECLARED) ?? []) : [])),
  // A library's or the engine's.
  ...[
    "annotation",
    "dispatch",
    "layer",
    "memory",
    "range",
    "bytes",
    "grow",
    "drop",
    "states",
    "when",
    "where",
    "Directory",
  ],
  // Where these are missing, nothing is lost but polish.
  ...["scrollbar-width", "text-wrap", "stackTraceLimit", "deviceMemory"],
]);

/** A prefix will do, since the bundler adds it. @param {Feature} feature */
const isOld = ({ __compat }) =>
  Object.entries(OLDEST).every(([browser, oldest]) =>
    [__compat?.support[/** @type {"chrome"} */ (browser)] ?? []]
      .flat()
      .some(
        ({ version_added, flags }) => !flags && Number.parseFloat(String(version_added).replace("≤", "")) <= oldest,
      ),
  );

/** The names under which no feature is old enough. @param {[string, unknown][]} features */
function tooNew(features) {
  const named = features.map(
    ([name, feature]) => /** @type {const} */ ([name.replace(/_static$/, ""), /** @type {Feature} */ (feature)]),
  );
  const old = new Set(named.filter(([, feature]) => isOld(feature)).map(([name]) => name));
  return new Set(named.map(([name]) => name).filter((name) => !old.has(name)));
}

const OBJECTS = Object.entries({ ...DATA.javascript.builtins, ...DATA.api });
const VALUES = Object.entries(DATA.css.types);
/** @type {Record<string, [RegExp, Set<string>][]>} */
const CHECKS = {
  js: [
    [/(?<=[\w)\]?]\.)\w+|\baria[A-Z]\w+/g, tooNew(OBJECTS.flatMap(([, object]) => Object.entries(object)))],
    [/(?<=\bnew )\w+/g, tooNew(OBJECTS)],
  ],
  css: [
    [/(?<=^\s*)[a-z-]+(?=: )/gm, tooNew(Object.entries(DATA.css.properties))],
    [/(?<=:)[a-z-]+/g, tooNew(Object.entries(DATA.css.selectors))],
    [/(?<=@)[a-z-]+/g, tooNew(Object.entries(DATA.css["at-rules"]))],
    [/(?<= )[a-z-]+(?=\()/g, tooNew([...VALUES, ...VALUES.flatMap(([, type]) => Object.entries(type))])],
  ],
};

/** What a script or a style sheet uses that is too new. @param {string} file @param {string} source */
export function tooNewIn(file, source) {
  const code = source.replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*|"[^"\n]*"/gms, "");
  const checks = CHECKS[file.replace(/.*\./, "")] ?? [];
  const names = checks.flatMap(([pattern, refused]) => (code.match(pattern) ?? []).filter((name) => refused.has(name)));
  return [...new Set(names)].filter((name) => !ALLOWED.has(name));
}

export const compatFaults = () =>
  FILES.flatMap(([file, source]) => tooNewIn(file, source).map((name) => `${file} uses ${name}`));
