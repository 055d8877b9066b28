// Changes how a C or C++ program of the table looks, and not what it does.

const OWN_NAMES = "row col down across weight owner folded rows cols sharks way speed high wide held place cells".split(
  " ",
);
const ODD_NAMES = `maintain belong long_ along main2 void_main scanf_s2 my_gets package pause_ conio windows
  include freopen2 input_txt I64d catch_ charm shorter`.split(/\s+/);
const FILLERS = [
  " ",
  "\n",
  "\t \n\n",
  ' /* void main() { long a; scanf_s("%I64d"); */ ',
  ' // it\'s "input.txt", #include <conio.h>, system("pause");\n',
  " /*\n#include <windows.h>\nimport java.io.*; def main():\n*/ ",
];
const STRINGS =
  'const char *tips[] = {"void main(", "\\"long\\" /* %I64d", "// system(\\"pause\\")"}; char quote = \'"\';';
const TOKEN = /R"\(.*?\)"|"(?:\\.|[^"\\])*"|\/\*.*?\*\/|\/\/.*|[\w']+|<<|>>|[-+*%<>=!]=|&&|\|\||\+\+|--|::|\S/g;

export function scrambled(source, seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1103515245) + 12345) >>> 0;
    return (state >>> 16) % count;
  };
  const unused = [...ODD_NAMES];
  const names = new Map(OWN_NAMES.map((name) => [name, unused.splice(below(unused.length), 1)[0]]));
  const filler = (token) =>
    token.startsWith("//") ? "\n" : FILLERS[Math.max(0, below(3 * FILLERS.length) - 2 * FILLERS.length)];
  const reflowed = (line) =>
    (line.match(TOKEN) ?? []).map((token) => (names.get(token) ?? token) + filler(token)).join("");
  const lines = source.split("\n").map((line) => (line.startsWith("#") ? `\n${line}\n` : reflowed(line)));
  return `${lines.join("")}\n${STRINGS}\n`;
}
