//! Tests for a teacher's own judge: choosing them, laying them out as files, and finding what is wrong with any set
//! of them.

pub mod audit;
mod choice;
mod drawn;
pub mod form;
mod gaps;
mod kattis;
mod layout;
mod limits;
mod package;
pub mod played;
pub mod say;
#[cfg(test)]
mod tests;

use crate::message::Message;
use crate::pack_layout::PackLayout;
use crate::problem::Problem;
use crate::problem::package::Test;
use layout::File;

#[derive(Default)]
pub struct Order {
    pub layout: PackLayout,
    /// How many tests in all, if not every one.
    pub count: Option<usize>,
    /// With 0 the tests are drawn as the judge draws them.
    pub seed: u64,
    /// The teacher's inputs.
    pub added: Vec<Test>,
    /// Whether one of those that depends on an open rule is taken with a warning, and not refused.
    pub keeps_doubtful: bool,
    /// Whether the solution and the generator are left out, and small tests are added instead.
    pub is_for_pupils: bool,
}

pub struct Pack {
    pub files: Vec<File>,
    /// How many tests it has.
    pub count: usize,
    /// Where it is not as the teacher may expect.
    pub warnings: Vec<Message>,
    /// What the teacher should know of the files.
    pub notes: Vec<Message>,
    /// What the tests lack, or that they lack nothing, where that can be told.
    pub coverage: Vec<Message>,
}

/// `word` puts a message into the teacher's language.
pub async fn pack(
    problem: &Problem,
    order: &Order,
    word: &dyn Fn(&Message) -> String,
) -> Result<Pack, Message> {
    match problem.game {
        Some(game) => drawn::pack(game.setup, order, word),
        None => {
            // With names that are no files', the package could not be opened again.
            problem.settings().files()?;
            package::pack(problem, order).await
        }
    }
}
