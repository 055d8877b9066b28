// The parts of the page's runner that need no browser.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init } from "../../www/engine/boot.js";
import { languageOfFile, languagesOf } from "../../www/engine/lab.js";
import strings from "../../www/locales/compile.json" with { type: "json" };
import { SENTENCE_KEYS } from "../../www/page/test/program/plain-words.js";
import { read, root } from "../support.js";

await init();

test("each solution's language is among those recognised from its text", () => {
  const files = readdirSync(join(root, "tests/solutions"), { recursive: true }).filter(languageOfFile);
  assert.equal(files.length, 15);
  for (const file of files) assert.ok(languagesOf(read("tests/solutions", file)).includes(languageOfFile(file)), file);
  assert.deepEqual(languagesOf("#include <stdio.h>\nbool b;"), ["c", "cpp"]);
  assert.deepEqual([languageOfFile("c"), languageOfFile("a.constructor")], [null, null]);
  assert.deepEqual(["a.c", "a.C", "A.PY"].map(languageOfFile), ["c", "cpp", "python"]);
});

test("comments and strings do not decide a language", () => {
  assert.deepEqual(languagesOf('#include <stdio.h>\n"""int main() { a; }"""\nprint(1)'), ["python"]);
  assert.deepEqual(languagesOf("// import java.io; System.out; std::cin\nint main() { return 0; }"), ["c", "cpp"]);
});

test("every plain sentence exists", () => {
  for (const key of SENTENCE_KEYS) assert.ok(strings[key]?.en, key);
});
