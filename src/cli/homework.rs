//! What `judge` is given to mark by: a homework, or one problem as a homework of one.

use super::args::Judge;
use super::{Exit, bundle, problem};
use std::path::PathBuf;
use stepjudge::class::exercise::Exercises;
use stepjudge::problem::Problem;
use stepjudge::problem::read::homework::{Content, Exercise, homework};
use stepjudge::run::request::Host;

pub struct Homework {
    /// Each with where it is, for messages.
    pub problems: Vec<(PathBuf, Problem)>,
    pub exercises: Exercises,
    /// Whether it was given as one problem. The results then have a shape of their own.
    pub is_one_problem: bool,
}

impl Homework {
    pub fn open(Judge { problem: named, tests, .. }: &Judge) -> Result<Self, Exit> {
        let read =
            |path| homework(bundle::files(path)?).map_err(|fault| problem::refusal(path, &[fault]));
        let found = named.path().filter(|_| tests.is_none()).map(read).transpose()?.flatten();
        let path = tests.as_deref().or(named.path()).map(PathBuf::from).unwrap_or_default();
        let Some(found) = found else {
            let problem = problem::open(named, tests.as_deref().map(|path| (path, "--tests")))?;
            let exercises = Exercises::new(&[problem.as_exercise()]);
            return Ok(Self { problems: vec![(path, problem)], exercises, is_one_problem: true });
        };
        let (mut problems, mut exercises) = (Vec::new(), Vec::new());
        for Exercise { folder, content, .. } in found.exercises {
            let path = path.join(&folder);
            let problem = match content {
                Content::BuiltIn(kind) => Problem::built_in(kind.into(), &Host::default()),
                Content::Files(files) => problem::from_files(files, &path, named)?,
            };
            let mut exercise = problem.as_exercise();
            exercise.names.push(folder);
            exercises.push(exercise);
            problems.push((path, problem));
        }
        Ok(Self { problems, exercises: Exercises::new(&exercises), is_one_problem: false })
    }

    pub fn has_users_tests(&self) -> bool {
        self.problems.iter().all(|(_, problem)| problem.has_users_tests())
    }

    pub fn titles(&self) -> Vec<String> {
        self.problems.iter().map(|(_, problem)| problem.settings().shown_title()).collect()
    }
}
