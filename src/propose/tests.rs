use super::doubt::{MadeTest, question};
use super::draw::generator;
use super::*;
use crate::lab::language::Language;
use crate::problem::package::SourceFile;

fn proposal(inputs: &[&str], solution: &str) -> Option<Proposal> {
    Proposal::from_examples(inputs, Constants::of(&generator(solution.into()), ""), "")
        .into_iter()
        .next()
}

fn stated(inputs: &[&str], statement: &str) -> Proposal {
    let constants = Constants::of(&generator(String::new()), "");
    Proposal::from_examples(inputs, constants, statement).remove(0)
}

/// Its layout, and then the rules that are on.
fn outline(inputs: &[&str]) -> String {
    let Some(form) = proposal(inputs, "").map(|one| one.form()) else { return "none".into() };
    let layout =
        form.layout.iter().map(|(depth, sentence)| format!("{}{sentence}", ">".repeat(*depth)));
    let rules = form.rules.iter().filter(|rule| rule.is_on).map(|rule| rule.name.clone());
    Vec::from_iter(layout.chain(rules)).join(" | ").replace("A line with ", "")
}

fn setting(proposal: &Proposal, name: &str) -> String {
    let mut all = proposal.form().fields.into_iter().flat_map(|(_, settings)| settings);
    all.find(|setting| setting.name == name).map(|setting| setting.value).unwrap_or_default()
}

#[test]
fn layouts_of_school_exercises() {
    for (inputs, expected) in [
        (&["3 8", "7 2"][..], "a, b."),
        (&["3\n7 7 20", "4\n15 9 30 15"], "n. | n values x."),
        (&["3 7 7 20", "4 15 9 30 15"], "n, and then n values x."),
        (&["4\n8 -1 8", "3\n0 5"], "n. | n - 1 values x."),
        (&["5 9 5 0", "7 0"], "n values x. | “0” marks the end."),
        (&["5\n9\n5\n0", "7\n0"], "Then, n times: | >x. | “0” marks the end."),
        (&["5 1\n2 9\n5 1", "7 4"], "Then, n times: | >x, y."),
        (&["2\n2\n8 8\n3\n9 7 9", "1\n4\n6 5 6 7"], "t. | Then, t times: | >n. | >n values x."),
        (&["2 3\n9 8 9\n7 9 7", "3 2\n8 8\n7 6\n6 7"], "n, m. | Then, n times: | >m values x."),
        (
            &["2\n2\n8 8\n3\n9 7 9\n9", "1\n4\n6 5 6 7\n5"],
            "t. | Then, t times: | >n. | >n values x. | a.",
        ),
        (&["the cat sat", "to be or not to be"], "n values s."),
        (&["8 + 1", "9 - 3 + 2"], "none"),
        (&["3\n1 5\n2\n1 7", "2\n1 4\n2"], "none"),
    ] {
        assert_eq!(outline(inputs), expected, "{inputs:?}");
    }
}

#[test]
fn a_count_that_fits_by_chance_gives_way_to_the_values_that_are_read_or_named() {
    let inputs = ["3 2\n70 10 30\n80 40 60", "4 2\n25 95 40 10\n55 15 20 20"];
    let written = |solution| proposal(&inputs, solution).unwrap().layout.written();
    assert_eq!(written("n, k = input().split()\nrows = [input() for _ in range(k)]"), 3);
    assert_eq!(written("n, k = input().split()\na = input()\nb = input()"), 4);
    assert_eq!(stated(&inputs, "Input\n$N$ $K$\n$A_1 … A_N$\n$B_1 … B_N$").layout.written(), 4);
    let peeled = "n = input()\nbest = input()\nfor _ in range(n - 1):\n    word = input()";
    assert_eq!(proposal(&["2\nab\ncd", "3\nef\ng\nhi"], peeled).unwrap().layout.written(), 2);
    for source in ["cin >> n >> k;\ncin >> a[i] >> b[i];", "scanf(\"%d%d%d%d\", &n, &k, a, b);"] {
        let file = SourceFile { language: Language::Cpp, ..generator(source.into()) };
        assert_eq!(Constants::of(&file, "").reads, 4);
    }
}

