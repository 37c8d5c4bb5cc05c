//! Says how the student's side of a trial differs from the solution's.

use super::plan::Plan;
use super::play::Outcome;
use super::verdict::Cause;
use crate::pseudocode::machine::Value;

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
    let sides = got.watched.iter().zip(&expected.watched);
    let (((_, what), [_, got]), [_, expected]) = (plan.watched.iter().zip(sides))
        .map(|(name, (got, expected))| ((name, got), expected))
        // An argument that the student's own routine has drawn need not be the solution's.
        .filter(|(((key, _), got), expected)| !plan.builds(key) || same(&got[0], &expected[0]))
        .find(|((_, got), expected)| is_compared(plan, expected) && !same(&got[1], &expected[1]))?;
    differs(what, (shown(got), shown(expected)))
}

/// A program may do as it likes with a plain value that it was given.
fn is_compared(plan: &Plan, [before, _]: &[Option<Value>; 2]) -> bool {
    plan.trial.call.is_some() || before.as_ref().is_some_and(|it| it.as_array().is_some())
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
