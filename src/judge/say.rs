//! What the judge says.

crate::message::phrases! {
    ACCEPTED = "judge.accepted": "No mistake was found.",
    WRONG_ANSWER = "judge.wrong-answer": "Wrong answer.",
    ACCEPTED_BUT = "judge.accepted-but": "No mistake was found here. {warning}",
    ONLY_STATUS = "judge.only-status": "The answer is right, but then the program crashed. {status}",
    ENDLESS = "judge.endless":
        "Time-out: this input is tiny, but the program was still running after {limit} s. It probably never ends.",
    COMPILE_ERROR = "judge.compile-error": "The program does not compile.",

    RIGHT_FOR = "judge.right-for": "The program is right for the first {steps}.",
    RIGHT_AFTER = "judge.right-after": "The program is still right after {steps}.",
    FAILS_WITH = "judge.fails-with": "It fails on an input with {steps}.",
    ALWAYS = "judge.always": "We tried {tries} small inputs, and it was wrong on all of them.",
    WHERE_ALL = "judge.where-all": "It was wrong on all {tries} inputs where {when}.",
    WHERE_SOME = "judge.where-some": "It was wrong on {wrong} of {tries} inputs where {when}.",
    AND = "judge.and": "{first} and {rest}",
    ELSEWHERE = "judge.elsewhere": "It was right on all {tries} new inputs where that does not happen.",
    OTHERWISE = "judge.otherwise": "It is also wrong on some other kinds of input, perhaps because of the same mistake. Fix this one first, and run the tests again.",
    LIMIT = "judge.limit": "It is right when the {quantity} is at most {lastRight}, and wrong from {firstWrong} on.",
    NARROW_TYPE = "judge.narrow-type":
        "The program uses {type}, which has only {bits} bits and cannot hold a number that large. That may be the cause.",
    SHORT_ARRAY = "judge.short-array":
        "Line {line} has the number {number}, which is close to that limit. Check that it is large enough.",
    GROWS = "judge.grows":
        "The program gets slower as the {quantity} grows. It is too slow at {more}, but fast enough at {less}.",
    MISTAKE = "judge.mistake":
        "The program seems to have this mistake: {mistake}. A program with that mistake gave the same answer on all {count} inputs that we compared.",
    UNSTEADY = "judge.unsteady":
        "We ran the program twice on the same input, and it did something different each time. Check that every variable gets a value before it is used.",
    UNKNOWN = "judge.unknown": "We ran the program on this input and saw it fail. We do not know which kinds of input make it fail.",
    ONLY_LARGE = "judge.only-large":
        "It was right on all {count} small inputs. Look for something that goes wrong only on large ones.",

    READING = "judge.reading":
        "The problem statement does not say which {rule} to use. The program uses “{reading}”, so we judged it by that rule.",
    MIXED_READINGS = "judge.mixed-readings":
        "The problem statement does not say which {rule} to use, but a program must always use the same one. This one uses “{reading}” on {count} {count|test|tests} and “{other}” on {otherCount}. We judged it by the first.",
    DOUBTFUL = "judge.doubtful":
        "This costs no points, but the program is wrong on the input {input} (each / starts a new line). The right answer is {expected}. {caveat}",
    FOUND_LATE = "judge.found-late": "It passed the tests, but then we found a new input on which it fails.",
    BEYOND_POINTS = "judge.beyond-points":
        "The program is wrong, although it passes every test that has points: it fails on another input. {summary}",
    HURRIED = "judge.hurried":
        "The program ran out of time so often that some tests were left out. The score may be too low.",
    OTHER_PROBLEM = "judge.other-problem":
        "This program may be for another problem: it gives the right answer to the sample of {problem}.",
    PARTIAL = "judge.partial": "{summary} Not every test was run, and those that were not might have earned points.",
    OVERTIME = "judge.overtime":
        "The judging was cut short after {seconds} s, because the program's runs took so long here.",
}
