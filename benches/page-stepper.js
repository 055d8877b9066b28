// Steps through a program in the playground, as a user does.

/** @import { Page } from "@playwright/test" */

/** @param {Page} page */
export const stepSlider = (page) => page.getByRole("slider", { name: "Program step" });

/** Waits until what is on screen belongs to the step that was asked for. @param {Page} page */
export const settle = (page) => page.locator('.walk .state[aria-busy="false"]').waitFor({ timeout: 60_000 });

/** @param {Page} page */
export async function openStepper(page) {
  await page.getByRole("button", { name: "Step through my program" }).click();
  await settle(page);
}

/** The current line, the move that it belongs to, and each value by a name such as `a[1].x`. @param {Page} page */
export async function readScreen(page) {
  await settle(page);
  return page.locator(".walk").evaluate((walk) => {
    const [line, move] = (
      walk.querySelector('[role="status"]')?.textContent?.replaceAll(",", "").match(/\d+/g) ?? []
    ).map(Number);
    const cells = [...walk.querySelectorAll(".values td button")].map(
      (cell) => cell.ariaLabel ?? `${cell.closest("tr")?.firstElementChild?.textContent?.trim()} = ${cell.textContent}`,
    );
    /** @type {Record<string, string>} */
    const values = Object.fromEntries(cells.map((cell) => cell.split(/ = (.*)/s)));
    return { line, move, values };
  });
}
