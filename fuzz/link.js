// node fuzz/link.js [SECONDS] [SEED]: mutates share links at each of their three layers. Each must
// decode to well-formed content, or be refused with a "link." code. It needs `npm run build`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { init } from "../www/engine/boot.js";
import { loading } from "../www/engine/game.js";
import { finish } from "../www/engine/work.js";
import { decode } from "../www/share/link.js";

const { content } = JSON.parse(readFileSync(new URL("../tests/fixtures/link-v1.json", import.meta.url), "utf8"));
const PIECES = [
  '"',
  "{",
  "}",
  "[]",
  "null",
  ",",
  ":",
  "-1e999",
  "0.5",
  "\\ud800",
  '"__proto__":',
  "<b>",
  "%",
  "=",
  "#v",
  ".",
];
const VALUES = [
  null,
  true,
  -1,
  1e300,
  0.5,
  "",
  "darts",
  "toString",
  [],
  ["snake"],
  {},
  { tail: ["blocks"] },
  { length: 1e9 },
];

let state = Number(process.argv[3] ?? 1);
/** @param {number} range */
function below(range) {
  state = (state * 48_271) % 2_147_483_647;
  return state % range;
}

/** @param {Buffer} bytes @returns {Buffer} */
function mutated(bytes) {
  const at = below(bytes.length + 1);
  const inserted = [
    Buffer.from(PIECES[below(PIECES.length)]),
    Buffer.of(below(256)),
    bytes.subarray(below(at + 1), at),
    Buffer.of(),
  ][below(4)];
  const changed = Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + below(4) ** 3)]);
  return below(3) ? changed : mutated(changed);
}

function fragment() {
  const layer = below(4);
  const keys = Object.keys(content);
  const json = Buffer.from(
    JSON.stringify(layer ? content : { ...content, [keys[below(keys.length)]]: VALUES[below(VALUES.length)] }),
  );
  const deflated = deflateSync(layer === 1 ? mutated(json) : json);
  const text = Buffer.from(`#v1.${(layer === 2 ? mutated(deflated) : deflated).toString("base64url")}`);
  return String(layer === 3 ? mutated(text) : text);
}

await init();
const counts = { opened: 0, refused: 0 };
for (const end = Date.now() + 1000 * Number(process.argv[2] ?? 600); Date.now() < end; ) {
  const link = fragment();
  const shared = await decode(link).catch((error) => assert.match(String(error.code), /^link\./, link));
  counts[shared ? "opened" : "refused"]++;
  if (!shared) continue;
  try {
    const game = finish(loading(shared.input, { problem: shared.problem, ...shared.options }));
    game.state(shared.step);
    game.free();
  } catch (error) {
    assert.ok(error instanceof Error && "line" in error, link);
  }
}
console.log(counts);
