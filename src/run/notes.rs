//! What is said of a program's source and habits. None of it costs points here.

use crate::message::{Message, Phrase};

crate::message::phrases! {
    PACKAGE = "habit.package": "The package line was accepted here, but a real judge is likely to refuse it.",
    WINDOWS_ONLY = "habit.windows-only":
        "“{found}” works only with Windows compilers. It was accepted here, but a real judge is likely to refuse it.",
    REMOVED = "habit.removed":
        "“{found}” is no longer part of C++. It was accepted here, but a real judge is likely to refuse it.",
    PERMISSIVE = "habit.permissive":
        "Line {line} breaks a rule of C++, and compiles only with -fpermissive. A real judge is likely to refuse it.",
    NAME_TAKEN = "habit.name-taken":
        "“{name}” is also a name in the library, so a real judge is likely to refuse the program. Choose another name.",
    NO_INCLUDE = "habit.no-include":
        "“{name}” needs #include <{header}>. It was accepted here, but a real judge is likely to refuse it.",
    UTF_16 = "habit.utf-16": "The source is in UTF-16, which a real judge is likely to refuse. Save it as UTF-8.",
    READS_FILE = "habit.reads-file":
        "The program reads from {place}, but the real judge puts the input in {wanted}.",
    WRITES_FILE = "habit.writes-file":
        "The answer was read from the file {file} here, but the real judge reads it from {wanted}.",
    WANTS_FILES = "habit.wants-files":
        "The program reads from the keyboard and prints to the screen, but the real judge wants the files {input} and {output}.",
    MEMORY = "habit.memory": "The program uses more than {limit} MB of memory, which is the real judge's limit.",
    STACK = "habit.stack":
        "The program uses more than {limit} MB of stack, which is the real judge's limit. Declare large arrays outside any function.",
    STRICTER_TIME = "habit.stricter-time":
        "The real judge's page gives two time limits, {stricter} s and {limit} s. The program is too slow for the shorter one.",
    FILE = "habit.place.file": "the file {file}",
    OWN_FILE = "habit.place.own": "a file of its own choosing",
    STANDARD_INPUT = "habit.place.input": "standard input",
    STANDARD_OUTPUT = "habit.place.output": "standard output",

    PAUSE = "habit.pause": "The program pauses at the end. We skipped the pause. It must be removed for a real judge.",
    FORMAT = "habit.format":
        "On line {line}, the format in scanf or printf does not match the variable's type. That works only on some computers.",
    UNSET = "habit.unset":
        "The compiler suspects that line {line} uses “{name}” before it has a value. Check that it is always set first.",
    NO_RETURN = "habit.no-return":
        "At line {line} a function can end without returning a value. That can work here and crash on a judge.",

    EMPTY = "source.empty": "The file has no code in it.",
    BINARY = "source.binary": "The file is not text. It may be a compiled program or a document; give the source file.",
    ODD_SPACE = "source.odd-space":
        "Line {line} has an unusual kind of space, which the compiler refuses. This happens when code is copied from a web page or a PDF.",
    TYPESET = "source.typeset":
        "Line {line} has {found} instead of {plain}. This happens when code is copied from a web page or a PDF.",
    FENCE = "source.fence": "Line {line} has ```, which marks code on a web page and is not part of the program.",
    LINE_NUMBERS = "source.line-numbers":
        "From line {line} on, each line starts with its number. The numbers are not part of the program.",

    FOREIGN = "unjudged.language": "This looks like {language}. stepjudge runs only C, C++, Python and Java.",
    NO_HEADER = "unjudged.header":
        "The program needs <{header}>, which GCC has and the compiler here lacks. Judge it where GCC is installed.",
    NO_SYSTEM = "unjudged.system":
        "The program uses signals, threads or other processes, which the compiler here lacks. Judge it with the stepjudge command on Linux.",
    TOO_LARGE = "unjudged.arrays":
        "The program's arrays are larger than can be run here, and far larger than the real judge's memory limit.",
    SLOW_COMPILE = "unjudged.compiling": "Compiling took too long or too much memory, and was stopped.",
    THROWS = "unjudged.throws":
        "The program throws an exception, and in a browser it cannot catch one. Judge it with the stepjudge command.",
    BROWSER_STACK = "unjudged.stack":
        "The program's recursion goes deeper than a browser allows. Either it never ends, or it is deep on purpose. \
         The stepjudge command can tell which.",
}

/// Those that would, or might, lose the points on the real judge.
const RISKS: [&Phrase; 13] = [
    PACKAGE,
    WINDOWS_ONLY,
    REMOVED,
    PERMISSIVE,
    NAME_TAKEN,
    NO_INCLUDE,
    UTF_16,
    READS_FILE,
    WRITES_FILE,
    WANTS_FILES,
    MEMORY,
    STACK,
    STRICTER_TIME,
];

pub fn is_risk(note: &Message) -> bool {
    RISKS.iter().any(|risk| risk.code == note.code())
}
