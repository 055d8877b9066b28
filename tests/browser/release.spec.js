// What release 0.1 promised to authors of problem pages. These tests are never edited to fit a change.

import { caseText, fixture, fragmentOf } from "../support.js";
import { expect, test } from "./fixtures.js";

const SCRIPT = '<script src="embed.js"></script>';
const CHASE = caseText("snake/chases-its-tail.in");
const RECORD = `<script>
  var heard = [];
  for (const type of ["load", "step", "end", "error"]) {
    const note = ({ detail, bubbles }) => heard.push([type, detail.code ?? detail.step, bubbles].join(" "));
    document.querySelector("step-judge").addEventListener(type, note);
  }
</script>`;
const heard = (page) => page.evaluate(() => window.heard);
const set = (page, name, value) =>
  page.locator("step-judge").evaluate((element, [name, value]) => element.setAttribute(name, value), [name, value]);

test("problem, tail, step, src and the text inside choose what is shown, and can change", async ({ page, host }) => {
  await page.route("**/darts.in", (route) => route.fulfill({ body: caseText("darts/sample.in") }));
  await host(`${SCRIPT}<step-judge step="3">${CHASE}</step-judge>`);
  const [output, slider] = [page.getByRole("status", { name: "Judge output" }), page.getByRole("slider")];
  await expect(output).toHaveText("1 5 8 1 6");
  await expect(slider).toHaveValue("3");
  await set(page, "tail", "blocks");
  await expect(output).toHaveText("1 8 8 1 1");
  await set(page, "step", "end");
  await expect(slider).toHaveValue("7");
  await page.locator("step-judge").evaluate((element) => element.replaceChildren("1 8 3 0 0"));
  await expect(output).toHaveText("1 4");
  await set(page, "problem", "darts");
  await set(page, "src", "darts.in");
  await expect(output).toHaveText("#1 25");
});

test("lang, theme, editable, hide-output and the custom properties", async ({ page, host }) => {
  const look = "--stepjudge-accent: #a3195b; --stepjudge-text: #000080; --stepjudge-font: cursive";
  await host(`${SCRIPT}<step-judge lang="ro" theme="dark" editable hide-output style="${look}">1 8 3 0 0</step-judge>`);
  await expect(page.getByRole("button", { name: "Pornește" })).toHaveCSS("background-color", "rgb(163, 25, 91)");
  await expect(page.getByRole("slider")).toHaveCSS("color-scheme", "dark");
  await expect(page.getByRole("status")).toBeHidden();
  await set(page, "lang", "en");
  await page.getByRole("textbox", { name: "Input" }).fill("1 8 5 0 0");
  await page.getByRole("button", { name: "Show the output" }).click();
  await expect(page.getByRole("status")).toHaveText("1 6");
  await expect(page.getByRole("status")).toHaveCSS("color", "rgb(0, 0, 128)");
  await page.locator("step-judge").evaluate((element) => {
    element.style = "--stepjudge-background: #ffffe0; --stepjudge-radius: 3px; --stepjudge-board-height: 345px";
  });
  await expect(page.locator("canvas")).toHaveCSS("height", "345px");
  const frame = page.locator("step-judge > *").first();
  await expect(frame).toHaveCSS("background-color", "rgb(255, 255, 224)");
  await expect(frame).toHaveCSS("border-radius", "3px");
});

test("autoplay goes round its loop", async ({ page, host }) => {
  await host(`<step-judge autoplay loop="2-3">${CHASE}</step-judge>${RECORD}${SCRIPT}`);
  await expect
    .poll(async () => (await heard(page)).slice(0, 4))
    .toEqual(["load 0 false", "step 2 false", "step 3 false", "step 2 false"]);
});

test("ready, the methods and the events", async ({ page, host }) => {
  await host(`<step-judge>1 8 x</step-judge>${RECORD}${SCRIPT}`);
  const results = await page.locator("step-judge").evaluate(async (element) => {
    const codeOf = (call) =>
      Promise.resolve()
        .then(call)
        .catch(({ code }) => code);
    await element.ready;
    const results = [await codeOf(() => element.state()), element.load("1 2 0 0 0 0", { problem: "darts" }).output];
    results.push(
      element.step().step,
      element.step(-1).step,
      element.seek(9).done,
      await codeOf(() => element.load("x")),
    );
    element.seek(1);
    element.play();
    await new Promise((resolve) => element.addEventListener("end", resolve));
    element.play();
    element.pause();
    return [...results, element.state().step];
  });
  expect(results).toEqual(["not-loaded", "#1 20\n", 1, 0, true, "not-a-number", 0]);
  const events = "error not-a-number,load 0,step 1,step 0,step 2,end 2,step 1,step 2,end 2,step 0";
  expect(await heard(page)).toEqual(events.split(",").map((event) => `${event} false`));
});

test("a missing src is an error event", async ({ page, host }) => {
  await host(`<step-judge src="missing.in"></step-judge>${RECORD}${SCRIPT}`);
  await expect.poll(() => heard(page)).toEqual(["error fetch-failed false"]);
});

test("the frame takes a link, a query string and messages", async ({ page, host }) => {
  const link = fragmentOf({ problem: "snake", input: CHASE, options: { tail: "blocks" }, step: 4 });
  await host(`<script>var heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>
    <iframe src="frame.html?lang=ko&theme=dark&editable&hide-output${link}" sandbox="allow-scripts" width="700" height="700"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("textbox", { name: "입력" })).toHaveValue(CHASE.trim());
  await expect(frame.getByRole("slider")).toHaveCSS("color-scheme", "dark");
  await frame.getByRole("button", { name: "출력 보기" }).click();
  await expect(frame.getByRole("status")).toHaveText("1 8 8 1 1");
  await page.evaluate(() => {
    const calls = [
      ["state"],
      ["step", -1],
      ["seek", 99],
      ["play"],
      ["pause"],
      ["load", "1 8 3 0 0"],
      ["load", "x"],
      ["fly"],
    ];
    for (const [id, [stepjudge, ...args]] of calls.entries()) frames[0].postMessage({ stepjudge, args, id }, "*");
  });
  const summary = async () =>
    (await heard(page)).map(({ stepjudge, id, detail, result, error }) =>
      [stepjudge, id, (detail ?? result)?.step ?? error?.code].filter((part) => part !== undefined).join(" "),
    );
  await expect
    .poll(summary)
    .toEqual([
      ...["load 4", "ready", "reply 0 4", "step 3", "reply 1 3", "step 7", "end 7", "reply 2 7", "step 0", "reply 3"],
      ...["reply 4", "load 0", "reply 5 0", "reply 6 not-a-number", "reply 7 bad-method"],
    ]);
});

test("the frame plays by itself when asked, and opens the frozen link", async ({ page }) => {
  await page.goto(`/frame.html?autoplay&loop${fixture("link-v1.json").fragment}`);
  await expect(page.getByRole("button", { name: "Pauză" })).toBeVisible();
  await expect(page.getByRole("status")).toBeHidden();
  expect(await page.locator("step-judge").evaluate((element) => element.state().output)).toBe("1 8 8 1 1\n");
});

test("the playground's accessible names hold", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("textbox", { name: "Input" }).fill("1 8 3 0 0");
  await expect(page.getByRole("status", { name: "Judge output" })).toHaveText("1 4");
  for (const name of ["Step forward", "Step forward", "Step back"]) await page.getByRole("button", { name }).click();
  await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("1");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("3");
  await page.getByRole("textbox", { name: "Input" }).fill("1 8 x");
  await expect(page.getByRole("alert")).toContainText("Line 1");
});
