//! What is said of a line.

crate::message::phrases! {
    MEND = "where.mend": "One change here is enough to pass every test.",
    MEND_AFTER = "where.mend-after": "Something is missing after this line. Adding it is enough to pass every test.",
    MEND_AT_END = "where.mend-at-end": "Something is missing at the end of this block. Adding it is enough to pass every test.",
    MEND_BEFORE = "where.mend-before": "Something is missing before this line. Adding it is enough to pass every test.",
    MEND_SIZE = "where.mend-size": "An array or a variable on this line is too small. With a larger one, the program passes every test.",
    MOVE = "where.move": "Try moving this statement.",
    PART = "where.part": "Look at the marked part.",
    ADD = "where.add": "Add new code where the red part starts.",
    SUSPECT = "where.suspect": "This line may be wrong. We tried a small change here, and it fixed some of the wrong answers.",
    INSTEAD = "where.instead": "Changing this line may also work. You need to change only one of these lines.",
    ONLY_FAILING = "where.only-failing": "Check this line: it runs only when the answer is wrong.",
    DECLARES = "where.declares": "Check this line: it sets the size of an array, and line {line} goes outside that array.",
    BUSY_LOOP = "where.busy-loop": "Most of the time goes into this loop. It went round at least {count} times.",
    BUSY_LINE = "where.busy-line": "Most of the time goes into this line. It ran at least {count} times.",

    LANGUAGE = "where.language": "Lines can be found only in C, C++ and Python.",
    LONG_PROGRAM = "where.long-program": "The program is too long for small changes to be tried on it.",
    LARGE_INPUT = "where.large-input": "The failing input is too large for small changes to be tried on it.",
    NOT_COMPILED = "where.not-compiled": "The copy of the program in which small changes are tried did not compile.",
    NOT_REPEATED = "where.not-repeated": "The copy of the program in which small changes are tried did not fail in the same way.",
    CUT_SHORT = "where.cut-short": "The search ended before it had tried every change.",
}
