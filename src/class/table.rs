//! A class's marks as a CSV file, from the page and from the terminal alike.

use crate::lab::csv;
use serde::Deserialize;

/// Every text is already in the teacher's language.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MarkTable {
    pub headings: Headings,
    pub titles: Vec<String>,
    /// Each pupil's name, and a cell for each exercise.
    pub rows: Vec<(String, Vec<TableCell>)>,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Headings {
    pub name: String,
    pub score: String,
    pub total: String,
    pub cause: String,
    pub comment: String,
}

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TableCell {
    pub score: Option<u32>,
    pub is_handed_in: bool,
    pub cause: String,
    pub comment: String,
}

/// There is none while a program that was handed in has no score, since it could be too low.
pub fn total(cells: &[TableCell]) -> Option<u32> {
    cells.iter().map(|cell| cell.score.or((!cell.is_handed_in).then_some(0))).sum()
}

pub fn shown(score: Option<u32>) -> String {
    score.map(|score| score.to_string()).unwrap_or_default()
}

impl MarkTable {
    /// The scores stand together, so that they can be copied to a register.
    pub fn csv(&self, separator: char) -> String {
        let Headings { name, score, total: sum, cause, comment } = &self.headings;
        let has_total = self.titles.len() > 1;
        let has_comments =
            self.rows.iter().flat_map(|(_, cells)| cells).any(|one| !one.comment.is_empty());
        let each = |heading: &String| match has_total {
            true => {
                self.titles.iter().map(|title| csv::cell(&format!("{title}: {heading}"))).collect()
            }
            false => vec![heading.clone()],
        };
        let line = |name: &String, total: String, [scores, causes, comments]: [Vec<String>; 3]| {
            let mut all = [vec![name.clone()], scores].concat();
            all.extend(has_total.then_some(total).into_iter().chain(causes));
            all.extend(comments.into_iter().filter(|_| has_comments));
            all
        };
        let heading = line(name, sum.clone(), [score, cause, comment].map(each));
        let row = |(name, cells): &(String, Vec<TableCell>)| {
            let parts: [fn(&TableCell) -> String; 3] = [
                |one| shown(one.score),
                |one| one.cause.clone(),
                |one| one.comment.replace('\n', " "),
            ];
            line(name, shown(total(cells)), parts.map(|part| cells.iter().map(part).collect()))
        };
        csv::csv(
            &Vec::from_iter(heading.iter().map(String::as_str)),
            self.rows.iter().map(row),
            separator,
        )
    }
}
