// The main job, run outside the checkout from each way of installing.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { chromiumOptions } from "../../scripts/browsers.js";
import { start } from "../../scripts/shell.js";
import { ensureWasmTools } from "../../scripts/toolchain.js";
import { assertPlays, caseText, codeBlocks, EXAMPLE_DOCS, PATIENCE, root, scratch, without } from "../support.js";

const SAMPLE = caseText("snake/sample-2.in");
const MAIN_JOB = `import { init, load } from "stepjudge"; await init(); const { output } = load(${JSON.stringify(SAMPLE)});`;
const needsGit = { skip: without("git") || (!existsSync(join(root, ".git")) && "this is no git checkout") };

ensureWasmTools();

// What `npm test` tells its children about this project must not reach the new ones. The builds
// share one target folder, so that the dependencies are compiled once.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
);
env.CARGO_TARGET_DIR = join(root, "target/install");

function run(cwd, command, more) {
  const { status, stdout, stderr } = start(command, { cwd, env, encoding: "utf8", timeout: 4 * PATIENCE, ...more });
  assert.equal(status, 0, `${command.join(" ")}: ${stdout}${stderr}`);
  return stdout;
}

function projectWith(dependency, ...flags) {
  const cwd = scratch();
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  writeFileSync(join(cwd, "main.js"), `${MAIN_JOB} process.stdout.write(output);`);
  run(cwd, ["npm", "install", ...flags, dependency]);
  return cwd;
}

function typeFaults(cwd, files) {
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext"];
  const { stdout, stderr } = spawnSync(process.execPath, [...tsc, "--target", "es2022", ...files], { cwd });
  return `${stdout}${stderr}`;
}

test("the packed tarball", async (t) => {
  const folder = scratch();
  const tarball = run(root, ["npm", "pack", "--ignore-scripts", "--pack-destination", folder])
    .trim()
    .split("\n")
    .at(-1);
  const cwd = projectWith(join(folder, tarball));

  await t.test("runs in Node with no Rust on PATH", () => {
    assert.equal(run(cwd, [process.execPath, "main.js"], { env: { PATH: dirname(process.execPath) } }), "1 7 8\n");
  });

  await t.test("has types that catch a mistake", () => {
    const code = `import { load, state } from "stepjudge"; import "stepjudge/element";
      const row: number = load("").head.row + load("", { problem: "fishing" }).caught;
      const now = state(); if (now.problem === "darts") now.dart?.points;
      document.querySelector("step-judge")?.addEventListener("end", ({ detail }) => detail.steps + row);
      // @ts-expect-error
      load("", { problem: "darts" }).head;`;
    writeFileSync(join(cwd, "typed.ts"), code);
    assert.equal(typeFaults(cwd, ["typed.ts"]), "");
  });

  await t.test("has types that every example in the docs passes", () => {
    const examples = EXAMPLE_DOCS.flatMap((file) => codeBlocks(file, "js")).map((code, place) => {
      writeFileSync(join(cwd, `example-${place}.ts`), `import "stepjudge/element";\n${code}`);
      return `example-${place}.ts`;
    });
    assert.equal(examples.length, 5);
    assert.equal(typeFaults(cwd, examples), "");
  });

  await t.test("has types that React takes", () => {
    const withReact = projectWith(join(folder, tarball));
    for (const name of ["@types/react", "csstype"])
      cpSync(join(root, "node_modules", name), join(withReact, "node_modules", name), { recursive: true });
    const code = `import "stepjudge/element";
      export const right = <step-judge problem="snake" step={3} autoplay className="a">1 8 3 0 0</step-judge>;
      // @ts-expect-error
      export const wrong = <step-judge tail="short" />;`;
    writeFileSync(join(withReact, "page.tsx"), code);
    assert.equal(typeFaults(withReact, ["--jsx", "react-jsx", "page.tsx"]), "");
  });

  await t.test("lets a server import the element and the embeds", () => {
    const code = `await import("stepjudge/embed.js"); await import("stepjudge/embed-snake.js");
      console.log(typeof (await import("stepjudge/element")).StepJudge)`;
    assert.equal(run(cwd, [process.execPath, "--input-type=module", "-e", code]), "function\n");
  });

  await t.test("serves the playground", async () => {
    const server = spawn(join(cwd, "node_modules/.bin/stepjudge-playground"), { env: { ...env, PORT: "0" } });
    try {
      const [url] = String(await once(server.stdout, "data")).match(/http:\S+/);
      assert.match(await (await fetch(url)).text(), /playground\.js/);
      assert.equal((await fetch(`${url}playground.js`)).status, 200);
      assert.equal((await fetch(`${url}compilers/NOTICES.txt`)).status, 404);
      assert.equal((await fetch(`${url}..%2F..%2Fpackage.json`)).status, 404);
    } finally {
      server.kill();
    }
  });

  await t.test("runs in a Vite app, in development and built", async () => {
    const app = join(cwd, "app");
    mkdirSync(app);
    writeFileSync(join(app, "main.js"), `import "stepjudge/element"; ${MAIN_JOB} document.title = output;`);
    writeFileSync(
      join(app, "index.html"),
      '<step-judge>1 8 3 0 0</step-judge><script type="module" src="main.js"></script>',
    );
    const config = {
      root: app,
      configFile: false,
      logLevel: "error",
      server: { host: "127.0.0.1" },
      preview: { host: "127.0.0.1" },
    };
    await build(config);
    const browser = await chromium.launch(chromiumOptions);
    const servers = [await preview(config), await (await createServer(config)).listen()];
    try {
      for (const server of servers) {
        const page = await browser.newPage();
        await page.goto(server.resolvedUrls.local[0]);
        await page.waitForFunction(() => document.title === "1 7 8");
        assert.equal(await page.getByRole("status").textContent(), "1 4\n");
      }
    } finally {
      await Promise.all([browser, ...servers].map((open) => open.close()));
    }
  });
});

