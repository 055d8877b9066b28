// Every example in the docs, under the content policy that they state.

import { build } from "esbuild";
import { codeBlocks, EXAMPLE_DOCS, exampleFiles, read, root } from "../support.js";
import { expect, test } from "./fixtures.js";

const POLICY = { "content-security-policy": read("docs/embedding.md").match(/`(default-src[^`]*)`/)[1] };

/** Opens a page under the policy, and gives what the console says. */
async function open(page, host, markup, files = exampleFiles()) {
  const said = [];
  page.on("console", (message) => !message.location().url.endsWith("favicon.ico") && said.push(message));
  for (const [name, body] of Object.entries(files)) {
    const contentType = name.endsWith(".css") ? "text/css" : "text/javascript";
    await page.route(`**/${name}`, (route) => route.fulfill({ body, contentType }));
  }
  await host(markup, POLICY);
  return said;
}

const OUTCOMES = [
  (page) => expect(page.getByRole("status")).toHaveText("4 3 2"),
  (page) => expect(page.getByRole("status")).toHaveText("4 3 2"),
  async (page) => {
    await expect(page.getByRole("slider")).toHaveValue("0");
    await expect(page.locator(".player")).not.toContainText("16");
    await expect(page.getByRole("status")).toBeHidden();
    await expect(page.locator(".player")).toHaveAttribute("data-theme", "dark");
    await page.getByRole("button", { name: "출력 보기" }).click();
    await expect(page.getByRole("status")).toHaveText("#1 16");
  },
  (page) => expect(page.locator("#result")).toHaveText("Ends at column 4"),
  async (page) => {
    await expect(page.getByRole("button", { name: "Play" })).toHaveCSS("background-color", "rgb(163, 25, 91)");
    await expect(page.locator("canvas")).toHaveCSS("height", "340px");
  },
  (page) => expect(page.frameLocator("iframe").getByRole("status")).toHaveText("4 3 2"),
  (page) => expect(page.locator("#result")).toHaveText("#1 6"),
  async (page) => {
    const frame = page.frameLocator("iframe");
    await frame.getByRole("textbox", { name: "Program" }).fill("print(1");
    await frame.getByRole("combobox", { name: "Programming language" }).selectOption("python");
    await frame.getByRole("button", { name: "Run tests" }).click();
    await expect(page.locator("#score")).toHaveText("compile-error: 0/100", { timeout: 60_000 });
  },
];
EXAMPLE_DOCS.flatMap((file) => codeBlocks(file, "html")).forEach((snippet, index) => {
  test(`snippet ${index + 1} does what it says`, async ({ page, host }) => {
    const said = await open(page, host, snippet);
    await OUTCOMES[index](page);
    // The docs tell of this warning about the judging frame.
    const texts = said.map((message) => message.text());
    expect(texts.filter((text) => !text.includes("both allow-scripts and allow-same-origin"))).toEqual([]);
  });
});

for (const [file, printed] of [
  ["README.md", ["4 3 2\n", { row: 2, col: 3 }]],
  ["docs/api.md", [9, [1, 1, 1, 2, 1, 3]]],
]) {
  test(`the script in ${file} prints what it says`, async ({ page, host }) => {
    const stdin = { contents: codeBlocks(file, "js")[0], resolveDir: root };
    const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
    const said = await open(page, host, '<script type="module" src="main.js"></script>', {
      "main.js": outputFiles[0].text,
    });
    await expect.poll(() => Promise.all(said.map((message) => message.args()[0]?.jsonValue()))).toEqual(printed);
  });
}
