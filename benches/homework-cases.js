// A homework of three exercises, and classes for it. Two of the exercises read the same input.

/** @typedef {"c" | "py"} Language */
/**
 * Each of its slips has a text, and what takes its place.
 * @typedef {Record<Language | "folder" | "title" | "statement", string> & { input(test: number): string, answer(input: string): string,
 *   slips: Record<Language, [string, string]>[] }} Exercise
 */

/** @param {number} count @param {number} seed */
const list = (count, seed) => Array.from({ length: count }, (_, place) => ((seed * 31 + place * place * 17) % 41) - 9);
/** @param {string} body */
const C_LIST = (body) =>
  `#include <stdio.h>\nint main(void) {\n  int n, a[100];\n  scanf("%d", &n);\n  for (int i = 0; i < n; i++) scanf("%d", &a[i]);\n${body}\n  return 0;\n}\n`;
/** @param {string} body */
const PY_LIST = (body) => `n = int(input())\na = list(map(int, input().split()))\n${body}\n`;
/** @param {number} test */
const listInput = (test) => `${test + 1}\n${list(test + 1, test).join(" ")}\n`;
/** @param {string} input */
const numbersIn = (input) => input.trim().split(/\s+/).slice(1).map(Number);

/** @type {Exercise[]} */
export const EXERCISES = [
  {
    folder: "1-total",
    title: "Total",
    statement: "Read n and then n numbers. Print their sum.",
    input: listInput,
    answer: (input) => `${numbersIn(input).reduce((sum, one) => sum + one)}\n`,
    c: C_LIST('  int s = 0;\n  for (int i = 0; i < n; i++) s += a[i];\n  printf("%d\\n", s);'),
    py: PY_LIST("s = 0\nfor x in a:\n    s += x\nprint(s)"),
    slips: [
      { c: ["s = 0", "s = 1"], py: ["s = 0", "s = 1"] },
      { c: ['"%d\\n"', '"Result: %d\\n"'], py: ["print(s)", 'print("Result:", s)'] },
      { c: ["s = 0;", "s = 0"], py: ["in a:", "in a"] },
    ],
  },
  {
    folder: "2-largest",
    title: "Largest",
    statement: "Read n and then n numbers. Print the largest.",
    input: listInput,
    answer: (input) => `${Math.max(...numbersIn(input))}\n`,
    c: C_LIST('  int m = a[0];\n  for (int i = 0; i < n; i++) if (a[i] > m) m = a[i];\n  printf("%d\\n", m);'),
    py: PY_LIST("m = a[0]\nfor x in a:\n    if x > m:\n        m = x\nprint(m)"),
    slips: [
      { c: ["m = a[0]", "m = 0"], py: ["m = a[0]", "m = 0"] },
      { c: ["> m", "< m"], py: ["> m", "< m"] },
      { c: ["m = a[i]", "m = i"], py: ["list(map(int, input().split()))", "input().split()"] },
    ],
  },
  {
    folder: "3-stars",
    title: "Stars",
    statement: "Read n. Print a triangle of stars with n rows.",
    input: (test) => `${2 * test + 1}\n`,
    answer: (input) => Array.from({ length: Number(input) }, (_, row) => `${"*".repeat(row + 1)}\n`).join(""),
    c: '#include <stdio.h>\nint main(void) {\n  int n;\n  scanf("%d", &n);\n  for (int i = 1; i <= n; i++) {\n    for (int j = 0; j < i; j++) printf("*");\n    printf("\\n");\n  }\n  return 0;\n}\n',
    py: 'n = int(input())\nfor i in range(1, n + 1):\n    print("*" * i)\n',
    slips: [
      { c: ["i <= n", "i < n"], py: ["n + 1", "n"] },
      { c: ['printf("\\n");', ""], py: ["* i)", '* i, end="")'] },
      { c: ["j < i", "j < n"], py: ["int(input())", "input()"] },
    ],
  },
];

/** Its files, with so many tests for each exercise. @param {number} tests */
export function homeworkFiles(tests, exercises = EXERCISES) {
  /** @param {Exercise} exercise */
  const filesOf = ({ folder, title, statement, input, answer, py }) => [
    [`${folder}/statement.md`, `# ${title}\n\n${statement}\n`],
    [`${folder}/solution.py`, py],
    ...Array.from({ length: tests }, (_, test) => [
      [`${folder}/${test + 1}.in`, input(test)],
      [`${folder}/${test + 1}.out`, answer(input(test))],
    ]).flat(),
  ];
  return Object.fromEntries(exercises.flatMap(filesOf));
}

/** @param {Exercise} exercise @param {Language} language @param {number} slip */
export const slipped = (exercise, language, slip) => exercise[language].replace(...exercise.slips[slip][language]);

const MUTE_NAMES = ["a", "prog", "asdf", "untitled", "final", "new", "x"];
/** @param {number} number */
const letters = (number) =>
  [...number.toString(20).padStart(2, "0")].map((digit) => "bcdfghjklmnpqrstvwxz"[Number.parseInt(digit, 20)]);

/** Half of the files have names that say nothing, and a third of the programs are wrong. @param {number} size */
export function classOf(size) {
  /** @type {Record<string, string>} */
  const files = {};
  const pupils = [];
  for (let number = 0; number < size; number++) {
    const name = `P${letters(number).join("a")}o`;
    const language = number % 2 ? "c" : "py";
    const work = EXERCISES.map((exercise, place) => {
      const isMute = (Math.floor(number / 2) >> place) % 2 === 0;
      const isRight = (Math.floor(number / 3 ** place) + number * Math.min(place, 1)) % 3 > 0;
      const stem = isMute ? MUTE_NAMES[(number + 2 * place) % MUTE_NAMES.length] : exercise.title.toLowerCase();
      const source = isRight ? exercise[language] : slipped(exercise, language, Math.floor(number / 4) % 3);
      files[`${name}/${stem}.${language}`] = `${source}${language === "c" ? "//" : "#"} ${name}\n`;
      return { file: `${stem}.${language}`, isRight };
    });
    pupils.push({ name, work });
  }
  return { files, pupils };
}
