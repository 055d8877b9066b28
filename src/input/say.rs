//! What the reader says.

crate::message::phrases! {
    EMPTY = "empty": "The input is empty.",
    TOO_LARGE = "too-large": "The input is larger than {limit} MiB, the most that is accepted.",
    NOT_A_NUMBER = "not-a-number": "Found “{found}” for {field}; it must be a whole number.",
    GROUPED_DIGITS = "grouped-digits": "Found “{found}” for {field}. Write it with no comma, dot or space.",
    OUT_OF_RANGE = "out-of-range": "Found {found} for {field}. It must be from {min} to {max}.",
    COUNTED_FROM_ZERO = "counted-from-zero":
        "Found 0 for {field}, but rows and columns start at 1. It must be from 1 to {max}.",
    ENDS_EARLY = "ends-early": "The input ends before {field}.",
    LIST_ENDS_EARLY = "list-ends-early": "The input ends too early: it should have {announced}, but has only {found}.",

    MISCOUNT = "miscount": "This line says {announced}, but the list under it has {found}.",
    LINE_WIDTH = "line-width": "Line {line} has {found} {count|number|numbers}; {record} needs {needed}.",
    LINE_MISSING = "line-missing": "Line {line} should have {record}, which is missing.",
    ONE = "number.one": "one",
    TWO = "number.two": "two",
    THREE = "number.three": "three",
    FOUR = "number.four": "four",
    FIVE = "number.five": "five",

    BEYOND_STATEMENT = "beyond-statement":
        "Found {found} for {field}; the problem allows {min} to {max}.",
    TITLE = "title": "Skipped “{found}” above the numbers; a real judge would not accept it.",
    SEPARATOR = "separator": "Read “{found}” as a space; a real judge would not accept it.",
    MINUS = "minus": "Read “{found}” as a minus sign; a real judge would not accept it.",
    LEFT_OVER = "left-over":
        "Ignored {count} extra {count|item|items} at the end, starting with “{found}”. \
         Check that your counts are right. A real judge would not accept this.",

    REPEATED = "repeated": "This happens {count} times in all.",
    MISALIGNED = "misaligned": "This item is spread over two lines, so a count above it may be wrong.",
    READS_AS = "reads-as": "This may be an input for {problem}.",
}
