//! What is said of a line.

crate::message::phrases! {
    MEND = "where.mend": "One change here is enough to pass every test.",
    MEND_AFTER = "where.mend-after": "Something is missing after this line. Adding it is enough to pass every test.",
    MEND_AT_END = "where.mend-at-end": "Something is missing at the end of this block. Adding it is enough to pass every test.",
    MEND_BEFORE = "where.mend-before": "Something is missing before this line. Adding it is enough to pass every test.",
    MEND_SIZE = "where.mend-size": "Something that is made here is too small. A larger one is enough to pass every test.",
    MOVE = "where.move": "Try moving this statement.",
    PART = "where.part": "Look at the marked part.",
    ADD = "where.add": "A new statement goes at the mark.",
    SUSPECT = "where.suspect": "This line is worth a look: changing it puts some wrong answers right.",
    INSTEAD = "where.instead": "A change here may work instead. You do not need both.",
    ONLY_FAILING = "where.only-failing": "This line is worth a look: it runs only when the answer is wrong.",
    DECLARES = "where.declares": "This line is worth a look: it sets the size of what line {line} goes outside.",
    BUSY_LOOP = "where.busy-loop": "Most of the time goes into this loop. It went round at least {count} times.",
    BUSY_LINE = "where.busy-line": "Most of the time goes into this line. It ran at least {count} times.",
}
