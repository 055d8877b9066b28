//! A homework from the user's files. Only the judge's worker is built with it.

use super::convert::{Js, to_js};
use super::problem::Opened;
use super::uploads::Uploads;
use crate::message::Message;
use crate::problem::read;
use crate::problem::read::homework::{Content, Exercise, Homework, Saved, homework};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// With a fault, it has nothing else.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OpenedHomework {
    title: String,
    saved: Option<Saved>,
    exercises: Vec<OpenedExercise>,
    fault: Option<Message>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OpenedExercise {
    id: String,
    folder: String,
    /// Null for a built-in problem, whose name is then the ID.
    problem: Option<Opened>,
}

/// Null if the files are not a homework.
#[wasm_bindgen(js_name = readHomework, unchecked_return_type = "OpenedHomework | null")]
pub fn read_homework(uploads: &Uploads, skips_unread: bool) -> Js {
    let exercise = |Exercise { id, folder, content }| {
        let problem = match content {
            Content::BuiltIn(_) => None,
            Content::Files(files) => Some(Opened::problem(files, skips_unread)),
        };
        OpenedExercise { id, folder, problem }
    };
    let opened = |Homework { title, saved, exercises }| OpenedHomework {
        title,
        saved,
        exercises: exercises.into_iter().map(exercise).collect(),
        fault: None,
    };
    let failed = |fault| Some(OpenedHomework { fault: Some(fault), ..OpenedHomework::default() });
    to_js(&homework(uploads.files()?).map_or_else(failed, |found| found.map(opened)))
}

#[wasm_bindgen(js_name = isSaved)]
pub fn is_saved(uploads: &Uploads) -> Js<bool> {
    Ok(read::homework::is_saved(uploads.files()?))
}