#[test]
fn rules_that_are_no_chance_are_on() {
    for (inputs, expected) in [
        (&["3 8", "2 2", "1 9"][..], "b >= a"),
        (&["4\n10 20 20 75", "5\n11 30 42 60 90"], "x never goes down"),
        (&["4\n2 4 1 3", "5\n5 1 4 2 3"], "x <= n | no x comes twice"),
        (&["4 9\n-1 6", "2 2\n-7 -7", "1 5\n8 9"], "b >= a | d >= c"),
        (&["4 3\n1 2\n3 2\n2 4", "2 0", "3 2\n3 1\n1 2"], "no edge from u comes twice"),
        (&["3 8", "4 5"], "b >= a | b != a"),
        (&["4 3 11", "2 5 7", "6 6 30"], "c <= a * b"),
        (&["ann@home", "bo@school", "eve@work"], "s has 1 of '@'"),
        (&["2 3\n--o\no--", "3 2\n-o\n--\n-o"], "s has 2 of 'o'"),
        (&["RGB", "BRG", "GBR"], "s has 1 of 'B' | s has 1 of 'G' | s has 1 of 'R'"),
        (&["3\n8 2 8", "5\n14 6 2 6 22", "5\n4 4 12 16 18"], "x % 2 == 0"),
        (&["5\n7 4 4 9 7", "7\n8 3 6 3 5 8 6"], "each x comes 2 times"),
        (&["90817263", "05142637"], "s has no character twice"),
        (&["70", "31415926535897932384626"], "s does not start with 0"),
        (&["3\nab\nc\nbca", "2\nd\nabd"], "no s comes twice"),
        (&["3\n1 8 7\n8 5 6\n7 6 1", "2\n9 4\n4 9"], "the matrix of x is symmetric"),
        (&["3\nabc", "3\nabc", "3\nabc"], "the length of s follows n"),
        (
            &["2 3\nS.#\n..G", "3 4\n#..G\n.#..\nS..."],
            "the length of s follows m | s has 1 of 'G' | s has 1 of 'S'",
        ),
        (
            &["4\n1 2\n3 2\n2 4", "3\n3 1\n1 2"],
            "no edge from u comes twice | the edges from u join all vertices",
        ),
    ] {
        assert!(outline(inputs).ends_with(expected), "{}", outline(inputs));
    }
    assert_eq!(outline(&["2\n10 70", "3\n25 40 95"]), "n. | n values x.");
    assert_eq!(outline(&["Monday", "sUnbeam", "abcdefghijklmnop"]), "s.");
}

