// What the build holds the page to, and what it ships with it.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OLDEST } from "../../scripts/browsers.js";
import { tooNewIn } from "../../scripts/compat.js";
import { start } from "../../scripts/shell.js";
import { read, root } from "../support.js";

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
