//! What is said of a pack of tests.

crate::message::phrases! {
    OWN = "pack.group.own": "The teacher's tests",
    TOO_FEW = "pack.too-few": "{count} tests are too few. This pack needs at least {least}.",
    TOO_MANY = "pack.too-many": "You asked for {count} tests, but there are only {most}. For more, make a second pack with another seed.",
    GROUP = "pack.csv.group": "group",
    POINTS = "pack.csv.points": "points",
    FIRST = "pack.csv.first": "first test",
    LAST = "pack.csv.last": "last test",
    NERDARENA = "pack.nerdarena":
        "Type these into NerdArena's form: {count} tests, the groups {ranges} and the limits {seconds} s and {megabytes} MB. NerdArena gives each test {each} {each|point|points}. Where that would not make 100, this pack repeats some tests.",
    QINGDAOU = "pack.qingdaou":
        "Type these into QingdaoU's form: the limits {seconds} s and {megabytes} MB, and the points for each of the {count} tests. The groups are not in this pack.",

    ILLEGAL = "pack.illegal": "{name} is not a legal input. Line {line}: {cause}",
    NO_ANSWER = "pack.no-answer": "{name} has no answer file.",
    WRONG_ANSWER = "pack.wrong-answer": "{name} is not the right answer, which is {expected}.",
    DISPUTED = "pack.disputed": "The answer to {name} depends on the {rule}, and the statement does not say which one to use.",
    DOUBTFUL = "pack.doubtful": "A right program may fail {name}. {caveat}",

    ODD = "pack.odd": "{name}: {oddity}",
    UTF_16 = "form.utf-16": "The file is in UTF-16, which programs may not be able to read. Save it as ASCII.",
    NOT_ASCII = "form.not-ascii":
        "Line {line} has a character that is not ASCII, such as a byte-order mark. Programs may not be able to read it.",
    OTHER_LINES = "form.lines":
        "Line {line} has {found} {found|number|numbers} where the statement has {expected}. A program that reads a line at a time may fail.",

    UNSHOWN = "pack.unshown": "There is no test where {when}.",
    UNCAUGHT = "pack.uncaught": "A program could still score 100 if {mistake}.",
    UNTRIED = "pack.untried": "We could not check whether the tests catch a program where {mistake}.",
    UNREACHED = "pack.unreached": "The greatest {quantity} in a test is {greatest}; stepjudge's own tests go up to {most}.",
    SOUND = "pack.sound":
        "{count} {count|test follows|tests follow} the rules, with the right answers. The tests cover every special case that we know of, and catch every common mistake on our list.",

    OVER_100 = "pack.over-100": "NerdArena takes at most 100 tests, and this pack would have {count}.",
    HYDRO = "pack.hydro":
        "This pack has {count} tests. With this time limit Hydro runs at most {most}, unless its administrator raises total_time_limit and testcases_max.",
}
