//! The parts of the search, each on a tiny program.

mod claims;
mod mangled;

use super::draft::Draft;
use super::edits::{self, Change, Edit, Slot, patch::applied};
use super::mend::{Fix, Mender, Proof};
use super::new_inputs::NewInputs;
use super::syntax::Tree;
use super::trials::Trials;
use super::{Obstacle, busy, combined, retypings, say, sizes};
use crate::judge::report::{Basis, NamedLine};
use crate::judge::runner::Runner;
use crate::lab::language::Language;
use crate::pace::finish;
use crate::problem::Problem;
use crate::problem::package::{Package, Test, TestGroup};
use crate::run::outcome::{Execution, Exit};
use crate::run::request::{Compile, Counted, Host, Request, Switches, Turn};
use std::pin::pin;
use std::time::Duration;

const SUM: &str = "int add(int n) {
    int sum = 0;
    for (int i = 1; i < n; i++)
        sum += i;
    return sum;
}
int main() {
    for (int k = 0; k < 9; k++)
        total += add(k);
}
";

fn draft() -> Draft {
    Draft::new(SUM, &Compile::new(Language::C, SUM.into(), false))
}

fn edit_to<'a>(tree: &Tree, all: &'a [Edit], wanted: &str) -> &'a Edit {
    all.iter().find(|edit| applied(&edit.change.patch(tree), SUM) == wanted).unwrap()
}

#[test]
fn the_busy_statement_and_its_innermost_loop_are_named_with_rounded_counts() {
    let tree = &Tree::of(SUM, Language::C);
    let slots = &combined::slots(tree);
    let told = |on_line: fn(u32) -> u32| {
        let counts = Vec::from_iter(slots.iter().map(|slot| on_line(tree.line(slot.node))));
        let is_statement = |slot: &Slot| slot.part.is_none() && !tree.whole(slot.node).is_empty();
        let weights = slots
            .iter()
            .zip(&counts)
            .map(|(slot, &count)| f64::from(count * u32::from(is_statement(slot))));
        let lines = busy::lines(tree, slots, &counts, &Vec::from_iter(weights));
        Vec::from_iter(lines.into_iter().map(|named| (named.line, named.sentence)))
    };
    assert_eq!(
        told(|line| if line == 4 { 7654 } else { 9 }),
        [(4, say::BUSY_LINE.with("count", 7000_u32)), (3, say::BUSY_LOOP.with("count", 7000_u32))]
    );
    // No statement has most of the time, and the function's time goes to the loop that calls it.
    assert_eq!(
        told(|line| if line == 8 { 1 } else { 25 }),
        [(8, say::BUSY_LOOP.with("count", 20_u32))]
    );
}

#[test]
fn the_arrays_of_a_faulty_line_grow_a_little_first() {
    let source = "#define N 100\nint list[N], grid[8][8];\nshort k;\nint main() {\nlist[k] = grid[k][0];\n}\n";
    let changed = |fault, limit| {
        let growths = sizes::growths(source, Language::C, fault, limit);
        let line = |growth: &sizes::Growth| {
            applied(&growth.patch, source).lines().nth(growth.line as usize - 1).unwrap().to_owned()
        };
        Vec::from_iter(growths.iter().map(line))
    };
    let expected = [
        "#define N 105",
        "int list[N], grid[13][13];",
        "int list[N], grid[85][85];",
        "#define N 1000005",
    ];
    assert_eq!(changed(Some(5), None), expected);
    assert_eq!(changed(None, Some(101)), ["#define N 105", "#define N 1000005"]);
    assert!(changed(None, Some(500)).is_empty());
}

#[test]
fn a_type_widens_with_its_conversions() {
    let source = "static short k;\nint a, b, c;\nint main() {\nscanf(\"%hd %%%d\", &k, &b);\n}";
    let tree = &Tree::of(source, Language::C);
    let changed =
        |fixes: Vec<Fix>| Vec::from_iter(fixes.iter().map(|fix| applied(&fix.patch, source)));
    let with = |old, new, format| source.replace(old, new).replace("%hd %%%d", format);
    assert_eq!(
        changed(retypings::for_size(tree, Some(4))),
        [with("short", "int", "%d %%%d"), with("int a", "long long a", "%hd %%%lld")]
    );
    assert_eq!(
        changed(retypings::for_answer(tree, &["b".into()], "2.5")),
        [with(", b, c", "; double b; int c", "%hd %%%lf")]
    );
}

