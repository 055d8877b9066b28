// Fishing King, Darts, and the switch between problems.

import { caseText, fixture } from "../support.js";
import { driver, expect, test } from "./fixtures.js";

test("Fishing King stops on each phase, and tells a shark's fate", async ({ app, page }) => {
  await app.press("Fishing King");
  await expect(app.output).toHaveText("22");
  await app.example("A pile-up");
  const grid = await app.grid(3, 3, "water");
  expect(await grid.colour(1.25, 2)).toBe("shark");
  await grid.click(1, 2);
  await expect(app.readout).toHaveText("Row 1, column 2: shark 1, size 3, speed 1, heading down");
  await expect(page.getByText("The shark of size 3 is eaten by the one of size 8 in second 1.")).toBeVisible();
  await grid.click(1, 1);
  for (const [phase, sentence, isStillThere] of [
    ["1 Walk", /to column 1/, true],
    ["2 Catch", /catches nothing/, true],
    ["3 Swim", /4 sharks swim/, false],
    ["4 Eat", /3 are eaten, among them size 5 by size 8 at \(2,\s2\)/, false],
  ]) {
    await app.press(phase);
    await expect(app.sentence).toHaveText(sentence);
    await expect(app.slider).toHaveValue("1");
    expect((await grid.colour(1.25, 2)) === "shark").toBe(isStillThere);
  }
  await page.locator(".phases").evaluate((group) => {
    window.played = "";
    const note = () => (played += group.querySelector("[aria-pressed=true]")?.textContent[0] ?? ".");
    new MutationObserver(note).observe(group, { subtree: true, attributes: true });
  });
  await app.press("Play");
  await expect.poll(() => page.evaluate(() => played)).toBe(".12341234.");
  await expect(app.button("Play")).toBeVisible();
});

test("no shark is said to swim once the last is caught", async ({ app }) => {
  await app.press("Fishing King");
  await app.input.fill("2 2 1  1 1 0 1 7");
  await expect(app.output).toHaveText("7");
  await app.press("Step forward");
  await expect(app.sentence).toHaveText("In column 1 the fisherman catches the last shark, size 7 (total 7).");
  for (const button of ["3 Swim", "4 Eat", "Step forward"]) {
    await app.press(button);
    await expect(app.sentence).toHaveText("There is no shark in the sea.");
  }
});

test("10,000 sharks fill the sea, and thin out", async ({ app }) => {
  await app.press("Fishing King");
  await app.example("100×100, 10,000 sharks");
  await expect(app.slider).toHaveAttribute("max", "100");
  const { count: water } = await app.extent("water");
  await app.slider.fill("20");
  expect((await app.extent("water")).count).toBeGreaterThan(water * 1.3);
  await app.press("Zoom to what is moving");
  expect((await app.extent("shark")).count).toBeGreaterThan(500);
});

test("Darts explains each score, and has a picker, a total and a histogram", async ({ app, page }) => {
  await app.press("Darts");
  await expect(app.output).toHaveText("#1 25");
  await app.press("Step forward");
  await expect(app.sentence).toHaveText(
    "Dart 1 at (80, -14): 80² + 14² = 6596. That is more than 80² = 6400 and at most 100² = 10000, so it scores 6.",
  );
  const [frame, ring] = [await app.extent("board"), await app.extent("ring-hit")];
  expect((ring.right - ring.left) / (frame.right - frame.left)).toBeCloseTo(200 / 432, 1);
  await app.example("Centre, circles and misses");
  await page.getByRole("spinbutton", { name: "Test" }).fill("3");
  await page.keyboard.press("Enter");
  await expect(app.sentence).toHaveText(/Dart 1 at \(200,\s1\).*misses/);
  await app.slider.fill("3");
  await expect(page.locator("step-judge .panel dl")).toContainText("29");
  await expect(page.getByRole("img", { name: "9: 1, 10: 2" })).toBeVisible();
});

test("a million darts show as density that grows, and their draft survives a reload", async ({ app, page }) => {
  await app.press("Darts");
  await app.example("A million darts");
  await expect(app.slider).toHaveAttribute("max", "1000000");
  await app.slider.fill("2000");
  const { count: bare } = await app.extent("ring");
  await app.slider.fill("900000");
  expect((await app.extent("ring")).count).toBeLessThan(bare / 2);
  await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain('"large":true');
  await page.reload();
  await expect(app.slider).toHaveAttribute("max", "1000000");
});

test("a slow input shows progress, and a newer one cancels it", async ({ app, page }) => {
  await app.press("Fishing King");
  // Sharks that never meet: a thousand seconds of a hundred thousand each.
  const sharks = Array.from(
    { length: 100_000 },
    (_, id) => `${(id % 1000) + 1} ${Math.floor(id / 1000) + 901} 0 1 ${id + 1}\n`,
  );
  await page.locator("step-judge").evaluate((element) => {
    window.loaded = [];
    element.addEventListener("load", ({ detail }) => loaded.push(detail.output));
    const interrupt = new MutationObserver(() => {
      if (!(element.shadowRoot.querySelector("progress")?.value > 0)) return;
      interrupt.disconnect();
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "2 2 1 1 1 0 1 7");
      setTimeout(() => document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })));
    });
    interrupt.observe(element.shadowRoot, { subtree: true, childList: true, attributes: true });
  });
  await app.drop("fishing.in", `1000 1000 100000\n${sharks.join("")}`);
  await expect(app.output).toHaveText("7");
  expect(await page.evaluate(() => loaded)).toEqual(["7\n"]);
});

test("each problem keeps its draft, and text under the wrong one is offered a switch", async ({ app }) => {
  await app.input.fill("1 8 3 0 0");
  await app.paste(caseText("fishing/pile-up.in").replace("3 3 4", "4 3 4"));
  await app.press("Switch to Fishing King");
  await expect(app.button("Fishing King")).toHaveAttribute("aria-pressed", "true");
  await expect(app.output).toHaveText("8");
  await app.page.reload();
  await expect(app.output).toHaveText("8");
  await app.press("Snake");
  await expect.poll(app.text).toBe("1 8 3 0 0");
});

test("the frozen drafts and preferences of version 1 open whole", async ({ page }) => {
  await page.goto("/frame.html");
  await page.evaluate(async ({ localStorage: items, indexedDB: { database, store, key, value } }) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open(database);
    request.onupgradeneeded = () => request.result.createObjectStore(store).put(value, key);
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, fixture("storage-v1.json"));
  await page.goto("/");
  const app = driver(page);
  await expect(app.output).toHaveText("#1 10");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.press("Snake");
  await expect(app.output).toHaveText("1 8 8 1 1");
});
