//! Spoils the solution of every bundled exercise, one bound, sign or constant at a time.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Verdict;
use crate::course;
use crate::engine::{Class, Language};
use crate::lesson::CellKind;
use crate::lesson::fixture::bundled;
use crate::source::Source;
use crate::timeline::Wait;

/// The mutants that are right answers too, as `lesson | cell | line | reason`.
const STILL_RIGHT: &str = include_str!("../../../tests/course_mutants.txt");

/// Far more than any trial needs, so that an endless mutant is soon stopped.
const MOST_STEPS: u64 = 200_000;

#[rustfmt::skip]
const SWAPS: &[(&str, &[&str])] = &[
    (" < ", &[" <= ", " > "]), (" > ", &[" >= ", " < "]),
    (" ≤ ", &[" < ", " ≥ "]), (" ≥ ", &[" > ", " ≤ "]),
    (" <= ", &[" < ", " >= "]), (" >= ", &[" > ", " <= "]),
    (" ≠ ", &[" = ", " < ", " > "]), (" != ", &[" == ", " < ", " > "]), (" == ", &[" != ", " <= ", " >= "]),
    (" + ", &[" - "]), (" - ", &[" + "]), (" += ", &[" -= "]), (" -= ", &[" += "]),
    (" et ", &[" ou "]), (" ou ", &[" et "]), (" and ", &[" or "]), (" or ", &[" and "]),
    (" vrai", &[" faux"]), (" faux", &[" vrai"]), (" True", &[" False"]), (" False", &[" True"]),
    (" non ", &[" "]), (" not ", &[" "]), (" is None", &[" is not None"]),
    (" min(", &[" max("]), (" max(", &[" min("]),
    // The bounds of a loop.
    (" de ", &[" de 1 + "]), (" à ", &[" à -1 + ", " à 1 + "]), (" range(", &[" range(1 + ", " range(-1 + "]),
];

/// Each mutant, with the line that differs.
fn mutants(language: &dyn Language, source: &Source) -> Vec<(String, String)> {
    let text = source.text();
    let classes = language.highlight(source);
    let spans = |wanted: &'static [Class]| {
        let kept = classes.iter().filter(|(_, class)| wanted.contains(class));
        kept.map(|(span, _)| span.start as usize..span.end as usize)
    };
    let mut edits = Vec::new();
    for span in spans(&[Class::Number]) {
        let number = text[span.clone()].parse::<i64>().into_iter();
        edits.extend(
            number
                .flat_map(|it| [it - 1, it + 1])
                .map(|it| (span.clone(), it.to_string())),
        );
    }
    // Where `←` assigns, `=` compares.
    let equals: (&str, &[&str]) = (" = ", &[" ≠ ", " ≤ ", " ≥ "]);
    let is_python = text.contains("def ");
    for (sign, others) in SWAPS.iter().chain((!is_python).then_some(&equals)) {
        for (at, _) in text.match_indices(sign) {
            if !spans(&[Class::Text, Class::Comment]).any(|it| it.contains(&(at + 1))) {
                edits.extend(
                    others
                        .iter()
                        .map(|it| (at..at + sign.len(), it.to_string())),
                );
            }
        }
    }
    let mutant = |(span, new): (std::ops::Range<usize>, String)| {
        let mut mutant = text.to_owned();
        mutant.replace_range(span.clone(), &new);
        let line = mutant.lines().nth(text[..span.start].matches('\n').count());
        (line.unwrap().trim().to_owned(), mutant)
    };
    edits.into_iter().map(mutant).collect()
}

fn survivors(name: &str) -> BTreeSet<String> {
    let mut workbook = bundled(name, 1);
    let lesson = workbook.lesson().clone();
    let last = lesson
        .cells
        .iter()
        .rposition(|it| matches!(it.kind, CellKind::Exercise(_)));
    workbook.memory(last.unwrap()).wait().unwrap();
    workbook.limit_steps(MOST_STEPS);
    let mut survivors = BTreeSet::new();
    for (index, cell) in lesson.cells.iter().enumerate() {
        let CellKind::Exercise(exercise) = &cell.kind else {
            continue;
        };
        let place = format!("{name} | {}", index + 1);
        let solution = &exercise.solution.source;
        assert!(
            workbook.judge(index, solution).wait().unwrap().passed(),
            "{place}"
        );
        let mut failed = 0;
        for (line, mutant) in mutants(lesson.language, solution) {
            let answer = Rc::new(Source::new("mutant", mutant));
            match workbook.judge(index, &answer).wait().unwrap() {
                Verdict::Passed { .. } => _ = survivors.insert(format!("{place} | {line}")),
                Verdict::Failed(_) => failed += 1,
                Verdict::Refused(_) => {}
            }
        }
        assert!(failed > 0, "{place}: no mutant was tried");
    }
    survivors
}

#[test]
fn every_wrong_mutant_of_a_solution_is_rejected() {
    let rows = STILL_RIGHT.lines().filter(|line| !line.starts_with('#'));
    let right: BTreeSet<_> = rows
        .map(|it| it.rsplit_once(" | ").unwrap().0.to_owned())
        .collect();
    let passed: BTreeSet<_> = course::lessons()
        .into_iter()
        .flat_map(|(name, _)| survivors(name))
        .collect();
    let wrong: Vec<_> = passed.difference(&right).collect();
    let refused: Vec<_> = right.difference(&passed).collect();
    assert!(
        wrong.is_empty() && refused.is_empty(),
        "accepted: {wrong:#?}\nright but not accepted: {refused:#?}"
    );
}
