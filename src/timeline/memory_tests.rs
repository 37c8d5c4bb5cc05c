//! The limits on memory, at a small scale. `.ci/memory.py` holds them to what the system sees.

use super::testing::{host, piece, shown, try_start};
use super::{Halt, Host, Run, Wait};
use crate::engine::MemoryLimits;

const MEMORY: MemoryLimits = MemoryLimits {
    values: 8 << 20,
    history: 4 << 20,
};

fn ended(text: &str) -> (Halt, Run) {
    let host = Host {
        memory: MEMORY,
        ..host()
    };
    let mut run = try_start(&text.replace(" | ", "\n"), &host).unwrap();
    (run.finish().wait(), run)
}

#[test]
fn every_way_to_fill_the_memory_is_refused_and_can_be_stepped_back() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/memory");
    let paths: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path())
        .filter(|path| path.is_file())
        .collect();
    assert!(paths.len() > 20);
    for path in paths {
        let (halt, mut run) = ended(&std::fs::read_to_string(&path).unwrap());
        assert_eq!(halt, Halt::Failed, "{path:?}");
        assert!(
            run.error().unwrap().title.contains("dépassent 8 Mio"),
            "{path:?}"
        );
        assert!(run.checkpoints.bytes() <= MEMORY.history, "{path:?}");
        let last = run.position();
        assert_eq!(run.goto(last.saturating_sub(1)).wait(), Halt::Arrived);
        assert_eq!((run.finish().wait(), run.position()), (Halt::Failed, last));
    }
}

#[test]
fn a_list_may_take_nearly_all_of_the_limit() {
    let (_, run) = ended("T ← [] | tant que vrai | ajouter(T, 1) | fin tant que");
    let cells: usize = shown(&run, "longueur(T)").parse().unwrap();
    assert!((7 << 20..=8 << 20).contains(&(cells * 16)), "{cells}");
    assert_eq!(shown(&run, "somme(T) = longueur(T) et max(T) = 1"), "vrai");
    let refusal = run.evaluate(&piece("T + [1]")).unwrap_err();
    assert!(refusal.title.contains("8 Mio"));
    let refusal = run.what_if(&piece("T[1] ← 2")).err().unwrap();
    assert!(refusal.title.contains("seconde exécution"));
}

#[test]
fn what_is_freed_shared_or_held_only_by_the_history_is_not_counted() {
    let wait = "pour i de 1 à 400000 | fin pour";
    for text in [
        "pour i de 1 à 20 | T ← [] | T ← tableau(400000, i) | fin pour".to_owned(),
        "T ← tableau(400000, 0) | U ← T | V ← [T, T, T] | W ← tableau(50000, 0)".to_owned(),
        format!("T ← tableau(200000, 0) | {wait} | U ← tableau(250000, 0) | T[1] ← 1"),
        format!("t ← \"a\" * 800000 | {wait} | U ← tableau(250000, 0) | t ← t + \"b\""),
    ] {
        assert_eq!(ended(&text).0, Halt::Ended, "{text}");
    }
    let copied = "T ← tableau(200000, 0) | V ← T | U ← tableau(250000, 0) | T[1] ← 1";
    assert_eq!(ended(copied).0, Halt::Failed);
}

#[test]
fn a_recorded_step_holds_no_large_operand() {
    let (_, mut run) = ended("t ← \"a\" * 100000 | t ← t + \"b\" | n ← 0");
    run.goto(2).wait();
    let read = run.last_step().unwrap().reads[0].value.clone();
    assert_eq!(read.shown(5), "\"aaa…");
    assert!(read.shown(usize::MAX).len() < 10_000);
}
