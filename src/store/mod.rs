//! The disk and the bundled course, turned into files for the core; and saved results.

mod folder;
mod library;
mod lines;
mod listing;
mod open;
mod output;
mod read;
mod results;
mod scaffold;
#[cfg(test)]
mod tests;

pub use folder::Folder;
pub use library::Disk;
pub use lines::Lines;
pub use listing::{Entry, course, files_under};
pub use open::{OpenLesson, Origin, Overrides, OwnFile, fresh_seed};
pub use output::{Output, unwritable};
pub use read::{Fault, kind_of, open_file, read_algorithm, read_text, starts_as_trace, stream};
pub use results::{gather_results, results_folder};
pub use scaffold::{copy_lesson, new_lesson};
