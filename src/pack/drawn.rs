//! A pack whose tests are drawn from a game's suite. Unless a reading of an open rule has been chosen, none depends on it.

use super::gaps::gaps;
use super::layout::{Contents, ScoredGroup};
use super::limits::suitable_count;
use super::played::Played;
use super::{Order, Pack, choice, kattis, say};
use crate::message::Message;
use crate::pack_layout::PackLayout;
use crate::problem::game::{Doubts, suite};
use crate::problem::groups::share_out;
use crate::session::Session;
use crate::setup::Setup;
use choice::Group;

/// The weight of the teacher's own tests, beside the suite's 100.
const ADDED_WEIGHT: f64 = 11.0;

pub fn pack(
    setup: Setup,
    order: &Order,
    word: &dyn Fn(&Message) -> String,
) -> Result<Pack, Message> {
    let (groups, mut warnings) = chosen(setup, order)?;
    let answered = |test: &Played| [test.input.clone(), test.session.run().output()];
    let scored = |Group { name, points, tests }: &Group| ScoredGroup {
        name: name.clone(),
        points: *points as u32,
        is_all_or_nothing: true,
        tests: tests.iter().map(answered).collect(),
    };
    let contents = Contents {
        groups: groups.iter().map(scored).collect(),
        time_limit: setup.kind.plan().time_limit,
        megabytes: setup.kind.plan().megabytes,
    }
    .fitted(order.layout)?;
    warnings.extend(contents.warning(order.layout));
    let files = match order.layout.is_package() {
        true => kattis::of_game(setup, &contents, order.layout),
        false => contents.files(order.layout, word),
    };
    let tests = Vec::from_iter(groups.iter().flat_map(|group| &group.tests));
    let mut coverage = gaps(setup, &tests);
    coverage.extend(coverage.is_empty().then(|| say::SOUND.with("count", tests.len())));
    let notes = Vec::from_iter(contents.note(order.layout));
    Ok(Pack { files, count: contents.tests().count(), warnings, notes, coverage })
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
    let available = added.len() + groups.iter().map(|group| group.tests.len()).sum::<usize>();
    let suitable = suitable_count(order.layout, available, setup.kind.plan().time_limit);
    if let Some(count) = order.count.or((suitable < available).then_some(suitable)) {
        let least = groups.len() + added.len();
        if count < least {
            return Err(say::TOO_FEW.with("count", count).with("least", least));
        }
        choice::keep_best(&mut groups, &added, count - added.len());
        if available < count {
            warnings.push(say::TOO_MANY.with("count", count).with("most", available));
        }
    }
    if !added.is_empty() {
        groups.push(Group { name: say::OWN.message(), points: ADDED_WEIGHT, tests: added });
    }
    // A game's points are only our suggestion, and so are not worth repeating tests for.
    let is_by_count = order.layout == PackLayout::Nerdarena;
    let weight = |one: &Group| if is_by_count { one.tests.len() as f64 } else { one.points };
    let shares = share_out(100, &Vec::from_iter(groups.iter().map(weight)));
    groups.iter_mut().zip(shares).for_each(|(group, share)| group.points = share.into());
    Ok((groups, warnings))
}
