// The commonest things that compilers say to beginners, each with the key of a plain sentence.

/** The first that fits is taken, and its named groups are the sentence's arguments. @type {[RegExp, string][]} */
const SENTENCES = [
  [/^expected ';'/, "semicolon"],
  [
    /^(?:use of undeclared identifier|no template named|unknown type name) '(?:std::)?(?<name>cin|cout|endl|vector|string|[io]fstream|queue|deque|pair)'/,
    "library-name",
  ],
  [/^(?:use of undeclared identifier|unknown type name|no template named) '(?<name>[^']+)'/, "undeclared"],
  [/^expected '(?<bracket>[)\]}])'/, "unclosed"],
  [/^(?:extraneous (?:closing brace \()?|unmatched )'(?<bracket>[)\]}])'/, "unopened"],
  [/^'(?<bracket>[([{])' was never closed/, "never-closed"],
  [/^function definition is not allowed here/, "nested-function"],
  [/^redefinition of '(?<name>[^']+)'/, "twice"],
  [/^reference to '(?<name>[^']+)' is ambiguous/, "taken"],
  [/^invalid operands to binary expression \('(?:std::)?(?:[io]f?stream|basic_[io]stream)/, "stream"],
  [/^invalid operands to binary expression \((?=.*'(?:double|float)')/, "remainder"],
  [/^no matching function for call to '(?<name>[^']+)'/, "arguments"],
  [/^(?:expression is not assignable|cannot assign to|invalid syntax\. Maybe you meant '==')/, "assignment"],
  [/^missing terminating|^unterminated (?:triple-quoted )?string/, "quote"],
  [/^(?:unexpected character|character <U|invalid (?:non-printable )?character|non-ASCII|stray)/, "character"],
  [/^'(?<name>[^']+)' file not found/, "header"],
  [/undefined symbol: main$/, "no-main"],
  [/undefined symbol: (?<name>.+)/, "no-body"],
  [/^expected ':'/, "colon"],
  [/^expected an indented block/, "indent-more"],
  [/^(?:unexpected indent|unindent does not match|inconsistent use of tabs)/, "indent"],
  [/^Missing parentheses in call to 'print'/, "print"],
];

export const SENTENCE_KEYS = SENTENCES.map(([, key]) => `compile.${key}`);

/** Null if there is no plain sentence. @param {string} text @param {import("../../../locales/words.js").Words} words */
export function inPlainWords(text, words) {
  const [pattern, key] = SENTENCES.find(([pattern]) => pattern.test(text)) ?? [];
  return pattern ? words.text(`compile.${key}`, { ...text.match(pattern)?.groups }) : null;
}
