//! Results: as a table, as CSV and as JSON.

use super::homework::Homework;
use super::report::{self, padded, verbatim, whose_tests, width};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::path::PathBuf;
use stepjudge::class::Program;
use stepjudge::class::choice::Match;
use stepjudge::class::say::{CHOSEN, DOUBTFUL, NOT_HANDED_IN, listed};
use stepjudge::class::table::{Headings, MarkTable, TableCell, shown, total};
use stepjudge::judge::report::Report;
use stepjudge::judge::say;
use stepjudge::message::{Phrase, inert};
use stepjudge::problem::Problem;
use stepjudge::propose::doubt::MadeTest;
use stepjudge::run::outcome::Grade;
use stepjudge::terminal;

/// One program's result, as `--json` gives it.
#[derive(Default, Serialize)]
pub struct Entry {
    pub name: String,
    #[serde(flatten)]
    pub report: Option<Report>,
    /// What the compiler said of a source that it refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compiler: Option<String>,
    /// Why the program could not be judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Entry {
    pub fn not_judged(reason: impl ToString) -> Self {
        Self { error: Some(reason.to_string()), ..Self::default() }
    }
}

/// A pupil's result for one exercise. A worker sends it whole.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub is_handed_in: bool,
    pub score: Option<u32>,
    cause: String,
    pub is_accepted: bool,
    pub lost_to_time: bool,
    pub failed_made: Vec<MadeTest>,
    /// Which of the pupil's programs was marked.
    pub matched: Option<Match>,
    json: Value,
}

impl Mark {
    pub fn of(entry: &Entry) -> Self {
        let report = entry.report.as_ref();
        let cause = match report {
            Some(report) if report.summary.code() == say::COMPILE_ERROR.code => {
                let mut said = entry.compiler.iter().flat_map(|said| said.lines());
                format!(
                    "{} {}",
                    report.summary,
                    said.find(|line| line.contains("error")).unwrap_or("").trim()
                )
            }
            Some(report) => {
                let line =
                    report.failure.as_ref().and_then(|failure| failure.places.as_ref()?.first());
                // A fault is often the summary already.
                let line = line.filter(|line| line.sentence != report.summary);
                format!("{} {}", report.summary, line.map(report::named_line).unwrap_or_default())
            }
            None => {
                let error = entry.error.as_deref().unwrap_or_default();
                terminal::NOT_JUDGED.with("cause", verbatim(error)).to_string()
            }
        };
        Self {
            is_handed_in: true,
            score: report.filter(|report| !report.partial).map(|report| report.score),
            cause: cause.trim_end().into(),
            is_accepted: report.is_some_and(|report| report.verdict == Grade::Accepted),
            lost_to_time: report.is_some_and(|report| report.lost_to_time),
            failed_made: report.map_or(Vec::new(), |report| report.failed_made.clone()),
            matched: None,
            json: json!(entry),
        }
    }

    pub fn not_judged(reason: impl ToString) -> Self {
        Self::of(&Entry::not_judged(reason))
    }

    /// `lack` says what there is in place of a program.
    pub fn not_handed_in(lack: &str) -> Self {
        Self { is_handed_in: false, ..Self::not_judged(lack) }
    }

    fn needs_a_word(&self) -> bool {
        !self.is_accepted || self.json["otherFiles"].is_array() || self.json["doubtful"] == true
    }

    /// Adds which program was marked. `others` are those that were marked for no exercise.
    fn name_file(&mut self, programs: &[Program], others: &[&str], has_several: bool) {
        let Some((matched, marked)) =
            self.matched.and_then(|one| Some((one, programs.get(one.program)?)))
        else {
            return;
        };
        self.json["file"] = json!(marked.file);
        if let Some(note) = &marked.note {
            self.json["joined"] = json!(note);
        }
        if matched.is_doubtful {
            self.json["doubtful"] = true.into();
            self.cause = format!("{} {}", DOUBTFUL.message(), self.cause);
        }
        if !others.is_empty() {
            self.json["otherFiles"] = json!(others);
            let chosen = CHOSEN
                .with("file", listed([&*marked.file]))
                .with("others", listed(others.to_vec()));
            self.cause = format!("{} {chosen}", self.cause);
        } else if has_several {
            self.cause = format!("{}: {}", marked.file, self.cause);
        }
    }
}

/// A pupil's line in a class's results.
pub struct Row {
    name: String,
    /// For each exercise, unless nothing was handed in for it.
    pub marks: Vec<Option<Mark>>,
}

impl Row {
    pub fn new(name: &str, mut marks: Vec<Option<Mark>>, programs: &[Program]) -> Self {
        let used =
            Vec::from_iter(marks.iter().flatten().filter_map(|mark| Some(mark.matched?.program)));
        let unused = programs.iter().enumerate().filter(|(place, _)| !used.contains(place));
        let others = Vec::from_iter(unused.map(|(_, program)| &*program.file));
        let has_several = marks.len() > 1;
        marks.iter_mut().flatten().for_each(|mark| mark.name_file(programs, &others, has_several));
        Self { name: name.into(), marks }
    }

