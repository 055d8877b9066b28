//! What the judge says.

crate::message::phrases! {
    ACCEPTED = "judge.accepted": "No failure was found.",
    WRONG_ANSWER = "judge.wrong-answer": "Wrong answer.",
    CRASH = "judge.crash": "Crash: the program ended with {status}.",
    ONLY_STATUS = "judge.only-status":
        "The answer is right, but the program then ended with {status}. A judge wants exit status 0.",
    EXIT_STATUS = "judge.ending.status": "exit status {code}",
    NO_MEMORY = "judge.ending.memory": "no memory left, since it asked for too much",
    TOO_DEEP = "judge.ending.stack": "a stack overflow, since its calls went too deep",
    BAD_ACCESS = "judge.ending.access": "an access to memory that is not its own",
    HALTED = "judge.ending.error": "an error",
    TIME_OUT = "judge.time-out": "Time-out: the program needs more than its {limit} s.",
    FLOOD = "judge.flood": "Too much output: the program wrote far more than any answer needs.",
    COMPILE_ERROR = "judge.compile-error": "The program does not compile.",

    RIGHT_FOR = "judge.right-for": "Right for {steps}.",
    RIGHT_AFTER = "judge.right-after": "Right after {steps}.",
    FAILS_WITH = "judge.fails-with": "It fails with {steps}.",
    ALWAYS = "judge.always": "It was wrong on every small input that was tried, {tries} in all.",
    WHERE_ALL = "judge.where-all": "Wrong in all {tries} tries where {when}.",
    WHERE_SOME = "judge.where-some": "Wrong in {wrong} of {tries} tries where {when}.",
    AND = "judge.and": "{first} and {rest}",
    ELSEWHERE = "judge.elsewhere": "Right in all {tries} new tries without that, which had {steps}.",
    OTHERWISE = "judge.otherwise": "It fails in other circumstances too, perhaps from the same slip. Correct this and try again.",
    LIMIT = "judge.limit": "Right up to {quantity} {lastRight}, wrong from {firstWrong}.",
    NARROW_TYPE = "judge.narrow-type":
        "A type of {bits} bits, such as {type}, overflows there, which is the usual cause.",
    SHORT_ARRAY = "judge.short-array":
        "The usual cause of a failure near {number} is an array or a loop that ends there.",
    GROWS = "judge.grows":
        "The time grows with the {quantity}: at {less} instead of {more}, the program ends well in time.",
    MISTAKE = "judge.mistake":
        "These are the answers that you get if {mistake}: that predicted all {count} of them, {fresh} on new inputs where it matters.",
    UNSTEADY = "judge.unsteady":
        "Run again on the same input, the program did something else. A variable or an array that \
         was never given a value is the usual cause.",
    UNKNOWN = "judge.unknown": "The cause is not established.",
    ONLY_LARGE = "judge.only-large":
        "All {count} small inputs were right. On large ones, look at the sizes of arrays and of types.",

    READING = "judge.reading":
        "The statement leaves the {rule} open. Your program follows “{reading}”, and was judged by that.",
    MIXED_READINGS = "judge.mixed-readings":
        "The statement leaves the {rule} open, but a program must keep to one reading. Yours follows \
         “{reading}” on {count} {count|test|tests} and “{other}” on {otherCount}, and was judged by the first.",
    DOUBTFUL = "judge.doubtful":
        "It costs no points, but your program fails on {input} (a slash is a line end), where the answer is {expected}. {caveat}",
    FOUND_LATE = "judge.found-late": "It passed the tests, but a search with new inputs found a failure.",
    HURRIED = "judge.hurried":
        "The program ran out of time so often that some tests were left out. The score may be too low.",
    PARTIAL = "judge.partial": "{summary} Not every test was run, so the score may be too low.",
    STOPPED = "judge.stopped": "The judging was stopped before its end.",
    OVERTIME = "judge.overtime":
        "The judging was cut short after {seconds} s, because the program's runs took so long here.",
}
