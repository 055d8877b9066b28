// The Figure dialog, and the files that it saves.

import { fragmentOf } from "../support.js";
import { driver, expect, test } from "./fixtures.js";

async function openFigure(app, kind) {
  await app.press("Share");
  await app.press("Make a picture");
  if (kind) await app.press(kind);
}
const choose = (page, name, label) => page.getByRole("combobox", { name }).selectOption({ label });
const saved = async (app, format) => (await app.downloaded(app.button(`Save ${format}`)))[1];

/** A file as a browser decodes it: the size, and of each frame the colours and the box around what is not white. */
const decoded = (page, bytes, type) =>
  page.evaluate(
    async ([bytes, type]) => {
      const data = Uint8Array.from(bytes, (char) => char.charCodeAt(0));
      const images = [];
      if (type.includes("svg")) {
        images.push(Object.assign(new Image(), { src: URL.createObjectURL(new Blob([data], { type })) }));
        await images[0].decode();
      } else {
        const decoder = new ImageDecoder({ data, type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++)
          images.push(await createImageBitmap((await decoder.decode({ frameIndex })).image));
      }
      const [{ width, height }] = images;
      const frames = images.map((image) => {
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0);
        const [pixels, counts, blank] = [
          context.getImageData(0, 0, width, height).data,
          {},
          [width, height, width, height],
        ];
        let isGrey = true;
        for (let at = 0; at < width * height; at++) {
          const [red, green, blue] = pixels.subarray(4 * at);
          const [x, y] = [at % width, Math.floor(at / width)];
          const hex = ((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0");
          counts[hex] = (counts[hex] ?? 0) + 1;
          isGrey &&= red === green && green === blue;
          if (red < 250)
            for (const [side, gap] of [x, y, width - 1 - x, height - 1 - y].entries())
              blank[side] = Math.min(blank[side], gap);
        }
        return { counts, blank, isGrey };
      });
      return { width, height, frames, ...frames[0] };
    },
    [bytes, type],
  );

test("a figure is light, cropped, and the same whatever the window, the zoom and the theme", async ({ app, page }) => {
  await app.slider.fill("15");
  await openFigure(app);
  const [name, png] = await app.downloaded(app.button("Save PNG"));
  const svg = await saved(app, "SVG");
  await app.press("Close");
  await app.press("Zoom in");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 700 });
  await openFigure(app);
  expect([name, (await saved(app, "PNG")) === png, (await saved(app, "SVG")) === svg]).toEqual([
    "snake-15.png",
    true,
    true,
  ]);

  const [bitmap, vector] = [await decoded(page, png, "image/png"), await decoded(page, svg, "image/svg+xml")];
  expect([bitmap.width, bitmap.height]).toEqual([2 * vector.width, 2 * vector.height]);
  for (const gap of vector.blank) expect(gap).toBeGreaterThan(0);
  expect(Math.max(...vector.blank)).toBeLessThan(14);
  for (const colour of ["faf8f1", "454e60", "4cb86b"])
    expect(bitmap.counts[colour] / 4 / vector.counts[colour]).toBeCloseTo(1, 0);
});

test("path, coordinates, legend and black and white each change the figure", async ({ app, page }) => {
  await app.slider.fill("5");
  await openFigure(app);
  const paths = async () => ["#2f6fe4", "#8e97a8"].map(String.prototype.includes, await saved(app, "SVG"));
  expect(await paths()).toEqual([true, false]);
  await choose(page, "Path", "Whole");
  expect(await paths()).toEqual([true, true]);
  await choose(page, "Path", "None");
  expect(await paths()).toEqual([false, false]);
  const texts = async () =>
    [...(await saved(app, "SVG")).matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text).join(" ");
  expect(await texts()).toBe("1 2 3 4 5 6 7 8 1 2 3 4 5 6 7 8 Step 5");
  await page.getByLabel("Coordinates").uncheck();
  await page.getByLabel("Legend").check();
  expect(await texts()).toBe("Step 5 head wall apple");
  await page.getByLabel("Black and white").check();
  expect((await decoded(page, await saved(app, "PNG"), "image/png")).isGrey).toBe(true);
});

test("a 10×10 sea has its speeds, in a strip with captions too", async ({ page }) => {
  const app = driver(page);
  await page.goto(`/${fragmentOf({ problem: "fishing", input: "10 10 2  1 1 0 1 5  7 7 37 3 9" })}`);
  await expect(app.output).toBeVisible();
  await openFigure(app, "Several steps");
  await page.getByRole("textbox", { name: "Steps" }).fill("0, 11");
  await expect(app.button("Save SVG")).toHaveCount(0);
  await page.getByRole("textbox", { name: "Steps" }).fill("0-1, 3");
  await choose(page, "Caption", "Description of the step");
  const svg = Buffer.from(await saved(app, "SVG"), "latin1").toString();
  expect(svg.match(/»37|Step \d+/g)).toEqual(["»37", "Step 0", "»37", "Step 1", "»37", "Step 3"]);
  expect(svg).toContain("catches");
});

