// The two example problems, with programs for them.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { read, root } from "./support.js";

export const folderOf = (name) => join(root, "docs/examples", name);

/** An example's files, by their paths. */
export const filesOf = (name) =>
  Object.fromEntries(
    readdirSync(folderOf(name), { recursive: true })
      .filter((path) => path.includes("."))
      .map((path) => [path, read("docs/examples", name, path)]),
  );

const ANT = read("docs/examples/ant/solution.cpp");
/** It finds another pair than the solution does. */
const GIFTS = `n, s = map(int, input().split())
prices = list(map(int, input().split()))
last = {price: place for place, price in enumerate(prices)}
for place in range(n):
    other = last.get(s - prices[place], -1)
    if other > place:
        print(other + 1, place + 1)
        break
else:
    print(-1)
`;

/** `line` is the one that is wrong. */
export const PROGRAMS = {
  ant: { file: "a.cpp", right: ANT, wrong: ANT.replace("c <= cols) row", "c < cols) row"), line: 22 },
  gifts: { file: "a.py", right: GIFTS, wrong: GIFTS.replace("other > place", "other >= place"), line: 6 },
};
