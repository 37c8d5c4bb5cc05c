//! Why a step cannot be made.

use crate::source::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Error,
    /// An entry does not suit the declared type. Another one might.
    Entry,
    /// The limit on calls, memory or digits.
    Limit,
    /// The limit on steps or work.
    Endless,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub cause: Cause,
    pub diagnostic: Diagnostic,
    /// What the last hint advises, when it is not a change to the algorithm.
    remedy: Option<Remedy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    MoreSteps,
    MoreEntries,
}

impl Failure {
    pub fn new(cause: Cause, mut diagnostic: Diagnostic, remedy: Option<Remedy>) -> Self {
        let hint = remedy.map(|remedy| match remedy {
            Remedy::MoreSteps => "si le calcul est seulement long, relever la limite avec --max-pas",
            Remedy::MoreEntries => "donner une ligne par valeur lue : au clavier, avec --entrees FICHIER, ou par la clé entrees d'une leçon",
        });
        diagnostic.hints.extend(hint.map(str::to_owned));
        Self {
            cause,
            diagnostic,
            remedy,
        }
    }

    /// The message for someone who chooses neither the limits nor the entries.
    pub fn without_remedy(mut self) -> Diagnostic {
        if self.remedy.is_some() {
            self.diagnostic.hints.pop();
        }
        self.diagnostic
    }
}
