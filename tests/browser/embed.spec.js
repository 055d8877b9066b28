// The element and the iframe in an author's page.

import { fragmentOf } from "../support.js";
import { driver, expect, test } from "./fixtures.js";

const SCRIPT = '<script src="embed.js"></script>';
const element = (attributes = "", input = "1 8 9 0 0") => `<step-judge ${attributes}>${input}</step-judge>`;
const allReady = (page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll("step-judge")].map(({ ready }) => ready)));
const steps = (page) => page.locator("step-judge").evaluateAll((all) => all.map((one) => one.state().step));

/** Keeps the engine's instances, and counts animation frames asked for. */
const SPY = `<script>
  var instances = [], frames_ = 0;
  const instantiate = WebAssembly.instantiate, request = requestAnimationFrame;
  WebAssembly.instantiate = (...args) => instantiate(...args).then((made) => (instances.push(made.instance), made));
  requestAnimationFrame = (callback) => (frames_++, request(callback));
  var afterFrames = async (count) => { while (count--) await new Promise(request); };
</script>`;

test("src, tail and a looping autoplay work, and attributes can change", async ({ page, host }) => {
  await page.route("**/chase.in", (route) => route.fulfill({ body: "3 8 20 0 7 1 2 1 3 1 4 1 5 1 6 1 7 1 8" }));
  await host(`${element('src="chase.in" tail="blocks" autoplay loop="2-4"', "")}${SCRIPT}
    <script>var seen = []; document.querySelector("step-judge").addEventListener("step", ({ detail }) => seen.push(detail.step))</script>`);
  await expect(page.getByRole("status")).toHaveText("1 8 8 1 1");
  await expect.poll(() => page.evaluate(() => seen.join(""))).toMatch(/^2342/);
  await page.locator("step-judge").evaluate((one) => one.setAttribute("tail", "moves"));
  await expect(page.getByRole("status")).toHaveText("1 5 8 1 6");
  await page.locator("step-judge").evaluate((one) => one.setAttribute("src", "missing.in"));
  await expect(page.getByRole("alert")).toContainText("“missing.in” could not be fetched");
});

test("methods and events follow the API", async ({ page, host }) => {
  await host(SCRIPT);
  const log = await page.evaluate(async () => {
    const [one, log] = [Object.assign(document.createElement("step-judge"), { textContent: "4" }), []];
    for (const type of ["load", "step", "end", "error"])
      one.addEventListener(type, ({ detail }) => log.push(`${type} ${detail.code ?? detail.step}`));
    document.body.append(one);
    await one.ready;
    log.push(one.load("1 8 3 0 0").output, one.step().step, one.seek(99).done);
    for (const call of [() => one.load("x"), () => one.step(0.5)])
      await Promise.resolve()
        .then(call)
        .catch(({ code }) => log.push(code));
    return [...log, one.state().step];
  });
  expect(log).toEqual([
    "error out-of-range",
    "load 0",
    "step 1",
    "step 3",
    "end 3",
    "1 4\n",
    1,
    true,
    "not-a-number",
    "bad-step",
    3,
  ]);
});

test("twenty share one engine, keep to themselves, and are idle off screen", async ({ page, host }) => {
  await host(`${SPY}${SCRIPT}${element().repeat(10)}${element("autoplay loop").repeat(10)}`);
  await allReady(page);
  await page.getByRole("button", { name: "Step forward" }).first().click();
  const idleFrames = await page.evaluate(async () => {
    await afterFrames(5);
    const before = frames_;
    await afterFrames(30);
    return frames_ - before;
  });
  expect([await page.evaluate(() => instances.length), idleFrames, await steps(page)]).toEqual([
    1,
    0,
    [1, ...Array(19).fill(0)],
  ]);
  await page.locator("step-judge").last().scrollIntoViewIfNeeded();
  await expect.poll(async () => (await steps(page))[19]).toBeGreaterThan(0);
});

test("it takes keys only when focused, and leaves scrolling to the page", async ({ page, host }) => {
  await host(`${SCRIPT}${element().repeat(4)}`);
  await allReady(page);
  await page.keyboard.press("ArrowRight");
  await page.locator("canvas").first().press("ArrowRight");
  expect(await steps(page)).toEqual([1, 0, 0, 0]);
  await expect(page.locator("canvas").first()).toHaveCSS("touch-action", "pan-x pan-y");
  await page.locator("canvas").first().hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(400);
});

