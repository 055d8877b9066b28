//! A user's problem as files: a Kattis package that opens again whole, or its tests for another judge.

use super::kattis::{common_files, group_file, yaml_text};
use super::layout::{Contents, File, ScoredGroup, pair};
use super::{Order, Pack};
use crate::lab::language::Language;
use crate::message::Message;
use crate::pack_layout::PackLayout;
use crate::problem::package::{
    Definition, Package, Protocol, SAMPLES, SMALL, SourceFile, Test, TestGroup,
};
use crate::problem::read::saved::{SETTINGS_FILE, Saved, SavedGroup, VERSION};
use crate::problem::{Problem, SMALL_SIZE, groups, quoted, say};

/// How many small inputs are generated for a pupil's copy.
const FOR_PUPILS: u64 = 150;

pub async fn pack(problem: &Problem, order: &Order) -> Result<Pack, Message> {
    let definition = problem.programs.definition.clone();
    let mut package = Package { definition, groups: problem.users_tests().await? };
    if order.is_for_pupils {
        package.replace_programs_by_tests(problem).await?;
    }
    for test in package.groups.iter_mut().flat_map(|group| &mut group.tests) {
        test.answer = Some(problem.solve(&test.input).await?.text);
    }
    Ok(Pack {
        files: package.files(order.layout)?,
        count: package.tests().count(),
        warnings: Vec::new(),
        notes: package.caveats(order),
        coverage: Vec::new(),
    })
}

impl Package {
    /// With no generator and no solution, small tests are what gives a pupil a small failure.
    async fn replace_programs_by_tests(&mut self, problem: &Problem) -> Result<(), Message> {
        let mut small = TestGroup::new(SMALL, 0);
        for seed in (0..FOR_PUPILS).filter(|_| problem.can_generate()) {
            let size = 1 + seed * u64::from(SMALL_SIZE) / FOR_PUPILS;
            let input = problem.generate(seed, size as u8).await?;
            if self.tests().chain(&small.tests).all(|test| test.input != input) {
                small.tests.push(Test::new(String::new(), input));
            }
        }
        // If no group had points, the small tests would get a share by their number.
        for (scored, group) in groups::scored(&self.groups).iter().zip(&mut self.groups) {
            group.points = scored.points;
        }
        self.groups.extend((!small.tests.is_empty()).then_some(small));
        self.definition.solution = None;
        self.definition.generator = None;
        self.definition.settings.board = None;
        Ok(())
    }

    /// Every test must have its answer.
    fn files(&self, layout: PackLayout) -> Result<Vec<File>, Message> {
        if layout.is_package() {
            return self.as_package(layout);
        }
        let mut files = self.contents().files(layout, &Message::to_string);
        if layout == PackLayout::Pairs {
            let Definition { statement, checker, .. } = &self.definition;
            files.extend(checker.iter().map(|checker| source_file("", "checker", checker)));
            files.extend(
                (!statement.is_empty()).then(|| ("statement.md".into(), statement.clone())),
            );
        }
        Ok(files)
    }

    /// What the user should know of those files.
    fn caveats(&self, &Order { layout, is_for_pupils, .. }: &Order) -> Vec<Message> {
        let Definition { settings, checker, .. } = &self.definition;
        let has_programs = layout.is_package() || layout == PackLayout::Pairs;
        let caveats = [
            (is_for_pupils, say::READABLE),
            (layout.is_package() && settings.files.is_some(), say::USES_FILES),
            (checker.is_some() && !has_programs, say::CHECKER_LEFT_OUT),
        ];
        let holding = caveats.into_iter().filter(|(holds, _)| *holds);
        holding.map(|(_, caveat)| caveat.message()).chain(self.contents().note(layout)).collect()
    }

