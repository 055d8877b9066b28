//! The arguments that come from the registry: the problem, its open rule, and its controls.

use super::bundle::is_zip;
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};
use std::path::{Path, PathBuf};
use stepjudge::problems::Kind;
use stepjudge::rules::shape::Control;
use stepjudge::setup::{Setup, open_rules};

/// The problem, and an option for each open rule.
pub struct Chosen(pub Setup);

impl Args for Chosen {
    fn augment_args(command: clap::Command) -> clap::Command {
        let problem =
            Arg::new("problem").value_name("PROBLEM").required(true).value_parser(problem_names());
        command.arg(problem).args(open_rules().map(|(kind, rule)| {
            let (problem, title) = (kind.info().title.english, rule.title.english);
            let help = format!(
                "{problem}'s {title}, which the statement does not give [default: {}]",
                rule.readings[0]
            );
            Arg::new(rule.option)
                .long(rule.option)
                .value_name("RULE")
                .value_parser(rule.readings)
                .help(help)
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Chosen {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let names = open_rules().map(|(_, rule)| rule.option).chain(["problem"]);
        let given = names
            .filter_map(|name| Some((name.to_owned(), matches.get_one::<String>(name)?.clone())));
        let setup = Setup::from_options(&given.collect::<Vec<_>>());
        setup
            .map(Self)
            .map_err(|message| clap::Error::raw(clap::error::ErrorKind::InvalidValue, message))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}

/// The same, or the folder or ZIP file of a user's own problem.
pub struct Named {
    pub origin: Origin,
    pub skips_unread: bool,
}

pub enum Origin {
    Builtin(Setup),
    Own(PathBuf),
}

pub const SKIP_UNREAD: &str = "skip-unread";

impl Named {
    /// Where its files are, if it has any.
    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Builtin(_) => None,
            Origin::Own(path) => Some(path),
        }
    }
}

impl Args for Named {
    fn augment_args(command: clap::Command) -> clap::Command {
        let names = Vec::from_iter(Kind::ALL.iter().map(|kind| kind.info().name)).join(", ");
        let choices = format!("[possible values: {names}, or a problem's folder or ZIP file]");
        let refusal = format!("there is no such problem {choices}");
        let known = PathBufValueParser::new().try_map(move |path| {
            let is_known =
                path.to_str().and_then(Kind::named).is_some() || path.is_dir() || is_zip(&path);
            is_known.then(|| path.to_string_lossy().into_owned()).ok_or(refusal.clone())
        });
        let skip = Arg::new(SKIP_UNREAD).long(SKIP_UNREAD).action(ArgAction::SetTrue).help(
            "Go on without the problem's files that stepjudge does not read, although they may change the marks",
        );
        // Arguments keep their places when they are changed all together.
        Chosen::augment_args(command).arg(skip).mut_args(|arg| match arg.get_id() == "problem" {
            true => arg.value_parser(known.clone()).help(&choices),
            false => arg,
        })
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Named {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let own = matches.get_one::<String>("problem").filter(|name| Kind::named(name).is_none());
        let named = |origin| Self { origin, skips_unread: matches.get_flag(SKIP_UNREAD) };
        let Some(path) = own else {
            return Chosen::from_arg_matches(matches)
                .map(|Chosen(setup)| named(Origin::Builtin(setup)));
        };
        match open_rules().find(|(_, rule)| matches.contains_id(rule.option)) {
            None => Ok(named(Origin::Own(path.into()))),
            Some((kind, rule)) => {
                let message = format!("--{} is only for {}.\n", rule.option, kind.info().name);
                Err(clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message))
            }
        }
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|named| *self = named)
    }
}

pub fn problem_names() -> PossibleValuesParser {
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.info().name))
}

/// A flag for each control of each problem; the values of those given, by name.
pub struct Wishes(pub Vec<(String, u32)>);

fn controls() -> impl Iterator<Item = (Kind, &'static Control)> {
    Kind::ALL
        .iter()
        .flat_map(|&kind| kind.controls().all.iter().map(move |control| (kind, control)))
}

impl Args for Wishes {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(controls().map(|(kind, control)| {
            let (name, title, range) = (control.name.name(), control.name.english, &control.range);
            let flag = Arg::new(name).long(name).help_heading(
                "What the input should have (anything left out is chosen at random from the seed)",
            );
            let problem = kind.info().name;
            if control.is_switch {
                let yes_or_no =
                    PossibleValuesParser::new(["yes", "no"]).map(|word| u32::from(word == "yes"));
                let flag = flag.value_name("yes|no").num_args(0..=1).default_missing_value("yes");
                return flag
                    .value_parser(yes_or_no)
                    .hide_possible_values(true)
                    .help(format!("{problem}: {title}"));
            }
            let help = format!("{problem}: {title}, from {} to {}", range.start(), range.end());
            flag.value_name("N").value_parser(clap::value_parser!(u32)).help(help)
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Wishes {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let names = controls().map(|(_, control)| control.name.name());
        Ok(Self(
            names.filter_map(|name| Some((name.to_owned(), *matches.get_one(name)?))).collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|wishes| *self = wishes)
    }
}
