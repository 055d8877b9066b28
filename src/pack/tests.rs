use super::audit::{Audit, Purpose, audit};
use super::layout::{Contents, ScoredGroup};
use super::*;
use crate::archive;
use crate::pace::finish;
use crate::problem::read;
use crate::problems::Kind;
use crate::rules::Reading;
use crate::setup::Setup;
use std::time::Duration;

const TAIL_CHASE: &str = "3 8 20 0 7 1 2 1 3 1 4 1 5 1 6 1 7 1 8";

fn packed(setup: impl Into<Setup>, count: usize, order: Order) -> Result<Pack, Message> {
    let problem = Problem::built_in(setup.into(), &Default::default());
    finish(pack(&problem, &Order { count: Some(count), ..order }, &Message::to_string))
}

fn adding(input: &str) -> Order {
    Order { added: vec![Test::new("mine".into(), input.into())], ..Order::default() }
}

fn audited(kind: Kind, files: Vec<File>) -> Audit {
    let file = |(name, text): File| {
        archive::File::new(&name, text.len() as u64, move || Some(text.clone().into()))
    };
    let tests = read::tests(files.into_iter().map(file).collect(), u64::MAX).unwrap().unchecked();
    let problem = Problem::built_in(kind.into(), &Default::default()).with_tests(tests);
    finish(audit(&problem, Purpose::AnyJudge))
}

fn codes(messages: &[Message]) -> Vec<&str> {
    messages.iter().map(Message::code).collect()
}

#[test]
fn twenty_tests_are_worth_100_points_and_lack_nothing() {
    for &kind in Kind::ALL {
        let Pack { files, coverage, .. } = packed(kind, 20, Order::default()).unwrap();
        let points =
            files[40].1.lines().filter_map(|row| row.rsplit(',').nth(2)?.parse::<u32>().ok());
        assert_eq!(points.sum::<u32>(), 100);
        let Audit { count, faults, remarks, .. } = audited(kind, files);
        let sound = vec![say::SOUND.with("count", 20_usize)];
        assert_eq!((count, faults, &remarks, &coverage), (20, vec![], &sound, &sound));
    }
}

#[test]
fn a_seed_gives_other_tests() {
    let [one, other] = [0, 7]
        .map(|seed| packed(Kind::Fishing, 20, Order { seed, ..Order::default() }).unwrap().files);
    let inputs = one.iter().filter(|(name, _)| name.ends_with(".in"));
    assert!(inputs.filter(|(_, text)| other.iter().any(|(_, own)| own == text)).count() <= 6);
}

#[test]
fn a_doubtful_test_that_is_kept_and_a_count_that_cannot_be_met_are_warned_of() {
    let pack =
        packed(Kind::Snake, 200, Order { keeps_doubtful: true, ..adding(TAIL_CHASE) }).unwrap();
    assert_eq!(codes(&pack.warnings), [say::DISPUTED.code, say::TOO_MANY.code]);
}

#[test]
fn an_input_that_is_given_twice_is_added_once() {
    let added = ["1 8 3 0 0", "1\n8 3\n0\n0\n"].map(|input| Test::new("mine".into(), input.into()));
    let pack = packed(Kind::Snake, 10, Order { added: added.into(), ..Order::default() }).unwrap();
    assert!(pack.files[20].1.ends_with("\"The teacher's tests\",10,10,10\r\n"));
}

#[test]
fn an_added_test_is_laid_out_and_may_depend_on_the_open_rule_only_once_that_is_chosen() {
    let refusal = |count, input| packed(Kind::Snake, count, adding(input)).err().unwrap().code();
    assert_eq!(refusal(10, TAIL_CHASE), say::DISPUTED.code);
    assert_eq!(refusal(10, "1 7 3 0 0"), say::ILLEGAL.code);
    assert_eq!(refusal(7, "1 8 3 0 0"), say::TOO_FEW.code);
    let setup = Setup { kind: Kind::Snake, chosen: Some(Reading::Other) };
    let files = packed(setup, 10, adding(TAIL_CHASE)).unwrap().files;
    assert!(files[18].1.starts_with("3\n8 20\n0\n7\n1 2\n"));
    assert_eq!(files[19], ("10.out".into(), "1 8 8 1 1\n".into()));
    assert!(files[20].1.ends_with("\"The teacher's tests\",10,10,10\r\n"));
}