#[test]
fn a_statement_adds_rules_that_the_examples_follow() {
    let (list, pair) = (&["4 2\n3 1 3 3", "6 9\n5 5 1 3 1 1"][..], &["9 6", "3 12"][..]);
    for (inputs, statement, expected) in [
        (list, "2 ≤ n ≤ 99, 1 ≤ k, 1 ≤ x < n", "x <= n | x != n"),
        (list, "2 ≤ n ≤ 99, 1 ≤ k ≤ 3 * (n - 1), 1 ≤ x", "x <= n | k <= 3 * (n - 1)"),
        (list, "2 ≤ n ≤ 99, 1 ≤ k ≤ n - 1, 1 ≤ x", "x <= n"),
        (
            list,
            "2 ≤ n, 1 ≤ k, 1 ≤ x_i. n is even. Each x_i is odd.",
            "x <= n | x % 2 == 1 | n % 2 == 0",
        ),
        (&["2 5 4", "5 4 6"], "1 ≤ N, M ≤ 9, N ≤ K ≤ NM", "K >= N | K <= N * M"),
        (&["2 3\nhello", "1 5\nsleepy"], "1 ≤ l ≤ r ≤ |S| ≤ 99", "r >= l | len(S) >= r"),
        (
            &["1 3 7 8", "5 9 0 1"],
            "0 ≤ L_1 ≤ R_1 ≤ 9, 0 ≤ L_2 < R_2 ≤ 9",
            "R1 >= L1 | R2 >= L2 | R2 != L2",
        ),
        (&["3 8", "4 5"], "1 ≤ a, b ≤ 99", "b >= a | b != a"),
        (&["3 8", "4 5"], "Input: $a$ $b$\n1 ≤ a, b ≤ 99", ""),
        (pair, "Limits: 1 ≤ a, b ≤ 99, 5 ≤ a + b ≤ 15", "a + b >= 5 | a + b <= 15"),
        (pair, "Limits: 1 ≤ a, b ≤ 99\n- $a \\times b \\geq 2a$", "a * b >= 2 * a"),
        (pair, "Limits: 1 ≤ a, b ≤ 99\n- a + b = 15", "a + b == 15"),
        (pair, "Limits: 1 ≤ a, b ≤ 99\n- a + b = 16", ""),
        (pair, "Limits: 1 ≤ a, b ≤ 99. Say whether a + b = 15 holds.", ""),
        (
            list,
            "2 ≤ n, 1 ≤ k ≤ \\frac{n(n - 1)}{2} (i ≠ j), 1 ≤ x",
            "x <= n | k <= n * (n - 1) / 2",
        ),
        (
            &["A C", "D B"],
            "## Input\n$p$ $q$\n## Output\n$r$\n## Constraints\n- $p \\neq q$",
            "q != p",
        ),
        (pair, "Limits: 1 ≤ a, b ≤ 99\n## Output\nPrint yes if\n$$a + b = 15$$", ""),
        (pair, "Limits: 1 ≤ a, b ≤ 99\nSubtask 1:\n- a + b ≤ 20", ""),
        (pair, "1 ≤ a, b ≤ 99. a is a multiple of 3.", "a % 3 == 0"),
        (pair, "1 ≤ a, b ≤ 99. Print yes if b is a multiple of 4.", ""),
        (pair, "1 ≤ a, b ≤ 99. a + b is odd.", ""),
        (&["10", "8"], "1 ≤ N ≤ 99. Print the even numbers up to N.", ""),
        (&["10", "8"], "1 ≤ N ≤ 99. If N is even, halve it first.", ""),
        (&["10", "8"], "1 ≤ N ≤ 99. N is an **even** number.", "N % 2 == 0"),
        (&["2\n70 10", "3\n25 95 40"], "Print the second largest distinct value.", ""),
        (&["-2 7", "3 -1"], "-9 ≤ a, b ≤ 9\na ≠ 0", "a != 0"),
        (pair, "Input: $a$ and $b$ ($1 \\le a, b \\le 99, a \\not= b$).", "b != a"),
        (pair, "1 ≤ a ≠ b ≤ 99", "b != a"),
        (&["-2 7", "3 -1"], "-9 ≤ a, b ≤ 9. a and b are different.", "b != a"),
        (&["2\n70 10", "3\n25 95 40"], "All the heights are distinct.", "no x comes twice"),
        (&["2\n10 70", "3\n25 40 95"], "The heights are in ascending order.", "x never goes down"),
        (&["2\n10 70", "3\n25 40 95"], "Tell whether the heights are sorted.", ""),
        (&["2\n70 10", "3\n25 40 95"], "Print the heights in ascending order.", ""),
        (pair, "1 ≤ a, b ≤ 99\n## Indata\n- a + b = 15\n## Utdata\n- a + b < 20", "a + b == 15"),
        (&["cat", "dog"], "Its letters are all different.", "s has no character twice"),
    ] {
        let rules = stated(inputs, statement).form().rules.into_iter().filter(|rule| rule.is_on);
        assert_eq!(
            Vec::from_iter(rules.map(|rule| rule.name)).join(" | "),
            expected,
            "{statement}"
        );
    }
}

#[test]
fn kinds_and_limits_of_values() {
    for (inputs, solution, name, expected) in [
        (&["5 -30", "12 4"][..], "", "A_MIN", "-30"),
        (&["0 70", "12 4"], "", "A_MIN", "0"),
        (&["1996", "2001"], "", "A_MIN", "1000"),
        (&["2\n7 9", "3\n8 8 20"], "", "N_MIN", "2"),
        (&["4\n7 9 9 7", "3\n8 8 20"], "", "N_MIN", "1"),
        (&["5\n0 7 7 3 1", "5\n6 2 2 0 4"], "", "X_MAX", "7"),
        (&["4\n0 1 1 0", "3\n1 1 0"], "", "X_MAX", "1"),
        (&["7 -1 30", "-1 4 -1", "-1 -1 2"], "", "A_MIN", "-1"),
        (&["#..c*", "+.-#"], "", "S_LETTERS", "#*+-.c"),
        (&["AC", "DA", "BD"], "", "S_LETTERS", "ABCD"),
        (&["NEW", "SEN"], "go = {'N': 1, 'E': 2, 'S': 3}", "S_LETTERS", "ENSW"),
        (&["H", "D", "D"], "", "S_LETTERS", "DH"),
        (&["0110", "1011"], "", "S_LETTERS", "01"),
        (&["01", "1011"], "", "S_LETTERS", "01"),
        (&["3 100 50", "3 100 50"], "", "B_MAX", "100"),
        (&["3", "1"], "", "A_MAX", "9"),
        (&["2.5", "99.5"], "", "A_MAX", "99"),
        (&["4\n8 -1 8", "3\n0 5"], "", "N_MIN", "2"),
        (&["the cat sat", "to be or not"], "", "N_MAX", "6"),
        (&["8\n1 3 2 2 1 3 3 1", "3\n2 2 1"], "", "X_MAX", "3"),
        (&["B7", "D2"], "", "S_POSITIONS", "BCD 0123456789"),
        (&["north", "west"], "go = ['north', 'south', 'west']", "S_WORDS", "north south west"),
    ] {
        assert_eq!(setting(&proposal(inputs, solution).unwrap(), name), expected, "{inputs:?}");
    }
    let script = |solution| proposal(&["3", "5"], solution).unwrap().script();
    assert!(script("r = float(input())").contains("a = decimal("));
    assert!(script("r = float(int(input()))").contains("a = number("));
}

