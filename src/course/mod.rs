//! The lessons and data files that are embedded in the binary.

mod heading;

use include_dir::{Dir, File, include_dir};

pub use heading::Heading;

use crate::source::fold;

static LESSONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/lessons");
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

const ORDER: &str = include_str!("../../lessons/ordre.txt");

/// The lessons' names and texts, in teaching order.
pub fn lessons() -> Vec<(&'static str, &'static str)> {
    let named = |file: &'static File| {
        Some((
            file.path().to_str()?.strip_suffix(".yaml")?,
            file.contents_utf8()?,
        ))
    };
    let mut lessons: Vec<_> = LESSONS.files().filter_map(named).collect();
    let rank = |name| ORDER.lines().position(|line| line.trim() == name);
    lessons.sort_by_cached_key(|(name, _)| (rank(*name).unwrap_or(usize::MAX), *name));
    lessons
}

/// A bundled data file, called `g.grf` or `data/g.grf`, in any letter case.
pub fn data(name: &str) -> Option<&'static [u8]> {
    let name = fold(name);
    find(&DATA, name.strip_prefix("data/").unwrap_or(&name))
}

/// A file that lies beside the bundled lessons.
pub fn beside_lessons(name: &str) -> Option<&'static [u8]> {
    find(&LESSONS, &fold(name))
}

pub fn data_names() -> impl Iterator<Item = String> {
    DATA.files().map(|file| file.path().display().to_string())
}

fn find(folder: &'static Dir, folded: &str) -> Option<&'static [u8]> {
    let is_it = |file: &&File| fold(&file.path().to_string_lossy()) == folded;
    let here = folder.files().find(is_it).map(File::contents);
    here.or_else(|| folder.dirs().find_map(|inner| find(inner, folded)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_teaching_order_lists_every_lesson_once() {
        let lines = ORDER.lines().map(str::trim);
        let listed: Vec<_> = lines
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .collect();
        let names: Vec<_> = lessons().into_iter().map(|(name, _)| name).collect();
        assert_eq!(names, listed);
    }
}