#[test]
fn an_audit_names_each_fault_and_what_gets_through() {
    let files = [
        ("1.in", "1 8 3 0 0"),
        ("1.ok", "1 5"),
        ("2.in", "1 8 x"),
        ("3.in", TAIL_CHASE),
        ("4.in", "1 8 12  4 1 4 2 1 4 3 3 8  0"),
        ("4.ok", "3 6"),
    ];
    let audit = audited(Kind::Snake, files.map(|(name, text)| (name.into(), text.into())).into());
    let expected = [say::WRONG_ANSWER, say::ILLEGAL, say::NO_ANSWER, say::DISPUTED];
    let (odd, others): (Vec<_>, Vec<_>) =
        codes(&audit.faults).into_iter().partition(|&code| code == say::ODD.code);
    assert_eq!((odd.len(), &others[..4]), (3, &expected.map(|phrase| phrase.code)[..]));
    assert_eq!(others.last(), Some(&say::DOUBTFUL.code));
    let gaps = audit.remarks.iter().map(Message::to_string).collect::<Vec<_>>().join("\n");
    assert!(
        gaps.contains("if a collision does not stop the game") && gaps.contains("the level is 2"),
        "{gaps}"
    );
    assert!(
        !gaps.contains("a turn counts as a move") && !gaps.contains("the level is 1"),
        "{gaps}"
    );
}

#[test]
fn each_judge_gets_the_names_and_the_settings_that_it_reads() {
    let group = |points, is_all_or_nothing| ScoredGroup {
        name: say::OWN.message(),
        points,
        is_all_or_nothing,
        tests: vec![["in".into(), "out".into()]; 2],
    };
    let (groups, time_limit) =
        (vec![group(35, true), group(65, false)], Duration::from_millis(500));
    let contents = Contents { groups, time_limit, megabytes: 64 };
    let laid_out = |layout| {
        let files = contents.files(layout, &Message::to_string);
        let names = Vec::from_iter(files.iter().map(|(name, _)| name.as_str())).join(" ");
        (names, files[files.len() - 1].1.clone())
    };
    let numbered = "1.in 1.out 2.in 2.out 3.in 3.out 4.in 4.out";
    assert_eq!(laid_out(PackLayout::Qingdaou).0, numbered);
    let properties = "groups=1-2,3-3,4-4\nweights=35,32,33\ntime=0.5\nmemory=64\n";
    assert_eq!(
        laid_out(PackLayout::Kilonova),
        (format!("{numbered} grader.properties"), properties.into())
    );
    let (names, config) = laid_out(PackLayout::Hydro);
    assert_eq!(names, "1-1.in 1-1.out 1-2.in 1-2.out 2-1.in 2-1.out 3-1.in 3-1.out config.yaml");
    assert!(config.contains("time: 0.5s\nmemory: 64m\nsubtasks:\n  - id: 1\n    score: 35\n"));
    assert!(config.ends_with("cases:\n      - { input: 3-1.in, output: 3-1.out }\n"));
    assert!(laid_out(PackLayout::Nerdarena).0.starts_with("grader_test1.in grader_test1.ok "));
    let note = contents.note(PackLayout::Nerdarena).unwrap().to_string();
    assert!(note.contains("4 tests, the groups 1-2;3-3;4-4 and the limits 0.5 s"), "{note}");
}

#[test]
fn nerdarena_gets_a_count_that_divides_100_and_hydro_no_more_than_a_minute() {
    let count = |layout, count| {
        let problem = Problem::built_in(Kind::Snake.into(), &Default::default());
        let order = Order { layout, count, ..Order::default() };
        let pack = finish(pack(&problem, &order, &Message::to_string)).unwrap();
        let inputs = pack.files.iter().filter(|(name, _)| name.ends_with(".in"));
        (inputs.count(), pack.warnings.len())
    };
    assert_eq!(count(PackLayout::Nerdarena, None), (50, 0));
    assert_eq!(100 % count(PackLayout::Nerdarena, Some(12)).0, 0);
    assert_eq!([None, Some(61)].map(|most| count(PackLayout::Hydro, most)), [(60, 0), (61, 1)]);
}

#[test]
fn tests_are_repeated_for_nerdarena_until_each_group_has_its_points() {
    let group = |(points, count)| ScoredGroup {
        name: say::OWN.message(),
        points,
        is_all_or_nothing: true,
        tests: vec![["in".into(), "out".into()]; count],
    };
    let groups = [(0, 1), (10, 2), (90, 1)].map(group).into();
    let contents = Contents { groups, time_limit: Duration::from_secs(1), megabytes: 64 };
    let groups = contents.fitted(PackLayout::Nerdarena).unwrap().groups;
    assert_eq!(Vec::from_iter(groups.iter().map(|group| group.tests.len())), [2, 18]);
}