    fn contents(&self) -> Contents {
        let answered = |test: &Test| {
            [&test.input, test.answer.as_deref().unwrap_or_default()].map(String::from)
        };
        let groups = self.groups.iter().zip(groups::scored(&self.groups)).map(|(group, scored)| {
            ScoredGroup {
                name: scored.name,
                points: scored.points,
                is_all_or_nothing: group.is_all_or_nothing,
                tests: group.tests.iter().map(answered).collect(),
            }
        });
        let settings = &self.definition.settings;
        Contents {
            groups: groups.collect(),
            time_limit: settings.time_limit(),
            megabytes: settings.megabytes.into(),
        }
    }

    fn as_package(&self, layout: PackLayout) -> Result<Vec<File>, Message> {
        let Definition { settings, statement, solution, generator, .. } = &self.definition;
        let (contents, title) = (self.contents(), settings.shown_title());
        let mut files = common_files(&contents, layout, [&title, statement], &self.validation());
        files.push(("problem_statement/statement.md".into(), statement.clone()));
        files.extend(
            solution
                .iter()
                .map(|program| source_file("submissions/accepted/", "solution", program)),
        );
        files.extend(
            generator.iter().map(|program| source_file("generators/", "generator", program)),
        );
        files.extend(self.validator()?);

        let mut saved = Vec::new();
        for ((place, group), (scored, numbers)) in (1..).zip(&self.groups).zip(contents.numbered())
        {
            let &ScoredGroup { points, is_all_or_nothing, ref tests, .. } = scored;
            let is_samples = group.name == SAMPLES && points == 0;
            let folder = if is_samples {
                "data/sample".into()
            } else {
                format!("data/secret/group{place:02}")
            };
            let is_scored = !is_samples && layout == PackLayout::Kattis;
            files.extend(is_scored.then(|| group_file(&folder, points, is_all_or_nothing)));
            for (number, test) in numbers.iter().zip(tests) {
                files.extend(pair(&format!("{folder}/{number}"), "ans", test));
            }
            saved.push(SavedGroup {
                folder,
                name: group.name.clone(),
                points: group.points,
                is_all_or_nothing,
            });
        }
        if saved.iter().all(|group| group.folder != "data/sample") {
            let shortest = contents.tests().min_by_key(|[input, _]| input.len());
            files.extend(shortest.into_iter().flat_map(|test| pair("data/sample/1", "ans", test)));
        }
        let saved = Saved { version: VERSION, settings: settings.clone(), groups: saved };
        files.push((
            SETTINGS_FILE.into(),
            serde_json::to_string_pretty(&saved).unwrap_or_default() + "\n",
        ));
        Ok(files)
    }

    /// The lines of problem.yaml that say how an output is checked.
    fn validation(&self) -> String {
        let Definition { settings, checker, .. } = &self.definition;
        let has_flags = checker.is_none() || settings.protocol() == Protocol::Kattis;
        format!(
            "validation: {}\nvalidator_flags: {}\n",
            if checker.is_some() { "custom" } else { "default" },
            yaml_text(&if has_flags { settings.flags.join(" ") } else { String::new() }),
        )
    }

    /// A checker in testlib's manner gets a second file, which calls it in that manner.
    fn validator(&self) -> Result<Vec<File>, Message> {
        const FOLDER: &str = "output_validators/checker/";
        let Some(checker) = &self.definition.checker else { return Ok(Vec::new()) };
        let adapter = match checker.language {
            _ if self.definition.settings.protocol() == Protocol::Kattis => None,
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
fn source_file(folder: &str, stem: &str, SourceFile { language, source, .. }: &SourceFile) -> File {
    let tokens = language.tokens(source);
    let public =
        tokens.windows(3).find(|words| words[0].text == "public" && words[1].text == "class");
    let class =
        public.map(|words| words[2].text).filter(|name| name.chars().all(char::is_alphanumeric));
    let stem = class.filter(|_| *language == Language::Java && stem == "solution").unwrap_or(stem);
    (format!("{folder}{stem}.{}", language.extension()), source.clone())
}
