// The served site, and ways to use the page as a person would and to read its canvas.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/server.js";
import { root } from "../support.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve(join(root, "dist/site"), 0);
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),

  /** Any test fails on an uncaught error, or on a request to another host. */
  async page({ page, site }, use) {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "request",
      (request) =>
        /^(file|data|blob):/.test(request.url()) || request.url().startsWith(site) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },

  /** The playground, opened on its sample. */
  async app({ page }, use) {
    await page.goto("/");
    await expect(page.getByRole("status")).toBeVisible();
    await use(driver(page));
  },

  /** Opens an author's page that stands beside the site's files. */
  async host({ page }, use) {
    await use(async (body, headers) => {
      await page.route("**/host.html", (route) =>
        route.fulfill({ body: `<!doctype html><meta charset="utf-8">${body}`, contentType: "text/html", headers }),
      );
      await page.goto("/host.html");
    });
  },
});

export function driver(page) {
  const canvas = page.locator("canvas");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const input = page.getByRole("textbox", { name: "Input" });

  /** Runs a function on the canvas's pixels, with a way to name a pixel's colour by its token. */
  const inspect = async (job, argument) => {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    return canvas.evaluate(
      (canvas, [job, argument]) => {
        const context = canvas.getContext("2d");
        const { width, height, data } = context.getImageData(0, 0, canvas.width, canvas.height);
        const hexAt = (x, y) =>
          `#${((1 << 24) | (data[4 * (y * width + x)] << 16) | (data[4 * (y * width + x) + 1] << 8) | data[4 * (y * width + x) + 2]).toString(16).slice(1)}`;
        const token = (name) => getComputedStyle(canvas).getPropertyValue(`--${name}`);
        if (job === "colour") return argument.names.find((name) => token(name) === hexAt(...argument.at)) ?? "other";
        const [wanted, box] = [token(argument), { left: width, top: height, right: 0, bottom: 0, count: 0 }];
        for (let y = 0; y < height; y++) {
          for (let x = 0; x < width; x++) {
            if (hexAt(x, y) !== wanted) continue;
            Object.assign(box, {
              left: Math.min(box.left, x),
              top: Math.min(box.top, y),
              right: Math.max(box.right, x),
              bottom: y,
              count: box.count + 1,
            });
          }
        }
        return box;
      },
      [job, argument],
    );
  };
  /** How many pixels have a token's colour, and the box around them. */
  const extent = (name) => inspect("extent", name);

  return {
    page,
    canvas,
    button,
    input,
    extent,
    output: page.getByRole("status", { name: "Judge output" }),
    slider: page.getByRole("slider", { name: "Step", exact: true }),
    sentence: page.locator(".sentence"),
    readout: page.locator(".readout"),
    tab: (name) => page.getByRole("tab", { name }).click(),
    /** Presses buttons of the Teach tab. */
    async teach(...names) {
      await page.getByRole("tab", { name: "Teach" }).click();
      for (const name of names) await button(name).click();
    },
    /** The lines that an editor has drawn: all of a short text. */
    text: (box = input) =>
      box.evaluate((content) =>
        [...content.querySelectorAll(".cm-line")]
          .map((line) => (line.querySelector(".cm-placeholder") ? "" : line.textContent))
          .join("\n"),
      ),
    press: (name) => button(name).click(),
    example: (label) => page.getByRole("combobox", { name: "Examples" }).selectOption({ label }),

    /** The fitted board, found by the colour of its ground. */
    async grid(rows, cols, ground = "board") {
      const { left, top, right, bottom } = await extent(ground);
      const at = (row, col) =>
        [left - 1 + ((col - 0.5) * (right - left + 3)) / cols, top - 1 + ((row - 0.5) * (bottom - top + 3)) / rows].map(
          Math.floor,
        );
      const position = (row, col) => ({ position: { x: at(row, col)[0], y: at(row, col)[1] } });
      const names = [ground, "stone", "red", "green", "green-deep", "blue", "shark", "ghost", "ring", "ring-hit"];
      return {
        position,
        click: (row, col) => canvas.click(position(row, col)),
        colour: (row, col) => inspect("colour", { at: at(row, col), names }),
      };
    },

    /** Over all that a box holds; with null for the box, wherever the focus is. */
    async paste(text, box = input) {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await box?.press("ControlOrMeta+a");
      await page.keyboard.press("ControlOrMeta+v");
    },

    drop: (name, text) =>
      page.evaluate(
        ([name, text]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
        },
        [name, text],
      ),

    /** The name and the bytes of the file that a button downloads. */
    async downloaded(locator) {
      const [download] = await Promise.all([page.waitForEvent("download", { timeout: 100_000 }), locator.click()]);
      return [download.suggestedFilename(), readFileSync(await download.path(), "latin1")];
    },
  };
}
