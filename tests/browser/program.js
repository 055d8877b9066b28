// What the tests of running a program share.

import { openProgram, runProgram } from "../../benches/page-judge.js";

/** For the longest tests, and the rows of a table beyond the first few. Only `npm run test:all` has them. */
export const SLOW = { tag: "@slow" };
export const slowUnless = (isQuick) => (isQuick ? {} : SLOW);

export { changed, solution } from "../support.js";

export const verdictOf = (page) => page.getByRole("status", { name: "Verdict" });
export const editorOf = (page) => page.getByRole("textbox", { name: "Program" });
export const resultsOf = (page) => page.getByRole("group", { name: "Results" });

/** Opens a file and runs it. */
export async function run(page, name, source, button) {
  await openProgram(page, name, source);
  await runProgram(page, button);
  return resultsOf(page);
}

/** Each has one slip, with the line as it is and as it should be. Both leave the board at move 8. */
export const SLIPS = {
  "C++": ["snake/matrix.cpp", "c = c > n ? 1 : c + 1;", "c = c == n ? 1 : c + 1;"],
  Python: ["snake/sets.py", "(head[1] + dc - 1) % (n + (dc > 0)) + 1)", "(head[1] + dc - 1) % n + 1)"],
};
