// The element, the frame, a link and the offline file in the browsers other than Chromium.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/server.js";
import { fragmentOf, root, scratch } from "../support.js";
import { ENGINES } from "./engines.js";
import { expect, test } from "./fixtures.js";
import { LAYOUTS, SCRIPT, TAIL_CHASE } from "./hosts.js";

/** What each player of a page, or of its frame, shows. Runs in the page. */
function shown(isFramed) {
  const view = isFramed ? frames[0] : window;
  return [...view.document.querySelectorAll("step-judge")].map((one) => {
    const find = (selector) => one.shadowRoot?.querySelector(selector);
    const canvas = find("canvas");
    if (!canvas?.width) return null;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const bottom = isFramed ? view.innerHeight : one.getBoundingClientRect().bottom;
    return {
      output: find("output").textContent,
      step: find("[type=range]").value,
      width: one.offsetWidth,
      isDrawn: new Set(new Uint32Array(data.buffer)).size > 20 && canvas.clientHeight >= 96,
      hasPlay: find(".primary").getBoundingClientRect().bottom <= bottom,
    };
  });
}

for (const [name, { isInstalled, launch }] of Object.entries(ENGINES)) {
  test(`the element, the frame, a link and the offline file work in ${name}`, {
    tag: `@${name.toLowerCase()}`,
  }, async ({ site }) => {
    test.skip(!isInstalled && !process.env.CI, `${name} is not installed`);
    const [folder, link] = [scratch(), fragmentOf({ problem: "snake", input: TAIL_CHASE, step: 4 })];
    for (const file of ["embed.js", "frame.html", "frame.css", "frame.js"])
      cpSync(join(root, "dist/site", file), join(folder, file));
    const element = `<step-judge step="4" style="height: 440px">${TAIL_CHASE}</step-judge>`;
    const layouts = Object.values(LAYOUTS).map((around) => around(element));
    const frame = `<iframe src="frame.html${link}" width="700" height="560" style="border: 0"></iframe>`;
    writeFileSync(
      join(folder, "index.html"),
      `<!doctype html><meta charset="utf-8">${SCRIPT}${frame}${layouts.join("")}`,
    );
    const [author, browser] = await Promise.all([serve(folder, 0), launch()]);
    const good = { output: "1 5 8 1 6\n", step: "4", isDrawn: true, hasPlay: true };
    const expectShown = (players, isFramed = false) =>
      expect.poll(() => browser.run(shown, isFramed)).toMatchObject(players);
    try {
      await browser.go(author.url);
      await expectShown([{ ...good, width: 700 }], true);
      for (const place of layouts.keys()) {
        await browser.run((place) => document.querySelectorAll("step-judge")[place].scrollIntoView(), place);
        await expect.poll(async () => (await browser.run(shown, false))[place]).toEqual({ ...good, width: 720 });
      }
      for (const address of [site, pathToFileURL(join(root, "dist/stepjudge.html")).href]) {
        await browser.go(address + link);
        await expectShown([good]);
        await browser.run(() =>
          document.querySelector("step-judge").shadowRoot.querySelector('[aria-label="Step forward"]').click(),
        );
        await expectShown([{ step: "5" }]);
        await expect.poll(() => browser.run(() => location.hash)).not.toBe(link);
      }
    } finally {
      author.close();
      await browser.close();
    }
  });
}
