//! A pack whose tests are drawn from a game's suite. Unless a reading of an open rule has been chosen, none depends on it.

use super::gaps::gaps;
use super::layout::{Contents, ScoredGroup};
use super::played::Played;
use super::{Order, Pack, choice, kattis, say};
use crate::message::Message;
use crate::problem::game::{Doubts, suite};
use crate::problem::groups::share_out;
use crate::session::Session;
use crate::setup::Setup;
use choice::Group;

/// The weight of the teacher's own tests, beside the suite's 100.
const ADDED_WEIGHT: u32 = 11;

pub fn pack(
    setup: Setup,
    order: &Order,
    word: &dyn Fn(&Message) -> String,
) -> Result<Pack, Message> {
    let (groups, warnings) = chosen(setup, order)?;
    let answered = |test: &Played| [test.input.clone(), test.session.run().output()];
    let scored = |Group { name, points, tests }: &Group| ScoredGroup {
        name: name.clone(),
        points: *points,
        is_all_or_nothing: true,
        tests: tests.iter().map(answered).collect(),
    };
    let contents = Contents {
        groups: groups.iter().map(scored).collect(),
        time_limit: setup.kind.plan().time_limit,
        megabytes: setup.kind.plan().megabytes,
    };
    let files = match order.layout.is_package() {
        true => kattis::of_game(setup, &contents, order.layout),
        false => contents.files(order.layout, word),
    };
    let tests = Vec::from_iter(groups.iter().flat_map(|group| &group.tests));
    let mut coverage = gaps(setup, &tests);
    coverage.extend(coverage.is_empty().then(|| say::SOUND.with("count", tests.len())));
    let notes = Vec::from_iter(contents.note(order.layout));
    Ok(Pack { files, count: tests.len(), warnings, notes, coverage })
}

/// The groups, of which the first is the samples, and the warnings.
fn chosen(setup: Setup, order: &Order) -> Result<(Vec<Group>, Vec<Message>), Message> {
    let (mut added, mut warnings) = (Vec::<Played>::new(), Vec::new());
    for test in &order.added {
        let played = Played::read(test, setup)?;
        // A folder may hold a backup of itself.
        if added.iter().any(|other| other.input == played.input) {
            continue;
        }
        match played.doubt(&test.name) {
            Some(doubt) if !order.keeps_doubtful => return Err(doubt),
            doubt => warnings.extend(doubt),
        }
        added.push(played);
    }
    let doubts = Doubts { circumstance: false, reading: setup.chosen.is_some() };
    let mut groups = Vec::<Group>::new();
    for group in suite::drawn(setup, order.seed, doubts) {
        let mut tests = Vec::new();
        for test in
            group.inputs.iter().flat_map(|text| Session::legal(text, setup)).map(Played::new)
        {
            let mut known =
                groups.iter().flat_map(|group| &group.tests).chain(&tests).chain(&added);
            let is_wanted = groups.is_empty() || !known.any(|other| other.input == test.input);
            tests.extend((is_wanted && doubts.allow(test.doubts)).then_some(test));
        }
        groups.push(Group { name: group.name, points: group.points, tests });
    }
    groups.retain(|group| !group.tests.is_empty());
    if let Some(count) = order.count {
        let least = groups.len() + added.len();
        if count < least {
            return Err(say::TOO_FEW.with("count", count).with("least", least));
        }
        choice::keep_best(&mut groups, &added, count - added.len());
        let most = added.len() + groups.iter().map(|group| group.tests.len()).sum::<usize>();
        if most < count {
            warnings.push(say::TOO_MANY.with("count", count).with("most", most));
        }
    }
    if !added.is_empty() {
        groups.push(Group { name: say::OWN.message(), points: ADDED_WEIGHT, tests: added });
    }
    share_out(groups.iter_mut().map(|group| &mut group.points).collect());
    Ok((groups, warnings))
}
