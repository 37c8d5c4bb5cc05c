//! Runs a trace again, and finds the first step that differs.

use std::io::BufRead;

use serde_json::Value as Json;

use super::read::Reader;
use super::record::{End, Record, Recorder};
use crate::source::Diagnostic;
use crate::timeline::Run;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    Exact,
    /// For another version of the algorithm, where a new comment moves every line.
    AnyLine,
}

pub enum Verdict {
    Same { steps: u64, end: End },
    Differs(Diagnostic),
    Interrupted,
}

/// `run` is at step 0. An error is a fault of the trace itself, which is read to its end.
pub fn compare(
    mut reader: Reader<impl BufRead>,
    run: &mut Run,
    strictness: Strictness,
) -> Result<Verdict, Diagnostic> {
    let mut recorder = Recorder::new(run, u64::MAX);
    loop {
        let step = reader.steps() + 1;
        let recorded = reader.next_record()?;
        let Some(current) = recorder.next_record() else {
            return Ok(Verdict::Interrupted);
        };
        match (&recorded, &current) {
            (Record::Step(old), Record::Step(new)) if same_step(old, new, strictness, 0.0) => {
                continue;
            }
            (Record::End(end), Record::End(now)) if end == now => {
                return Ok(Verdict::Same {
                    steps: step - 1,
                    end: *end,
                });
            }
            // The recording was stopped there, and the run does go on.
            (Record::End(End::Limit), Record::Step(_) | Record::End(End::Error)) => {
                return Ok(Verdict::Same {
                    steps: step - 1,
                    end: End::Limit,
                });
            }
            _ => {}
        }
        let mut difference = difference(step, &recorded, &current, run);
        if strictness == Strictness::Exact
            && let Some(cause) = correction(&recorded, &current, run)
        {
            difference = difference
                .note(format!("cause : {cause}"))
                .hint("enregistrer la trace de nouveau");
        }
        if let Record::Step(_) = recorded {
            reader.finish()?;
        }
        return Ok(Verdict::Differs(difference));
    }
}

fn correction(recorded: &Record, current: &Record, run: &mut Run) -> Option<&'static str> {
    let (Record::Step(old), Record::Step(new)) = (recorded, current) else {
        return None;
    };
    let place = &run.last_step()?.location;
    let is_close = same_step(old, new, Strictness::Exact, 1e-11);
    run.program()
        .correction(place.source.slice(place.span), is_close)
}

fn same_step(old: &str, new: &str, strictness: Strictness, tolerance: f64) -> bool {
    let parsed = |line: &str| {
        let mut record: serde_json::Map<String, Json> = serde_json::from_str(line).ok()?;
        if strictness == Strictness::AnyLine {
            record.remove("line");
        }
        Some(Json::Object(record))
    };
    old == new.trim_end()
        || parsed(old)
            .zip(parsed(new))
            .is_some_and(|(old, new)| same(&old, &new, tolerance))
}

/// As JSON has it, `2` is `2.0`. The tolerance is relative.
fn same(old: &Json, new: &Json, tolerance: f64) -> bool {
    match (old, new) {
        (Json::Number(old), Json::Number(new)) if old.is_f64() || new.is_f64() => {
            (old.as_f64().zip(new.as_f64()))
                .is_some_and(|(a, b)| (a - b).abs() <= tolerance * a.abs())
        }
        (Json::Array(old), Json::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(a, b)| same(a, b, tolerance))
        }
        (Json::Object(old), Json::Object(new)) => {
            old.len() == new.len()
                && old
                    .iter()
                    .all(|(key, a)| new.get(key).is_some_and(|b| same(a, b, tolerance)))
        }
        _ => old == new,
    }
}

fn difference(step: u64, recorded: &Record, current: &Record, run: &mut Run) -> Diagnostic {
    let mut error = Diagnostic::error(format!("l'exécution diffère de la trace au pas {step}"));
    let (mut old, mut new) = (described(recorded), described(current));
    let cause = run
        .error()
        .cloned()
        .or_else(|| run.total().is_none().then(|| run.missing_input()));
    match (current, run.last_step(), cause) {
        (Record::Step(_), Some(step), _) => {
            error = error.at(step.location.source.excerpt(step.location.span))
        }
        (Record::End(End::Error), _, Some(cause)) => {
            error.excerpts.extend(cause.excerpts.first().cloned());
            new = format!("{new} : {}", cause.title);
        }
        _ => {}
    }
    if let (true, Record::Step(recorded), Record::Step(current)) = (old == new, recorded, current) {
        (old, new) = (recorded.clone(), current.trim_end().to_owned());
    }
    let common = old
        .chars()
        .zip(new.chars())
        .take_while(|(a, b)| a == b)
        .count();
    error
        .note(format!("dans la trace : {}", around(&old, common)))
        .note(format!("maintenant    : {}", around(&new, common)))
}

/// The part of a long text where it starts to differ.
fn around(text: &str, position: usize) -> String {
    const SHOWN: usize = 120;
    let skipped = if position < SHOWN - 20 {
        0
    } else {
        position - 40
    };
    let part: String = text.chars().skip(skipped).take(SHOWN).collect();
    let ellipsis = |is_cut| if is_cut { "…" } else { "" };
    format!(
        "{}{part}{}",
        ellipsis(skipped > 0),
        ellipsis(text.chars().nth(skipped + SHOWN).is_some())
    )
}

fn described(record: &Record) -> String {
    let line = match record {
        Record::Step(line) => line,
        Record::End(End::Ok) => return "l'algorithme est terminé".into(),
        Record::End(End::Error) => return "l'algorithme s'arrête sur une erreur".into(),
        Record::End(End::Limit) => return "l'algorithme s'arrête sur une limite".into(),
    };
    let step: Json = serde_json::from_str(line).unwrap_or_default();
    let mut parts = vec![format!("ligne {}", step["line"])];
    parts.extend(
        step["test"]
            .as_bool()
            .map(|holds| format!("test {}", if holds { "vrai" } else { "faux" })),
    );
    for write in step["writes"].as_array().into_iter().flatten() {
        let index = write.get("index").map(Json::to_string).unwrap_or_default();
        parts.push(format!(
            "{}{index} ← {}",
            write["name"].as_str().unwrap_or("?"),
            write["value"]
        ));
    }
    parts.extend(step.get("returns").map(|value| format!("renvoie {value}")));
    parts.extend(step.get("output").map(|text| format!("écrit {text}")));
    parts.join(", ")
}
