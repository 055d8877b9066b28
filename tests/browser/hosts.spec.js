// The element in the layouts and frameworks that authors use, and on paper.

import { execFileSync } from "node:child_process";
import { build } from "esbuild";
import { fragmentOf, root, without } from "../support.js";
import { driver, expect, test } from "./fixtures.js";
import { LAYOUTS, SCRIPT, TAIL_CHASE } from "./hosts.js";

const element = (attributes = "", input = TAIL_CHASE) => `<step-judge ${attributes}>${input}</step-judge>`;

for (const [name, around] of Object.entries(LAYOUTS)) {
  test(`it has its natural width in ${name}, and fits a phone there`, async ({ page, host }) => {
    await host(SCRIPT + around(element()) + around(element("compact")));
    await expect(page.getByRole("status")).toHaveCount(2);
    const widths = () => page.locator("step-judge").evaluateAll((all) => all.map((one) => one.offsetWidth));
    expect(await widths()).toEqual([720, 320]);
    await page.setViewportSize({ width: 320, height: 600 });
    expect(Math.min(...(await widths()))).toBeGreaterThanOrEqual(260);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  });
}

for (const width of [360, 900]) {
  test(`with a set height, ${width} px wide, the board and the controls stay in sight`, async ({ page, host }) => {
    const sea = "3 3 2 1 2 1 2 3 3 2 1 1 8";
    await page.setViewportSize({ width, height: 700 });
    for (const markup of [
      element('style="height: 440px"'),
      element('style="max-height: 440px"'),
      element('style="height: 560px" editable problem="fishing"', sea),
      element('style="height: 300px" compact'),
      `<iframe src="frame.html${fragmentOf({ problem: "snake", input: TAIL_CHASE })}" width="100%" height="560"></iframe>`,
    ]) {
      await host(SCRIPT + markup);
      const scope = markup.includes("iframe") ? page.frameLocator("iframe") : page;
      const parts = [scope.getByRole("button", { name: "Play" }), scope.getByRole("slider"), scope.locator("canvas")];
      for (const part of parts) await expect(part, markup).toBeInViewport({ ratio: 0.99 });
      await expect(scope.getByRole("status"), markup).toBeInViewport();
      expect((await scope.locator("canvas").boundingBox()).height, markup).toBeGreaterThanOrEqual(96);
      expect((await page.locator("body > :last-child").boundingBox()).height, markup).toBeLessThan(570);
    }
  });
}

test("the compact form has the board, one row of controls and the output", async ({ page, host }) => {
  await host(SCRIPT + element("compact", "1 8 3 0 0"));
  const app = driver(page);
  await app.press("Step forward");
  await expect(app.slider).toHaveValue("1");
  await expect(app.output).toHaveText("1 4");
  const middles = await Promise.all(
    [app.button("Play"), app.button("Step back"), app.slider].map((control) =>
      control.boundingBox().then(({ y, height }) => Math.round(y + height / 2)),
    ),
  );
  expect(Math.max(...middles) - Math.min(...middles)).toBeLessThanOrEqual(1);
  await expect(page.getByRole("combobox")).toHaveCount(0);
});

test("no part of it paints over a sticky header", async ({ page, host }) => {
  const header =
    '<header style="position: sticky; top: 0; height: 100vh; margin-bottom: -100vh; background: teal"></header>';
  await host(`${SCRIPT}<body style="margin: 0">${header}`);
  const bare = await page.screenshot();
  await host(`${SCRIPT}<body style="margin: 0">${header}<div style="display: flex; height: 100vh">
    ${element("editable")}${element('style="width: 360px"')}${element("compact")}</div>`);
  await expect(page.locator("output")).toHaveCount(3);
  await page.locator("textarea").evaluate((area) => {
    area.value = "x";
    area.dispatchEvent(new InputEvent("input"));
  });
  await expect(page.locator(".banner")).toHaveCount(1);
  expect((await page.screenshot()).equals(bare)).toBe(true);
});

