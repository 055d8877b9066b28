//! A user's problem as files: a Kattis package that opens again whole, or its tests for another judge.

use super::kattis::{common_files, group_scoring, yaml_text};
use super::layout::{Contents, File, ScoredGroup, filled, pair};
use super::{Order, Pack};
use crate::lab::language::Language;
use crate::message::Message;
use crate::pack_layout::PackLayout;
use crate::problem::compare::Comparison;
use crate::problem::package::{Definition, Protocol, SAMPLES, SMALL, SourceFile, Test, TestGroup};
use crate::problem::read::saved::{SETTINGS_FILE, Saved, SavedGroup, VERSION};
use crate::problem::{Problem, SMALL_SIZE, groups, quoted, say};
use crate::run::request::Role;

/// How many small inputs are generated for a pupil's copy.
const FOR_PUPILS: u64 = 150;
const SAMPLE_FOLDER: &str = "data/sample";
const C_ADAPTER: &str = include_str!("adapter.c");
const PYTHON_BUILD: &str =
    r#"printf '#!/bin/sh\nexec python3 "$(dirname "$0")/main.py" "$@"\n' > run && chmod +x run"#;

/// A problem that is being packed.
struct Packing {
    definition: Definition,
    groups: Vec<TestGroup>,
    /// `None` where a checker decides.
    comparison: Option<Comparison>,
}

pub async fn pack(problem: &Problem, order: &Order) -> Result<Pack, Message> {
    let (mut definition, groups) =
        (problem.programs.definition.clone(), problem.users_tests().await?);
    // Only one solution is packed, so a limit that follows from them all is worked out now.
    if definition.settings.time_rule.take().is_some() {
        definition.settings.seconds = problem.time_limit().await.as_secs_f64();
    }
    let comparison = match problem.programs.has(Role::Checker) {
        true => None,
        false => Some(problem.comparison().await?),
    };
    let mut packing = Packing { definition, groups, comparison };
    if order.is_for_pupils {
        packing.replace_programs_by_tests(problem).await?;
    }
    for test in packing.groups.iter_mut().flat_map(|group| &mut group.tests) {
        test.answer = Some(problem.solve(&test.input).await?.text);
    }
    let contents = packing.contents().fitted(order.layout)?;
    Ok(Pack {
        files: packing.files(&contents, order.layout)?,
        count: contents.tests().count(),
        warnings: Vec::from_iter(contents.warning(order.layout)),
        notes: packing.caveats(order).chain(contents.note(order.layout)).collect(),
        coverage: Vec::new(),
    })
}

impl Packing {
    /// With no generator and no solution, small tests are what gives a pupil a small failure.
    async fn replace_programs_by_tests(&mut self, problem: &Problem) -> Result<(), Message> {
        let mut small = Vec::new();
        for seed in (0..FOR_PUPILS).filter(|_| problem.can_generate()) {
            let size = 1 + seed * u64::from(SMALL_SIZE) / FOR_PUPILS;
            let input = problem.generate(seed, size as u8).await?;
            let mut known = self.groups.iter().flat_map(|group| &group.tests).chain(&small);
            if known.all(|test: &Test| test.input != input) && problem.is_sound(&input).await {
                small.push(Test::new(String::new(), input));
            }
        }
        // If no group had points, the small tests would get a share by their number.
        for (scored, group) in groups::scored(&self.groups).iter().zip(&mut self.groups) {
            group.points = scored.points;
        }
        self.groups.extend((!small.is_empty()).then(|| TestGroup::new(SMALL, 0.0, small)));
        let Definition { solution, generator, settings, .. } = &mut self.definition;
        (*solution, *generator, settings.board) = (None, None, None);
        settings.is_for_pupils = true;
        // Their answers must not change how outputs are compared.
        settings.comparison = self.comparison.and_then(Comparison::kind);
        Ok(())
    }

