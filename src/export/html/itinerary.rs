//! Which steps of a run a page holds.

use std::collections::BTreeSet;

use crate::pseudocode::machine::{Cause, grouped};
use crate::source::Diagnostic;
use crate::timeline::{Halt, Run, Stop};

/// For one run; a lesson may hold several.
pub const MOST_STEPS: u64 = 20_000;

pub struct Itinerary {
    pub steps: BTreeSet<u64>,
    /// The run is too long to be held whole.
    pub is_abridged: bool,
}

impl Itinerary {
    /// Every step. A long run that the lesson goes through from stop to stop keeps its beginning, its
    /// end, and a few steps from each stop and each of the `landmarks`.
    pub fn of(run: &mut Run, stops: &[Stop], landmarks: &[u64]) -> Result<Self, Diagnostic> {
        const OPENING: u64 = 300;
        const LONGEST_VISIT: u64 = 12;
        if checked(run, |run| run.goto(MOST_STEPS + 1))? != Halt::Arrived {
            return Ok(Self {
                steps: (0..=run.position()).collect(),
                is_abridged: false,
            });
        }
        let refusal = too_long(run, &format!("{} pas", grouped(MOST_STEPS)));
        let Some(mut places) = places_of(run, stops)? else {
            return Err(refusal);
        };
        places.extend(landmarks);
        let visit = (MOST_STEPS / places.len() as u64).clamp(1, LONGEST_VISIT);
        let visits = places.iter().flat_map(|place| *place..place + visit);
        let steps = (0..OPENING).chain(visits).chain([run.position()]);
        Ok(Self {
            steps: steps.filter(|step| *step <= run.position()).collect(),
            is_abridged: true,
        })
    }
}

/// The steps at which the run stops, leaving it at its end. `None` if there are none, too many, or no end.
fn places_of(run: &mut Run, stops: &[Stop]) -> Result<Option<Vec<u64>>, Diagnostic> {
    let mut places = Vec::new();
    run.goto(0);
    while !stops.is_empty() && checked(run, |run| run.forward_to(stops, u64::MAX))? == Halt::Stopped
    {
        places.push(run.position());
        if places.len() as u64 > MOST_STEPS {
            return Ok(None);
        }
    }
    let is_endless = run
        .failure()
        .is_some_and(|failure| failure.cause == Cause::Endless);
    Ok((!places.is_empty() && !is_endless).then_some(places))
}

/// Makes a move. A page can neither ask for an entry nor go on after Ctrl-C.
pub fn checked(run: &mut Run, movement: impl FnOnce(&mut Run) -> Halt) -> Result<Halt, Diagnostic> {
    match movement(run) {
        Halt::NeedsInput => Err(run.missing_input()),
        Halt::Interrupted => Err(interrupted()),
        halt => Ok(halt),
    }
}

pub fn too_long(run: &Run, limit: &str) -> Diagnostic {
    let title = format!("cette exécution dépasse {limit}, la limite d'une page web");
    let error = match run.next_location() {
        Some(location) => location
            .source
            .error(location.span, title)
            .label("elle en était ici"),
        None => Diagnostic::error(title),
    };
    error
        .hint("réduire les données, ou vérifier que chaque boucle se termine")
        .hint("dans une leçon, donner quelques « arrets » à la cellule : la page ira de l'un à l'autre")
}

pub fn interrupted() -> Diagnostic {
    Diagnostic::error("export interrompu")
}
