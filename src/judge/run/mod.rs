//! Running a program on inputs. Nothing here starts a process or reads a clock, and a problem is known
//! only as an [`oracle::Oracle`].

pub mod budget;
pub mod facts;
pub mod fault;
pub mod files;
pub mod habits;
pub mod oracle;
pub mod outcome;
pub mod request;
pub mod runner;
