//! Runs each program under `tests/language`; adding a case means adding a file.
//!
//! Beside `name.algo` or `name.py`, `name.in` is its input and `name.out` what it prints; both are empty when
//! absent. The programs in `warnings/`, `errors/` and `python_errors/` also have a snapshot of
//! their source and messages (`cargo insta review`); the others must print no message.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;

struct Outcome {
    status: Option<i32>,
    output: String,
    messages: String,
}

#[cfg(test)]
fn run(program: &Path, input: &str) -> Outcome {
    let done = cargo_bin_cmd!("pasapas")
        .current_dir(program.parent().unwrap())
        .arg("run")
        .arg(program.file_name().unwrap())
        .args(["--seed", "1"])
        .write_stdin(input)
        .output()
        .unwrap();
    Outcome {
        status: done.status.code(),
        output: String::from_utf8(done.stdout).unwrap(),
        messages: String::from_utf8(done.stderr).unwrap(),
    }
}

#[cfg(test)]
fn programs(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/language")
        .join(folder);
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut programs: Vec<_> = paths
        .filter(|path| {
            path.extension()
                .is_some_and(|end| end == "algo" || end == "py")
        })
        .collect();
    programs.sort();
    assert!(!programs.is_empty());
    programs
}

/// Runs a program, and checks its status and output; gives its messages.
fn check(program: &Path, status: i32) -> String {
    let beside = |end| fs::read_to_string(program.with_extension(end)).unwrap_or_default();
    let outcome = run(program, &beside("in"));
    let context = format!("{}\n{}", program.display(), outcome.messages);
    assert_eq!(outcome.status, Some(status), "{context}");
    assert_eq!(outcome.output, beside("out"), "{context}");
    outcome.messages
}

fn check_quiet(folder: &str) {
    for program in programs(folder) {
        assert_eq!(check(&program, 0), "", "{}", program.display());
    }
}

#[cfg(test)]
fn check_messages(folder: &str, status: i32) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("language/{folder}"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _scope = settings.bind_to_scope();
    for program in programs(folder) {
        let messages = check(&program, status);
        assert_ne!(messages, "", "{}", program.display());
        let source = fs::read_to_string(&program).unwrap();
        let name = program.file_stem().unwrap().to_str().unwrap();
        insta::assert_snapshot!(name, format!("{source}\n-----\n\n{messages}"));
    }
}

#[test]
fn meaning() {
    check_quiet("meaning");
}

#[test]
fn spellings() {
    check_quiet("spellings");
}

#[test]
fn ambiguity() {
    check_quiet("ambiguity");
}

#[test]
fn warnings() {
    check_messages("warnings", 0);
}

#[test]
fn errors() {
    check_messages("errors", 1);
}

/// The outputs are CPython's.
#[test]
fn python() {
    check_quiet("python");
}

#[test]
fn python_errors() {
    check_messages("python_errors", 1);
}

/// In the reference page, each `algo` block is followed by a `sortie` block with what it prints,
/// and may have a `saisie` block with its input in between.
#[test]
fn the_reference_page_tells_the_truth() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("exemple.algo");
    let blocks = include_str!("../docs/langage.md")
        .split("```")
        .skip(1)
        .step_by(2);
    let (mut example, mut input, mut checked) = (None, "", 0);
    for (kind, text) in blocks.map(|block| block.split_once('\n').unwrap()) {
        match kind.split_once(' ').unwrap_or((kind, "")) {
            ("algo", _) => assert_eq!(example.replace(text), None, "an example has no output"),
            ("saisie", _) => input = text,
            ("fichier", name) => fs::write(folder.path().join(name), text).unwrap(),
            ("sortie", _) => {
                let example = example.take().unwrap();
                fs::write(&program, example).unwrap();
                let outcome = run(&program, std::mem::take(&mut input));
                let printed = outcome.output + &outcome.messages;
                assert_eq!(printed.trim_end(), text.trim_end(), "{example}");
                checked += 1;
            }
            _ => panic!("a block of an unknown kind: {kind}"),
        }
    }
    assert!(example.is_none() && checked > 10);
}
