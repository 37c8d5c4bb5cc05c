//! A lesson, a run or a class's results, turned into a file to take away.

pub mod python;
pub mod report;
pub mod scorm;
mod spreadsheet;
pub mod table;
