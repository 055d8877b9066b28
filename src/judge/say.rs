//! What the judge says.

crate::message::phrases! {
    ACCEPTED = "judge.accepted": "No failure was found.",
    WRONG_ANSWER = "judge.wrong-answer": "Wrong answer.",
    ACCEPTED_BUT = "judge.accepted-but": "No failure was found here. {warning}",
    CRASH = "judge.crash": "The program crashed. {status}",
    ONLY_STATUS = "judge.only-status": "The answer is right, but then the program crashed. {status}",
    EXIT_STATUS = "judge.ending.status": "It ended with exit status {code}, and a judge wants 0.",
    NO_MEMORY = "judge.ending.memory": "It ran out of memory.",
    TOO_DEEP = "judge.ending.stack":
        "It had a stack overflow, which comes from recursion that never ends or from a huge local array.",
    RECURSION_LIMIT = "judge.ending.recursion":
        "Its recursion went deeper than Python allows. Either it never ends, or it needs sys.setrecursionlimit.",
    BAD_ACCESS = "judge.ending.access": "It used memory that is not its own, as a wrong index does.",
    DIVISION = "judge.ending.division": "It made a division that has no result, such as one by zero.",
    NO_INPUT = "judge.ending.input": "It asked for more input than there is.",
    HALTED = "judge.ending.error": "It stopped with an error.",
    TIME_OUT = "judge.time-out": "Time-out: the program is too slow, and did not end within {limit} s.",
    ENDLESS = "judge.endless":
        "Time-out: this input is tiny, but the program was still running after {limit} s. It probably never ends.",
    ASLEEP = "judge.asleep": "Time-out: the program was asleep or waiting for something, and did not end.",
    FLOOD = "judge.flood": "Too much output: the program prints far more than any answer needs, perhaps for ever.",
    HUGE_FILE = "judge.huge-file": "Too much output: the program writes a huge file, perhaps for ever.",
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
        "A type of {bits} bits overflows there, and the program uses one: {type}. That may be the cause.",
    SHORT_ARRAY = "judge.short-array":
        "Line {line} has the number {number}, which is close to that. Check that it is large enough.",
    GROWS = "judge.grows":
        "The time grows with the {quantity}: at {less} instead of {more}, the program ends well in time.",
    MISTAKE = "judge.mistake":
        "These are the answers that you get if {mistake}: that predicted all {count} of them, {fresh} on new inputs where it matters.",
    UNSTEADY = "judge.unsteady":
        "Run again on the same input, the program did something else. Check that every variable has a value before it is used.",
    UNKNOWN = "judge.unknown": "The cause is not established.",
    ONLY_LARGE = "judge.only-large":
        "All {count} small inputs were right, so look for what goes wrong only on large ones.",

    READING = "judge.reading":
        "The statement leaves the {rule} open. Your program follows “{reading}”, and was judged by that.",
    MIXED_READINGS = "judge.mixed-readings":
        "The statement leaves the {rule} open, but a program must keep to one reading. Yours follows \
         “{reading}” on {count} {count|test|tests} and “{other}” on {otherCount}, and was judged by the first.",
    DOUBTFUL = "judge.doubtful":
        "It costs no points, but your program fails on {input} (a slash is a line end), where the answer is {expected}. {caveat}",
    FOUND_LATE = "judge.found-late": "It passed the tests, but a search with new inputs found a failure.",
    BEYOND_POINTS = "judge.beyond-points":
        "It passes every test that has points, but fails on another input, so it gets 99. {summary}",
    HURRIED = "judge.hurried":
        "The program ran out of time so often that some tests were left out. The score may be too low.",
    OTHER_PROBLEM = "judge.other-problem":
        "This program may be for another problem: it gives the right answer to the sample of {problem}.",
    PARTIAL = "judge.partial": "{summary} Not every test was run, so the score may be too low.",
    STOPPED = "judge.stopped": "The judging was stopped before its end.",
    OVERTIME = "judge.overtime":
        "The judging was cut short after {seconds} s, because the program's runs took so long here.",
}
