// Checks a page against the rules of accessibility.

import axe from "axe-core";
import { expect } from "./fixtures.js";

export async function expectNoViolation(page, mode) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ rules: { "target-size": { enabled: true } } }));
  expect
    .soft(
      violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map(({ target, failureSummary }) => `${target} ${failureSummary}`)}`,
      ),
      mode,
    )
    .toEqual([]);
}
