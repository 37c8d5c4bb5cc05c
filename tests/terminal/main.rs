//! What a teacher and a student see and type: the binary on a terminal, and fed by a script.
#![cfg(test)]

#[cfg(unix)]
mod course;
#[cfg(unix)]
mod notebook;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod saving;
mod scripted;
#[cfg(unix)]
mod stepper;

use tempfile::TempDir;

/// Its prediction's answer is 11 × 3 × 37.
const LESSON: &str = include_str!("lesson.yaml");
const ANSWER: &str = "1221";
const RIGHT_MEX: &str = "fonction mex(L)\n  k ← 0\n\n  tant que k dans L\n    k ← k + 1\n  fin tant que\n  renvoyer k\nfin fonction";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Each piece comes after the one before it.
#[track_caller]
fn assert_shows(text: &str, pieces: &[&str]) {
    let mut rest = text;
    for piece in pieces {
        let (_, after) = rest
            .split_once(piece)
            .unwrap_or_else(|| panic!("no {piece:?} at its turn in:\n{text}"));
        rest = after;
    }
}

#[track_caller]
fn assert_hides(text: &str, piece: &str) {
    assert!(!text.contains(piece), "{piece:?} shows in:\n{text}");
}
