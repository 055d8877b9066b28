// Every string, and every code that the engine can emit, in all three languages.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { init } from "../../www/engine/boot.js";
import { loading, problems } from "../../www/engine/game.js";
import { catalogue } from "../../www/engine/judge.js";
import { handouts } from "../../www/engine/lab.js";
import { finish } from "../../www/engine/work.js";
import { LANGUAGES, PLURALS, Words } from "../../www/locales/words.js";
import { COMMENT } from "../../www/page/teach/comments.js";
import { VIEWS } from "../../www/views/index.js";
import { LESSONS } from "../../www/views/lessons.js";
import { sceneOf } from "../../www/views/scene.js";
import { read, root } from "../support.js";

await init();
const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => join(folder, file));
const tables = filesIn("www", ".json").map((file) => JSON.parse(read(file)));
const strings = Object.assign({}, ...tables);
const english = Object.fromEntries(catalogue().map(({ code, english }) => [code, english]));
const slots = (template) =>
  [...template.matchAll(/\{(\w+)([^}]*)\}/g)].map(([, name, forms]) => ({ name, forms: forms.split("|").length - 1 }));
const names = (template) => [...new Set(slots(template).map(({ name }) => name))].sort();

test("no key stands in two tables", () => {
  assert.equal(tables.flatMap(Object.keys).length, Object.keys(strings).length);
});

test("every key and code has each language once, with the same arguments and the right plural forms", () => {
  for (const key of new Set([...Object.keys(strings), ...Object.keys(english)])) {
    assert.ok(!(english[key] && strings[key]?.en), `${key} has its English twice`);
    const entry = { en: english[key], ...strings[key] };
    for (const language of Object.keys(LANGUAGES)) {
      assert.ok(entry[language], `${key} lacks ${language}`);
      assert.deepEqual(names(entry[language]), names(entry.en), `${key} in ${language}`);
      for (const { forms } of slots(entry[language])) assert.ok([0, PLURALS[language].length].includes(forms), key);
    }
    assert.doesNotMatch(entry.ro, /[şţŞŢ]/, `${key} needs commas below, not cedillas`);
  }
});

