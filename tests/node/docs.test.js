// The docs' commands, their links, and the controls that they name.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { caseText, cli, codeBlocks, read, root, scratch, without } from "../support.js";

const DOCS = [
  "README.md",
  ...readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const commandsOf = (file) => codeBlocks(file, "sh").flatMap((block) => block.replace(/ +#.*/g, "").trim().split("\n"));
const zipOf = (name, text) => zipSync({ [name]: Buffer.from(text) });

/** The files that a reader is supposed to have. The Snake program is wrong, and the others are right. */
function readersFolder() {
  const [cwd, wrong] = [scratch(), read("tests/solutions/snake/matrix.cpp").replace("c == n ?", "c > n ?")];
  const files = {
    "snake.in": caseText("snake/sample-2.in"),
    "snake.cpp": wrong,
    "class.zip": zipOf("ana.cpp", wrong),
    "floor.in": read("docs/examples/ant/tests/1.in"),
    "6B.zip": zipOf("ana.cpp", read("docs/examples/ant/solution.cpp")),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  cpSync(join(root, "docs/examples"), join(cwd, "docs/examples"), { recursive: true });
  for (const ending of ["in", "out"])
    cpSync(join(root, `tests/cases/snake/sample-1.${ending}`), join(cwd, `mine/1.${ending}`));
  return cwd;
}

const results = new Map();
function resultOf(command) {
  if (!results.has(command)) {
    const cwd = readersFolder();
    if (command.includes("java Main"))
      execFileSync("javac", ["-d", cwd, join(root, "tests/solutions/darts/Main.java")]);
    results.set(command, cli(command.split(" ").slice(1), { cwd }));
  }
  return results.get(command);
}

for (const file of DOCS.filter((file) => commandsOf(file).some((command) => command.startsWith("stepjudge")))) {
  test(`the commands in ${file} work, and print what it shows`, { skip: without("g++") || without("javac") }, () => {
    const printed = commandsOf(file)
      .filter((command) => command.startsWith("stepjudge "))
      .map((command) => {
        const { status, stdout, stderr } = resultOf(command);
        assert.equal(status, Number(/snake\.cpp|class\.zip/.test(command)), `${command}: ${stdout}${stderr}`);
        return stdout;
      });
    for (const shown of codeBlocks(file, "text"))
      assert.ok(
        printed.some((text) => text.includes(shown)),
        printed.join(),
      );
  });
}

test("the other commands are those that the install tests run, the benchmark and the fuzzers", () => {
  const others = DOCS.flatMap(commandsOf).filter((command) => !command.startsWith("stepjudge "));
  assert.deepEqual(
    others.map((command) => command.split(" ", 2).join(" ")),
    [
      "npm start",
      "npm test",
      "cargo install",
      "wasm-pack build",
      "npm run",
      "npm run",
      "cargo fuzz",
      "node fuzz/link.js",
    ],
  );
  const [, version] = read("Cargo.toml").match(/^wasm-bindgen = "=(.*)"/m);
  assert.ok(others.includes(`cargo install wasm-bindgen-cli --version ${version}`));
});

test("every link leads to a file, and to a heading in it", () => {
  const anchors = (file) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const file of DOCS) {
    for (const [link, path, anchor] of read(file).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(file), path) : file;
      assert.ok(existsSync(join(root, target)) && (!anchor || anchors(target).includes(anchor)), `${file}: ${link}`);
    }
  }
});

test("every control that a guide names in bold is on the page", () => {
  const tables = readdirSync(join(root, "www"), { recursive: true }).filter((file) => file.endsWith(".json"));
  const labels = tables.flatMap((file) =>
    Object.values(JSON.parse(read("www", file))).map(({ en = "" }) =>
      en.replace(/\{\w+\}/g, "5").replace(/\{\w+\|(.*?)\|.*?\}/g, "$1"),
    ),
  );
  for (const file of DOCS.filter((file) => /README|checking|teaching|own-problem|embedding/.test(file))) {
    // What ends in a full stop is a sentence, and what starts with one a file's ending.
    for (const [, name] of read(file).matchAll(/(?<=^|[ [(])\*\*([A-Z][^*]*[^*.])\*\*(?!,? so| if|:)/gm))
      assert.ok(
        labels.some((label) => label.startsWith(name)),
        `${file}: ${name}`,
      );
  }
});
