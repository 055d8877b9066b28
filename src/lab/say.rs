//! What the checking tools say.

crate::message::phrases! {
    ACCEPTED = "answer.accepted": "Accepted: the answer is right.",
    LAYOUT = "answer.layout": "The values are right, but the layout is not. The judge expects: {expected}",
    EXTRA_LINES = "answer.extra-lines":
        "Your answer is there, with {count} extra {count|line|lines}, such as “{found}”. A judge takes nothing extra.",
    PROMPT = "answer.prompt":
        "Your answer is there, but after the extra text “{found}”. A judge takes nothing extra, not even a prompt.",
    DECIMALS = "answer.decimals": "The value is right, but {found} has a decimal point. The judge expects: {expected}",
    INVISIBLE = "answer.invisible":
        "The only difference is invisible: {name} ({point}) at line {line}, column {column}.",
    TAB = "answer.tab": "a tab",
    EXTRA_SPACE = "answer.extra-space": "an extra space",
    ODD_SPACE = "answer.odd-space": "a space of an unusual kind, such as web pages use",
    NO_WIDTH = "answer.no-width": "a character with no width",
    OTHER_READING = "answer.other-reading":
        "This answer is right under the other {rule} (“{other}”). Under “{chosen}” it is {expected}.",
    WRONG = "answer.wrong": "Wrong answer.",
    DIFFERS = "answer.differs": "{field}: you have {yours}; it should be {expected}.",
    MISSING = "answer.missing": "{field}: you have no number; it should be {expected}.",
    EXTRA = "answer.extra": "You have {count} {count|number|numbers} too many.",
    ON_LINE = "answer.on-line": "{field} (line {line})",

    CAUSE = "cause.found": "You get {answer} if {mistake}.",
    WEAK = "cause.weak":
        "One answer is weak evidence: {tried} mistakes were tried, and {count} {count|number|numbers} can \
         match one of them by chance. Try more inputs before you believe it.",
    UNKNOWN = "cause.unknown": "None of the usual mistakes gives this answer.",
    UNTRIED = "cause.untried": "The input is too long to try {count} of the usual mistakes.",

    TRACE_EMPTY = "trace.empty": "The trace holds no numbers.",
    TRACE_SHAPE = "trace.shape":
        "Found {count} {count|number|numbers} in “{found}”; a line of the trace holds {min} to {max}.",
    TRACE_UNREAD = "trace.unread":
        "It is not clear what the numbers in “{found}” are. Print them without names, or with names like these: {example}",
    TRACE_IGNORED = "trace.ignored": "Not compared: {labels}.",
    TRACE_FROM_ZERO = "trace.from-zero": "Your trace counts from 0, so its 0 is step 1 here.",
    TRACE_SAME = "trace.same": "The trace agrees with the true run to its end.",
    TRACE_SOME = "trace.some": "The trace agrees wherever it has a line: {count} {count|line|lines}, in a run that ends at step {steps}.",
    TRACE_ANSWER = "trace.answer": "The steps agree, but the answer in line {line} is {yours}; it should be {expected}.",
    TRACE_LABELS = "trace.labels": "Each line was read as naming its step.",
    TRACE_LATE = "trace.late": "Every line shows the step before the one that it names.",
    TRACE_EARLY = "trace.early": "Every line shows the step after the one that it names.",
    TRACE_SHORT = "trace.short": "The trace agrees, but stops after step {step} of {steps}.",
    TRACE_LONG = "trace.long": "Line {line} has {yours} for step {late}, but the game ends after step {step}.",
    TRACE_DIFFERS = "trace.differs": "Line {line} is the first to differ: at step {step} you have {yours}; it should be {expected}.",
}
