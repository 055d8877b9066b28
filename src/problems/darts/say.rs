//! What the Darts reader and run say.

crate::message::phrases! {
    TITLE = "darts.title": "Darts",

    TEST_COUNT = "darts.field.tests": "T (the number of tests)",
    DART_COUNT = "darts.field.darts": "N (the number of darts) of test {index}",
    X = "darts.field.x": "x of dart {index}",
    Y = "darts.field.y": "y of dart {index}",
    DARTS = "darts.darts": "{count} {count|dart|darts}",
    TESTS = "darts.tests": "{count} {count|test|tests}",

    TEST = "darts.output.test": "test",
    TOTAL = "darts.output.total": "total",
    POINTS = "darts.output.points": "points",
}
