//! What is said of a user's own problem.

crate::message::phrases! {
    NAMED = "own.named": "{name}",
    TESTS = "own.group.tests": "Tests",
    SAMPLES = "own.group.samples": "Samples",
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
        "The generator makes much larger inputs than any test. A program that fails only on large inputs still gets 99, so add a large test.",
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
}