#[test]
fn an_edit_is_a_mend_only_if_the_edited_source_passes() {
    let tree = &Tree::of(SUM, Language::C);
    let (all, right) = (edits::all(tree), SUM.replace("i < n", "i <= n"));
    let judge = &async |edited: &str| if edited == right { Proof::NewInputs } else { Proof::None };
    let mender = Mender { draft: &draft(), judge };
    let wrong = edit_to(tree, &all, &SUM.replace("sum = 0", "sum = 1"));
    assert_eq!(finish(mender.first([Fix::of(wrong, tree)])), None);
    let found =
        finish(mender.first([wrong, edit_to(tree, &all, &right)].map(|edit| Fix::of(edit, tree))));
    let Some(NamedLine { line: 3, basis: Basis::Mend, help: Some(help), .. }) = found else {
        panic!("{found:?}")
    };
    assert_eq!(help.part, ["for (int i = 1; i ", "<", " n; i++)"]);
    assert_eq!(
        [help.old, help.new],
        ["for (int i = 1; i < n; i++)", "for (int i = 1; i <= n; i++)"]
    );
}

#[test]
fn a_missing_statement_is_shown_with_the_line_before_it() {
    let tree = &Tree::of(SUM, Language::C);
    let (all, right) = (edits::all(tree), SUM.replace("= 0;\n", "= 0;\n    n++;\n"));
    let edit = edit_to(tree, &all, &right);
    assert!(matches!(edit.change, Change::Insert { .. }));
    let mender = Mender { draft: &draft(), judge: &async |_: &str| Proof::NewInputs };
    let found = finish(mender.first([Fix::of(edit, tree)])).unwrap();
    assert_eq!((found.line, found.sentence), (2, say::MEND_AFTER.message()));
    assert!(found.help.unwrap().new.starts_with("int sum = 0;\nn++;\n"));
}

#[test]
fn a_draft_knows_the_lines_of_the_program_as_it_was_written() {
    let tree = &Tree::of(SUM, Language::C);
    let all = edits::all(tree);
    let line_of = |changed: String, line| {
        let changed = draft().patched(&edit_to(tree, &all, &changed).change.patch(tree)).unwrap();
        changed.as_written(NamedLine::new(line, Basis::Suspect, say::SUSPECT.message())).line
    };
    assert_eq!(line_of(SUM.replace("= 0;\n", "= 0;\n    n++;\n"), 5), 4);
    assert_eq!(
        line_of(SUM.replace("    for (int i = 1; i < n; i++)\n        sum += i;\n", ""), 6),
        8
    );
}

#[test]
fn a_loop_that_an_edit_makes_calls_the_hook_however_it_is_spaced() {
    for (source, language, hooked) in [
        ("int main() { if(a) b++; }", Language::C, "while(stepjudge_slot(0), a)"),
        ("a = 1\nif(a): a -= 1\n", Language::Python, "while not stepjudge_slot(0) and (a)"),
    ] {
        let tree = &Tree::of(source, language);
        let all = edits::all(tree);
        assert!(
            combined::source(tree, &combined::slots(tree), &combined::numbered(&all))
                .contains(hooked)
        );
    }
}

#[test]
fn one_error_about_a_name_leaves_out_every_edit_that_brings_it_in() {
    let tree = &Tree::of(SUM, Language::C);
    let all = edits::all(tree);
    let said = "program.c:9:4: error: 'n' undeclared (first use in this function)";
    let refused = combined::with_undeclared_names(tree, &combined::numbered(&all), said);
    let is_refused = |old, new| {
        let edit = edit_to(tree, &all, &SUM.replace(old, new));
        refused.iter().any(|&number| std::ptr::eq(&all[number as usize - 1], edit))
    };
    assert!(is_refused("+= i", "+= n") && is_refused("return sum", "return n"));
    assert!(!is_refused("i < n", "i <= n"));
}

