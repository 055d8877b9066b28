use super::*;

/// Each case has an answer, an output, and the end of the difference's code, or nothing.
fn assert_differences(comparison: Comparison, cases: &[[&str; 3]]) {
    for [answer, output, code] in cases {
        let found = comparison.difference(answer, output);
        assert_eq!(found.map_or("", |one| one.sentence.name()), *code, "{answer:?} {output:?}");
    }
}

fn kattis(flags: &str) -> Comparison {
    let words = Vec::from_iter(flags.split_whitespace().map(String::from));
    Comparison::Kattis(KattisFlags::parse(&words).unwrap())
}

#[test]
fn tokens_must_be_the_same_in_any_layout() {
    let cases = [
        ["1 2\n", "1\r\n\r\n 2", ""],
        ["1 2", "1", "too-short"],
        ["1", "1 2", "too-long"],
        ["0\n", "Enter n: 0\n", "prompt"],
        ["YES\n", "입력:\nYES\n", "prompt"],
        ["0\n", "Enter n: 10\n", "differs"],
        ["FOUND\n", "NOT FOUND\n", "differs"],
        ["YES", "yes", "differs"],
        ["0.50", "0.5", "differs"],
    ];
    assert_differences(Comparison::Tokens, &cases);
}

#[test]
fn only_numbers_with_a_fraction_have_a_tolerance() {
    let cases = [
        ["0.3333333333", "0.333333", ""],
        ["0.333333", "0.333334", ""],
        ["0.333333", "0.33333", "differs"],
        ["1000000.000000", "1000000.9", ""],
        ["1e-07", "0.000000", ""],
        ["2.000000", "2", ""],
        ["2", "2.000000", ""],
        ["10000000", "10000001", "differs"],
        ["10000000", "10000001.0", "differs"],
        ["0.5", "nan", "differs"],
    ];
    assert_differences(Comparison::Decimals(USUAL_TOLERANCE), &cases);
}

#[test]
fn lines_must_be_the_same_but_for_their_ends() {
    let cases = [
        [" *\n**\n", " * \r\n**\r\n\r\n", ""],
        [" *\n**\n", "*\n**\n", "line-differs"],
        ["*\n**\n", "* **\n", "line-differs"],
        ["*\n**\n", "\n*\n**\n", "line-differs"],
        ["*\n\n**\n", "*\n", "too-short"],
        ["*\n", "*\n\n*", "too-long"],
    ];
    assert_differences(Comparison::Lines, &cases);
    let Difference { sentence, is_in_layout } = Comparison::Lines.difference(" *", "*").unwrap();
    assert!(is_in_layout && sentence.to_string().contains("“*” instead of “␣*”"));
}

#[test]
fn a_package_is_compared_under_its_flags() {
    assert_differences(kattis(""), &[["YES", "yes", ""], ["1", "1.0", "differs"]]);
    assert_differences(kattis("case_sensitive"), &[["YES", "yes", "differs"]]);
    assert_differences(kattis("float_relative_tolerance 0.01"), &[["100", "101", ""]]);
    assert_differences(kattis("float_absolute_tolerance 0.01"), &[["100", "101", "differs"]]);
    let cases = [
        ["1  2\n", "1  2.01\r\n", ""],
        ["1  2\n", "1 2\n", "spaces-differ"],
        ["1\n", "1 \n", "spaces-differ"],
    ];
    assert_differences(kattis("space_change_sensitive float_tolerance 0.1"), &cases);
    assert_eq!(KattisFlags::parse(&["float_tolerance".into()]), Err("float_tolerance"));
}

#[test]
fn the_answers_show_how_they_are_to_be_compared() {
    use ComparisonKind::*;
    let words = [
        "1 2 3 \n",
        " 1 2 3\n",
        "0.33333\n",
        "1\n1 2\n1 2 3\n",
        "Sum:  5\nCount:  3\n",
        "<\n>\n=\n",
        "2 * 3 = 6\n2 * 4 = 8\n",
        "(1, 2)\n(3, 4)\n",
        "12:30\n13:45\n",
        "-1\n-1\n",
        "NO\nNO\n",
        "Yes!\nYes!\n",
        "1\t2\n30\t4\n",
        "10.0.0.1000000\n",
    ];
    let decimals = ["0.333333\n", "x 1e-07\n", "  1.000000\n 10.000000\n"];
    let laid_out = [
        "*\n**\n",
        "* *\n* *\n",
        "o\noo\n",
        "S.#\n..E\n",
        " 1\n121\n",
        "8  9\n9 10\n",
        "ana   5\n",
        "  7\n",
    ];
    for (kind, answers) in [(Tokens, &words[..]), (Decimals, &decimals), (Lines, &laid_out)] {
        for answer in answers {
            assert!(inferred(["1\n", answer].into_iter()) == kind, "{answer:?}");
        }
    }
}