test("the host's CSS changes nothing inside", async ({ page, host }) => {
  await host(`${SCRIPT}${element()}`);
  await allReady(page);
  await driver(page).extent("board");
  const before = await page.locator("step-judge").screenshot();
  await page.addStyleTag({
    content:
      "* { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 5px; text-align: right; text-transform: uppercase; white-space: pre; direction: rtl; --ink: red; --surface: red } button, canvas, div { display: none }",
  });
  expect((await page.locator("step-judge").screenshot()).equals(before)).toBe(true);
});

test("removing it frees its memory, and putting it back resumes", async ({ page, host }) => {
  await host(`${SPY}${SCRIPT}${element("", "1 4000 9 0 0")}`);
  const [grown, step, wasFreed] = await page.evaluate(async () => {
    const first = document.querySelector("step-judge");
    await first.ready;
    first.seek(5);
    const [kept, sizes] = [[], []];
    // Each game holds 2 MB. The elements are kept, so only `free` can give that back.
    for (let round = 0; round < 20; round++) {
      const one = document.body.appendChild(first.cloneNode(true));
      await one.ready;
      one.remove();
      await afterFrames(1);
      kept.push(one);
      sizes.push(instances[0].exports.memory.buffer.byteLength);
    }
    first.remove();
    const wasFreed = await afterFrames(1)
      .then(() => first.state())
      .catch(({ code }) => code);
    document.body.append(first);
    await first.ready;
    return [sizes[19] - sizes[1], first.state().step, wasFreed];
  });
  expect([grown, step, wasFreed]).toEqual([0, 5, "not-loaded"]);
  expect((await driver(page).extent("green-deep")).count).toBeGreaterThan(20);
});

test("an element changed while it is out of the page shows its new input", async ({ page, host }) => {
  await host(SCRIPT + element());
  await page.locator("step-judge").evaluate(async (one) => {
    await one.ready;
    one.remove();
    await new Promise(requestAnimationFrame);
    one.textContent = "1 8 3 0 0";
    await new Promise(requestAnimationFrame);
    document.body.append(one);
  });
  await expect(page.getByRole("status")).toHaveText("1 4");
});

test("holding Backspace in a large editable input erases only what is pressed away", async ({ page, host }) => {
  const apples = Array.from({ length: 5000 }, (_, index) => `${(index % 100) + 101} ${Math.floor(index / 100) + 101}`);
  await host(SCRIPT + element("editable", `x\n${"\n".repeat(198)}y\n2\n300 7\n0\n5000\n${apples.join("\n")}`));
  await page.getByRole("textbox").press("ControlOrMeta+End");
  for (let press = 0; press < 205; press++) await page.keyboard.press("Backspace");
  await expect(page.getByRole("textbox")).toHaveValue(/^\n2\n300 7\n/);
  await expect(page.getByRole("status")).toHaveText("1 8 1");
});

