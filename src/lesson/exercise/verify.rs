//! Applies `verifie` to the student's side of a trial.

use std::rc::Rc;

use super::compare::{changed_data, same_value, summary};
use super::plan::Plan;
use super::play::{Outcome, Table};
use super::verdict::Cause;
use crate::engine::{Kind, Literal, Memory, Program, Value};
use crate::lesson::workbook::Blocked;
use crate::source::{Key, parse_number};
use crate::timeline::{Halt, Host, Run};

/// What the solution leaves alone is the trial's data, which an answer must not rewrite to suit
/// its result: the condition is tested on it as it was given.
pub async fn fault(
    verifier: &Rc<dyn Program>,
    plan: &Plan<'_>,
    start: &Table,
    [got, expected]: [&Outcome; 2],
    may_change_arguments: bool,
    host: &Host,
) -> Result<Option<Cause>, Blocked> {
    let model = expected.run.memory();
    let data = verifier.context().globals().into_iter().filter_map(|name| {
        let given = start.variable(&name.key).filter(|_| !plan.is_setup_apart)?;
        same_value(&given, &model.get(&name.key)?).then_some((name.key, given))
    });
    let (arrays, plain): (Vec<_>, Vec<_>) = data.partition(|(_, it)| it.cells().is_some());
    let restored = |memory: Rc<dyn Memory>, (key, value): (Key, Value)| memory.with(key, &value);
    // An array is also tested as the answer left it, since a sorted one must stay so.
    let as_left = plain.into_iter().fold(got.run.memory(), restored);
    let as_given = arrays.into_iter().fold(as_left.clone(), restored);
    let mut both = holds(verifier, got, &*as_given, host).await;
    let is_right_as_given = matches!(both, Ok(true));
    if is_right_as_given && !may_change_arguments {
        both = holds(verifier, got, &*as_left, host).await;
    }
    match both {
        Ok(true) => return Ok(None),
        Err(Blocked::Interrupted) => return Err(Blocked::Interrupted),
        // A result that breaks the condition is wrong, unless the solution's breaks it too.
        Err(_) => _ = holds(verifier, expected, &*model, host).await?,
        Ok(false) => {}
    }
    let changed = changed_data(plan, got, expected).filter(|_| is_right_as_given);
    Ok(Some(changed.unwrap_or_else(|| Cause::Unverified {
        condition: verifier.source().text().to_owned(),
        got: summary(plan, got, expected),
        example: summary(plan, expected, expected),
    })))
}

async fn holds(
    verifier: &Rc<dyn Program>,
    outcome: &Outcome,
    memory: &dyn Memory,
    host: &Host,
) -> Result<bool, Blocked> {
    let language = verifier.language();
    let printed = || {
        let number = parse_number(&outcome.output).map(Literal::Number);
        language.value(number.unwrap_or(Literal::Text(&outcome.output)))
    };
    let result = outcome.value.clone().unwrap_or_else(printed);
    let memory = memory.with(language.key("resultat"), &result);
    let mut run = Run::new(verifier.clone(), &*memory, 0, Vec::new(), host);
    let source = verifier.source();
    match (
        run.finish().await,
        run.error(),
        run.result().as_ref().map(Value::kind),
    ) {
        (Halt::Interrupted, ..) => Err(Blocked::Interrupted),
        (_, Some(error), _) => Err(error.clone().into()),
        (Halt::Ended, _, Some(Kind::Boolean(holds))) => Ok(holds),
        _ => Err(source
            .error(source.line_span(1), "« verifie » attend une condition")
            .into()),
    }
}
