// Marking a class: every pupil has one row, and no mark is lost or replaced unasked.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { CLASSES_OF_THIRTY, DOUBLE, SCORES, SOURCES } from "../class-cases.js";
import { cli, read, scratch, without } from "../support.js";
import { expect, test } from "./fixtures.js";
import { bring, LONG } from "./own.js";
import { SLOW } from "./program.js";

test.describe.configure({ timeout: 400_000 });

const RIGHT = read("src/problems/darts/handouts/model.cpp");
const STRICT = RIGHT.replace("squared > limit", "squared >= limit");
const BROKEN = "int main() { return x }";

const packed = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, one]) => [name, one.buffer ? one : strToU8(one)])));
const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const zip = (files, name = "class.zip") => file(name, packed(files));

function tableOf(page) {
  const column = (place) => page.locator(`.marks > tbody > tr > :nth-child(${place})`);
  const progress = page.getByRole("status", { name: "Marking" });
  return {
    names: column(1),
    scores: column(2),
    causes: column(3),
    progress,
    add: (...files) => page.locator("#files").setInputFiles(files),
    async mark() {
      await page.getByRole("button", { name: /^Mark the/ }).dblclick();
      await expect(progress).toHaveText(/^(\d+) of \1 done$/, { timeout: 300_000 });
    },
  };
}

test.beforeEach(async ({ app }) => {
  await app.press("Darts");
  await app.teach("Mark a class");
});

test("a class of right, wrong, looping and broken programs is marked, grouped and exported", async ({ app, page }) => {
  const { add, mark, progress, scores, causes } = tableOf(page);
  await add(
    zip({
      "6B/=1+1<img src=x>.cpp": RIGHT,
      "6B/b.cpp": STRICT,
      "6B/c.cpp": BROKEN,
      "6B/d.cpp": "int main() { for (volatile int i = 0; ; ) i = 1; }",
      "6B/e.cpp": `// Another.\n${STRICT}`,
      "6B/f.py": "print(",
      "6B/g.cpp": " ".repeat(5 << 20),
      "6B/h/Main.java": "class Main {}",
      "6B/i.cpp": read("src/problems/fishing/handouts/model.cpp"),
      "6B/notes.docx": "",
      "__MACOSX/6B/._b.cpp": "",
    }),
  );
  await expect(progress).toHaveText("2 of 9 done", { timeout: 60_000 });
  await expect(page.getByText("were left out: notes.docx")).toBeVisible();
  await expect(page.locator(".marks caption")).toContainText("Dart");
  await app.press("Mark them");
  await expect(scores.first()).toHaveText("100", { timeout: 200_000 });
  await app.press("Stop");
  const exported = async () => (await app.downloaded(app.button("Export CSV")))[1];
  expect(await exported()).toContain('\r\n"i.cpp",,"Not marked yet."\r\n');
  await mark();
  const expected = [
    /./,
    /counts as outside it/,
    /compile/,
    /Time-out/,
    /counts as outside it/,
    /compile/,
    /too large/,
    /Java/,
    /Fishing King/,
  ];
  await expect(causes).toHaveText(expected);
  await expect(page.locator("img")).toHaveCount(0);

  await page.reload();
  await expect(causes).toHaveText(expected, { timeout: 60_000 });
  await expect(page.getByRole("list", { name: "Mistakes that several pupils made" })).toContainText(
    /^\s*2 programs: .*counts as outside it\.\s+b\.cpp, e\.cpp/,
  );
  const ownSteps = await app.slider.getAttribute("max");
  await app.press("Show on the projector, without names");
  await expect(app.slider).toHaveValue("1");
  await expect(page.getByText("b.cpp").filter({ visible: true })).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("region", { name: "The pupil's program" })).toContainText("it should be 10");
  await expect(page.getByRole("region", { name: "The pupil's program" })).toContainText(
    /squared >= limit.*One change here/s,
    { timeout: 100_000 },
  );
  await app.press("c.cpp");
  await expect(page.getByRole("region", { name: "The pupil's program" })).toContainText("return x");
  await expect(app.slider).toHaveAttribute("max", ownSteps);

  const csv = await exported();
  expect(csv.split("\r\n")).toHaveLength(11);
  expect(csv).toContain(`\r\n"'=1+1<img src=x>.cpp",100,`);
  await page.getByRole("combobox", { name: "Language", exact: true }).selectOption("ro");
  const [name, romanian] = await app.downloaded(page.getByRole("button", { name: /CSV/ }));
  expect([name, romanian.slice(3, 8)]).toEqual(["darts-marks.csv", "nume;"]);
  expect(romanian).toContain(`.cpp";100;`);
});

