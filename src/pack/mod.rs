//! A pack of tests for a teacher's own judge: choosing the tests, laying them out as files, and finding
//! what any set of tests lacks.

pub mod audit;
mod choice;
pub mod form;
pub mod kattis;
pub mod layout;
pub mod say;
pub mod statement;
mod test;
#[cfg(test)]
mod tests;

use crate::judge::builtin::answer::Doubts;
use crate::judge::builtin::suite;
use crate::message::Message;
use crate::session::Session;
use crate::setup::Setup;
use layout::{Contents, File, PackLayout, ScoredGroup};
use test::Test;

/// The weight of the teacher's own tests, beside the suite's 100.
const OWN_WEIGHT: u32 = 11;

/// A file's name and its bytes.
pub type Named = (String, Vec<u8>);

pub struct Order {
    /// Tests that depend on the open rule are taken only if a reading is chosen here.
    pub setup: Setup,
    /// How many tests in all, if not every one.
    pub count: Option<usize>,
    /// 0 draws as the judge does.
    pub seed: u64,
    /// The teacher's inputs.
    pub own: Vec<Named>,
    /// Whether one of those that depends on an open rule is taken with a warning, and not refused.
    pub keeps_doubtful: bool,
}

pub struct Pack {
    setup: Setup,
    /// The first is the samples.
    groups: Vec<Group>,
    /// Where it is not as the teacher may expect.
    pub warnings: Vec<Message>,
}

struct Group {
    name: Message,
    points: u32,
    tests: Vec<Test>,
}

impl Pack {
    pub fn new(order: &Order) -> Result<Self, Message> {
        let setup = order.setup;
        let (mut own, mut warnings) = (Vec::new(), Vec::new());
        for (name, bytes) in &order.own {
            let test = Test::read(name, bytes, setup)?;
            match test.doubt(name) {
                Some(doubt) if !order.keeps_doubtful => return Err(doubt),
                doubt => warnings.extend(doubt),
            }
            own.push(test);
        }
        let doubts = Doubts { circumstance: false, reading: setup.chosen.is_some() };
        let mut groups = Vec::<Group>::new();
        for group in suite::drawn(setup, order.seed, doubts) {
            let mut tests = Vec::<Test>::new();
            for test in
                group.inputs.iter().filter_map(|text| Session::legal(text, setup)).map(Test::new)
            {
                let mut known =
                    groups.iter().flat_map(|group| &group.tests).chain(&tests).chain(&own);
                if doubts.allow(test.doubts)
                    && (groups.is_empty() || !known.any(|other| other.input == test.input))
                {
                    tests.push(test);
                }
            }
            groups.extend((!tests.is_empty()).then_some(Group {
                name: group.name,
                points: group.points,
                tests,
            }));
        }
        if let Some(count) = order.count {
            let least = groups.len() + own.len();
            if count < least {
                return Err(say::TOO_FEW.with("count", count).with("least", least));
            }
            choice::keep_best(&mut groups, &own, count - own.len());
            let most = own.len() + groups.iter().map(|group| group.tests.len()).sum::<usize>();
            warnings.extend(
                (most < count).then(|| say::TOO_MANY.with("count", count).with("most", most)),
            );
        }
        groups.extend((!own.is_empty()).then_some(Group {
            name: say::OWN.message(),
            points: OWN_WEIGHT,
            tests: own,
        }));
        share_out(groups.iter_mut().map(|group| &mut group.points).collect());
        Ok(Self { setup, groups, warnings })
    }

    fn tests(&self) -> impl Iterator<Item = &Test> {
        self.groups.iter().flat_map(|group| &group.tests)
    }

    /// The files, and what is left for the teacher to do. `word` puts a message into the teacher's language.
    pub fn files(
        &self,
        layout: PackLayout,
        word: &dyn Fn(&Message) -> String,
    ) -> (Vec<File>, Option<Message>) {
        let answered = |test: &Test| [test.input.clone(), test.session.run().output()];
        let scored = |Group { name, points, tests }: &Group| ScoredGroup {
            name: name.clone(),
            points: *points,
            is_all_or_nothing: true,
            tests: tests.iter().map(answered).collect(),
        };
        let (groups, plan) = (self.groups.iter().map(scored).collect(), self.setup.kind.plan());
        let contents = Contents { groups, time_limit: plan.time_limit, megabytes: plan.megabytes };
        let files = match layout.is_package() {
            true => kattis::of_builtin(self.setup, &contents, layout),
            false => contents.files(layout, word),
        };
        (files, contents.note(layout))
    }

    pub fn audit(&self) -> audit::Audit {
        audit::of_tests(self.setup, &self.tests().collect::<Vec<_>>())
    }
}

/// Why a right program might fail on an input, if one might. The error says why it is not legal.
pub fn doubt_about(name: &str, bytes: &[u8], setup: Setup) -> Result<Option<Message>, Message> {
    Ok(Test::read(name, bytes, setup)?.doubt(name))
}

/// Scales some points to 100 in all. What rounding leaves over, or takes too much, is the largest one's.
pub fn share_out(mut all: Vec<&mut u32>) {
    let weight = all.iter().map(|points| u64::from(**points)).sum::<u64>().max(1);
    for points in &mut all {
        **points = ((100 * u64::from(**points) + weight / 2) / weight) as u32;
    }
    while let sum = all.iter().map(|points| **points).sum::<u32>()
        && sum != 100
        && let Some(largest) = all.iter_mut().max()
    {
        **largest = (**largest + 100).saturating_sub(sum);
    }
}
