// What the build holds the page to, and what it ships with it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OLDEST } from "../../scripts/browsers.js";
import { tooNewIn } from "../../scripts/compat.js";
import { start } from "../../scripts/shell.js";
import { isCurrent, sourcesIn, wasmFolder } from "../../scripts/wasm.js";
import { assertPlays, read, root, scratch } from "../support.js";

test("lint refuses what the oldest browsers lack, and the README names those", () => {
  assert.deepEqual(
    tooNewIn("a.js", "list.toSorted().at(0); Object.assign(x, { ariaHidden }); Promise.withResolvers()"),
    ["toSorted", "ariaHidden", "withResolvers"],
  );
  assert.deepEqual(
    tooNewIn("a.css", "a:has(b):is(c) {\n  field-sizing: content;\n  color: light-dark(red, blue);\n}"),
    ["field-sizing", "has", "light-dark"],
  );
  assert.ok(
    read("README.md").includes(`Chrome ${OLDEST.chrome}, Firefox ${OLDEST.firefox} and Safari ${OLDEST.safari}`),
  );
});

test("each script that travels alone has the licences of what it includes", () => {
  const library = readdirSync(join(root, "dist/lib")).filter((file) => file.endsWith(".js"));
  const texts = [
    ...["embed.js", "embed-darts.js", "stepjudge.html"].map((file) => read("dist", file)),
    library.map((file) => read("dist/lib", file)).join(""),
  ];
  for (const text of texts) {
    for (const part of [
      "lit-html: Copyright (c) 2017 Google",
      "Redistributions in binary form",
      "Preact Team",
      "wasm-bindgen, js-sys",
    ])
      assert.ok(text.includes(part), part);
  }
  assert.match(texts[2], /@codemirror\/view: Copyright.*gifenc: Copyright/s);
});

test("a quiet step shows its log only if it fails", () => {
  const said = (status) => {
    const step = `[process.execPath, "-e", "console.log(6 * 7); process.exit(${status})"]`;
    return String(
      start([process.execPath, "-e", `import("./scripts/shell.js").then((shell) => shell.attemptQuietly(${step}))`])
        .stderr,
    ).trim();
  };
  assert.deepEqual([said(0), said(1)], ["", "42"]);
});

test("the wasm that wasm-pack builds exports load, step and state", async () => {
  const folder = wasmFolder("core");
  await assertPlays(join(folder, "stepjudge.js"), join(folder, "stepjudge_optimised.wasm"));
});

test("the names of an engine's imports hold no hashes, and no two are the same", () => {
  const module = new WebAssembly.Module(readFileSync(join(wasmFolder("core"), "stepjudge_optimised.wasm")));
  const names = WebAssembly.Module.imports(module).flatMap(({ name }) => (name.startsWith("__wbg_") ? name : []));
  assert.ok(names.length > 10 && new Set(names).size === names.length, names.join());
  for (const name of names) assert.match(name, /_0{14}\d\d$/);
});

test("an engine depends on the sources that it was compiled from, and on no others", () => {
  const sources = ["src/session.rs", "src/cli/mod.rs", "src/problems/snake/mod.rs", "src/wasm/judge.rs", "Cargo.lock"];
  const needs = (engine) => {
    const recorded = JSON.parse(readFileSync(join(wasmFolder(engine), "sources.json"), "utf8"));
    return sources.map((file) => Number(join(file) in recorded)).join("");
  };
  assert.deepEqual(["full", "page", "darts"].map(needs), ["10111", "10101", "10001"]);
  assert.deepEqual(sourcesIn(`a\\ b.wasm: ${join(root, "a b.rs").replaceAll(" ", "\\ ")}\n`), ["a b.rs"]);
});

test("an engine is built again if a source has changed or gone", () => {
  const [stamp, source] = [join(scratch(), "sources.json"), join(scratch(), "a.rs")];
  const emptyDigest = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
  assert.equal(isCurrent(stamp), false);
  writeFileSync(stamp, JSON.stringify({ [source]: emptyDigest }));
  assert.equal(isCurrent(stamp), false);
  writeFileSync(source, "");
  assert.equal(isCurrent(stamp), true);
  writeFileSync(source, " ");
  assert.equal(isCurrent(stamp), false);
});

test("the README names the wasm-bindgen that Cargo.lock has", () => {
  const [, version] = read("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  assert.ok(read("README.md").includes(`cargo install wasm-bindgen-cli --version ${version}`));
});
