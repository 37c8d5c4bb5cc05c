//! What holds for every bundled lesson.

use pulldown_cmark::{Event, Tag};
use serde_json::json;

use super::fixture::bundled;
use super::{Results, markdown};
use crate::course;
use crate::timeline::Wait;

/// Each lesson's name, its items' cells and ids, and what it drew. Never edit that file.
fn first_course()
-> impl Iterator<Item = (&'static str, Vec<(usize, &'static str)>, Vec<&'static str>)> {
    let lessons = include_str!("../../tests/formats/course-1.txt").split("\n== ");
    lessons.skip(1).map(|lesson| {
        let mut lines = lesson.lines();
        let (name, items) = (lines.next().unwrap(), lines.next().unwrap());
        let items = items.split(' ').map(|it| it.split_once(':').unwrap());
        let items = items.map(|(cell, id)| (cell.parse().unwrap(), id));
        (name, items.collect(), lines.map(|it| &it[2..]).collect())
    })
}

#[test]
fn results_saved_on_the_first_course_keep_every_answer() {
    assert_eq!(first_course().count(), 23);
    for (name, items, _) in first_course() {
        // With no label, only its id can find an item again.
        let item = |(cell, id): &(usize, &str)| json!({"id": id, "kind": "question", "cell": cell, "label": "", "work": {"code": id}});
        let saved = json!({
            "format": "pasapas-results", "version": 1, "student": "Ada", "lesson": name,
            "fingerprint": "", "seed": 7, "cell": 1, "items": Vec::from_iter(items.iter().map(item)),
        });
        let mut results = Results::from_json(&saved.to_string()).unwrap();
        results.resume(bundled(name, 7).lesson());
        let kept = results
            .items
            .iter()
            .filter_map(|it| it.cell.zip(it.work.code.as_deref()));
        assert_eq!(kept.collect::<Vec<_>>(), items, "{name}");
    }
}

#[test]
fn the_first_course_draws_as_it_did() {
    for (name, _, mut drawn) in first_course() {
        let mut workbook = bundled(name, 7);
        for (index, cell) in workbook.lesson().clone().cells.iter().enumerate() {
            if cell.runs_unattended() && !drawn.is_empty() {
                let mut run = workbook.start(index).wait().unwrap();
                run.finish().wait();
                drawn.retain(|line| !run.output().lines().any(|it| it == *line));
            }
        }
        assert_eq!(drawn, [""; 0], "{name}");
    }
}

#[test]
fn a_lesson_names_only_actions_that_both_screens_have() {
    const SHARED: &str = "suivant, retour, continuer, début, fin, plan, aide, passer, voir, pourquoi, \
        historique, et si, annuler, tester, essai, indice, revoir, rejouer, abandon";
    for (name, text) in course::lessons() {
        for line in text.lines().filter(|line| line.contains("[[")) {
            let events: Vec<_> = markdown::events(line.trim()).collect();
            for pair in events.windows(2) {
                if let [Event::Start(Tag::Link { .. }), Event::Text(action)] = pair {
                    assert!(
                        SHARED.split(", ").any(|it| it == &**action),
                        "{name}: {line}"
                    );
                }
            }
        }
        for command in [
            "continuer",
            "vue",
            "plan",
            "revoir",
            "abandon",
            "tester",
            "passer",
        ] {
            let is_quoted = |quoted: String| text.contains(&quoted);
            let quoted = [format!("`{command}`"), format!("« {command} »")];
            assert!(!quoted.into_iter().any(is_quoted), "{name}: {command}");
        }
    }
}
