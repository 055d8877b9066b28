// The embeds that hold one problem each, alone and together.

import { expect, test } from "./fixtures.js";

const INPUTS = { snake: "1 8 3 0 0", fishing: "2 2 1  1 1 0 1 7", darts: "1 1 0 0" };
const OUTPUTS = { snake: "1 4", fishing: "7", darts: "#1 10" };
const script = (problem, how = "") => `<script src="embed-${problem}.js" ${how}></script>`;
const element = (problem, more = "") => `<step-judge problem="${problem}" ${more}>${INPUTS[problem]}</step-judge>`;

for (const problem of Object.keys(INPUTS)) {
  test(`embed-${problem}.js runs its problem, which is its default, and names the script for another`, async ({
    page,
    host,
  }) => {
    const other = problem === "snake" ? "darts" : "snake";
    await host(`${script(problem)}<step-judge>${INPUTS[problem]}</step-judge>${element(other)}`);
    await expect(page.getByRole("status")).toHaveText(OUTPUTS[problem]);
    await expect(page.getByRole("alert")).toHaveText(`Add the script embed-${other}.js to this page.`);
  });
}

for (const how of ["", "defer"]) {
  test(`two embeds work together (${how || "plain"} scripts), and one element can go from one to the other`, async ({
    page,
    host,
  }) => {
    await host(`${script("darts", how)}${element("snake", 'lang="ro" tail="blocks"')}${element("darts", 'step="1"')}
      <script>var errors = 0; addEventListener("error", () => errors++, true)</script>${script("snake", how)}`);
    await expect(page.getByRole("status")).toHaveText([OUTPUTS.snake, OUTPUTS.darts]);
    await page.getByRole("button", { name: "Un pas înainte" }).click();
    await expect(page.locator(".sentence")).toHaveText([/merge la \(1,\s2\)/, /scores 10/]);
    const first = page.locator("step-judge").first();
    expect(await first.evaluate((one) => one.load("2 1 0 0 1 30 0", { problem: "darts" }).output)).toBe(
      "#1 10\n#2 9\n",
    );
    await first.getByRole("spinbutton", { name: "Testul" }).fill("2");
    await page.keyboard.press("Enter");
    await expect(first.getByRole("slider")).toHaveValue("2");
    expect(await page.evaluate(() => errors)).toBe(0);
  });
}

test("a script that comes late brings the problem that was missing, and embed.js gets on with both", async ({
  page,
  host,
}) => {
  await host(`${script("snake")}${element("fishing")}${element("darts")}`);
  await expect(page.getByRole("alert")).toHaveCount(2);
  await page.addScriptTag({ url: "embed-fishing.js" });
  await expect(page.getByRole("status")).toHaveText([OUTPUTS.fishing]);
  await page.addScriptTag({ url: "embed.js" });
  await expect(page.getByRole("status")).toHaveText([OUTPUTS.fishing, OUTPUTS.darts]);
  await expect(page.locator(".sentence")).toHaveText([/fisherman waits/, /No dart/]);
});

test("a problem that no script has is told apart from one whose script is missing", async ({ page, host }) => {
  await host(`${script("darts")}${script("snake")}${element("fishing")}${element("snak")}`);
  await expect(page.getByRole("alert")).toHaveText([
    /embed-fishing\.js/,
    "Unknown problem “snak”; known: darts, snake.",
  ]);
});
