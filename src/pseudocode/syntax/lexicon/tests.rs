use include_dir::{Dir, include_dir};

use super::*;
use crate::source::fold;

static READER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/pseudocode/syntax");

/// The string literals of a file of Rust.
fn literals(code: &str) -> Vec<String> {
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let code = lines
        .collect::<String>()
        .replace("\\\\", "")
        .replace("\\\"", "")
        .replace("'\"'", "");
    let pieces: Vec<_> = code.split('"').map(String::from).collect();
    assert!(pieces.len() % 2 == 1, "quotes do not pair");
    pieces.into_iter().skip(1).step_by(2).collect()
}

/// One word, or a keyword of several.
fn is_spelling(literal: &str) -> bool {
    let is_word = literal.contains(char::is_alphabetic)
        && literal
            .chars()
            .all(|c| c.is_alphabetic() || "_°".contains(c));
    let joined = fold(literal).replace([' ', '\''], "");
    is_word || literal.contains(' ') && keywords::is_spelling(&joined)
}

fn spellings_in(folder: &Dir<'_>, found: &mut Vec<String>) {
    let is_exempt = |path: &std::path::Path| {
        ["lexicon", "algobox", "tests"]
            .iter()
            .any(|name| path.file_stem().unwrap() == *name)
    };
    for file in folder.files().filter(|file| !is_exempt(file.path())) {
        let words = literals(file.contents_utf8().unwrap())
            .into_iter()
            .filter(|literal| is_spelling(literal));
        found.extend(words.map(|word| format!("{}: {word}", file.path().display())));
    }
    folder
        .dirs()
        .filter(|inner| !is_exempt(inner.path()))
        .for_each(|inner| spellings_in(inner, found));
}

#[test]
fn no_other_stage_spells_a_word() {
    let sample =
        literals(r#"is("de") || c == '"' || is("fin si") || fail("il manque \"de\" ici")"#);
    assert_eq!(
        sample
            .iter()
            .map(|one| is_spelling(one))
            .collect::<Vec<_>>(),
        [true, true, false]
    );
    let mut found = Vec::new();
    spellings_in(&READER, &mut found);
    assert_eq!(found, [""; 0]);
}
