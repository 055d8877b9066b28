//! What the checking tools say.

crate::message::phrases! {
    ACCEPTED = "answer.accepted": "Accepted: the answer is right.",
    LAYOUT = "answer.layout": "For this input the numbers are right, but their layout is wrong. The judge expects “{expected}”.",
    EXTRA_LINES = "answer.extra-lines":
        "The answer is right, but the program also prints {count} extra {count|line|lines}, such as “{found}”. A judge accepts only the answer.",
    PROMPT = "answer.prompt":
        "The answer is right, but the program prints “{found}” before it. A judge accepts only the answer, so it must not ask for the input.",
    DECIMALS = "answer.decimals": "The value is right, but {found} has a decimal point. The judge expects “{expected}”.",
    INVISIBLE = "answer.invisible":
        "Character {column} on line {line} of the output is {name}.",
    TAB = "answer.tab": "a tab",
    EXTRA_SPACE = "answer.extra-space": "an extra space",
    ODD_SPACE = "answer.odd-space": "an unusual kind of space ({point}), such as web pages use",
    NO_WIDTH = "answer.no-width": "invisible ({point})",
    OTHER_READING = "answer.other-reading":
        "This answer is right with the other {rule} (“{other}”). With “{chosen}”, the right answer is {expected}.",
    WRONG = "answer.wrong": "Wrong answer.",
    DIFFERS = "answer.differs": "{field}: {yours}, but it should be {expected}.",
    MISSING = "answer.missing": "{field}: no number, but it should be {expected}.",
    EXTRA = "answer.extra": "The answer has {count} {count|number|numbers} too many.",
    ON_LINE = "answer.on-line": "{field} (line {line})",

    CAUSE = "cause.found": "You get {answer} if {mistake}.",
    WEAK = "cause.weak":
        "This is only a guess. We tried {tried} common mistakes, and this one gives the same answer as yours. Your mistake may be a different one, so try more inputs.",
    UNKNOWN = "cause.unknown": "None of the usual mistakes gives this answer.",
    UNTRIED = "cause.untried": "The input is too long to try {count} of the usual mistakes.",

    TRACE_EMPTY = "trace.empty": "The trace holds no numbers.",
    TRACE_SHAPE = "trace.shape":
        "Found {count} {count|number|numbers} in “{found}”; a line of the trace holds {min} to {max}.",
    TRACE_UNREAD = "trace.unread":
        "It is not clear what the numbers in “{found}” are. Print them without names, or with names like these: {example}",
    TRACE_IGNORED = "trace.ignored": "Not compared: {labels}.",
    TRACE_FROM_ZERO = "trace.from-zero": "Your trace counts from 0, so its 0 is step 1 here.",
    TRACE_START = "trace.start": "The first line was read as the start, before any step.",
    TRACE_BEHIND = "trace.behind":
        "Each line has the values from one step earlier. Either one step is counted too many, or each line is printed before its step.",
    TRACE_OTHER_READING = "trace.other-reading":
        "The problem statement does not say which {rule} to use. Your trace is right by “{other}”.",
    TRACE_SAME = "trace.same": "Your trace is right to the end.",
    TRACE_SOME = "trace.some": "Your trace has {count} {count|line|lines}, with no mistake. It skips some of the {steps} steps.",
    TRACE_ANSWER = "trace.answer": "The steps are right, but the answer on line {line} is {yours}. It should be {expected}.",
    TRACE_LABELS = "trace.labels": "The first number of each line was read as the step's number.",
    TRACE_LATE = "trace.late": "Each line has the values from one step earlier than its step number.",
    TRACE_EARLY = "trace.early": "Each line has the values from one step later than its step number.",
    TRACE_SHORT = "trace.short": "Your trace is right, but it stops after step {step} of {steps}.",
    TRACE_LONG = "trace.long": "Line {line} has {yours} for step {late}, but the game ends after step {step}.",
    TRACE_DIFFERS = "trace.differs": "Line {line} is the first to differ: at step {step} you have {yours}; it should be {expected}.",
}