test("moved to another document it keeps its styles, its step and its clock", async ({ page, host }) => {
  await host(`${SCRIPT}${element('step="2"')}<iframe width="800" height="600"></iframe>`);
  await page.locator("step-judge").evaluate((one) => one.ready.then(() => void frames[0].document.body.append(one)));
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).toHaveCSS("font-weight", "700");
  await expect(frame.getByRole("slider")).toHaveValue("2");
  await frame.getByRole("button", { name: "Play" }).click();
  await expect(frame.getByRole("slider")).toHaveValue("20");
});

const APPS = {
  React: `import { createElement as h, useState } from "react"; import { createRoot } from "react-dom/client";
    function App() {
      const [[step, input], set] = useState(["3", "1 8 9 0 0"]);
      return h("div", null, h("button", { onClick: () => set([5, "1 8 7 0 0"]) }, "Change"),
        h("step-judge", { step, autoplay: false, compact: true }, input));
    }
    createRoot(document.querySelector("main")).render(h(App));`,
  Vue: `import { createApp } from "vue/dist/vue.esm-bundler.js";
    const app = createApp({
      data: () => ({ step: "3", input: "1 8 9 0 0" }),
      template: \`<button @click="step = 5; input = '1 8 7 0 0'">Change</button>
        <step-judge :step="step" :autoplay="false" compact>{{ input }}</step-judge>\`,
    });
    app.config.compilerOptions.isCustomElement = (tag) => tag === "step-judge";
    app.mount("main");`,
};
for (const [name, code] of Object.entries(APPS)) {
  for (const [when, definition] of [
    ["before", 'import "stepjudge/element";'],
    ["after", 'setTimeout(() => import("stepjudge/element"), 200);'],
  ]) {
    test(`in ${name}, defined ${when} the app starts, step is both an attribute and a method`, async ({
      page,
      host,
    }) => {
      const stdin = { contents: definition + code, resolveDir: root };
      const { outputFiles } = await build({ stdin, bundle: true, write: false });
      await page.route("**/app.js", (route) => route.fulfill({ body: outputFiles[0].text }));
      await host('<main></main><script src="app.js"></script>');
      const app = driver(page);
      await expect(app.slider).toHaveValue("3");
      await expect(app.button("Play")).toBeVisible();
      await app.press("Change");
      await expect(app.output).toHaveText("1 8");
      await expect(app.slider).toHaveValue("5");
      expect(await page.locator("step-judge").evaluate((one) => one.step(-1).step)).toBe(4);
    });
  }
}

test("on paper each player is whole, light and round, also those that were off screen", async ({ page, host }) => {
  test.skip(without("pdftotext", "-v"));
  await page.emulateMedia({ colorScheme: "dark" });
  await host(SCRIPT + element('problem="darts" step="1"', "1 1 0 5").repeat(5));
  await expect(page.getByRole("status")).toHaveCount(5);
  const input = await page.pdf({ format: "A4" });
  const sheets = execFileSync("pdftotext", ["-", "-"], { input, encoding: "utf8" }).split("\f").slice(0, -1);
  const counts = sheets.map((text) => [/Right answer/g, /Dart 1/g].map((mark) => text.match(mark)?.length ?? 0));
  expect(counts).toEqual([
    [2, 2],
    [2, 2],
    [1, 1],
  ]);

  const picture = execFileSync("pdftoppm", ["-f", "3", "-r", "96"], { input, maxBuffer: 1 << 26 });
  const [header, width] = picture.toString("latin1", 0, 20).match(/^P6\s(\d+) \d+\s255\s/);
  const [xs, ys] = [new Set(), new Set()];
  for (let at = header.length, pixel = 0; at < picture.length; at += 3, pixel++) {
    if (picture.toString("hex", at, at + 3) !== "eeeadb") continue;
    xs.add(pixel % width);
    ys.add(Math.floor(pixel / width));
  }
  const [across, down] = [xs, ys].map((all) => Math.max(...all) - Math.min(...all));
  expect(across).toBeGreaterThan(300);
  expect(Math.abs(across - down)).toBeLessThan(5);
  await expect(page.locator(".player").first()).toHaveAttribute("data-theme", "dark");
});
