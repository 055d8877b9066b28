//! A problem as files: a Kattis package that opens again whole, or numbered pairs.

use super::groups::{self, SAMPLES, SMALL};
use super::oracle::Own;
use super::statement::as_latex;
use super::{
    Definition, OwnProblem, OwnProgram, OwnSettings, OwnTest, SETTINGS_FILE, TestGroup, VERSION,
    quoted, say,
};
use crate::lab::csv::csv;
use crate::lab::language::Language;
use crate::message::Message;
use crate::pack::layout::{File, PackLayout, group_file, scoring_files};
use serde::{Deserialize, Serialize};

/// How many small inputs are generated for a pupil's copy, and their largest size.
const FOR_PUPILS: (u64, u64) = (150, 10);

/// A group with its points out of 100, and its tests with numbers of one width.
type Numbered<'a> = (&'a TestGroup, u32, Vec<(String, &'a OwnTest)>);

/// The file of settings.
#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    version: u32,
    #[serde(flatten)]
    pub settings: OwnSettings,
    groups: Vec<SavedGroup>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct SavedGroup {
    folder: String,
    name: String,
    points: u32,
    is_all_or_nothing: bool,
}

impl Saved {
    /// Gives groups that were read from its package their own names and points again.
    pub fn restore(&self, groups: &mut Vec<TestGroup>) {
        let saved = |group: &TestGroup| {
            self.groups
                .iter()
                .find(|saved| group.tests[0].name.starts_with(&format!("{}/", saved.folder)))
        };
        // Samples that were only copied for the format's sake.
        groups.retain(|group| saved(group).is_some() || group.name != SAMPLES);
        for group in groups {
            if let Some(SavedGroup { name, points, is_all_or_nothing, .. }) = saved(group) {
                (group.name, group.points, group.is_all_or_nothing) =
                    (name.clone(), *points, *is_all_or_nothing);
            }
        }
    }
}

/// The problem with an answer to every test. A pupil's copy has small generated tests in place of its programs.
pub async fn completed(own: &Own, is_for_pupils: bool) -> Result<OwnProblem, Message> {
    let mut problem =
        OwnProblem { definition: own.helpers().definition.clone(), groups: own.groups().await? };
    if is_for_pupils {
        let mut small = TestGroup::new(SMALL, 0);
        for seed in (0..FOR_PUPILS.0).filter(|_| own.can_generate()) {
            let input = own.generate(seed, (1 + seed * FOR_PUPILS.1 / FOR_PUPILS.0) as u8).await?;
            let is_new = problem.tests().chain(&small.tests).all(|test| test.input != input);
            small.tests.extend(is_new.then(|| OwnTest {
                name: String::new(),
                input,
                answer: None,
            }));
        }
        // With no points anywhere they would all be shared by the number of tests.
        for (group, scored) in
            std::iter::zip(problem.groups.iter_mut(), groups::scored(&own.groups().await?))
        {
            group.points = scored.points;
        }
        problem.groups.extend((!small.tests.is_empty()).then_some(small));
        let Definition { solution, generator, settings, .. } = &mut problem.definition;
        (*solution, *generator, settings.board) = (None, None, None);
    }
    for test in problem.groups.iter_mut().flat_map(|group| &mut group.tests) {
        test.answer = Some(own.solve(&test.input).await?.text);
    }
    Ok(problem)
}

impl OwnProblem {
    /// Every test must have its answer.
    pub fn files(&self, layout: PackLayout) -> Result<Vec<File>, Message> {
        match layout {
            PackLayout::Pairs => Ok(self.as_pairs()),
            PackLayout::Kattis => self.as_package(),
        }
    }

    /// What the user should know of those files.
    pub fn caveats(&self, layout: PackLayout, is_for_pupils: bool) -> Vec<Message> {
        let uses_files = layout == PackLayout::Kattis && self.definition.settings.files.is_some();
        [(is_for_pupils, say::READABLE), (uses_files, say::USES_FILES)]
            .into_iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, caveat)| caveat.message())
            .collect()
    }

    fn numbered(&self) -> Vec<Numbered<'_>> {
        let (width, mut numbers) = (self.tests().count().to_string().len().max(2), 1..);
        let mut number = |test| (format!("{:0width$}", numbers.next().unwrap_or(0)), test);
        let groups = self.groups.iter().zip(groups::scored(&self.groups));
        groups
            .map(|(group, scored)| {
                (group, scored.points, group.tests.iter().map(&mut number).collect())
            })
            .collect()
    }

    fn as_pairs(&self) -> Vec<File> {
        let (groups, Definition { statement, checker, .. }) = (self.numbered(), &self.definition);
        let rows = groups.iter().map(|(group, points, tests)| {
            [
                group.name.clone(),
                points.to_string(),
                tests[0].0.clone(),
                tests[tests.len() - 1].0.clone(),
            ]
        });
        let mut files = vec![(
            "points.csv".into(),
            csv(&["group", "points", "first test", "last test"], rows, ','),
        )];
        files.extend(
            groups
                .iter()
                .flat_map(|(.., tests)| tests)
                .flat_map(|(number, test)| pair(number, "out", test)),
        );
        files.extend(checker.iter().map(|checker| source_file("", "checker", checker)));
        files.extend((!statement.is_empty()).then(|| ("statement.md".into(), statement.clone())));
        files
    }

    fn as_package(&self) -> Result<Vec<File>, Message> {
        let Definition { settings, statement, solution, generator, .. } = &self.definition;
        let mut files = vec![
            ("problem.yaml".into(), self.kattis_settings()),
            (
                "domjudge-problem.ini".into(),
                format!("timelimit = {}\n", settings.time_limit().as_secs_f64()),
            ),
            (
                "problem_statement/problem.en.tex".into(),
                as_latex(&settings.shown_title(), statement),
            ),
            ("problem_statement/statement.md".into(), statement.clone()),
        ];
        files.extend(scoring_files());
        files.extend(
            solution
                .iter()
                .map(|program| source_file("submissions/accepted/", "solution", program)),
        );
        files.extend(
            generator.iter().map(|program| source_file("generators/", "generator", program)),
        );
        files.extend(self.validator()?);

        let (groups, mut saved) = (self.numbered(), Vec::new());
        for (place, (group, points, tests)) in groups.iter().enumerate() {
            let is_samples = group.name == SAMPLES && *points == 0;
            let folder = if is_samples {
                "data/sample".into()
            } else {
                format!("data/secret/group{:02}", place + 1)
            };
            files.extend(
                (!is_samples).then(|| group_file(&folder, *points, group.is_all_or_nothing)),
            );
            files.extend(
                tests
                    .iter()
                    .flat_map(|(number, test)| pair(&format!("{folder}/{number}"), "ans", test)),
            );
            let (name, is_all_or_nothing) = (group.name.clone(), group.is_all_or_nothing);
            saved.push(SavedGroup { folder, name, points: group.points, is_all_or_nothing });
        }
        if saved.iter().all(|group| group.folder != "data/sample") {
            let shortest = self.tests().min_by_key(|test| test.input.len());
            files.extend(shortest.into_iter().flat_map(|test| pair("data/sample/1", "ans", test)));
        }
        let saved = Saved { version: VERSION, settings: settings.clone(), groups: saved };
        files.push((
            SETTINGS_FILE.into(),
            serde_json::to_string_pretty(&saved).unwrap_or_default() + "\n",
        ));
        Ok(files)
    }

    fn kattis_settings(&self) -> String {
        let Definition { settings, checker, .. } = &self.definition;
        // A string in JSON is one in YAML.
        let text = |text: &str| serde_json::Value::from(text).to_string();
        let has_flags = checker.is_none() || settings.has_kattis_checker;
        format!(
            "name: {}\ntype: scoring\nvalidation: {}\nvalidator_flags: {}\nlimits:\n  memory: {}\ngrading:\n  show_test_data_groups: true\n",
            text(&settings.shown_title()),
            if checker.is_some() { "custom" } else { "default" },
            text(&if has_flags { settings.flags.join(" ") } else { String::new() }),
            settings.megabytes,
        )
    }

    /// A checker in testlib's manner gets a second file, which calls it in that manner.
    fn validator(&self) -> Result<Vec<File>, Message> {
        const FOLDER: &str = "output_validators/checker/";
        let Some(checker) = &self.definition.checker else { return Ok(Vec::new()) };
        let adapter = match checker.language {
            _ if self.definition.settings.has_kattis_checker => None,
            Language::Java => return Err(say::JAVA_CHECKER.with("file", quoted(&checker.file))),
            Language::Python => Some(("main.py".into(), include_str!("adapter.py"))),
            language => {
                Some((format!("adapter.{}", language.extension()), include_str!("adapter.c")))
            }
        };
        let adapter =
            adapter.map(|(name, text): (String, _)| (format!("{FOLDER}{name}"), text.into()));
        Ok(adapter.into_iter().chain([source_file(FOLDER, "checker", checker)]).collect())
    }
}

/// Java wants a solution's file to be named after its public class.
fn source_file(folder: &str, stem: &str, OwnProgram { language, source, .. }: &OwnProgram) -> File {
    let tokens = language.tokens(source);
    let public =
        tokens.windows(3).find(|words| words[0].text == "public" && words[1].text == "class");
    let class =
        public.map(|words| words[2].text).filter(|name| name.chars().all(char::is_alphanumeric));
    let stem = class.filter(|_| *language == Language::Java && stem == "solution").unwrap_or(stem);
    (format!("{folder}{stem}.{}", language.extension()), source.clone())
}

fn pair(stem: &str, ending: &str, test: &OwnTest) -> [File; 2] {
    let answer = test.answer.as_deref().unwrap_or_default();
    [(format!("{stem}.in"), test.input.to_string()), (format!("{stem}.{ending}"), answer.into())]
}
