use super::*;
use crate::problems::Kind;
use crate::rules::Reading;
use std::time::Duration;

const TAIL_CHASE: &str = "3 8 20 0 7 1 2 1 3 1 4 1 5 1 6 1 7 1 8";

fn order(kind: Kind, count: usize) -> Order {
    Order {
        setup: kind.into(),
        count: Some(count),
        seed: 0,
        own: Vec::new(),
        keeps_doubtful: false,
    }
}

fn files(pack: &Pack, layout: PackLayout) -> Vec<File> {
    pack.files(layout, &Message::to_string).0
}

fn codes(messages: &[Message]) -> Vec<&str> {
    messages.iter().map(Message::code).collect()
}

#[test]
fn twenty_tests_are_worth_100_points_and_lack_nothing() {
    for &kind in Kind::ALL {
        let pack = Pack::new(&order(kind, 20)).unwrap();
        assert_eq!(pack.groups.iter().map(|group| group.points).sum::<u32>(), 100);
        assert!(pack.groups.iter().all(|group| !group.tests.is_empty()));
        assert!(pack.tests().all(|test| test.doubts == Doubts::default()));
        let (names, texts): (Vec<_>, Vec<_>) = files(&pack, PackLayout::Pairs).into_iter().unzip();
        let audit =
            audit::of_files(kind.into(), &names, |place| Ok::<_, ()>(texts[place].clone().into()))
                .unwrap();
        assert_eq!(
            (audit.count, audit.sentences()),
            (20, vec![say::SOUND.with("count", 20_usize)])
        );
    }
}

#[test]
fn a_seed_gives_other_tests() {
    let [one, other] =
        [0, 7].map(|seed| Pack::new(&Order { seed, ..order(Kind::Fishing, 20) }).unwrap());
    let shared = one.tests().filter(|test| other.tests().any(|own| own.input == test.input));
    assert!(shared.count() <= 6);
}

#[test]
fn a_doubtful_test_that_is_kept_and_a_count_that_cannot_be_met_are_warned_of() {
    let own = vec![("mine".into(), TAIL_CHASE.into())];
    let pack = Pack::new(&Order { own, keeps_doubtful: true, ..order(Kind::Snake, 200) }).unwrap();
    let codes: Vec<_> = pack.warnings.iter().map(Message::code).collect();
    assert_eq!(codes, [say::DISPUTED.code, say::TOO_MANY.code]);
}

#[test]
fn an_own_test_is_laid_out_and_may_depend_on_the_open_rule_only_once_that_is_chosen() {
    let own =
        |text: &str| Order { own: vec![("mine".into(), text.into())], ..order(Kind::Snake, 10) };
    assert_eq!(Pack::new(&own(TAIL_CHASE)).err().unwrap().code(), say::DISPUTED.code);
    assert_eq!(Pack::new(&own("1 7 3 0 0")).err().unwrap().code(), say::ILLEGAL.code);
    assert_eq!(
        Pack::new(&Order { count: Some(7), ..own("1 8 3 0 0") }).err().unwrap().code(),
        say::TOO_FEW.code
    );
    let setup = Setup { kind: Kind::Snake, chosen: Some(Reading::Other) };
    let files = files(&Pack::new(&Order { setup, ..own(TAIL_CHASE) }).unwrap(), PackLayout::Pairs);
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
    let names = files.map(|(name, _)| name.to_owned());
    let audit =
        audit::of_files(Kind::Snake.into(), &names, |place| Ok::<_, ()>(files[place].1.into()))
            .unwrap();
    let expected = [say::WRONG_ANSWER, say::ILLEGAL, say::NO_ANSWER, say::DISPUTED];
    let (odd, others): (Vec<_>, Vec<_>) =
        codes(&audit.faults).into_iter().partition(|&code| code == say::ODD.code);
    assert_eq!((odd.len(), &others[..4]), (3, &expected.map(|phrase| phrase.code)[..]));
    assert_eq!(others.last(), Some(&say::DOUBTFUL.code));
    let gaps = audit.gaps.iter().map(Message::to_string).collect::<Vec<_>>().join("\n");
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
    assert!(laid_out(PackLayout::Nerdarena).0.starts_with("grader_test1.in grader_test1.ok "));
    let note = contents.note(PackLayout::Nerdarena).unwrap().to_string();
    assert!(note.contains("4 tests, the groups 1-2;3-3;4-4 and the limits 0.5 s"), "{note}");
}
