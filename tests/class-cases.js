// Classes in the layouts that teachers have, for the problem of doubling a number.

import { read } from "./support.js";

export const DOUBLE = { "1.in": "1\n", "1.out": "2\n", "2.in": "4\n", "2.out": "8\n" };
export const SOURCES = { right: "print(2 * int(input()))", wrong: "print(3 * int(input()))", text: "Name: a pupil" };
export const SCORES = { right: 100, wrong: 0 };
export const LAYOUTS = JSON.parse(read("tests/cases/classes.json"));

const nameOf = (number) => `pupil${"abcdef"[number % 6]}${"uvxyz"[Math.floor(number / 6)]}`;
const padded = (number) => String(number + 1).padStart(2, "0");
const other = { right: "wrong", wrong: "right" };

/** For a pupil's number, name and kind of work: the files, and what tells their row from every other. */
const OF_THIRTY = {
  "numbered files": (n, _, work) => [{ [`student${padded(n)}.py`]: work }, padded(n)],
  "numbered folders": (n, _, work) => [{ [`student${padded(n)}/main.py`]: work }, padded(n)],
  "a date in the name": (_, name, work) => [{ [`tema_2024_10_${name}.py`]: work }],
  "year, class and number": (n, name, work) => [{ [`1_3_${padded(n)}_${name}.py`]: work }],
  "copies of one name": (n, _, work) => [{ [`main(${n + 1}).py`]: work }, `(${n + 1})`],
  "two classes": (n, name, work) => [{ [`9${"AB"[n % 2]}/${name}.py`]: work }],
  Teams: (_, name, work) => [
    {
      [`Student Work/Submitted files/${name}/Double/Version 1/main.py`]: work,
      [`Student Work/Submitted files/${name}/Loops/Version 2/main.py`]: "wrong",
    },
  ],
  Blackboard: (_, name, work) => [{ [`Lab_1_${name}_attempt_2026-03-02-10-15-00_main.py`]: work }],
  VPL: (n, name, work) => [
    { [`${name} ${n}/2026-03-01-09-00-00/main.py`]: other[work], [`${name} ${n}/2026-03-02-09-00-00/main.py`]: work },
  ],
  "three exercises": (_, name, work) => [
    { [`${name}/average.py`]: "wrong", [`${name}/digits.py`]: work, [`${name}/stars.py`]: "wrong" },
  ],
};

export const CLASSES_OF_THIRTY = Object.entries(OF_THIRTY).map(([name, layOut]) => {
  const [files, pupils] = [{}, {}];
  for (let number = 0; number < 30; number++) {
    const work = number % 7 ? "right" : "wrong";
    const [own, mark = nameOf(number)] = layOut(number, nameOf(number), work);
    Object.assign(files, own);
    pupils[mark] = work;
  }
  return { name, files, pupils };
});
