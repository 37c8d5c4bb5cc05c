//! A lesson, a run or a class's results, turned into a file to take away.

pub mod html;
pub mod report;
mod spreadsheet;
pub mod table;