/** In each layout, Ana's program is wrong and has a header, Bob's does not compile, and Dan has none. */
const [MAIN, HEADER] = ['#include "all.h"\n', STRICT];
const LAYOUTS = {
  "a file each": [
    { "./Ana.cpp.txt": MAIN, "./all.h": HEADER, "./Bob.cpp": BROKEN, "./Dan.docx": "" },
    ["Ana.cpp.txt", "Bob.cpp", "Dan.docx"],
  ],
  "a folder each": [
    {
      "6B/Ana/main.cpp": MAIN,
      "6B/Ana/all.h": HEADER,
      "6B/Ana/cmake-build-debug/CMakeFiles/CMakeCXXCompilerId.cpp": "int main() {}",
      "6B/Bob/main.cpp": BROKEN,
      "6B/Dan/darts.cbp": "",
      "6B/Dan/venv/lib/six.py": "print(6)",
    },
    ["Ana", "Bob", "Dan"],
  ],
  "a ZIP each": [
    {
      "Ana.zip": packed({ "main.cpp": MAIN, "all.h": HEADER }),
      "Bob.zip": packed({ "p/main.cpp": BROKEN }),
      "Dan.zip": packed({}),
    },
    ["Ana", "Bob", "Dan"],
  ],
  Moodle: [
    {
      "Ana Țăran_1_assignsubmission_file/main.cpp": MAIN,
      "Ana Țăran_1_assignsubmission_file/all.h": HEADER,
      "Bob Ion_2_assignsubmission_file/main.cpp": BROKEN,
      "Dan Vlad_3_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
    },
    ["Ana Țăran", "Bob Ion", "Dan Vlad"],
  ],
  Canvas: [
    { "ana_1_11_main.cpp": MAIN, "ana_1_12_all.h": HEADER, "bob_LATE_2_13_main.cpp": BROKEN, "dan_3_14_tema.pdf": "" },
    ["ana", "bob", "dan"],
  ],
  Teams: [
    {
      "Student Work/Submitted files/Ana/Darts/Version 1/main.cpp": MAIN,
      "Student Work/Submitted files/Ana/Darts/Version 1/all.h": HEADER,
      "Student Work/Working files/Ana/Darts/main.cpp": BROKEN,
      "Student Work/Submitted files/Bob/Darts/Version 1/main.cpp": BROKEN,
      "Student Work/Working files/Dan/Darts/tema.docx": "",
    },
    ["Ana", "Bob", "Dan"],
  ],
};

test("each layout gives the same names and scores in the page and in the terminal", SLOW, async ({ app, page }) => {
  test.skip(Boolean(without("g++")), "g++ is not installed");
  const { add, mark, names, scores } = tableOf(page);
  const path = join(scratch(), "class.zip");
  for (const [layout, [files, pupils]] of Object.entries(LAYOUTS)) {
    writeFileSync(path, packed(files));
    const rows = JSON.parse(cli(["judge", "darts", path, "--json"]).stdout);
    expect(
      rows.map(({ name }) => name),
      layout,
    ).toEqual(pupils);
    expect(
      rows.map(({ verdict }) => verdict),
      layout,
    ).toEqual(["wrong-answer", "compile-error", undefined]);
    await add(zip(files));
    await expect(names, layout).toHaveText(pupils, { timeout: 60_000 });
    await mark();
    await expect(scores, layout).toHaveText(rows.map(({ score }) => String(score ?? "")));
    await app.press("Empty the table");
  }
});

test(
  "late pupils keep their names, nothing is replaced unasked, and a name or a program can be changed",
  SLOW,
  async ({ app, page }) => {
    const { add, mark, names, scores, causes } = tableOf(page);
    await add(zip({}));
    await expect(page.getByRole("alert")).toContainText("no files to mark", { timeout: 60_000 });
    await add(
      zip({ "main.cpp": BROKEN, "second.cpp": "int main() {}" }, "Ana.zip"),
      zip({ "main.cpp": RIGHT }, "Bob.zip"),
    );
    await mark();
    await expect(causes.first()).toHaveText(
      /^Check which program was meant.*Marked: main\.cpp\. Not marked: second\.cpp/,
    );
    await expect(names).toHaveText(["Ana", "Bob"]);
    await add(zip({ "main.cpp": RIGHT }, "Ana.zip"));
    await expect(page.getByText("Ana is already in the table")).toBeVisible();
    await expect(scores).toHaveText(["0", "100"]);
    await app.press("Keep both");
    await expect(names).toHaveText(["Ana", "Bob", "Ana (2)"]);

    await app.press("Ana");
    await page.getByRole("textbox", { name: "Name" }).fill("Ana Țăran");
    await page.getByRole("combobox", { name: "Program to mark" }).selectOption({ label: "second.cpp" });
    await page.getByRole("combobox", { name: "Program to mark" }).focus();
    await mark();
    await app.press("Empty the table");
    await app.press("Undo");
    await page.reload();
    await expect(names).toHaveText(["Ana Țăran", "Bob", "Ana (2)"], { timeout: 60_000 });
    await expect(scores).toHaveText(["0", "100", "100"]);
    await expect(causes.first()).toHaveText(/^(?!Check).*Marked: second\.cpp/);
  },
);

