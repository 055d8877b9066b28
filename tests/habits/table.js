// Right programs with the habits that people have. Each must score 100, with just these notes, in the page
// and in the terminal. The notes are codes without their `habit.`.

import { read } from "../support.js";

/** Fishing King, valid as C and as C++. */
const C = `#include <stdio.h>
TOP
int row[10000], col[10000], down[10000], across[10000], weight[10000], owner[100][100];

int folded(int place, int cells) { return place < cells ? place : 2 * cells - 2 - place; }

int main(void) {
    START
    int rows, cols, sharks, way, speed, i, x, y;
    int total = 0;
    scanf("%d %d %d", &rows, &cols, &sharks);
    int high = 2 * rows - 2, wide = 2 * cols - 2;
    for (i = 0; i < sharks; i++) {
        scanf("%d %d %d %d %d", &row[i], &col[i], &speed, &way, &weight[i]);
        row[i]--, col[i]--;
        down[i] = way == 2 ? speed : way == 1 ? speed * (high - 1) : 0;
        across[i] = way == 3 ? speed : way == 4 ? speed * (wide - 1) : 0;
    }
    for (x = 0; x < cols; x++) {
        for (y = 0; y < rows; y++) for (i = 0; i < cols; i++) owner[y][i] = -1;
        for (i = 0; i < sharks; i++) {
            if (!weight[i]) continue;
            int *held = &owner[folded((row[i] + x * down[i]) % high, rows)][folded((col[i] + x * across[i]) % wide, cols)];
            if (*held >= 0 && weight[*held] > weight[i]) weight[i] = 0;
            else { if (*held >= 0) weight[*held] = 0; *held = i; }
        }
        for (y = 0; y < rows && owner[y][x] < 0; y++) {}
        if (y < rows) total += weight[owner[y][x]], weight[owner[y][x]] = 0;
    }
    printf("%d\\n", total);
    END
    return 0;
}
`;
const PYTHON = `TOP
def main():
    for test in range(int(input())):
        darts = [input() for _ in range(int(input()))]
        points = {dart: 0 for dart in darts}
        for dart in points:
            x, y = map(int, dart.split())
            points[dart] = sum(x * x + y * y <= r * r for r in range(20, 201, 20))
        print(f"#{test + 1} {sum(map(points.get, darts))}")


main()
END
`;

function filled(source, { top = "", start = "", end = "", swap = {} }) {
  const changed = Object.entries(swap).reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`There is no “${from}” to replace.`);
    return text.replaceAll(from, () => to);
  }, source);
  return changed.replace("TOP", top).replace("START", start).replace("END", end);
}

const habit =
  (problem, file, source) =>
  (name, parts, ...notes) => ({ name, problem, file, source: filled(source, parts), notes });
const [c, cpp] = ["a.c", "a.cpp"].map((file) => habit("fishing", file, C));
const python = habit("darts", "a.py", PYTHON);
const snake = habit("snake", "a.cpp", read("tests/solutions/snake/matrix.cpp"));
const darts = habit("darts", "a.c", read("tests/solutions/darts/bisect.c"));

const STD = "#include <iostream>\nusing namespace std;";
const ALL = "#include <bits/stdc++.h>\nusing namespace std;";
const LONG = { "int total = 0;": "long total = 1L << 40;", '"%d\\n", total': '"%ld\\n", total - (1L << 40)' };

