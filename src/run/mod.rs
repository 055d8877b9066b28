//! Having a program run: the requests to a host, and what is made of its replies. Nothing here starts a
//! process or reads a clock, and nothing here knows a problem.

pub mod budget;
pub mod facts;
pub mod fault;
pub mod files;
pub mod notes;
pub mod outcome;
pub mod progress;
pub mod request;
pub mod say;
