// The element's attributes, changed at awkward times.

import { expect, test } from "./fixtures.js";
import { SCRIPT } from "./hosts.js";

const element = (attributes, inside = "1 8 9 0 0") => `${SCRIPT}<step-judge ${attributes}>${inside}</step-judge>`;
const change = (page, work) => page.locator("step-judge").evaluate(work);

test("a dark player prints light, even with a host's colours", async ({ page, host }) => {
  await host(element('theme="dark" style="--stepjudge-background: #000"'));
  await expect(page.getByRole("status")).toBeVisible();
  for (const [event, colour] of [
    ["beforeprint", "rgb(255, 255, 255)"],
    ["afterprint", "rgb(0, 0, 0)"],
  ]) {
    await page.evaluate((type) => dispatchEvent(new Event(type)), event);
    await expect(page.locator(".player")).toHaveCSS("background-color", colour);
  }
});

test('loop="1" goes back to step 0', async ({ page, host }) => {
  await host(element('loop="1" step="1" autoplay', "1 8 2 0 0"));
  await change(page, (one) => one.addEventListener("step", ({ detail }) => (one.dataset[`saw${detail.step}`] = "")));
  await expect(page.locator("step-judge")).toHaveAttribute("data-saw0");
});

for (const wait of [0, 50]) {
  test(`a step that is set while it is out of the page for ${wait} ms holds`, async ({ page, host }) => {
    await host(element(""));
    await page.locator("step-judge").evaluate(async (one, wait) => {
      await one.ready;
      one.remove();
      await new Promise((resolve) => setTimeout(resolve));
      one.setAttribute("step", "4");
      if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
      document.body.append(one);
    }, wait);
    await expect(page.getByRole("slider")).toHaveValue("4");
  });
}

test('step="end" holds for another problem', async ({ page, host }) => {
  await host(element('step="end"', "1 3 1 1 2 2 3 3"));
  await expect(page.getByRole("alert")).toBeVisible();
  await change(page, (one) => one.setAttribute("problem", "darts"));
  await expect(page.getByRole("slider")).toHaveValue("3");
});

test("play goes on when the tail rule changes", async ({ page, host }) => {
  await host(element("autoplay loop", "1 8 900 0 0"));
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
  await change(page, (one) =>
    new Promise((resolve) => {
      one.addEventListener("load", resolve);
      one.setAttribute("tail", "blocks");
    }).then(() => {}),
  );
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();
});

test("a noscript inside is not input", async ({ page, host }) => {
  await host(element("", "<noscript>Needs <b>JavaScript</b>.</noscript>1 8 3 0 0"));
  await expect(page.getByRole("status")).toHaveText("1 4");
  await expect(page.locator(".fault")).toHaveCount(0);
});

test("an empty editable element waits for an input", async ({ page, host }) => {
  await host(element("editable", ""));
  await expect(page.getByText("There is no input yet.")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByRole("textbox").fill("1 8 3 0 0");
  await expect(page.getByRole("status")).toHaveText("1 4");
});
