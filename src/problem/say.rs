//! What is said of a user's own problem.

use crate::message::Message;

/// Two sentences as one message.
pub fn then(first: Message, second: Message) -> Message {
    THEN.with("first", first).with("second", second)
}

crate::message::phrases! {
    NAMED = "own.named": "{name}",
    TESTS = "own.group.tests": "Tests",
    SAMPLES = "own.group.samples": "Samples",
    MADE = "own.group.made": "Made tests",
    SMALL = "own.group.small": "Small tests",

    NOTHING = "own.nothing":
        "No solution and no tests were found. Name the solution solution.cpp, solution.c or solution.py, and the tests 1.in, 1.out and so on.",
    NO_INPUTS = "own.no-inputs": "No tests were found. Name them 1.in, 1.out and so on.",
    INTERACTIVE = "own.interactive": "{file} shows that this problem is interactive, and stepjudge cannot run those.",
    PARTIAL_SCORES = "own.partial-scores":
        "{file} says that the checker gives partial scores, and stepjudge cannot use those.",
    NO_PROGRAM_WANTED = "own.no-program": "{file} says that this problem asks for answer files. stepjudge can only judge programs.",
    CANNOT_RUN = "own.cannot-run": "{file} cannot be run: stepjudge runs a C, C++, Python or Java source.",
    NO_CHECKER = "own.no-checker": "{file} says that this problem has its own output validator, but none was found.",
    BAD_FILE = "own.bad-file": "{file} could not be read: {cause}",
    NEWER = "own.newer": "{file} was saved by a newer version of stepjudge. Use that version to open it.",
    UNUSED = "own.unused": "{file} was left out. The programs that are used are called solution, generator and checker.",
    FILE_NAME = "own.file-name":
        "“{name}” cannot be used as a file name. Give two different names with only letters, digits, dots and dashes.",

    NO_TESTS = "own.no-tests": "There are no tests. Add one, or give both a solution and a generator.",
    NO_ANSWER = "own.no-answer": "{test} has no answer, and there is no solution to give one.",
    NO_SOLUTION = "own.no-solution":
        "This copy of the problem has no solution, so it knows the answers only to its own tests.",
    NO_COMPILE = "own.no-compile": "{file} does not compile: {cause}",
    AT_LINE = "own.at-line": "line {line}: {text}",
    NOT_RUN = "own.not-run": "{file} cannot be run. {cause}",
    JAVA_IN_PAGE = "own.java-in-page": "{file} is in Java, which only the stepjudge command can run.",
    FAILS = "own.fails": "{file} fails on {test}. {cause}",
    KATTIS_STATUS = "own.kattis-status": "A Kattis output validator must end with status 42 or 43.",
    SAID = "own.said": "{cause} It wrote: {words}",
    DISAGREES = "own.disagrees": "{file} disagrees with the answer to {test}. {cause}",
    SLOW = "own.slow": "{file} takes longer than the time limit on {test}.",
    REFUSES_ANSWER = "own.refuses-answer": "{file} refuses the answer that comes with {test}.",
    GENERATED = "own.generated": "the generator's input (seed {seed}, size {size})",
    THIS_INPUT = "own.this-input": "this input",
    GENERATOR_FAILS = "own.generator-fails": "{file} fails with seed {seed} and size {size}. {cause}",
    PRINTS_NOTHING = "own.prints-nothing": "It prints nothing.",
    SAME_INPUT = "own.same-input": "{file} gives the same input for every seed. Its first argument is the seed.",
    UNSTEADY = "own.unsteady":
        "{file} gives different inputs for the same seed, so results will not repeat. Take all randomness from the seed.",
    MORE_FAULTS = "own.more-faults": "The check stopped here, so there may be more faults.",
    NO_GENERATOR = "own.no-generator": "There is no generator. If a program fails, the pupil sees the smallest of your tests on which it fails.",
    SMALL_TESTS = "own.small-tests":
        "The generator makes much larger inputs than any test. A program that fails only on large inputs keeps its points, so add a large test.",
    OTHER_FILES = "own.other-files": "Programs must use {name}, but {file} does not mention that file. Check the name.",
    READY = "own.ready": "No fault was found in the problem or in its {count} {count|test|tests}.",
    JAVA_CHECKER = "own.java-checker": "{file} cannot go into a Kattis package. Write the checker in C, C++ or Python.",
    CHECKER_LEFT_OUT = "own.checker-left-out": "The checker is not in this pack. Each judge calls a checker in its own way, so add one there.",
    USES_FILES = "own.uses-files": "A Kattis judge uses standard input and output. The file names in this package work only in stepjudge.",
    READABLE = "own.readable":
        "This copy has no solution and no generator. Pupils can read everything in it: the tests, their answers and any checker.",

    DIFFERS = "own.differs": "The program printed “{got}” instead of “{expected}”, on line {line} of its output.",
    PROMPT = "own.prompt":
        "The program printed “{found}” before the right answer. A judge accepts only the answer, with no question or label.",
    TOO_SHORT = "own.too-short": "The output ends too early. The answer goes on with “{expected}”.",
    TOO_LONG = "own.too-long": "The output goes on after the answer has ended, with “{got}” on line {line}.",
    REFUSED = "own.refused": "The problem's checker says that this output is wrong. The answer shown is right, and other answers may be right too.",
    UNCHECKED = "own.unchecked":
        "This input is not one of the tests. Nobody has checked that it is legal.",
    THEN = "own.then": "{first} {second}",

    SEVERAL = "own.several": "These files hold several problems, such as {one} and {other}. Give one at a time.",
    CANNOT_FOLLOW = "own.cannot-follow":
        "{file} has “{setting}”. That changes the marks, and stepjudge cannot follow it. To go on without it, remove it from that file.",
    BAD_SETTING = "own.bad-setting": "{file} has “{setting}”, which is not a value that stepjudge can use there.",
    LACKS_SETTING = "own.lacks-setting": "{file} does not give {setting}, which is needed for marking.",
    BAD_LINE = "own.bad-line": "Line {line} of {file} could not be read: “{text}”.",
    POINTS_FORM = "own.points-form": "Each line needs a group's name, its points, its first test and its last test.",
    NO_SUCH_TEST = "own.no-such-test": "{file} gives points to test {number}, but there is no test with that number.",
    IN_NO_GROUP = "own.in-no-group": "{test} is in none of the groups in {file}, so its points are not known.",
    NO_NUMBERS = "own.no-numbers":
        "{file} names tests by their numbers, but the tests do not each have a number of their own. Name them 1.in, 2.in and so on.",
    MISSING = "own.missing": "{file} names {name}, which is not among the files.",
    NOT_GENERATED = "own.not-generated":
        "Polygon leaves generated tests out of a standard package. Download the full package, for Linux or Windows.",
    BROKEN_LINK = "own.broken-link":
        "{file} is a link to something that is not among the problem's files. Put a copy in its place.",
    NOT_TEXT = "own.not-text": "{file} is not text in UTF-8. Save it again as UTF-8.",
    TWO_RULES = "own.two-rules":
        "{one} and {other} have the same input but different flags for the output validator, and stepjudge cannot follow both.",

    OTHER_SETTINGS = "own.other-settings":
        "{file} may set points, limits or a checker for another judge, and stepjudge does not read it.",
    MAY_CHECK = "own.may-check":
        "{file} may be a checker or a grader, and stepjudge does not run it. If it takes the input, the output and the answer, and exits with 0 only for a right output, rename it to checker.",
    CHANGES_RUNS = "own.changes-runs": "{file} changes how programs are built, run or checked, and stepjudge cannot use it.",
    LONE_ANSWER = "own.lone-answer": "{file} looks like an answer, but its input is missing or has another answer.",
    MORE_UNREAD = "own.more-unread": "There {count|is|are} {count} more such {count|file|files}.",
    SKIPPED = "own.skipped": "{file} was left out, as you asked. The marks may differ from those of its own judge.",

    HANGS = "own.hangs": "{file} did not end within {limit} s. It was given {given}.",
    SEED = "own.seed": "seed {seed} and size {size}",
    ANSWER_NOT_TEXT = "own.answer-not-text":
        "The answer to {test} has bytes that are not UTF-8, so outputs cannot be compared with it. Save the solution and the answers as UTF-8.",
    TWO_ANSWERS = "own.two-answers":
        "{one} and {other} have the same input but different answers. If several answers are right, add a checker.",
    OWN_FAILURE = "own.own-failure": "It stopped with an error of its own, and did not say whether the output is right.",
    GIVES_SCORE = "own.gives-score": "It gave a score in place of a verdict, and stepjudge cannot use partial scores.",
    PRINTS_NO_SCORE = "own.prints-no-score": "A Kilonova checker must print a score.",
    ACCEPTS_WRONG = "own.accepts-wrong":
        "{file} accepts {output}, so it cannot mark anyone.",
    HOW_CALLED = "own.how-called":
        "It gets the input, the program's output and the answer, and must reject a wrong output with its exit status.",
    OTHER_VALUES = "own.output.other-values": "outputs with other values than the answer",
    EMPTY_OUTPUT = "own.output.empty": "an empty output",
    NONSENSE = "own.output.nonsense": "an output that is nonsense",
    NEVER_REJECTS = "own.never-rejects":
        "{file} rejected none of the wrong outputs that it was given, so it cannot mark anyone.",
    PRINTS_SCORE = "own.prints-score":
        "{file} prints a score and exits with 0 for a wrong output too, as checkers for CMS do. Here it gets the input, the program's output and the answer, and must exit with 1 for a wrong output.",
    SWAPS_FILES = "own.swaps-files":
        "{file} accepts half an output, and examines the answer's file in its place. Check the order in which it takes its files.",
    TIME_RULE = "own.time-rule":
        "The package gives no time limit. A program gets {least} s, or {multiplier} times as long as the slowest accepted solution if that is more.",

    BY_TOKENS = "own.compared.tokens":
        "An output must have the same words and numbers as the answer, in the same order. Spaces and line breaks do not count.",
    BY_DECIMALS = "own.compared.decimals":
        "An output must have the same words and numbers as the answer, but numbers with a fraction may differ by {most}, absolutely or relatively. Spaces and line breaks do not count.",
    BY_LINES = "own.compared.lines":
        "An output must have the same lines as the answer. Only spaces at the ends of lines, and empty lines at the end, do not count.",
    BY_CHECKER = "own.compared.checker": "{file} decides whether an output is right.",
    BY_PACKAGE = "own.compared.package": "As the package says, an output must have the same words and numbers as the answer.",
    BY_GROUP = "own.compared.group": "Some groups of tests have rules of their own.",
    CASE_COUNTS = "own.compared.case": "Capital and small letters differ.",
    CASE_IS_FREE = "own.compared.no-case": "Capital and small letters count as the same.",
    SPACES_COUNT = "own.compared.spaces": "Every space and line break counts.",
    SPACES_ARE_FREE = "own.compared.no-spaces": "Spaces and line breaks do not count.",
    ABSOLUTE = "own.compared.absolute": "A number may differ by {most}.",
    RELATIVE = "own.compared.relative": "A number may differ by {most} times its size.",
    LINE_DIFFERS = "own.line-differs":
        "Line {line} of the output is “{got}” instead of “{expected}”. In this problem, line breaks and spaces (shown as ␣) count too.",
    SPACES_DIFFER = "own.spaces-differ":
        "The values are right, but line {line} of the output has other spaces than the answer, or ends differently. In this problem every space and line break counts.",

    NO_TOLERANCE = "own.no-tolerance":
        "This pack does not say that numbers may differ a little. Set that in the other judge, or right programs may fail there.",
    STRICTER_SPACES = "own.stricter-spaces": "A Kattis judge will also count spaces at the ends of lines, which stepjudge ignores.",
    NO_REQUIREMENTS = "own.no-requirements":
        "Here some groups score only if others pass. Another judge will not know that from this pack.",
    LONG_LIMIT = "own.long-limit": "The problem's time limit is over {limit} s, which is the most that stepjudge allows.",
    BAD_FLAG = "own.bad-flag":
        "The package has the flag “{flag}”. Kattis's default output validator does not know it, or needs a number after it.",
    TWO_READINGS = "own.two-readings":
        "DOMjudge gives the accept_score in {file} once for the whole group, and Kattis gives it for each test. To choose, add “grader_flags: min” to that file for the first, or the group's range for the second.",
}
