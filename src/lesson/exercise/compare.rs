//! Says how the student's side of a trial differs from the solution's.

use super::plan::{Plan, Watched};
use super::play::Outcome;
use super::verdict::Cause;
use crate::engine::Value;

const WIDEST: usize = 300;

pub fn difference(plan: &Plan, got: &Outcome, expected: &Outcome) -> Option<Cause> {
    let differs = |what: &str, (got, expected)| {
        Some(Cause::Differs {
            what: what.to_owned(),
            got,
            expected,
        })
    };
    if expected.value.is_some() && !same(&got.value, &expected.value) {
        return differs("Le résultat", (shown(&got.value), shown(&expected.value)));
    }
    if got.output != expected.output {
        return differs(
            "L'affichage",
            around_first_difference(&got.output, &expected.output),
        );
    }
    if let Some(cause) = changed_data(plan, got, expected) {
        return Some(cause);
    }
    let (what, [got, _, left]) = first_changed(plan, got, expected)?;
    let what = match what {
        Watched::Named(name) => format!("À la fin, le contenu de {name}"),
        Watched::Built(rank) => format!("Après l'appel, le tableau passé en argument {rank}"),
    };
    differs(&what, (shown(got), shown(left)))
}

/// An argument that the answer changes, where the solution only reads it to give its result.
pub fn changed_data(plan: &Plan, got: &Outcome, expected: &Outcome) -> Option<Cause> {
    let (what, [got, given, left]) = first_changed(plan, got, expected)?;
    // Without a result the trial works in place, and a sorted array that stays so is no mere data.
    let has_result = expected.value.is_some() || !expected.output.is_empty();
    (has_result && same(given, left)).then(|| Cause::Changed {
        what: match what {
            Watched::Named(name) => format!("Le contenu de {name}"),
            Watched::Built(rank) => format!("Le tableau passé en argument {rank}"),
        },
        before: shown(given),
        after: shown(got),
    })
}

/// The first variable that the sides leave differently: the answer's, and the solution's before and after.
fn first_changed<'a>(
    plan: &'a Plan,
    got: &'a Outcome,
    expected: &'a Outcome,
) -> Option<(&'a Watched, [&'a Option<Value>; 3])> {
    let sides = got.watched.iter().zip(&expected.watched);
    let (((_, what), [_, got]), expected) = (plan.watched.iter().zip(sides))
        .map(|(name, (got, expected))| ((name, got), expected))
        // An argument that the student's own routine has drawn need not be the solution's.
        .filter(|(((key, _), got), expected)| !plan.builds(key) || same(&got[0], &expected[0]))
        .find(|((_, got), expected)| is_compared(plan, expected) && !same(&got[1], &expected[1]))?;
    Some((what, [got, &expected[0], &expected[1]]))
}

/// Only the last part of a trial counts: the student's own tests are not their method.
pub fn slowness(factor: u64, got: &Outcome, expected: &Outcome) -> Option<Cause> {
    // On a small or a lucky trial, two good methods differ by more than any factor.
    const ALLOWANCE: u64 = 200;
    let (got, expected) = (got.run.position(), expected.run.position());
    let most = expected.saturating_mul(factor).saturating_add(ALLOWANCE);
    (got > most).then_some(Cause::TooSlow { got, expected })
}

/// A program may do as it likes with a plain value that it was given.
fn is_compared(plan: &Plan, [before, _]: &[Option<Value>; 2]) -> bool {
    plan.trial.call.is_some() || before.as_ref().is_some_and(|it| it.cells().is_some())
}

/// Equal, or printed alike: two right sums of reals may differ in their last bit.
pub fn same_value(left: &Value, right: &Value) -> bool {
    const LONGEST: usize = 100_000;
    left.same_as(right) || {
        let shown = left.shown(LONGEST);
        !shown.ends_with('…') && shown == right.shown(LONGEST)
    }
}

fn same(left: &Option<Value>, right: &Option<Value>) -> bool {
    match (left, right) {
        (Some(left), Some(right)) => same_value(left, right),
        _ => left.is_none() && right.is_none(),
    }
}

fn shown(value: &Option<Value>) -> String {
    value
        .as_ref()
        .map_or_else(|| "aucune valeur".into(), |it| it.shown(WIDEST))
}

/// A few lines of two outputs, which show where they part.
pub fn around_first_difference(got: &str, expected: &str) -> (String, String) {
    const LINES: usize = 4;
    let shared = got
        .lines()
        .zip(expected.lines())
        .take_while(|(a, b)| a == b)
        .count();
    let skipped = if shared < LINES { 0 } else { shared - 1 };
    let part = |output: &str| {
        let mut rest = output.lines().skip(skipped);
        let mut lines: Vec<_> = rest.by_ref().take(LINES).map(cut).collect();
        lines.extend(rest.next().map(|_| "…".to_owned()));
        match skipped {
            _ if output.is_empty() => "rien".to_owned(),
            0 => lines.join("\n"),
            _ => format!(
                "(à partir de la ligne {})\n{}",
                skipped + 1,
                lines.join("\n")
            ),
        }
    };
    (part(got), part(expected))
}

fn cut(text: &str) -> String {
    match text.char_indices().nth(WIDEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// All that a trial gave, on one line. `model` is the solution's side, which says what counts.
pub fn summary(plan: &Plan, outcome: &Outcome, model: &Outcome) -> String {
    let mut parts = Vec::new();
    if model.value.is_some() {
        parts.push(shown(&outcome.value));
    }
    if !outcome.output.is_empty() {
        parts.push(cut(&outcome.output).replace('\n', " / "));
    }
    let works_in_place = parts.is_empty();
    for pair in outcome.watched.iter().filter(|it| is_compared(plan, it)) {
        if works_in_place || !same(&pair[0], &pair[1]) {
            parts.push(shown(&pair[1]));
        }
    }
    if parts.is_empty() {
        "rien".into()
    } else {
        parts.join(" ; ")
    }
}
