import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { init } from "../../www/engine/boot.js";
import { generate } from "../../www/engine/lab.js";
import { decode, encode } from "../../www/share/link.js";
import { fixture, fragmentOf } from "../support.js";

await init();
const { fragment, content } = fixture("link-v1.json");

test("the frozen link of version 1 opens whole, and so does a new one", async () => {
  assert.deepEqual(await decode(fragment), content);
  const odd = { ...content, input: '예제 "<&>" 🐍\r\n' };
  assert.deepEqual(await decode(await encode(odd)), odd);
});

test("a link cut off anywhere is refused", async () => {
  for (let end = 3; end < fragment.length; end++)
    await assert.rejects(decode(fragment.slice(0, end)), { code: "link.damaged" });
});

test("a newer link, a bomb and nonsense each get their own refusal", async () => {
  await assert.rejects(decode(fragment.replace("v1", "v2")), { code: "link.newer" });
  await assert.rejects(decode(`#v1.${deflateSync(Buffer.alloc(129 << 20, " ")).toString("base64url")}`), {
    code: "link.too-large",
  });
  for (const bad of [null, [], { problem: "constructor", input: "" }, { problem: "snake", input: 5 }]) {
    await assert.rejects(decode(fragmentOf(bad)), { code: "link.damaged" });
  }
});

test("unknown fields and options are dropped", async () => {
  const shared = await decode(
    fragmentOf({ problem: "snake", input: "1", step: "x", options: { onclick: "x", tail: "y" }, src: "z" }),
  );
  assert.deepEqual(shared, { problem: "snake", input: "1", step: 0, options: {} });
});

test("a large input makes no link", async () => {
  assert.equal(await encode({ ...content, input: generate({}, "largest", 1) }), null);
});
