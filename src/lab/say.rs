//! What the checking tools say.

crate::message::phrases! {
    ACCEPTED = "answer.accepted": "Accepted: the answer is right.",
    LAYOUT = "answer.layout": "The values are right, but the layout is not. The judge expects: {expected}",
    OTHER_READING = "answer.other-reading":
        "This answer is right under the other {rule} (“{other}”). Under “{chosen}” it is {expected}.",
    WRONG = "answer.wrong": "Wrong answer.",
    DIFFERS = "answer.differs": "{field}: you have {yours}, it is {expected}",
    MISSING = "answer.missing": "{field}: you have no number, it is {expected}",
    EXTRA = "answer.extra": "you have {count} {count|number|numbers} too many",
    ON_LINE = "answer.on-line": "{field} (line {line})",

    CAUSE = "cause.found": "You get {answer} if {mistake}.",
    LIKELY = "cause.likely": "A match is a likely cause, not a certain one: other faults can give the same answer.",
    UNKNOWN = "cause.unknown": "None of the usual mistakes gives this answer.",
    UNTRIED = "cause.untried": "The input is too long to try {count} of the usual mistakes.",

    TRACE_EMPTY = "trace.empty": "The trace holds no numbers.",
    TRACE_SHAPE = "trace.shape":
        "Found {count} {count|number|numbers} in “{found}”; a line of the trace holds {min} to {max}.",
    TRACE_SAME = "trace.same": "The trace agrees with the true run to its end.",
    TRACE_SHORT = "trace.short": "The trace agrees, but stops after step {step} of {steps}.",
    TRACE_LONG = "trace.long": "Line {line} has {yours}, but the game ends after step {step}.",
    TRACE_DIFFERS = "trace.differs": "Line {line} is the first to differ: at step {step} you have {yours}, it is {expected}.",
}
