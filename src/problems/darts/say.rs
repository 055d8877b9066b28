//! What the Darts reader and run say.

crate::message::phrases! {
    TITLE = "darts.title": "Darts",

    NO_TESTS = "darts.no-tests": "T is 0, so there are no tests and the output is empty.",
    TEST_COUNT = "darts.field.tests": "T (the number of tests)",
    DART_COUNT = "darts.field.darts": "N (the number of darts) of test {index}",
    X = "darts.field.x": "x of dart {index}",
    Y = "darts.field.y": "y of dart {index}",
    A_COUNT = "darts.line.count": "N (the number of darts)",
    A_DART = "darts.line.dart": "a dart",
    DARTS = "darts.darts": "{count} {count|dart|darts}",
    TESTS = "darts.tests": "{count} {count|test|tests}",

    TEST = "darts.output.test": "test",
    TOTAL = "darts.output.total": "total",
    POINTS = "darts.output.points": "points",

    TOO_MANY_TO_MAKE = "darts.order.darts": "At most {most} darts are made, in all the tests together.",

    MEMORY_VALUES = "darts.memory.values": "The last dart. The variable “squared” holds x * x + y * y.",
    MEMORY_LIMITS = "darts.memory.limits": "radius * radius, for the circles that are worth {from} to {to} points.",
}
