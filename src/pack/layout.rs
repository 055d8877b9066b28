//! Tests as the files that a judge reads.

use super::say;
use crate::lab::csv::csv;
use crate::message::{Arg, Message, Phrase};
use crate::pack_layout::PackLayout;
use crate::problem::groups::share_out;
use std::time::Duration;

/// A path with forward slashes, and a text.
pub type File = (String, String);

/// What every layout is made from.
pub struct Contents {
    pub groups: Vec<ScoredGroup>,
    pub time_limit: Duration,
    pub megabytes: u64,
}

#[derive(Clone)]
pub struct ScoredGroup {
    pub name: Message,
    pub points: u32,
    /// Otherwise each test earns its share of the points.
    pub is_all_or_nothing: bool,
    /// Each is an input and its answer. There is at least one.
    pub tests: Vec<[String; 2]>,
}

/// A judge that takes the tests side by side in one folder.
struct Flat {
    /// `{test}` counts all the tests, `{group}` the groups, and `{place}` the tests of a group.
    stem: &'static str,
    answer_ending: &'static str,
    /// A name and a text, in which `{seconds}`, `{megabytes}` and the names of the lists are filled in.
    settings: Option<(&'static str, &'static str)>,
    /// Each has a name, what it holds for each group, and what stands between those.
    lists: &'static [(&'static str, &'static str, &'static str)],
    /// What the teacher must type into the judge, because no file can say it.
    note: Option<&'static Phrase>,
}

const PLAIN: Flat =
    Flat { stem: "{test}", answer_ending: "out", settings: None, lists: &[], note: None };
const NERDARENA: Flat = Flat {
    stem: "grader_test{test}",
    answer_ending: "ok",
    lists: &[("ranges", "{first}-{last}", ";")],
    note: Some(say::NERDARENA),
    ..PLAIN
};
const QINGDAOU: Flat = Flat { note: Some(say::QINGDAOU), ..PLAIN };
const KILONOVA: Flat = Flat {
    settings: Some((
        "grader.properties",
        "groups={ranges}\nweights={weights}\ntime={seconds}\nmemory={megabytes}\n",
    )),
    lists: &[("ranges", "{first}-{last}", ","), ("weights", "{points}", ",")],
    ..PLAIN
};
const HYDRO: Flat = Flat {
    stem: "{group}-{place}",
    settings: Some((
        "config.yaml",
        "type: default\ntime: {seconds}s\nmemory: {megabytes}m\nsubtasks:\n{subtasks}",
    )),
    lists: &[(
        "subtasks",
        "  - id: {group}\n    score: {points}\n    type: min\n    cases:\n{cases}",
        "",
    )],
    ..PLAIN
};

const HYDRO_CASE: &str = "      - { input: {group}-{place}.in, output: {group}-{place}.out }\n";

impl Flat {
    fn of(layout: PackLayout) -> Option<&'static Self> {
        match layout {
            PackLayout::Pairs | PackLayout::Kattis | PackLayout::Domjudge => None,
            PackLayout::Nerdarena => Some(&NERDARENA),
            PackLayout::Qingdaou => Some(&QINGDAOU),
            PackLayout::Kilonova => Some(&KILONOVA),
            PackLayout::Hydro => Some(&HYDRO),
        }
    }
}

impl Contents {
    /// The files of a layout that is not a package. `word` puts a message into the teacher's language.
    pub fn files(&self, layout: PackLayout, word: &dyn Fn(&Message) -> String) -> Vec<File> {
        Flat::of(layout).map_or_else(|| self.as_pairs(word), |flat| self.as_flat(flat))
    }

    /// What is left for the teacher to do in the judge.
    pub fn note(&self, layout: PackLayout) -> Option<Message> {
        let flat = Flat::of(layout)?;
        let count = self.tests().count();
        let note = flat.note?.with("count", count).with("each", 100 / count.max(1));
        let note = note.with("seconds", self.time_limit).with("megabytes", self.megabytes);
        Some(self.lists(flat).fold(note, |note, (name, list)| note.with(name, Arg::Text(list))))
    }

    /// With such changes as the layout's judge needs.
    pub fn fitted(self, layout: PackLayout) -> Result<Self, Message> {
        if layout == PackLayout::Nerdarena { self.with_equal_points() } else { Ok(self) }
    }

