//! What is said of how a run ended.

crate::message::phrases! {
    CRASH = "judge.crash": "The program crashed. {status}",
    EXIT_STATUS = "judge.ending.status": "It ended with exit status {code}. A judge needs 0, as in “return 0”.",
    NO_MEMORY = "judge.ending.memory": "It ran out of memory.",
    MEMORY_FIRST = "judge.ending.memory-at-time-out": "It had used more than {limit} MB of memory when its time ran out.",
    OVER_MEMORY = "judge.ending.memory-limit": "It used more than {limit} MB of memory, which is the limit.",
    TOO_DEEP = "judge.ending.stack":
        "It had a stack overflow. The usual cause is recursion that never ends, or a huge array inside a function.",
    RECURSION_LIMIT = "judge.ending.recursion":
        "Its recursion went deeper than Python allows. Either it never ends, or it needs sys.setrecursionlimit.",
    BAD_ACCESS = "judge.ending.access": "It used memory that does not belong to it. The usual cause is a wrong array index.",
    DIVISION = "judge.ending.division": "It made an impossible division, such as dividing by zero.",
    NO_INPUT = "judge.ending.input": "It asked for more input than there is.",
    HALTED = "judge.ending.error": "It reported an error.",
    TIME_OUT = "judge.time-out": "Time-out: the program is too slow, and did not end within {limit} s.",
    ASLEEP = "judge.asleep": "Time-out: the program was asleep or waiting for something, and did not end.",
    FLOOD = "judge.flood": "Too much output: the program prints far more than any answer needs. It may be stuck in a loop.",
    HUGE_FILE = "judge.huge-file": "Too much output: the program writes a huge file. It may be stuck in a loop.",
    STOPPED = "judge.stopped": "The judging was stopped before it finished.",
}
