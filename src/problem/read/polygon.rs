//! A Polygon package, which problem.xml describes.

use super::folder::{Folder, POLYGON_FILE as FILE, is_named};
use super::loose::counted;
use super::points::{Priced, by_points};
use super::programs;
use super::settings::{amount, bad_file};
use crate::archive::File;
use crate::message::{Message, Phrase};
use crate::problem::package::{Definition, Package, SAMPLES, Test, TestGroup};
use crate::problem::{quoted, say, statement};
use roxmltree::{Document, Node};

/// The parts of a statement, each with its heading.
const SECTIONS: [(&str, &str); 5] = [
    ("legend", ""),
    ("input", "Input"),
    ("output", "Output"),
    ("scoring", "Scoring"),
    ("notes", "Notes"),
];

fn with_xml<T>(
    folder: &Folder,
    read: impl FnOnce(Node) -> Result<T, Message>,
) -> Result<T, Message> {
    let text = folder.text_at(FILE)?.unwrap_or_default();
    read(Document::parse(&text).map_err(|error| bad_file(FILE, error))?.root_element())
}

/// The elements at a path such as `judging/testset`.
fn all<'a>(from: Node<'a, 'a>, path: &str) -> Vec<Node<'a, 'a>> {
    path.split('/').fold(vec![from], |nodes, name| {
        nodes.iter().flat_map(Node::children).filter(|node| node.has_tag_name(name)).collect()
    })
}

fn about(phrase: &'static Phrase, setting: &str) -> Message {
    phrase.with("file", FILE).with("setting", quoted(setting))
}

fn text<'a>(from: Node<'a, 'a>, path: &str) -> Option<&'a str> {
    all(from, path).first()?.text()
}

fn number(written: Option<&str>) -> Result<Option<f64>, Message> {
    written.map(|text| amount(text).ok_or_else(|| about(say::BAD_SETTING, text))).transpose()
}

fn file_at<'a>(folder: &'a Folder, path: &str) -> Result<&'a File, Message> {
    folder.get(path).ok_or_else(|| say::MISSING.with("file", FILE).with("name", quoted(path)))
}

pub fn read(folder: &Folder) -> Result<Package, Message> {
    with_xml(folder, |problem| {
        let judging =
            *all(problem, "judging").first().ok_or(about(say::LACKS_SETTING, "judging"))?;
        refuse_other_kinds(problem, judging)?;
        let is_main = |testset: &Node| testset.attribute("name") == Some("tests");
        let testset = all(judging, "testset").into_iter().find(is_main);
        let testset = testset.ok_or(about(say::LACKS_SETTING, "testset name=\"tests\""))?;

        let mut definition = Definition::default();
        let settings = &mut definition.settings;
        let names = all(problem, "names/name");
        let name = names.iter().min_by_key(|name| name.attribute("language") != Some("english"));
        let title =
            name.and_then(|name| name.attribute("value")).or(problem.attribute("short-name"));
        settings.title = title.unwrap_or_default().into();
        settings.seconds = number(text(testset, "time-limit"))?.map_or(1.0, |ms| ms / 1000.0);
        if let Some(bytes) = number(text(testset, "memory-limit"))? {
            settings.limit_memory(bytes / f64::from(1 << 20));
        }
        let [input, output] = ["input-file", "output-file"].map(|key| {
            judging.attribute(key).filter(|name| !["", "stdin", "stdout"].contains(name))
        });
        settings.files = input.zip(output).map(|(input, output)| (input.into(), output.into()));
        if let Some(language) = name.and_then(|name| name.attribute("language")) {
            definition.statement = statement_in(folder, &settings.title, language)?;
        }
        Ok(Package { definition, groups: groups(folder, testset)? })
    })
}

fn refuse_other_kinds(problem: Node, judging: Node) -> Result<(), Message> {
    let runs_twice = judging.attribute("run-count").is_some_and(|count| count != "1");
    if runs_twice || !all(problem, "assets/interactor").is_empty() {
        return Err(say::INTERACTIVE.with("file", FILE));
    }
    // Such a resource is a grader, which is compiled with every program.
    let is_for_solutions = |file: &Node| {
        all(*file, "assets/asset").iter().any(|asset| asset.attribute("name") == Some("solution"))
    };
    match all(problem, "files/resources/file").into_iter().find(is_for_solutions) {
        Some(file) => {
            Err(say::CHANGES_RUNS.with("file", quoted(file.attribute("path").unwrap_or(FILE))))
        }
        None => Ok(()),
    }
}

/// A pattern such as `tests/%02d`, with a number in it.
fn numbered(pattern: &str, number: u64) -> Option<String> {
    let (before, rest) = pattern.trim().split_once('%')?;
    let (width, after) = rest.split_once('d')?;
    let width = usize::from(width.parse::<u8>().unwrap_or(0));
    Some(format!("{before}{number:0width$}{after}"))
}