    pub fn tests(&self) -> impl Iterator<Item = &[String; 2]> {
        self.groups.iter().flat_map(|group| &group.tests)
    }

    /// Each group with its tests' numbers. The numbers are of one width, so that they sort.
    pub fn numbered(&self) -> impl Iterator<Item = (&ScoredGroup, Vec<String>)> {
        let (width, mut numbers) = (self.tests().count().to_string().len().max(2), 1..);
        self.groups.iter().map(move |group| {
            let own = numbers.by_ref().take(group.tests.len());
            (group, own.map(|number| format!("{number:0width$}")).collect())
        })
    }

    fn as_pairs(&self, word: &dyn Fn(&Message) -> String) -> Vec<File> {
        let (mut files, mut rows) = (Vec::new(), Vec::new());
        for (group, numbers) in self.numbered() {
            let tests = numbers.iter().zip(&group.tests);
            files.extend(tests.flat_map(|(number, test)| pair(number, "out", test)));
            let [first, last] = [0, numbers.len() - 1].map(|place| numbers[place].clone());
            rows.push([word(&group.name), group.points.to_string(), first, last]);
        }
        let heading =
            [say::GROUP, say::POINTS, say::FIRST, say::LAST].map(|title| word(&title.message()));
        files.push(("points.csv".into(), csv(&heading.each_ref().map(String::as_str), rows, ',')));
        files
    }

    fn as_flat(&self, flat: &Flat) -> Vec<File> {
        let (mut files, mut numbers) = (Vec::new(), 1..);
        for (group, subtask) in (1..).zip(self.subtasks()) {
            for ((place, test), number) in (1..).zip(&subtask.tests).zip(numbers.by_ref()) {
                let stem =
                    filled(flat.stem, [("test", number), ("group", group), ("place", place)]);
                files.extend(pair(&stem, flat.answer_ending, test));
            }
        }
        let limits = [
            ("seconds", self.time_limit.as_secs_f64().to_string()),
            ("megabytes", self.megabytes.to_string()),
        ];
        let values = self.lists(flat).chain(limits);
        files.extend(flat.settings.map(|(name, text)| (name.into(), filled(text, values))));
        files
    }

    fn lists(&self, flat: &Flat) -> impl Iterator<Item = (&'static str, String)> {
        flat.lists.iter().map(|&(name, item, separator)| {
            let mut last = 0;
            let items =
                (1..).zip(self.subtasks()).map(|(group, ScoredGroup { points, tests, .. })| {
                    let first = last + 1;
                    last += tests.len();
                    let case = |place| filled(HYDRO_CASE, [("group", group), ("place", place)]);
                    let item =
                        filled(item, [("cases", String::from_iter((1..=tests.len()).map(case)))]);
                    let values = [("group", group), ("first", first), ("last", last)];
                    filled(&item, values.into_iter().chain([("points", points as usize)]))
                });
            (name, Vec::from_iter(items).join(separator))
        })
    }

    /// Groups whose tests must all pass. A test that earns a share stands alone.
    pub fn subtasks(&self) -> Vec<ScoredGroup> {
        let split = |group: &ScoredGroup| {
            let size = if group.is_all_or_nothing { group.tests.len() } else { 1 };
            let parts = group.tests.chunks(size);
            let shares = share_out(group.points, &vec![1.0; parts.len()]);
            let subtask = |(tests, points): (&[_], _)| ScoredGroup {
                name: group.name.clone(),
                points,
                is_all_or_nothing: true,
                tests: tests.into(),
            };
            Vec::from_iter(parts.zip(shares).map(subtask))
        };
        self.groups.iter().flat_map(split).collect()
    }
}

/// A template with a value in place of each `{name}`.
pub fn filled<V: ToString>(
    template: &str,
    values: impl IntoIterator<Item = (&'static str, V)>,
) -> String {
    let fill = |text: String, (name, value): (_, V)| {
        text.replace(&format!("{{{name}}}"), &value.to_string())
    };
    values.into_iter().fold(template.into(), fill)
}

pub fn pair(stem: &str, ending: &str, [input, answer]: &[String; 2]) -> [File; 2] {
    [(format!("{stem}.in"), input.clone()), (format!("{stem}.{ending}"), answer.clone())]
}