/// Does some work with the inputs 1 to 4, of which the odd ones fail. `is_right` is the combined program.
fn with_trials<T>(
    slots: &[Slot],
    is_right: impl Fn(u32, &Switches) -> bool,
    work: impl AsyncFnOnce(Trials) -> T,
) -> T {
    let test = |n: u32| Test {
        answer: Some("yes".into()),
        ..Test::new(String::new(), n.to_string().into())
    };
    let groups = vec![TestGroup::new("", 100.0, (1..=4).map(test).collect())];
    let host = Host::default();
    let problem = Problem::from_package(Package { definition: Default::default(), groups }, &host);
    let mut runner = Runner::new(problem.clone(), problem.limits(Language::C), Default::default());
    let mut work = pin!(async {
        for input in ["1", "2", "3", "4"] {
            runner.run(input).await.unwrap();
        }
        work(Trials::new(&mut runner, slots)).await
    });
    let printing = |is_right: bool| {
        let printed = if is_right { "yes" } else { "no" }.into();
        Execution { exit: Exit::Status(0), printed, ..Execution::default() }
    };
    loop {
        match host.resume(work.as_mut(), Duration::ZERO) {
            Turn::Done(result) => return result,
            Turn::Asks(_, Request::Run(call)) => {
                let is_even = call.args.input.ends_with(['2', '4']);
                call.reply(printing(is_even));
            }
            Turn::Asks(_, Request::Switched(call)) => {
                let (run, switches) = &call.args;
                let execution = printing(is_right(run.input.parse().unwrap(), switches));
                call.reply(Counted {
                    execution,
                    steps: 30,
                    counts: vec![3; slots.len()],
                    times: vec![],
                    trace: vec![],
                });
            }
            Turn::Asks(..) => panic!("nothing else is asked"),
        }
    }
}

#[test]
fn edits_are_scored_by_what_they_put_right_and_what_they_keep() {
    let tree = &Tree::of(SUM, Language::C);
    let (slots, all) = (combined::slots(tree), edits::all(tree));
    let edits = &combined::numbered(&all[..4]);
    let is_right = |n: u32, switches: &Switches| match switches.edit {
        1 => n != 3,
        2 => n != 2,
        3 => n == 1 && switches.pass == 2,
        4 => true,
        _ => n.is_multiple_of(2),
    };
    with_trials(&slots, is_right, async |mut trials| {
        assert_eq!(
            trials
                .begin("1", &NewInputs::new(&trials.runner.problem))
                .await
                .map(|counts| counts[1]),
            Ok(3)
        );
        let scores =
            Vec::from_iter(trials.score(&edits[..3]).await.into_iter().map(|tally| tally.score()));
        assert_eq!(scores, [1.0 / 3.0, 2.0 / 3.0 * (2.0 / 3.0) * (2.0 / 3.0), 0.0]);
        assert_eq!(trials.score_for_one_pass(edits[2]).await, 1.0 / 3.0);
        let perfect = trials.score(edits).await.into_iter().map(|tally| tally.is_perfect());
        assert_eq!(Vec::from_iter(perfect), [false, false, false, true]);
    });
}

#[test]
fn an_edit_that_spoils_nothing_says_more_than_its_score() {
    let tree = &Tree::of(SUM, Language::C);
    let (slots, all) = (combined::slots(tree), edits::all(tree));
    let is_right = |n: u32, switches: &Switches| match switches.edit {
        1 => n != 3,
        2 => n != 2,
        _ => n.is_multiple_of(2),
    };
    with_trials(&slots, is_right, async |mut trials| {
        trials.begin("1", &NewInputs::new(&trials.runner.problem)).await.unwrap();
        let tallies = trials.score(&combined::numbered(&all[..2])).await;
        assert_eq!([tallies[0].evidence(), tallies[1].evidence()], [0.6, tallies[1].score()]);
    });
}

#[test]
fn a_combined_program_that_does_not_fail_is_an_obstacle() {
    let slots = combined::slots(&Tree::of(SUM, Language::C));
    let found = with_trials(
        &slots,
        |_, _| true,
        async |mut trials| trials.begin("1", &NewInputs::new(&trials.runner.problem)).await.err(),
    );
    assert_eq!(found, Some(Obstacle::NotRepeated));
}
