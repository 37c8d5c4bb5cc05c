//! The Python parser looks up `"\N{name}"` in a table that would be an eighth of the page.
//! pasapas refuses that escape, so it is built with an empty table.

pub fn character(_name: &str) -> Option<char> {
    None
}
