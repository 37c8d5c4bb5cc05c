//! What a student needs, besides the algorithm, to fill in a worksheet.

use std::collections::HashMap;

use super::grid::Grid;
use super::watch::follow;
use super::{Refusal, one_line};
use crate::engine::Binding;
use crate::source::Key;
use crate::timeline::Run;

/// In characters; a longer value is cut.
const LONGEST_VALUE: usize = 1000;
const MOST_VALUES: usize = 200;

#[derive(Default)]
pub(super) struct Givens {
    /// What a row stands for, and the values that come from outside.
    pub sentences: Vec<String>,
    /// Those of them that are drawn, each with its caption.
    pub grids: Vec<(String, Grid)>,
}

/// `run` has been to its end, or to its error.
pub(super) async fn givens(run: &mut Run, line: Option<usize>) -> Result<Givens, Refusal> {
    let mut sentences = vec![match line {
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
    let (variables, draws) = start_and_draws(run).await?;
    let (mut start, mut grids) = (Vec::new(), Vec::new());
    for Binding { name, value, .. } in variables {
        match Grid::of(&value) {
            Some(grid) => grids.push((one_line(&format!("Au départ, {name} :")), grid)),
            None => start.push(format!("{name} = {}", value.shown(LONGEST_VALUE))),
        }
    }
    for (heading, mut values) in [
        ("Au départ", start),
        ("Valeurs saisies", inputs),
        ("Tirages au hasard, dans l'ordre", draws),
    ] {
        if values.len() > MOST_VALUES {
            values.splice(MOST_VALUES.., ["…".to_owned()]);
        }
        if !values.is_empty() {
            sentences.push(one_line(&format!("{heading} : {}", values.join(" ; "))));
        }
    }
    Ok(Givens { sentences, grids })
}

/// The variables of earlier cells that the algorithm uses, and what it draws.
async fn start_and_draws(run: &mut Run) -> Result<(Vec<Binding>, Vec<String>), Refusal> {
    let language = run.language();
    let has_drawn = run.has_drawn();
    run.rewind();
    let inherited = run.variables();
    // Whether each name's value is first used, rather than replaced.
    let mut is_used: HashMap<Key, bool> = HashMap::new();
    let mut draws = Vec::new();
    if has_drawn || !inherited.is_empty() {
        follow(run, |_, step| {
            let reads = step.reads.iter().map(|read| (read, true));
            let writes = step.writes.iter().map(|it| (it, !it.index.is_empty()));
            for (access, uses) in reads.chain(writes) {
                if inherited
                    .iter()
                    .any(|it| it.place.root == access.place.root)
                {
                    is_used.entry(language.key(&access.name)).or_insert(uses);
                }
            }
            if draws.len() <= MOST_VALUES {
                let drawn = step.account.iter().flat_map(|it| it.draws(step));
                draws.extend(drawn.map(|it| it.printed()));
            }
            Ok(())
        })
        .await?;
    }
    let mentioned = run.program().main_variables();
    let start = inherited.into_iter().filter(|variable| {
        let key = language.key(&variable.name);
        is_used
            .get(&key)
            .copied()
            .unwrap_or(mentioned.iter().any(|(name, _)| name.key == key))
    });
    Ok((start.collect(), draws))
}
