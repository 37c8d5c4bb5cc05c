//! What a student needs, besides the algorithm, to fill in a worksheet.

use std::collections::HashMap;

use super::Refusal;
use super::watch::{follow, one_line};
use crate::pseudocode::compile::scope::Usage;
use crate::pseudocode::compile::site::Form;
use crate::pseudocode::machine::Step;
use crate::pseudocode::syntax::Builtin;
use crate::source::Key;
use crate::timeline::Run;

/// In characters; a longer value is cut.
const LONGEST_VALUE: usize = 1000;
const MOST_VALUES: usize = 200;

/// `run` has been to its end, or to its error.
pub(super) fn givens(run: &mut Run, line: Option<usize>) -> Result<Vec<String>, Refusal> {
    let mut givens = vec![match line {
        Some(line) => {
            format!("Chaque rangée donne les valeurs après un passage à la ligne {line}.")
        }
        None => {
            "Chaque rangée donne les valeurs après un pas qui en change au moins une.".to_owned()
        }
    }];
    let inputs = run
        .inputs()
        .get(..run.inputs_used())
        .unwrap_or_default()
        .to_vec();
    let (start, draws) = start_and_draws(run)?;
    for (heading, mut values) in [
        ("Au départ", start),
        ("Valeurs saisies", inputs),
        ("Tirages au hasard, dans l'ordre", draws),
    ] {
        if values.len() > MOST_VALUES {
            values.splice(MOST_VALUES.., ["…".to_owned()]);
        }
        if !values.is_empty() {
            givens.push(one_line(&format!("{heading} : {}", values.join(" ; "))));
        }
    }
    Ok(givens)
}

/// The variables of earlier cells that the algorithm uses, and what it draws.
fn start_and_draws(run: &mut Run) -> Result<(Vec<String>, Vec<String>), Refusal> {
    let has_drawn = run.has_drawn();
    run.goto(0);
    let inherited = run.variables();
    // Whether each name's value is first used, rather than replaced.
    let mut is_used: HashMap<Key, bool> = HashMap::new();
    let mut draws = Vec::new();
    if has_drawn || !inherited.is_empty() {
        follow(run, |_, step| {
            let reads = step.reads.iter().map(|read| (read, true));
            let writes = step.writes.iter().map(|it| (it, !it.index.is_empty()));
            for (access, uses) in reads.chain(writes) {
                if inherited.iter().any(|it| {
                    it.place.owner == access.place.owner && it.place.slot == access.place.slot
                }) {
                    is_used.entry(Key::new(&access.name)).or_insert(uses);
                }
            }
            if draws.len() <= MOST_VALUES {
                draws.extend(drawn(step));
            }
            Ok(())
        })?;
    }
    let mentioned = Usage::of(&run.program().tree().body).mentioned;
    let start = inherited.iter().filter(|variable| {
        let key = Key::new(&variable.name);
        is_used
            .get(&key)
            .copied()
            .unwrap_or(mentioned.contains(&key))
    });
    let start = start.map(|it| format!("{} = {}", it.name, it.value.shown(LONGEST_VALUE)));
    Ok((start.collect(), draws))
}

fn drawn(step: &Step) -> impl Iterator<Item = String> {
    let is_draw = |call: &str| {
        let name = call.split('(').next().unwrap_or(call).trim();
        Builtin::named(name) == Some(Builtin::Random)
            || name.eq_ignore_ascii_case("ALGOBOX_ALEA_ENT")
    };
    (step.seen.iter())
        .filter(move |it| it.form == Form::Call && is_draw(step.location.source.slice(it.span)))
        .map(|it| it.value.printed())
}
