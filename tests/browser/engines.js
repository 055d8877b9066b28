// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { firefoxPath, webKitDriverPath } from "../../scripts/browsers.js";
import { expect } from "./fixtures.js";

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 800 });
  return {
    go: (url) => page.goto(url),
    run: (job, ...args) => page.evaluate(job, ...args),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webKit() {
  const port = await freePort();
  const command = ["-a", "-s", "-screen 0 1280x900x24", webKitDriverPath, `--port=${port}`];
  const server = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-server.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect.poll(() => fetch(`${address}/status`).then(({ ok }) => ok, String)).toBe(true);
    const capabilities = { browserName: "MiniBrowser" };
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1200, height: 800 });
    return {
      go: (url) => driver.get(url),
      run: (job, ...args) => driver.executeScript(job, ...args),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = {
  Firefox: { isInstalled: Boolean(firefoxPath), launch: firefox },
  WebKit: { isInstalled: Boolean(webKitDriverPath), launch: webKit },
};
