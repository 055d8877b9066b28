// Problems as files, each with a program and the scores that are allowed. `refused` stands for no score.

import { caseText } from "./support.js";

const DOUBLE = { "1.in": "1\n", "1.out": "2\n", "2.in": "2\n", "2.out": "4\n" };
const RIGHT = { "main.py": "print(2 * int(input()))\n" };
const HALF_RIGHT = { "main.py": "print(2)\n" };
const python = (source) => ({ "main.py": source });
/** `a`, `b` and `c` are the words of its three files. */
const checker = (code) => `import sys\na, b, c = (open(name).read().split() for name in sys.argv[1:4])\n${code}\n`;
const checked = (code) => ({ ...DOUBLE, "checker.py": checker(code) });
const inC = (code) => `#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **names) {\n${code}\n}\n`;
const READ_TWO = `int got = 0, wanted; fscanf(fopen(names[2], "r"), "%d", &got); fscanf(fopen(names[3], "r"), "%d", &wanted);`;

/** A name, the problem, the program, and its score or the words of the refusal. */
const OURS = [
  ["a checker that works", checked("sys.exit(b != c)"), HALF_RIGHT, 50],
  ["a checker that throws on words", checked("sys.exit(int(b[0]) != int(c[0]))"), HALF_RIGHT, 50],
  [
    "a checker that misses a short output",
    checked("sys.exit(any(x != y for x, y in zip(b, c)))"),
    RIGHT,
    /accepts an empty/,
  ],
  [
    "a checker that only looks at the form",
    checked("sys.exit(not b or not b[0].strip('-').isdigit() or len(b) > 1)"),
    RIGHT,
    /other values/,
  ],
  ["a checker that prints a score", checked("print(int(b == c))\nsys.exit(not b)"), RIGHT, /prints a score/],
  [
    "a checker that gives points",
    checked("sys.exit(7 if b == ['2.0'] else b != c)"),
    python("print(2.0)"),
    /partial scores/,
  ],
  [
    "a checker that rejects the answer to a late test",
    {
      ...checked("sys.exit(b != c or a == ['400'])"),
      "3.in": "30\n",
      "3.out": "60\n",
      "4.in": "400\n",
      "4.out": "800\n",
    },
    RIGHT,
    /refuses the answer that comes with 4\.in/,
  ],
  [
    "a checker that takes the answer before the output",
    {
      "1.in": "6\n",
      "1.out": "2\n2 3\n",
      "checker.py": checker("sys.exit(b[:1] != c[:1] or len(c) != 3 or int(c[1]) * int(c[2]) != 6)"),
    },
    python("print(2, 5, 5)"),
    /the order in which it takes its files/,
  ],
  [
    "a checker that crashes on one output",
    { ...DOUBLE, "checker.c": inC(`${READ_TWO} if (got == 77) abort(); return got != wanted;`) },
    python("print(77)"),
    /checker\.c fails on 1\.in/,
  ],
  [
    "Kilonova's checker",
    { ...DOUBLE, "attachments/checker.py": checker("print(float(c == [str(2 * int(a[0]))]))") },
    HALF_RIGHT,
    50,
  ],
  [
    "Kilonova's legacy checker",
    { ...DOUBLE, "attachments/checker_legacy.py": checker("print(100 * (a == [str(2 * int(c[0]))]), 'done')") },
    HALF_RIGHT,
    50,
  ],
  [
    "a Kattis answer file that is no output",
    {
      "problem.yaml": "validation: custom",
      "data/secret/1.in": "1\n",
      "data/secret/1.ans": "twice 1\n",
      "submissions/accepted/a.py": RIGHT["main.py"],
      "output_validators/v.py": "import sys\nsys.exit(42 if sys.stdin.read().split() == ['2'] else 43)",
    },
    python("print('twice 1')"),
    0,
  ],
  [
    "a package's memory limit",
    { ...DOUBLE, "grader.properties": "memory=32\ntime=5" },
    {
      "main.c": `#include <string.h>\n#include <time.h>\n${inC(`static char *volatile all; int n; scanf("%d", &n);
        memset(all = malloc(n * n * 12 << 20), 1, n * n * 12 << 20); while (clock() < CLOCKS_PER_SEC / 5); printf("%d", 2 * n);`)}`,
    },
    50,
  ],
  [
    "groups whose points are not whole",
    { ...DOUBLE, "3.in": "3\n", "3.out": "6\n", "points.csv": "a,12.5,1,1\nb,12.5,2,2\nc,75,3,3" },
    python("print(min(4, 2 * int(input())))"),
    25,
  ],
  ["a drawing that is right", { "1.in": "2\n", "1.out": " *\n**\n" }, python("print(' * ')\nprint('**\\n')"), 100],
  [
    "a solution that prints bytes that are not UTF-8",
    { "1.in": "1\n", "solution.c": inC(`putchar(0xe2);`) },
    { "main.c": inC("putchar(0xe3);") },
    /not UTF-8/,
  ],
  [
    "one input with two answers",
    { ...DOUBLE, "3.in": "1\n", "3.out": "3\n" },
    RIGHT,
    /1\.in and 3\.in have the same input/,
  ],
  [
    "the pointer that gets returns",
    DOUBLE,
    { "main.c": inC(`char line[9]; printf("%d", 2 * atoi(gets(line)));`) },
    100,
  ],
  [
    "a pointer and a double from functions with no header",
    DOUBLE,
    {
      "main.c": `#include <stdio.h>\nint main() { char line[9]; fgets(line, 9, stdin); printf("%g", 2 * atof(strtok(line, " "))); }`,
    },
    100,
  ],
  [
    "many headers beyond the precompiled ones",
    DOUBLE,
    {
      "main.cpp": `${["iostream", "sstream", "fstream", "functional", "cstdarg", "iomanip"].map((name) => `#include <${name}>\n`).join("")}
        int main() { int n; std::cin >> n; std::cout << 2 * n; }`,
    },
    100,
  ],
];

export const CASES = [
  ...JSON.parse(caseText("own-problems.json")),
  ...OURS.map(([name, files, program, result]) =>
    result instanceof RegExp
      ? { name, files, program, allowed: ["refused"], words: result }
      : { name, files, program, allowed: [result] },
  ),
];
