import { chromiumOptions } from "./scripts/browsers.js";

export default {
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: chromiumOptions,
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    actionTimeout: 15_000,
  },
};