#[test]
fn a_statement_narrows_limits_and_turns_rules_on() {
    let list = ["4\n15 9 30 15", "5\n7 7 20 8 9"];
    for (statement, expected) in [
        ("", "1 10 1 30"),
        ("3 <= n <= 8, 5 <= a[i] <= 100", "3 8 5 30"),
        ("Given n (2 < n < 9) and then x, where x >= 2.", "3 8 2 30"),
        (
            "## Input\n$N$, $A_i$\n- $2 \\leq A_{i} \\leq 10^{9}$\n- $3 \\le N \\le 2 \\times 10^5$",
            "3 10 2 1000",
        ),
        (
            "Input: a line with `n`, and one with `a`.\n4 ≤ a ≤ 100.000; 2 ≤ n ≤ 100 000",
            "2 10 4 1000",
        ),
        ("Input: $n$ and $a_i$, for the $k$ days.\n1 ≤ n ≤ 9, 0 ≤ a ≤ 99", "1 9 1 30"),
        ("Input: $n$ and $a_i$.\n1 ≤ n ≤ 9, 0 ≤ a ≤ 99", "1 9 0 99"),
        ("For each 1 ≤ i ≤ n. Limits: 2 ≤ n ≤ 50. For 10 points, 4 ≤ n ≤ 5.", "2 10 1 30"),
        ("N is between 3 and 8, inclusive.\nEach x is a number between 5 and 10^9.", "3 8 5 30"),
        ("N and X are between 3 and 30.", "3 10 3 30"),
        ("There are N marks between 0 and 100.\n3 ≤ N ≤ 100", "3 10 1 30"),
        ("| 40 | $3 \\le n \\le 5$ |\n| 60 | $3 \\le n \\le 8$ |", "3 8 1 30"),
        ("| 3 ≤ n ≤ 8 | 100 points |", "3 8 1 30"),
        ("0 ≤ n, x ≤ 1000", "1 10 1 30"),
        ("100 ≤ n ≤ 1000", "1 10 1 30"),
        ("2 ≤ n + x ≤ 6 * (n - 1)", "1 10 1 30"),
        ("3 ≤ n ≤ 2^3 - 1, 1 ≤ x", "3 7 1 30"),
        ("≤ ≤ 9^99 < é_{ [ , . > 1 ≤", "1 10 1 30"),
    ] {
        let settings = stated(&list, statement).form().fields.into_iter().flat_map(|(_, all)| all);
        let limits = Vec::from_iter(settings.map(|setting| setting.value));
        assert_eq!(limits.join(" "), expected, "{statement}");
    }
    let differ = |inputs, statement| stated(inputs, statement).script().contains("r != l");
    assert!(differ(&["3 8", "2 6"], "1 ≤ l < r ≤ 9"));
    assert!(!differ(&["3 8", "2 3"], "1 ≤ l ≤ r ≤ 9"));
    let are_apart = |words: &str| {
        let statement = format!("$1 ≤ N ≤ 9$, $1 ≤ H_i ≤ 99$\n{words}");
        stated(&["2\n70 10", "3\n25 95 40"], &statement).script().contains("no H comes twice")
    };
    assert!(are_apart("All H_i are different.") && are_apart("$H_i \\neq H_j$"));
    assert!(!are_apart("There are N different towers."));
    let rising =
        stated(&["2\n10 70", "3\n25 40 95"], "1 ≤ n, 1 ≤ A_1 < A_2 < … < A_n ≤ 99").script();
    assert!(rising.contains("A never goes down") && rising.contains("no A comes twice"));
}