test("npm install -g of a fresh checkout", needsGit, () => {
  const [folder, prefix] = [scratch(), scratch()];
  run(folder, ["git", "clone", "-q", root, "."]);
  // The engines are the same as ours, and take minutes.
  cpSync(join(root, "build"), join(folder, "build"), {
    recursive: true,
    filter: (path) => !/bench|compilers|site/.test(path),
  });
  run(folder, ["npm", "install", "-g", "--prefix", prefix, "."]);
  const help = spawnSync(join(prefix, "bin/stepjudge-playground"), ["--help"], { encoding: "utf8" });
  assert.match(help.stderr, /^Usage/);
  assert.ok(existsSync(join(prefix, "lib/node_modules/stepjudge/dist/site/index.html")));
});

test("npm install from git", needsGit, () => {
  const cwd = projectWith(`git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
  assert.equal(run(cwd, [process.execPath, "main.js"]), "1 7 8\n");
});

test("the README's wasm-pack command, in a fresh clone", needsGit, async () => {
  const folder = scratch();
  run(folder, ["git", "clone", "-q", root, "."]);
  const [command] = codeBlocks("README.md", "sh")
    .join("")
    .match(/^wasm-pack build .*/m);
  run(folder, command.split(" "));
  await assertPlays(join(folder, "pkg/stepjudge_wasm.js"), join(folder, "pkg/stepjudge_wasm_bg.wasm"));
});

function assertInstalls(...source) {
  const cwd = scratch();
  run(cwd, ["cargo", "install", "--debug", "--root", cwd, ...source]);
  assert.equal(run(cwd, [join(cwd, "bin/stepjudge"), "solve", "snake"], { input: SAMPLE }), "1 7 8\n");
}

test("cargo install from git", needsGit, () => assertInstalls("--git", pathToFileURL(root).href, "stepjudge"));

test("the output of cargo package", () => {
  run(root, ["cargo", "package", "--no-verify", "--allow-dirty"]);
  const [name, folder] = [`stepjudge-${run(root, ["cargo", "pkgid"]).trim().split(/[#@]/).at(-1)}`, scratch()];
  run(folder, ["tar", "xzmf", join(env.CARGO_TARGET_DIR, "package", `${name}.crate`)]);
  assertInstalls("--path", join(folder, name));
});
