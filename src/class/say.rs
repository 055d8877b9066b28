//! What is said of a class.

crate::message::phrases! {
    EMPTY = "class.empty": "There are no files to mark in it.",
    LEFT_OUT = "class.left-out": "These files belong to no pupil, and were left out: {files}",
    NO_FILES = "class.no-files": "There is no program: the folder is empty, or has only files made by an editor or a compiler.",
    NO_PROGRAM = "class.no-program": "There is no program, only {files}.",
    SEVERAL_FILES = "class.several-files":
        "The program also uses {file}. A Python or Java program can be run only if it is all in one file.",
    JOINED = "class.joined": "It was joined with {files}. Line numbers count the lines of the joined program.",
    CHOSEN = "class.chosen": "Marked: {file}. Not marked: {others}.",
    DOUBTFUL = "class.doubtful": "Check which program was meant.",
    NOT_HANDED_IN = "class.not-handed-in": "Nothing was handed in for this exercise.",
    NOT_REACHED = "class.not-reached": "Marking was stopped before this program had a score.",
}

/// Names as one argument: the first few, fit to show.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> crate::message::Arg {
    const MOST: usize = 5;
    let mut names: Vec<_> = names.into_iter().take(MOST + 1).collect();
    names.get_mut(MOST).into_iter().for_each(|last| *last = "…");
    crate::message::Arg::Text(crate::message::inert(&names.join(", ")).collect())
}
