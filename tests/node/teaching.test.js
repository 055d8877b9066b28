// What the page works out from a line of a program, and from two outputs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { differences } from "../../www/page/test/program/differences.js";
import { namedCells } from "../../www/page/test/program/stepper/named-cells.js";

const plain = (number) => ({ kind: "plain", text: String(number) });
const list = (items) => ({ kind: "list", length: items.length, start: 0, end: items.length, items, rest: null });
const row = list([2, 0, 1].map(plain));
const variables = Object.entries({ a: row, g: list([row, row]), i: plain(1), j: plain(0) }).map(([name, value]) => ({
  name,
  value,
}));

test("a line's cells are named only where their indexes are certain", () => {
  for (const [line, cells] of Object.entries({
    "if (a[j] > a[j + 1] && i) // a[2]": "a[0] a[1]",
    "g[i][a[j]] = a[(i + 1) * 1];": "g[1] a[0] g[1][2] a[2]",
    "j = a[j];": "a[0]",
    "cin >> a[i];": "a[1]",
    "for (j = 2; a[j]; j--)": "",
    "a[i++] = a[f(j)] + a[7] + a[j - 1] + s.a[j] + a[j / 2];": "",
    "print([a[i] for i in range(3)], 'a[0]')": "",
  }))
    assert.equal([...namedCells(line, variables)].join(" "), cells, line);
});

test("a difference is of whole words and spaces, and is empty where something is missing", () => {
  assert.deepEqual(differences("same \nsum 13 ok\n**\n* *", "same\nsum 17 ok\n ***\n*  *"), [
    ["same "],
    ["sum ", "13", " ok"],
    ["", "", "**"],
    ["* ", "", "*"],
  ]);
});
