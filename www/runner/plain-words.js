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
  [/^'(?<name>(?:ext|tr1|bits)\/[^']+|\w*intrin\.h|thread|csignal|csetjmp)' file not found/, "foreign-header"],
  [/^'(?<name>[^']+)' file not found/, "header"],
  [/with exceptions disabled/, "exceptions"],
  [/undefined symbol: main$/, "no-main"],
  [/undefined symbol: (?<name>.+)/, "no-body"],
  [/^function signature mismatch: (?<name>\w+)/, "mismatch"],
  [/memory too small|array is too large/, "too-large"],
  [/^expected ':'/, "colon"],
  [/^expected an indented block/, "indent-more"],
  [/^(?:unexpected indent|unindent does not match|inconsistent use of tabs)/, "indent"],
  [/^Missing parentheses in call to 'print'/, "print"],
];

export const SENTENCE_KEYS = SENTENCES.map(([, key]) => `compile.${key}`);

/** @param {import("./types.js").Remark} remark @returns {import("./types.js").Remark} */
export function inPlainWords(remark) {
  for (const [pattern, key] of SENTENCES) {
    const found = remark.text.match(pattern);
    if (found) return { ...remark, key: `compile.${key}`, args: { ...found.groups } };
  }
  return remark;
}