test("an animation has a frame for each step, and each frame is whole", async ({ app, page }) => {
  await openFigure(app, "Animation");
  await page.getByRole("spinbutton", { name: "To step", exact: true }).fill("3");
  await page.keyboard.press("Enter");
  const { frames } = await decoded(page, await saved(app, "GIF"), "image/gif");
  const apples = frames.map(({ counts }) => counts.c92a35);
  for (const { counts } of frames) expect(counts.faf8f1).toBeGreaterThan(60_000);
  expect(apples.map((area) => Math.round((7 * area) / apples[0]))).toEqual([7, 6, 5, 5]);
});

test("a huge board gives bounded files, and a long export shows progress and can be cancelled", async ({
  app,
  page,
}) => {
  await app.example("1000×1000, a million moves");
  await app.slider.fill("400000");
  await openFigure(app);
  expect((await saved(app, "SVG")).length).toBeLessThan(1_000_000);
  const sizes = await page.getByRole("combobox", { name: "PNG pixels" }).locator("option").allTextContents();
  expect(
    sizes
      .at(-1)
      .split(" × ")
      .reduce((a, b) => a * b),
  ).toBeLessThanOrEqual(16_000_000);
  await app.press("Text");
  await expect(page.getByText("too large to write out")).toBeVisible();
  await app.press("Animation");
  await page.getByRole("spinbutton", { name: "To step", exact: true }).fill("1000000");
  await page.keyboard.press("Enter");
  await expect(page.getByText("the animation has 150 of them")).toBeVisible();
  const files = [];
  page.on("download", (file) => files.push(file));
  await app.press("Save GIF");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d+/);
  await app.press("Cancel");
  await expect(app.button("Save GIF")).toBeVisible();
  expect(files).toEqual([]);
});

test("the board as text has walls, the path and the head, and predict mode keeps the rest hidden", async ({
  app,
  page,
}) => {
  await app.input.fill("2  8 11  2 1 4 3 3  2 1 2 7 7");
  await app.teach("Predict");
  for (let step = 0; step < 6; step++) await app.press("Step forward");
  await openFigure(app, "Text");
  await expect(page.getByRole("combobox", { name: "Path" }).locator("option")).toHaveText(["So far", "None"]);
  await page.getByRole("spinbutton", { name: "At step" }).fill("11");
  await page.keyboard.press("Enter");
  const empty = ". . . . . . . .";
  expect((await saved(app, "TXT")).split("\n")).toEqual([
    "  1 2 3 4 5 6 7 8",
    "1 > > v # . . . .",
    "2 o < < . . . . S",
    "3 . . # . . . . .",
    ...[4, 5, 6].map((row) => `${row} ${empty}`),
    "7 . . . . . . @ .",
    `8 ${empty}`,
    "",
  ]);
});

/** The texts of the figure as it stands. */
async function textsOf(app) {
  const [, svg] = await app.downloaded(app.button("Save SVG"));
  return [
    ...Buffer.from(svg, "latin1")
      .toString()
      .matchAll(/<text[^>]*>([^<]*)/g),
  ].map(([, text]) => text);
}

async function openLegend(app, problem, input, step) {
  await app.page.goto(`/${fragmentOf({ problem, input, step })}`);
  await expect(app.slider).toHaveValue(String(step));
  if (problem === "fishing" && step) await (await app.grid(3, 3, "water")).click(3, 3);
  for (const name of ["Share", "Make a picture"]) await app.press(name);
  await app.page.getByLabel("Legend").check();
}

for (const [problem, input, step, entries] of [
  ["snake", "1 8 3 0 0", 0, ["head"]],
  ["snake", "2 200 3 1 5 5 0", 1, ["head", "wall", "path so far"]],
  ["fishing", "3 30 1  1 1 0 1 7", 0, ["the fisherman", "shark, with its size"]],
  [
    "fishing",
    "3 3 1  3 3 0 1 7",
    1,
    [
      "the fisherman",
      "shark, with its size and its speed (»)",
      "the chosen shark's route",
      "the seconds when it is there",
    ],
  ],
  ["darts", "1 2  0 0  200 200", 2, ["hit", "this dart: a miss"]],
]) {
  test(`the legend of ${problem} ${input} lists what is drawn`, async ({ app }) => {
    await openLegend(app, problem, input, step);
    const texts = await textsOf(app);
    expect(texts.slice(texts.findLastIndex((text) => text.startsWith("Step")) + 1)).toEqual(entries);
    if (entries.length > 3) expect(texts).toContain("0, 1");
  });
}

test("a strip of Darts names its tests and its hollow darts, and can leave out the warnings", async ({ app, page }) => {
  await openLegend(app, "darts", "2  2 0 0 9 9  1 999 0", 1);
  await app.press("Several steps");
  await page.getByRole("textbox", { name: "Steps" }).fill("1, 3");
  await page.getByRole("combobox", { name: "Other darts" }).selectOption("whole");
  const WARNING = "breaks the rules";
  expect(await textsOf(app)).toEqual(
    expect.arrayContaining(["Test 1, step 1", "Test 2, step 3", "a later hit", WARNING]),
  );
  await page.getByLabel("Warning marks").uncheck();
  expect(await textsOf(app)).not.toContain(WARNING);
});

test("a double click on Save GIF saves it", async ({ app, page }) => {
  for (const name of ["Share", "Make a picture", "Animation"]) await app.press(name);
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save GIF").dblclick()]);
  expect(download.suggestedFilename()).toMatch(/\.gif$/);
});