test("the catalogue lists every phrase in the Rust source", () => {
  const source = filesIn("src", ".rs")
    .map((file) => read(file).split("#[cfg(test)]")[0])
    .join("");
  const codes = [...source.matchAll(/(?:Phrase::new\(\s*|^ +[A-Z_\d]+ = )"([^"]+)"/gm)].map(([, code]) => code);
  assert.deepEqual(codes.sort(), Object.keys(english).sort());
});

test("every key that the JavaScript names exists", () => {
  const source = filesIn("www", ".js")
    .map((file) => read(file))
    .join("");
  const named = [...source.matchAll(/(?:words\.text\(|key: )"([a-z][^"]*)"/g)].map(([, key]) => key);
  assert.ok(named.length > 80);
  for (const key of named) assert.ok(strings[key]?.en, key);
});

test("every key that is put together for a step, a spot or a list exists", () => {
  const asked = new Set();
  class Strict extends Words {
    text(key, args) {
      asked.add(key);
      assert.ok(strings[key]?.en, key);
      const text = super.text(key, args);
      assert.doesNotMatch(text, /undefined|NaN/, key);
      return text;
    }
  }
  const words = new Strict("en", tables);
  const cases = filesIn("tests/cases", ".in").map((file) => [file.split(/[\\/]/)[2], read(file)]);
  const THREE_TURNS = "1 8 1  3 1 2 2 1 1 8  0";
  for (const [problem, input] of [...cases, ["snake", THREE_TURNS]]) {
    const [view, { phases }] = [VIEWS[problem], problems().find(({ name }) => name === problem)];
    const game = finish(loading(input, { problem }));
    for (let step = 0; step <= Math.min(game.state(0).steps, 40); step++) {
      for (const phase of [null, ...phases]) view.explain(game.event(step), words, phase);
      const scene = sceneOf(
        { game, phases },
        { step, phase: 0, part: 1 },
        { words, hidden: {}, selected: Math.min(step, game.state(0).alive ?? 0) },
      );
      view.panel(scene);
      view.legend(scene);
      for (let spot = 0; spot < 16; spot++) view.describe([1 + (spot >> 2), 1 + (spot & 3)], scene);
    }
    for (const phase of phases) words.text(`${problem}.phase.${phase}`);
    const { rules, examples, editor } = LESSONS[problem];
    const edits = [...editor.tools, ...game.handle.settings().map(({ edit }) => edit.tool)];
    for (const key of [
      ...rules,
      ...[...examples, ...editor.options].map(({ key }) => key),
      ...edits.map((name) => `edit.${name}`),
    ])
      words.text(key);
  }
  const unreached = Object.values(VIEWS).flatMap(({ strings }) =>
    Object.keys(strings).filter((key) => strings[key].en && !asked.has(key)),
  );
  assert.deepEqual(unreached, []);
});

test("numbers are read as each language writes them", () => {
  for (const language of Object.keys(LANGUAGES)) {
    const words = new Words(language, tables);
    for (const number of [0, 999, 1234, 654_321, 1e15]) assert.equal(words.readNumber(words.number(number)), number);
    for (const text of ["", "1 2", "1.5", "1,5", "12 3456", "1e3"]) assert.equal(words.readNumber(text), null, text);
  }
});

test("Romanian counts take their own forms, and the tail readings are translated", () => {
  const say = (key, args) => new Words("ro", tables).text(key, args);
  assert.deepEqual(
    [1, 2, 20].map((eaten) => say("fishing.second.eaten", { eaten })),
    ["1 rechin este mâncat", "2 rechini sunt mâncați", "20 de rechini sunt mâncați"],
  );
  assert.match(say("fishing.eat.many", { eaten: 20 }), /20 de rechini sunt mâncați/);
  assert.match(say("cause.untried", { count: 1 }), /1 greșeală obișnuită/);
  for (const { ro, ko } of Object.values(strings))
    assert.doesNotMatch(`${ro} ${ko}`.replace(/\{\w+\}/g, ""), /moves|blocks/);
});

test("plurals follow each language", () => {
  const walls = (language, count) => new Words(language, tables).message({ code: "snake.walls", args: { count } });
  assert.deepEqual(
    [1, 2, 20, 101].map((count) => walls("ro", count)),
    ["1 zid", "2 ziduri", "20 de ziduri", "101 ziduri"],
  );
  assert.equal(walls("ko", 1), "벽 1개");
});

test("no code outside a problem's own folders names it, registries aside", () => {
  const registries = /tests\.rs|problems.mod\.rs|views.(index|lessons|programs)\.js/;
  for (const { name } of problems()) {
    const others = [...filesIn("src", ".rs"), ...filesIn("www", ".js")].filter(
      (file) => !file.includes(name) && !registries.test(file),
    );
    const mentions = (file) =>
      new RegExp(`\\b${name}\\b`, "i").test(
        read(file)
          .split("#[cfg(test)]")[0]
          .replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ""),
      );
    assert.deepEqual(others.filter(mentions), []);
  }
});

test("the comments of the model solutions are exactly those that are translated", () => {
  for (const { name: problem } of problems()) {
    const { cpp, python } = handouts({ problem });
    const translated = Object.keys(strings).filter((key) => key.startsWith(`${problem}.comment.`));
    assert.deepEqual(new Set(`${cpp}\n${python}`.match(COMMENT)), new Set(translated.map((key) => strings[key].en)));
  }
});

test("the command has every table that holds a message which it can give", () => {
  const included = [...read("src/cli/language.rs").matchAll(/(locales\/\w+)\.json/g)].map(
    ([, name]) => `www/${name}.json`,
  );
  const known = Object.assign(
    {},
    ...[...included, ...filesIn("www/views", ".json")].map((file) => JSON.parse(read(file))),
  );
  assert.deepEqual(
    Object.keys(english).filter((code) => !known[code]),
    [],
  );
});

test("a pair of coordinates never breaks across lines", () => {
  const words = new Words("en", tables);
  assert.match(words.text("snake.start"), /\(1,\u00a01\)/);
  assert.equal(words.message({ code: "none", message: "At (-3, 12), 4" }), "At (-3,\u00a012), 4");
});