test("an archive that is damaged, or would unpack too large, costs only its own row", async ({ page }) => {
  const { add, names, causes } = tableOf(page);
  await add(zip({ "main.py": " ".repeat(50 << 20) }, "bomb.zip"), file("cut.zip", "PK"), file("mine.py", "print(1)"));
  await expect(names).toHaveText(["bomb", "cut.zip", "mine.py"], { timeout: 60_000 });
  await expect(causes).toHaveText([/too large/, /could not be read/, /Not marked yet/]);
});

const sources = (files) => Object.fromEntries(Object.entries(files).map(([path, work]) => [path, SOURCES[work]]));

test("the teacher chooses the name's part and splits a row, and an ID finds a late namesake", async ({ app, page }) => {
  const { add, names } = tableOf(page);
  await add(zip({ "Ana/a.py": "1", "Ana/b.py": "2", "Bob/c.py": "3", "Bob/d.py": "4" }));
  await expect(names).toHaveText(["Ana/a.py", "Ana/b.py", "Bob/c.py", "Bob/d.py"], LONG);
  await page.getByRole("combobox", { name: "The pupil's name is" }).selectOption({ label: "Ana" });
  await expect(names).toHaveText(["Ana", "Bob"]);
  await app.press("Ana");
  await page.getByRole("button", { name: /give each a row/ }).click();
  await page.reload();
  await expect(names).toHaveText(["Ana/a.py", "Ana/b.py", "Bob"], LONG);
  await app.press("Empty the table");

  const moodle = (id, source) => ({ [`Ion_${id}_assignsubmission_file/main.py`]: source });
  await add(zip({ ...moodle(1, "1"), ...moodle(2, "2") }));
  await expect(names).toHaveText(["Ion (1)", "Ion (2)"]);
  await add(zip(moodle(2, "3")));
  await expect(page.getByText("Ion (2) is already in the table")).toBeVisible();
});

test("the examples choose the program, and marks that are out of date or of a removed problem go", async ({
  app,
  page,
}) => {
  const { add, mark, names, scores, causes } = tableOf(page);
  const problem = zip(DOUBLE, "double.zip");
  await bring(app, problem);
  await app.tab("Teach");
  await add(zip(sources({ "Ana/a.py": "wrong", "Ana/b.py": "right", "Bob/a.py": "wrong" })));
  await mark();
  await expect(scores).toHaveText(["100", "0"]);
  await expect(causes.first()).toHaveText(/^No mistake.*Marked: b\.py/);
  await app.tab("Problem");
  await page.getByLabel("Time limit").fill("2");
  await app.tab("Teach");
  expect((await app.downloaded(app.button("Export CSV")))[1]).toContain('"Ana",,"Not marked again');

  await app.press("Snake");
  await app.press("Your own problem");
  await app.press("Remove");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Undo" })).toBeVisible();
  await page.reload();
  await bring(app, problem);
  await app.tab("Teach");
  await add(file("eva.py", "1"));
  await expect(names).toHaveText(["eva.py"]);
});

for (const { name, files, pupils } of CLASSES_OF_THIRTY) {
  test(`a class of 30 has 30 rows with true scores: ${name}`, SLOW, async ({ app, page }) => {
    const { add, mark, names, scores } = tableOf(page);
    await bring(app, zip(DOUBLE, "double.zip"));
    await app.tab("Teach");
    await add(zip(sources(files)));
    await mark();
    const [shown, marks] = await Promise.all([names.allTextContents(), scores.allTextContents()]);
    const scoreOf = (pupil) => Number(marks[shown.findIndex((one) => one.includes(pupil))]);
    expect(shown).toHaveLength(30);
    expect(Object.keys(pupils).map(scoreOf)).toEqual(Object.values(pupils).map((work) => SCORES[work]));
  });
}
