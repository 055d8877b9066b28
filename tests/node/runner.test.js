// The parts of the page's runner that need no browser.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init } from "../../www/engine/boot.js";
import { languageOfFile } from "../../www/engine/lab.js";
import strings from "../../www/locales/program.json" with { type: "json" };
import { diagnosticsIn } from "../../www/runner/clang/diagnostics.js";
import { forClang, mended, renamed } from "../../www/runner/clang/dialect.js";
import { languagesOf } from "../../www/runner/language.js";
import { SENTENCE_KEYS } from "../../www/runner/plain-words.js";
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

test("long is widened, in code and in formats, and nowhere else", () => {
  for (const [source, expected = source] of [
    ["long a; unsigned long int b = 1UL << 40;", "long long a; unsigned long long int b = 1ULL << 40;"],
    ['scanf("%ld %I64d", &a, &b); a = LONG_MAX;', 'scanf("%lld %lld", &a, &b); a = LLONG_MAX;'],
    ['long long a = 1LL; long double b = 1.5L + 1e-9L; long long unsigned belong; puts("long %lld"); // long'],
  ])
    assert.equal(forClang(source), expected);
});

test("a program's own names are renamed, and the library's uses of them are not", () => {
  assert.equal(
    renamed('#include <list>\nint count, list; s.count(count); std::count(p->list); "count"', ["count", "list"]),
    '#include <list>\nint count_, list_; s.count(count_); std::count(p->list_); "count"',
  );
});

test("Clang's words are read, and what GCC forgives is mended", () => {
  const said = [
    "a.c:1:21: warning: format specifies type 'int' but the argument has type 'long long' [-Wformat]",
    '    1 | printf("é: error: %d", a);',
    'fix-it:"a.c":{1:11-1:13}:"%lld"',
    "/usr/include/x.h:9:1: error: deep",
    "a.c:2:5: note: in instantiation",
    "a.c:2:7: error: variable-sized object may not be initialized",
  ].join("\n");
  const diagnostics = diagnosticsIn(said, "a.c");
  assert.deepEqual(
    diagnostics.map(({ isError, line }) => [isError, line]),
    [
      [false, 1],
      [true, 2],
      [true, 2],
    ],
  );
  assert.equal(
    mended('printf("é%d", a);\nint v[n] = {0,}, k;', diagnostics),
    'printf("é%lld", a);\nint v[n], k; __builtin_memset(v, 0, sizeof v);',
  );
});

test("every plain sentence exists", () => {
  for (const key of SENTENCE_KEYS) assert.ok(strings[key]?.en, key);
});