#[test]
fn a_generator_gives_its_settings_back_unless_its_code_was_changed() {
    let first = proposal(&["3 8", "2 2", "1 9"], "").unwrap();
    let mut changed = first.clone();
    for typed in ["200000", "200,000", "2*10^5", "2e5", "2 × 10**5"] {
        changed.set("B_MAX", typed).unwrap();
        assert_eq!(setting(&changed, "B_MAX"), "200000");
    }
    assert!(["1.5", "ten", "10^19", ""].iter().all(|typed| changed.set("B_MAX", typed).is_err()));
    changed.set("b >= a", "off").unwrap();
    assert_eq!(first.as_in(&changed.script()).unwrap().script(), changed.script());
    assert!(first.as_in(&changed.script().replace("lines = []", "lines = [[1]]")).is_none());
    changed.set("A_MIN", "50").unwrap();
    assert_eq!(changed.check().unwrap_err().code(), say::CROSSED.code);
}

#[test]
fn a_typed_rule_is_told_back_and_kept_or_else_refused() {
    let inputs = ["2 9 7 cat\n20 80\n8 8", "3 4 9 mouse\n95 9 60\n7 6 9"];
    let first = proposal(&inputs, "").unwrap();
    for (typed, expected) in [
        ("N ≥ a+b", "a + b is at most n."),
        ("1 < b - (a - 1) <= 2n", "b - (a - 1) is greater than 1. b - (a - 1) is at most 2 × n."),
        ("b % a = 0", "b % a is equal to 0."),
        ("abs(x) < a^2", "abs(x) is less than a × a."),
        ("len(s) != 1e1", "The length of s is never equal to 10."),
        ("sum(x) <= 1,000", "sum(x) is at most 1000."),
    ] {
        let mut changed = first.clone();
        changed.set("new rule", typed).unwrap();
        let added = &changed.form().rules[first.rules.len()..];
        let told = Vec::from_iter(added.iter().map(|rule| rule.sentence.to_string()));
        assert_eq!(told.join(" "), expected);
        assert_eq!(first.as_in(&changed.script()).unwrap().script(), changed.script());
        added.iter().for_each(|rule| changed.set(&rule.name, "off").unwrap());
        assert_eq!(changed.script(), first.script());
    }
    let refusal = |typed: &str| first.clone().set("new rule", typed).unwrap_err().code();
    let deep = format!("{}a < 1", "(".repeat(100_000));
    for typed in ["a", "a <", "q < 5", "1 < 2", "s < 5", "sum(a) > 0", "2^a < 9", "é < ²", &deep]
    {
        assert_eq!(refusal(typed), say::NOT_A_RULE.code, "{typed}");
    }
    for typed in ["x < y", "sum(x) = sum(y)", "x < sum(x)"] {
        assert_eq!(refusal(typed), say::NOT_TOGETHER.code, "{typed}");
    }
}

#[test]
fn a_typed_rule_that_an_example_breaks_gets_a_note() {
    let first = proposal(&["2 9\n20 80", "3 4\n95 9 60"], "").unwrap();
    for (typed, notes) in [
        ("a > n", 0),
        ("a > 2n", 1),
        ("x > a", 0),
        ("10 <= x <= 90", 2),
        ("100 <= sum(x) <= 164", 0),
        ("sum(x) > 100", 1),
        ("min(x) <= 20", 0),
        ("max(x) > 80", 1),
    ] {
        let mut changed = first.clone();
        changed.set("new rule", typed).unwrap();
        assert_eq!(changed.broken_rules().len(), notes, "{typed}");
    }
}

#[test]
fn the_teacher_is_asked_about_a_test_that_most_pupils_fail() {
    let failed = |names: &[&str]| {
        Vec::from_iter(names.iter().map(|&name| MadeTest { name: name.into(), start: "0".into() }))
    };
    let mut class =
        vec![failed(&["a", "b"]), failed(&["b"]), failed(&["b"]), failed(&[]), failed(&[])];
    assert!(
        question(&class)
            .unwrap()
            .to_string()
            .starts_with("3 of 5 pupils pass the examples, but fail b.")
    );
    class.push(failed(&["a"]));
    assert_eq!(question(&class), None);
}
