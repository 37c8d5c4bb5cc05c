//! The games and the syllabus lessons, played and probed through the binary.
#![cfg(test)]

mod answers;
mod plays;
mod python;
mod totals;

use std::fs;
use std::path::Path;

use assert_cmd::Command;

const GAME: &str = "À toi de jouer";

fn pasapas() -> Command {
    Command::new(env!("CARGO_BIN_EXE_pasapas"))
}

#[track_caller]
fn printed(command: &mut Command) -> String {
    let output = command.assert().success().get_output().stdout.clone();
    String::from_utf8(output).unwrap()
}

fn bundled(file: &str) -> String {
    let lessons = Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons");
    fs::read_to_string(lessons.join(file)).unwrap()
}

fn cells(lesson: &str) -> Vec<String> {
    let text = bundled(&format!("{lesson}.yaml"));
    let (_, cells) = text.split_once("\ncellules:").unwrap();
    cells.split("\n  - ").skip(1).map(str::to_owned).collect()
}

fn cell_number(lesson: &str, title: &str) -> String {
    let heading = format!("titre: {title}\n");
    let rank = cells(lesson).iter().position(|it| it.starts_with(&heading));
    (rank.unwrap_or_else(|| panic!("no « {title} » in {lesson}")) + 1).to_string()
}

/// What a game prints. `entries` are separated by `|`.
#[track_caller]
fn play_cell(lesson: &str, title: &str, seed: u64, entries: &str) -> String {
    let (cell, seed) = (cell_number(lesson, title), seed.to_string());
    printed(
        pasapas()
            .args(["run", lesson, "--cell", &cell, "--seed", &seed])
            .write_stdin(entries.replace('|', "\n") + "\n"),
    )
}

#[track_caller]
fn play(lesson: &str, entries: &str) -> String {
    play_cell(lesson, GAME, 1, entries)
}

/// Gives up at once, to learn what the same seed and settings will draw again.
fn secret(lesson: &str, seed: u64, settings: &str) -> String {
    let game = play_cell(lesson, GAME, seed, &format!("{settings}abandon"));
    let (_, rest) = game.split_once("Perdu : c'était ").unwrap();
    rest.split_once(".\n").unwrap().0.to_owned()
}

/// What `code` prints as one more cell of a copy of the lesson.
#[track_caller]
fn probe(lesson: &str, code: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let code = code.replace('\n', "\n      ");
    let text = bundled(&format!("{lesson}.yaml")) + &format!("\n  - code: |\n      {code}\n");
    fs::write(folder.path().join("copie.yaml"), text).unwrap();
    let cell = (cells(lesson).len() + 1).to_string();
    printed(
        pasapas()
            .current_dir(folder.path())
            .args(["run", "copie.yaml", "--cell", &cell])
            .args(["--seed", "1", "--max-steps", "5000000000"]),
    )
}

#[track_caller]
fn assert_in_order(text: &str, pieces: &[&str]) {
    let mut rest = text;
    for piece in pieces {
        match rest.split_once(piece) {
            Some((_, after)) => rest = after,
            None => panic!("no « {piece} » at its place in:\n{text}"),
        }
    }
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|letter: char| !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}