    /// Every test must have its answer.
    fn files(&self, contents: &Contents, layout: PackLayout) -> Result<Vec<File>, Message> {
        if layout.is_package() {
            return self.as_package(contents, layout);
        }
        let mut files = contents.files(layout, &Message::to_string);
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
    fn caveats(
        &self,
        &Order { layout, is_for_pupils, .. }: &Order,
    ) -> impl Iterator<Item = Message> {
        let Definition { settings, checker, .. } = &self.definition;
        let (is_package, is_for_a_judge) = (layout.is_package(), !is_for_pupils);
        let has_requirements = self.groups.iter().any(|group| !group.requires.is_empty());
        let caveats = [
            (is_for_pupils, say::READABLE),
            (is_package && settings.files.is_some(), say::USES_FILES),
            (
                checker.is_some() && !is_package && layout != PackLayout::Pairs,
                say::CHECKER_LEFT_OUT,
            ),
            (
                !is_package && self.comparison.is_some_and(Comparison::has_tolerance),
                say::NO_TOLERANCE,
            ),
            (
                is_package && is_for_a_judge && self.comparison == Some(Comparison::Lines),
                say::STRICTER_SPACES,
            ),
            (is_for_a_judge && has_requirements, say::NO_REQUIREMENTS),
        ];
        caveats.into_iter().filter(|(holds, _)| *holds).map(|(_, caveat)| caveat.message())
    }

    fn contents(&self) -> Contents {
        let answered = |test: &Test| {
            [&test.input, test.answer.as_deref().unwrap_or_default()].map(String::from)
        };
        let scored = groups::scored(&self.groups);
        let shares = groups::share_out(100, &Vec::from_iter(scored.iter().map(|one| one.points)));
        let groups = self.groups.iter().zip(scored).zip(shares).map(|((group, scored), points)| {
            ScoredGroup {
                name: scored.name,
                points,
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

    fn as_package(&self, contents: &Contents, layout: PackLayout) -> Result<Vec<File>, Message> {
        let Definition { settings, statement, solution, generator, checker, .. } = &self.definition;
        // A group's flags go after the whole problem's, so they are written in only one of those places.
        let is_by_group =
            self.groups.iter().any(|group| self.flags(Some(group)) != self.flags(None));
        let validation = format!(
            "validation: {}\nvalidator_flags: {}\n",
            if checker.is_some() { "custom" } else { "default" },
            yaml_text(&if is_by_group { String::new() } else { self.flags(None) }),
        );
        let mut files =
            common_files(contents, layout, [&settings.shown_title(), statement], &validation);
        files.push(("problem_statement/statement.md".into(), statement.clone()));
        files.extend(
            solution.iter().map(|one| source_file("submissions/accepted/", "solution", one)),
        );
        files.extend(generator.iter().map(|one| source_file("generators/", "generator", one)));
        files.extend(self.validator()?);

        let mut saved = Vec::new();
        for ((place, group), (scored, numbers)) in (1..).zip(&self.groups).zip(contents.numbered())
        {
            let has_samples = saved.iter().any(|one: &SavedGroup| one.folder == SAMPLE_FOLDER);
            let is_samples = group.name == SAMPLES && group.points == 0.0 && !has_samples;
            let folder = match is_samples {
                true => SAMPLE_FOLDER.into(),
                false => format!("data/secret/group{place:02}"),
            };
            let path = format!("{folder}/testdata.yaml");
            if !is_samples && layout == PackLayout::Kattis {
                append(&mut files, &path, &group_scoring(scored.points, scored.is_all_or_nothing));
            }
            if is_by_group {
                let flags = yaml_text(&self.flags(Some(group)));
                append(&mut files, &path, &format!("output_validator_flags: {flags}\n"));
            }
            for (number, test) in numbers.iter().zip(&scored.tests) {
                files.extend(pair(&format!("{folder}/{number}"), "ans", test));
            }
            saved.push(SavedGroup {
                folder,
                group: TestGroup { tests: Vec::new(), ..group.clone() },
            });
        }
        if saved.iter().all(|group| group.folder != SAMPLE_FOLDER) {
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

    /// For a Kattis judge's validator: those of a group, or of the whole problem.
    fn flags(&self, group: Option<&TestGroup>) -> String {
        let settings = &self.definition.settings;
        match self.comparison {
            None if settings.protocol != Protocol::Kattis => String::new(),
            Some(ours) if ours.kind().is_some() => ours.as_flags(),
            _ => {
                let own = group.and_then(|group| group.flags.as_ref());
                own.or(settings.flags.as_ref()).map_or(String::new(), |flags| flags.join(" "))
            }
        }
    }

    /// A checker that is not a Kattis output validator gets an adapter, and a script that builds the two. Without
    /// that, DOMjudge would build only one of them.
    fn validator(&self) -> Result<Vec<File>, Message> {
        const FOLDER: &str = "output_validators/checker/";
        let Some(checker) = &self.definition.checker else { return Ok(Vec::new()) };
        let (own, protocol) =
            (source_file(FOLDER, "checker", checker), self.definition.settings.protocol);
        let (name, adapter, build) = match checker.language {
            _ if protocol == Protocol::Kattis => return Ok(vec![own]),
            Language::Java => return Err(say::JAVA_CHECKER.with("file", quoted(&checker.file))),
            Language::C => ("adapter.c", C_ADAPTER, "gcc -O2 -o run checker.c adapter.c -lm"),
            Language::Cpp => {
                ("adapter.cpp", C_ADAPTER, "g++ -O2 -std=gnu++17 -o run checker.cpp adapter.cpp")
            }
            Language::Python => ("main.py", include_str!("adapter.py"), PYTHON_BUILD),
        };
        let values = [
            ("files", protocol.order("given", "output", "answer").join(", ")),
            ("full", protocol.full_score().unwrap_or(0.0).to_string()),
        ];
        Ok(vec![
            (format!("{FOLDER}{name}"), filled(adapter, values)),
            (format!("{FOLDER}build"), format!("#!/bin/sh\n{build}\n")),
            own,
        ])
    }
}

/// Adds to a file, which need not be there yet.
fn append(files: &mut Vec<File>, path: &str, text: &str) {
    match files.iter_mut().find(|(own, _)| own == path) {
        Some((_, known)) => *known += text,
        None => files.push((path.into(), text.into())),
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
