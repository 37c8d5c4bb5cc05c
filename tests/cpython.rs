//! Python programs must print here what CPython printed: `name.out`, beside `name.py`.
//!
//! `.ci/compare_cpython.py` checks those files against CPython, and writes them with `--write`.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cpython")
        .join(name)
}

#[cfg(test)]
fn check(program: &Path) {
    let done = cargo_bin_cmd!("pasapas")
        .current_dir(program.parent().unwrap())
        .arg("run")
        .arg(program.file_name().unwrap())
        .output()
        .unwrap();
    let messages = String::from_utf8(done.stderr).unwrap();
    assert!(done.status.success(), "{messages}");
    let printed = String::from_utf8(done.stdout).unwrap();
    let expected = fs::read_to_string(program.with_extension("out")).unwrap();
    for (rank, (ours, theirs)) in printed.lines().zip(expected.lines()).enumerate() {
        assert_eq!(
            ours,
            theirs,
            "{}, line {} of its output",
            program.display(),
            rank + 1
        );
    }
    assert_eq!(printed, expected, "{}", program.display());
}

#[cfg(test)]
fn check_all(name: &str) {
    let paths = fs::read_dir(folder(name))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let outputs: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|end| end == "out"))
        .collect();
    assert!(!outputs.is_empty());
    for output in outputs {
        check(&output.with_extension("py"));
    }
}

#[test]
fn built_ins_and_modules_answer_as_cpython_does() {
    check_all("calls");
}

#[test]
fn generated_programs_print_what_cpython_prints() {
    check_all("generated");
}

/// Each block of Python is followed by what it prints, or by the first line of its error.
#[test]
fn the_reference_page_tells_the_truth() {
    let (page, scratch) = (
        include_str!("../docs/python.md"),
        tempfile::tempdir().unwrap(),
    );
    let examples: Vec<_> = page.split("```python\n").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let blocks: Vec<_> = example.split("```").collect();
        let (kind, expected) = blocks[2].split_once('\n').unwrap();
        fs::write(scratch.path().join("essai.py"), blocks[0]).unwrap();
        let mut command = cargo_bin_cmd!("pasapas");
        let done = command
            .current_dir(&scratch)
            .args(["run", "essai.py"])
            .output()
            .unwrap();
        let [printed, messages] =
            [done.stdout, done.stderr].map(|text| String::from_utf8(text).unwrap());
        match kind {
            "sortie" => assert_eq!((&*printed, &*messages), (expected, "")),
            _ => assert!(messages.starts_with(expected), "{messages}"),
        }
    }
}