fn test(folder: &Folder, testset: Node, node: Option<&Node>, number: u64) -> Result<Test, Message> {
    let path = |key| numbered(text(testset, key)?, number);
    let input =
        path("input-path-pattern").ok_or(about(say::LACKS_SETTING, "input-path-pattern"))?;
    let is_generated = node.is_some_and(|node| node.attribute("method") == Some("generated"));
    let advice = is_generated.then(|| say::NOT_GENERATED.message());
    let input =
        file_at(folder, &input).map_err(|fault| advice.into_iter().fold(fault, say::then))?;
    folder.test(input, path("answer-path-pattern").and_then(|path| folder.get(&path)))
}

fn groups(folder: &Folder, testset: Node) -> Result<Vec<TestGroup>, Message> {
    let (nodes, declared) = (all(testset, "tests/test"), all(testset, "groups/group"));
    let has_points = nodes.iter().chain(&declared).any(|node| node.has_attribute("points"));
    let count = number(text(testset, "test-count"))?.map_or(0, |count| count as usize);
    let mut named = Vec::<(&str, Vec<Priced>)>::new();
    for (place, own_number) in (0..count.max(nodes.len())).zip(1..) {
        let node = nodes.get(place);
        let attribute = |key| node?.attribute(key);
        let is_sample = attribute("sample") == Some("true") && !has_points;
        let name = if is_sample { SAMPLES } else { attribute("group").unwrap_or_default() };
        let points = number(attribute("points"))?.unwrap_or(0.0);
        let test =
            Priced { number: own_number, points, test: test(folder, testset, node, own_number)? };
        match named.iter_mut().find(|(own, _)| *own == name) {
            Some((_, tests)) => tests.push(test),
            None => named.push((name, vec![test])),
        }
    }
    let declaration = |name| declared.iter().find(|group| group.attribute("name") == Some(name));
    let mut parts = Vec::new();
    for (name, priced) in &named {
        let attribute = |key| declaration(*name)?.attribute(key);
        let tests = priced.iter().map(|one| one.test.clone()).collect();
        parts.push(match attribute("points-policy") {
            _ if !has_points => vec![counted(name, tests)],
            Some("complete-group") => {
                let sum = priced.iter().map(|one| one.points).sum();
                let points = number(attribute("points"))?.unwrap_or(sum);
                vec![TestGroup { is_all_or_nothing: true, ..TestGroup::new(name, points, tests) }]
            }
            None | Some("each-test") => by_points(name, priced),
            Some(other) => return Err(about(say::BAD_SETTING, other)),
        });
    }
    for (place, (name, _)) in named.iter().enumerate() {
        let dependencies = declaration(*name).map(|group| all(*group, "dependencies/dependency"));
        let is_required = |other: &str| {
            dependencies.iter().flatten().any(|one| one.attribute("group") == Some(other))
        };
        let required = named.iter().zip(&parts).filter(|((other, _), _)| is_required(other));
        let names = Vec::from_iter(required.flat_map(|(_, part)| part).map(|one| one.name.clone()));
        parts[place].iter_mut().for_each(|group| group.requires = names.clone());
    }
    Ok(parts.concat())
}

/// The solution is the main one. If that cannot be run, another accepted one serves.
pub fn add_programs(folder: &Folder, definition: &mut Definition) -> Result<(), Message> {
    with_xml(folder, |problem| {
        let tagged = |tag| {
            let solutions = all(problem, "assets/solutions/solution");
            let own = solutions.into_iter().filter(|one| one.attribute("tag") == Some(tag));
            let sources = own.flat_map(|one| all(one, "source"));
            let is_python_2 = |one: &Node| {
                one.attribute("type")
                    .is_some_and(|kind| kind.starts_with("python") && kind.ends_with('2'))
            };
            let files = sources
                .filter(|one| !is_python_2(one))
                .filter_map(|one| folder.get(one.attribute("path")?));
            programs::runnable(folder, files)
        };
        let mut solutions = Vec::from_iter(["main", "accepted"].into_iter().flat_map(tagged));
        solutions.sort_by_key(|one| !one.can_run_here());
        definition.solution = solutions.into_iter().next();
        if let Some(checker) = all(problem, "assets/checker").first() {
            let path = all(*checker, "source").first().and_then(|source| source.attribute("path"));
            let path = path.ok_or(about(say::LACKS_SETTING, "checker/source"))?;
            definition.checker = Some(programs::source(folder, file_at(folder, path)?)?);
            // The package has a copy and a binary of it too.
            let copies = folder.files().filter(|file| is_named(file, &["check"]));
            copies.chain(folder.get(path)).for_each(|file| folder.mark_used(file));
        }
        Ok(())
    })
}

fn statement_in(folder: &Folder, title: &str, language: &str) -> Result<String, Message> {
    let mut text = format!("# {title}\n");
    for (name, heading) in SECTIONS {
        let Some(latex) = folder.text_at(&format!("statement-sections/{language}/{name}.tex"))?
        else {
            continue;
        };
        let heading = if heading.is_empty() { String::new() } else { format!("## {heading}\n\n") };
        text += &format!("\n{heading}{}", statement::from_latex(&latex));
    }
    Ok(text)
}