test("it works fully under a strict policy", async ({ page, host }) => {
  const complaints = [];
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && complaints.push(message.text()));
  const all =
    element("editable") +
    element('problem="fishing"', "2 2 1 1 1 1 1 5") +
    element('problem="darts" step="1"', "1 1 0 0");
  await host(SCRIPT + all, { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" });
  await expect(page.getByRole("status")).toHaveText(["1 2", "5", "#1 10"]);
  await expect(page.getByRole("status").first()).toHaveCSS("font-weight", "700");
  const app = driver(page);
  expect(await app.downloaded(app.button("Download darts.out"))).toEqual(["darts.out", "#1 10\n"]);
  expect(complaints).toEqual([]);
});

test("where wasm is blocked it says why, in place", async ({ page, host }) => {
  await host(SCRIPT + element(), { "content-security-policy": "default-src 'self'" });
  await expect(page.getByRole("alert")).toContainText("must allow 'wasm-unsafe-eval'");
});

test("the frame reports events and errors, and tells of a bad link", async ({ page, host }) => {
  await host(`<script>var heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>
    <iframe src="frame.html#v1.eJ" sandbox="allow-scripts" width="700" height="560"></iframe>`);
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("cut off");
  await page.evaluate(() => {
    const calls = [["load", "1 8 x"], ["load", "1 8 1 0 0"], ["step"], ["remove"]];
    for (const [id, [stepjudge, ...args]] of calls.entries()) frames[0].postMessage({ stepjudge, args, id }, "*");
  });
  const summary = () =>
    page.evaluate(() =>
      heard.map(({ stepjudge, error, result }) => `${stepjudge} ${error?.code ?? result?.step ?? ""}`.trim()),
    );
  await expect
    .poll(summary)
    .toEqual(["error", "ready", "reply not-a-number", "load", "reply 0", "step", "end", "reply 1", "reply bad-method"]);
});

test("the sample problem page runs its examples", async ({ page }) => {
  await page.goto("/example.html");
  await expect(page.getByRole("status")).toHaveText("1 7");
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue(/^2\n8 12\n/);
});

test("lines are read as a site's editor writes them", async ({ page, host }) => {
  const texts = [
    "1<br>8 3<br>\n0<br>0",
    "<p>1</p><p>8&nbsp;<b>3</b></p>\n<div>0</div><!-- 7 -->0",
    "<table><tr><td>1</td></tr><tr><td>8</td><td>3</td></tr><tr><td>0<br>0</td></tr></table>",
  ];
  await host(SCRIPT + texts.map((text) => element("editable", text)).join(""));
  await expect(page.getByRole("status")).toHaveText(["1 4", "1 4", "1 4"]);
  for (const box of await page.getByRole("textbox").all()) await expect(box).toHaveValue(/^1\n8\s+3\n0\n0$/);
});

test("hide-output hides the answer of every new input", async ({ page, host }) => {
  await host(SCRIPT + element("hide-output editable"));
  const [app, one] = [driver(page), page.locator("step-judge")];
  for (const change of [
    () => app.input.fill("1 8 3 0 0"),
    () => one.evaluate((one) => one.load("1 8 4 0 0")),
    () => one.evaluate((one) => one.replaceChildren("1 8 5 0 0")),
    () => one.evaluate((one) => one.setAttribute("tail", "blocks")),
  ]) {
    await app.press("Show the output");
    expect((await app.extent("ahead")).count).toBeGreaterThan(0);
    await change();
    await expect(app.output).toBeHidden();
    expect((await app.extent("ahead")).count).toBe(0);
  }
});

test("an empty element or frame says so, and an emptied one lets go of its game", async ({ page, host }) => {
  await host(`${SCRIPT}${element()}${element("", "")}<iframe src="frame.html"></iframe>`);
  await expect(page.frameLocator("iframe").getByText("There is no input yet.")).toBeVisible();
  await expect(page.getByText("There is no input yet.")).toHaveCount(1);
  await page.locator("step-judge").evaluateAll(([full, empty]) => {
    full.replaceChildren();
    empty.load("1 8 3 0 0");
    empty.append(" ");
  });
  await expect(page.locator("step-judge").first()).toContainText("There is no input yet.");
  await expect(page.getByRole("status")).toHaveText(["1 4"]);
});

test("it follows the language of the page, from within another component too", async ({ page, host }) => {
  await host(`${SCRIPT}<div><template shadowrootmode="open">${element()}</template></div>`);
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await page.locator("html").evaluate((root) => root.setAttribute("lang", "ko-KR"));
  await expect(page.getByRole("button", { name: "재생" }).first()).toBeVisible();
});

test("a frame's flags can be turned off, and its faults keep their causes", async ({ page, host }) => {
  const link = fragmentOf({ problem: "fishing", input: "2 2 1 1 1 1 1 5", step: 1, phase: 2 });
  await host(`<script>var heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>
    <iframe src="frame.html?autoplay=0&editable=false&loop=0${link}" width="700" height="560"></iframe>
    <iframe src="frame.html?editable#v1.eJ"></iframe>`);
  const [good, cut] = [0, 1].map((place) => page.locator("iframe").nth(place).contentFrame());
  await expect(good.getByRole("button", { pressed: true })).toHaveText(/^2 /);
  await expect(good.getByRole("button", { name: "Play" })).toBeVisible();
  await expect(good.getByRole("textbox")).toHaveCount(0);
  await expect(cut.getByRole("textbox")).toBeVisible();
  await expect(cut.getByRole("alert")).toContainText("cut off");
  await page.evaluate(() => {
    const calls = [["seek", 3], ["seek", null], [7], ["load", []], ["load", ["1", "darts"]], ["seek", ["x"]]];
    for (const [stepjudge, args] of calls) frames[0].postMessage({ stepjudge, args }, "*");
  });
  await expect
    .poll(() =>
      page.evaluate(() => heard.filter(({ stepjudge }) => stepjudge === "reply").map(({ error }) => error.code)),
    )
    .toEqual(["bad-message", "bad-message", "bad-method", "bad-input", "bad-option", "bad-step"]);
});
