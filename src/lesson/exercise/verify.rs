//! Applies `verifie` to the student's side of a trial.

use std::rc::Rc;

use super::compare::{same_value, summary};
use super::plan::Plan;
use super::play::{Outcome, Table};
use super::verdict::Cause;
use crate::lesson::notebook::Blocked;
use crate::pseudocode::compile::Program;
use crate::pseudocode::machine::{Memory, Value};
use crate::source::{Key, parse_number};
use crate::timeline::{Halt, Host, Run};

/// What the solution leaves alone is the trial's data, which an answer must not rewrite to suit
/// its result: the condition is tested on it as it was given.
pub fn fault(
    verifier: &Rc<Program>,
    plan: &Plan,
    start: &Table,
    [got, expected]: [&Outcome; 2],
    host: &Host,
) -> Result<Option<Cause>, Blocked> {
    let model = expected.run.memory();
    let data = verifier.context().globals.iter().filter_map(|name| {
        let given = start.variable(&name.key)?;
        same_value(&given, model.get(&name.key)?).then(|| (name.key.clone(), given))
    });
    let (arrays, plain): (Vec<_>, Vec<_>) = data.partition(|(_, it)| it.as_array().is_some());
    let restored = |memory: Memory, (key, value): (Key, Value)| memory.with(key, value);
    // An array is also tested as the answer left it, since a sorted one must stay so.
    let as_left = plain.into_iter().fold(got.run.memory(), restored);
    let as_given = arrays.into_iter().fold(as_left.clone(), restored);
    let both = holds(verifier, got, &as_left, host)
        .and_then(|first| Ok(first && holds(verifier, got, &as_given, host)?));
    match both {
        Ok(true) => return Ok(None),
        Err(Blocked::Interrupted) => return Err(Blocked::Interrupted),
        // A result that breaks the condition is wrong, unless the solution's breaks it too.
        Err(_) => _ = holds(verifier, expected, &model, host)?,
        Ok(false) => {}
    }
    Ok(Some(Cause::Unverified {
        condition: verifier.source().text().to_owned(),
        got: summary(plan, got, expected),
        example: summary(plan, expected, expected),
    }))
}

fn holds(
    verifier: &Rc<Program>,
    outcome: &Outcome,
    memory: &Memory,
    host: &Host,
) -> Result<bool, Blocked> {
    let printed =
        || parse_number(&outcome.output).map_or_else(|| Value::text(&outcome.output), Value::from);
    let result = outcome.value.clone().unwrap_or_else(printed);
    let memory = memory.with(Key::new("resultat"), result);
    let mut run = Run::new(verifier.clone(), &memory, 0, Vec::new(), host);
    let source = verifier.source();
    match (run.finish(), run.error(), run.result()) {
        (Halt::Interrupted, ..) => Err(Blocked::Interrupted),
        (_, Some(error), _) => Err(error.clone().into()),
        (Halt::Ended, _, Some(Value::Boolean(holds))) => Ok(holds),
        _ => Err(source
            .error(source.line_span(1), "« verifie » attend une condition")
            .into()),
    }
}
