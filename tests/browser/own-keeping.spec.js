// Nothing that a teacher does to a problem is lost.

import { DOUBLE } from "../class-cases.js";
import { expect, test } from "./fixtures.js";
import { bring, LONG, savedBy, unfold, zip } from "./own.js";
import { slowUnless } from "./program.js";

test.describe.configure({ timeout: 300_000 });

const titled = (title) => ({
  ...zip({ ...DOUBLE, "stepjudge.json": JSON.stringify({ version: 2, title, groups: [] }) }),
  name: `${title}.zip`,
});
const fieldOf = (page, name) => page.getByRole(name.includes("limit") ? "spinbutton" : "textbox", { name });

async function toProblemTab(page) {
  await page.getByRole("tab", { name: "Problem" }).click(LONG);
  await unfold(page, "Problem statement");
}

for (const seed of [1, 2]) {
  test(
    `whatever two tabs do to a problem, each edit stays (seed ${seed})`,
    slowUnless(seed === 1),
    async ({ app, page, context }) => {
      let state = seed;
      const below = (count) => {
        state = (state * 48_271) % 2_147_483_647;
        return (state >> 4) % count;
      };
      await bring(app, titled("Double"));
      const pages = [page, await context.newPage()];
      await pages[1].goto("/");
      for (const one of pages) await toProblemTab(one);
      const values = { Title: "Double", "Problem statement": "", "Time limit": "1" };
      for (let count = 2; count < 12; count++) {
        const [one, name] = [pages[below(2)], Object.keys(values)[below(3)]];
        await one.bringToFront();
        values[name] = String(count);
        await fieldOf(one, name).fill(values[name]);
        if (below(2)) await one.reload().then(() => toProblemTab(one));
        else await one.keyboard.press("Tab");
        for (const other of pages)
          for (const [name, value] of Object.entries(values))
            await expect(fieldOf(other, name), name).toHaveValue(value);
      }
    },
  );
}

test("with the database full, leaving asks first, and a reload keeps the text", async ({ app, page }) => {
  await bring(app, titled("Double"));
  await toProblemTab(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await fieldOf(page, "Problem statement").pressSequentially("Twice");
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await page.reload();
  await asked;
  await toProblemTab(page);
  await expect(fieldOf(page, "Problem statement")).toHaveValue("Twice");
});

test("several ZIP files are as many problems, and each is saved under its title or not at all", async ({
  app,
  page,
}) => {
  await bring(app, titled("별 찍기"), titled("두 배"), titled("Third"));
  await expect(page.getByText(/added too.*두 배, Third/)).toBeVisible();
  await toProblemTab(page);
  const lacksCopy = page.getByText("no saved copy");
  await expect(lacksCopy).toBeHidden();
  await fieldOf(page, "Problem statement").fill("Twice");
  await expect(lacksCopy).toBeVisible();
  expect((await savedBy(app, "Save the problem")).name).toBe("my-별-찍기.zip");
  await expect(lacksCopy).toBeHidden();
  await page.getByLabel("Programs read and write files").check();
  await fieldOf(page, "Input file").fill("date robot.in");
  await app.press("Save the problem");
  await expect(page.locator(".saving").getByRole("alert")).toContainText("cannot be used as a file name", LONG);
});

test("a paste stays in the field that it is made in", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await bring(app, titled("Double"));
  await toProblemTab(page);
  for (const name of ["Problem statement", "Time limit"]) {
    await page.evaluate(() => navigator.clipboard.writeText("7"));
    await fieldOf(page, name).selectText();
    await page.keyboard.press("ControlOrMeta+v");
    await expect(fieldOf(page, name)).toHaveValue("7");
  }
  expect(await app.text()).toBe("1\n");
});
