//! The commands, run as a user runs them. One test binary, since each takes a while to link.
#![cfg(test)]

mod answers;
mod arguments;
mod authoring;
mod bridges;
mod desk;
mod marks;
mod package;
mod python;
mod report;
mod run;
mod table;
mod trace;