export const HABITS = [
  c("a function called maintain", { top: "void maintain(void) {}", start: "maintain();" }),
  c("int and main on two lines", { swap: { "int main(void)": "int\nmain(void)" } }),
  c("main with no type", { swap: { "int main(void)": "main()" } }),
  c("main with one parameter", { swap: { "main(void)": "main(int count)" } }),
  c("void main with a bare return", { swap: { "int main": "void main", "return 0;": "return;" } }, "windows-only"),
  c("no headers at all", { swap: { "#include <stdio.h>": "" }, start: 'if (atof("1") == 7) puts("");' }),
  c("a long of 64 bits, printed with %ld", { swap: LONG }),
  c("a long read with %ld", {
    swap: {
      "int total = 0;": "int total = 0; long own;",
      '"%d %d %d", &rows, &cols, &sharks);': '"%d %d %ld", &rows, &cols, &own); sharks = own;',
    },
  }),
  c("atol and labs", { top: "#include <stdlib.h>", start: 'if (labs(atol("-5000000000")) != 5000000000) return 1;' }),
  c("%I64d", { swap: { '"%d\\n", total': '"%I64d\\n", (long long)total' } }, "windows-only"),
  c("scanf_s", { swap: { "scanf(": "scanf_s(" } }, "windows-only"),
  c("its own scanf_s", { top: "#define scanf_s scanf", swap: { "scanf(": "scanf_s(" } }),
  c("conio.h and getch", { top: "#include <conio.h>", end: "getch();" }, "windows-only", "windows-only"),
  c("windows.h only on Windows", { top: "#ifdef _WIN32\n#include <windows.h>\n#endif" }),
  c("a pause at the end", { top: "#include <stdlib.h>", end: 'system("pause");' }, "pause"),
  c("gets", { start: "char line[99]; gets(line);", swap: { 'scanf("%d %d %d", ': 'sscanf(line, "%d %d %d", ' } }),
  c("a global y1 with math.h", { top: "#include <math.h>\nint y1;", start: "y1 = 0;" }, "name-taken"),
  c("input.txt by its whole path", { start: 'freopen("C:\\\\tests\\\\input.txt", "r", stdin);' }, "reads-file"),
  c(
    "a file with a computed name",
    { start: 'char name[] = "x.y"; name[0]++; freopen(name, "r", stdin);' },
    "reads-file",
  ),
  c("an answer in a far folder", { start: 'freopen("/nowhere/result.txt", "w", stdout);' }, "writes-file"),
  c("files only if they are there", {
    start: 'if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin), freopen("output.txt", "w", stdout);',
  }),
  c("files only at home", { start: '\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif' }),
  c("a log on standard error", { end: 'fprintf(stderr, "Error: %d", total);' }),
  c("habits in comments and strings", {
    top: '/* void main( */ // scanf_s\nconst char *tip = "system(\\"pause\\"); long %I64d";',
  }),
  cpp("digit separators beside a long", { swap: { ...LONG, "[10000]": "[10'000]" } }),
  cpp("overloads for long and long long", {
    top: "int f(long) { return 0; }\nint f(long long) { return 0; }",
    start: "if (f(1L) + f(1LL)) return 1;",
    swap: LONG,
  }),
  cpp("a try block", { top: STD, start: "try {", end: "} catch (const exception &error) { cout << error.what(); }" }),
  cpp("an unused ordered set", {
    top: `${ALL}\n#include <ext/pb_ds/assoc_container.hpp>\n#include <ext/pb_ds/tree_policy.hpp>\nusing namespace __gnu_pbds;\ntypedef tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> ordered;`,
  }),
  cpp(
    "gets in C++",
    { start: "char line[99]; gets(line);", swap: { 'scanf("%d %d %d", ': 'sscanf(line, "%d %d %d", ' } },
    "removed",
  ),
  cpp(
    "Visual Studio's start",
    {
      top: '#include "stdafx.h"',
      swap: { "int total": "__int64 total", '"%d\\n"': '"%lld\\n"', "int main": "void main", "return 0;": "" },
    },
    "windows-only",
    "windows-only",
    "windows-only",
  ),
  cpp("a global y1 with every header", { top: `${ALL}\nint x1, y1;`, start: "y1 = x1;" }, "name-taken"),
  cpp("globals that iostream leaves free", { top: `${STD}\nint count, list; double y1;`, start: "count = list + y1;" }),
  cpp(
    "a global count with algorithm",
    { top: `#include <algorithm>\n${STD}\nint count;`, start: "count = std::count(row, row, 0);" },
    "name-taken",
  ),
  cpp("sort without its header", { top: STD, start: "sort(row, row + 2);" }, "no-include"),
  cpp(
    "a bare return in a function of int",
    { top: "int unused(int n) {\n  if (n) return;\n  return 1;\n}" },
    "permissive",
  ),
  cpp("GCC's own names", {
    top: `${ALL}\n#pragma GCC optimize("O3")`,
    start: "uint one = __gcd(-3 * -1, 2) * __lg(2); if (one != 1) return 1;",
    swap: { "int main(void)": "main()" },
  }),
  cpp("an array of variable size set to 0", {
    swap: { "int high": "int zeros[rows] = {0}; total += zeros[rows - 1];\nint high" },
  }),
  cpp("a raw string full of code", { top: 'const char *tip = R"(" void main() { long a; scanf_s("%I64d"); })";' }),
  snake("Snake's own files", {}),
  snake("sneak.in", { swap: { '"snake.in"': '"sneak.in"' } }, "reads-file"),
  snake(
    "Snake through the standard streams",
    {
      swap: {
        "<fstream>": "<iostream>",
        'ifstream fin("snake.in");': "auto &fin = cin;",
        'ofstream fout("snake.out");': "auto &fout = cout;",
      },
    },
    "wants-files",
  ),
  darts(
    "a million darts on the stack",
    {
      swap: {
        "int t = 0;": "volatile int kept[1000001]; int t = 0;",
        "int y = read_int();": "int y = kept[n] = read_int();",
      },
    },
    "stack",
  ),
  darts(
    "300 bytes for each dart",
    {
      swap: {
        "int t = 0;": "static volatile char kept[300000300]; int t = 0;",
        "int y = read_int();": "int y = read_int(); kept[300 * n] = kept[300 * n + 100] = kept[300 * n + 200] = 1;",
      },
    },
    "memory",
  ),
  python("a thread for its stack", {
    top: "import threading\nthreading.stack_size(1 << 26)",
    swap: { "\nmain()": "\nthreading.Thread(target=main).start()" },
  }),
  python(
    "files of its own, never closed",
    {
      top: 'import os, sys\nsys.stdin = open("C:/tests/input.txt")\nsys.stdout = open("output.txt", "w")',
      end: 'os.system("pause")',
    },
    "pause",
    "reads-file",
    "writes-file",
  ),
  python("C++ in a comment and a string", {
    top: '#include <stdio.h>\n"""int main() { return 0; }"""\n# -*- coding: cp949 -*-',
  }),
];

/** A report's notes, but for one that a busy computer can bring on any program. */
export const steadyNotes = ({ notes }) => notes.filter(({ code }) => code !== "habit.stricter-time");

/** The codes of those that are on habits. */
export const habitsIn = (report) => steadyNotes(report).flatMap(({ code }) => code.match(/^habit\.(.*)/)?.[1] ?? []);
