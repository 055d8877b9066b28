//! Tools for finding out why an answer is wrong, and for making tests. They work on any problem
//! through its session, and nothing below imports them. None uses a process, a file or a clock.

pub mod csv;
pub mod diagnose;
pub mod folder;
pub mod generate;
pub mod habits;
pub mod inquiry;
pub mod judge;
mod numbers;
pub mod pack;
pub mod places;
pub mod review;
pub mod say;
pub mod trace;
mod trace_text;

use crate::message::Phrase;
use crate::problems::Kind;

/// Every phrase that the engine can emit.
pub fn catalogue() -> Vec<&'static Phrase> {
    let judging = [judge::say::PHRASES, judge::fault::say::PHRASES, habits::say::PHRASES].concat();
    let mut all = [crate::input::say::PHRASES, say::PHRASES, pack::say::PHRASES, &judging].concat();
    for kind in Kind::ALL {
        all.extend(kind.info().phrases);
        all.extend(kind.mistakes().into_iter().map(|(phrase, _)| phrase));
        all.extend(kind.exam().phrases.iter().chain(kind.exam().circumstances));
        all.extend(kind.shapes().iter().map(|shape| shape.name));
        all.extend(kind.controls().all.iter().map(|control| control.name));
    }
    all.dedup();
    all
}