    fn cells(&self) -> Vec<TableCell> {
        let cell = |mark: &Option<Mark>| match mark {
            Some(Mark { score, cause, is_handed_in, .. }) => TableCell {
                score: *score,
                is_handed_in: *is_handed_in,
                cause: cause.clone(),
                ..TableCell::default()
            },
            None => {
                TableCell { cause: NOT_HANDED_IN.message().to_string(), ..TableCell::default() }
            }
        };
        self.marks.iter().map(cell).collect()
    }

    fn json(&self, homework: &Homework) -> Value {
        let result = |(mark, (_, problem)): (&Option<Mark>, &(PathBuf, Problem))| {
            let mut json = mark.as_ref().map_or(json!({}), |mark| mark.json.clone());
            json["name"] = json!(self.name);
            if !homework.is_one_problem {
                json["problem"] = json!(problem.settings().name());
            }
            json
        };
        let mut results = Vec::from_iter(self.marks.iter().zip(&homework.problems).map(result));
        let total: u32 = self.marks.iter().flatten().filter_map(|mark| mark.score).sum();
        match homework.is_one_problem {
            true => results.swap_remove(0),
            false => json!({ "name": self.name, "total": total, "exercises": results }),
        }
    }
}

pub fn json(rows: &[Row], homework: &Homework) -> String {
    format!("{:#}\n", Value::from_iter(rows.iter().map(|row| row.json(homework))))
}

/// With several exercises, the causes do not fit beside the scores, and follow the table.
pub fn table(rows: &[Row], homework: &Homework) -> String {
    let word = |phrase: &'static Phrase| phrase.message().to_string();
    let titles = homework.titles();
    let (mut lines, mut causes) = (Vec::new(), String::new());
    lines.push(match titles.len() {
        1 => [terminal::NAME, terminal::MARK, terminal::CAUSE].map(word).into(),
        _ => {
            [vec![word(terminal::NAME)], titles.clone(), vec![word(terminal::TOTAL), String::new()]]
                .concat()
        }
    });
    for row in rows {
        let cells = row.cells();
        if let [only] = &cells[..] {
            lines.push(vec![row.name.clone(), shown(only.score), only.cause.clone()]);
            continue;
        }
        let score = |cell: &TableCell| match (cell.score, cell.is_handed_in) {
            (None, true) => "?".into(),
            (None, false) => "-".into(),
            (score, _) => shown(score),
        };
        let scores = cells.iter().map(score).collect();
        lines.push(
            [vec![row.name.clone()], scores, vec![shown(total(&cells)), String::new()]].concat(),
        );
        for (title, mark) in titles.iter().zip(&row.marks) {
            if let Some(mark) = mark.as_ref().filter(|mark| mark.needs_a_word()) {
                causes
                    .extend(inert(&format!("{}, {title}: {}", row.name, mark.cause)).chain(['\n']));
            }
        }
    }
    let footer = terminal::OUT_OF.with("tests", whose_tests(homework.has_users_tests()));
    let key = if titles.len() > 1 {
        format!(" {}\n\n{causes}", word(terminal::KEY))
    } else {
        "\n".into()
    };
    format!("{}{footer}{key}", aligned(lines))
}

/// The first column is to the left, and the others but the last to the right.
fn aligned(mut lines: Vec<Vec<String>>) -> String {
    lines.iter_mut().flatten().for_each(|text| *text = inert(text).collect());
    let widest = |column: usize| lines.iter().map(|line| width(&line[column])).max().unwrap_or(0);
    let widths = Vec::from_iter((0..lines[0].len() - 1).map(widest));
    let cell = |(column, text): (usize, &String)| match (column, widths.get(column)) {
        (0, Some(&widest)) => padded(text, widest),
        (_, Some(&widest)) => " ".repeat(widest - width(text)) + text,
        (_, None) => text.clone(),
    };
    let line = |line: &Vec<String>| Vec::from_iter(line.iter().enumerate().map(cell)).join("  ");
    lines.iter().map(|one| format!("{}\n", line(one).trim_end())).collect()
}

pub fn csv(rows: &[Row], homework: &Homework, separator: char) -> String {
    let score =
        if homework.has_users_tests() { terminal::CSV_GIVEN_SCORE } else { terminal::CSV_SCORE };
    let [name, score, total, cause] =
        [terminal::CSV_NAME, score, terminal::CSV_TOTAL, terminal::CSV_CAUSE]
            .map(|title| title.message().to_string());
    let headings = Headings { name, score, total, cause, comment: String::new() };
    let rows = rows.iter().map(|row| (row.name.clone(), row.cells())).collect();
    MarkTable { headings, titles: homework.titles(), rows }.csv(separator)
}
