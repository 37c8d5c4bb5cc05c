//! What an answer must and must not contain, before it is tried.

use super::verdict::Verdict;
use crate::engine::{Language, Program, Routine};
use crate::lesson::model::Ban;
use crate::source::{Diagnostic, Key};

/// The first use of each thing that `interdit` names, however it is spelled.
pub fn broken_bans(answer: &dyn Program, bans: &[Ban]) -> Vec<Diagnostic> {
    let fault = |ban: &Ban| {
        let title = format!("« {} » est interdit dans cet exercice", ban.written);
        let error = answer
            .source()
            .error(answer.first_use(&ban.written)?, title);
        Some(error.hint("écrire ce calcul soi-même"))
    };
    bans.iter()
        .filter_map(fault)
        .take(crate::lesson::MOST_FAULTS)
        .collect()
}

/// The routines of the solution that the trials call and the answer lacks. Without this, a
/// built-in of the same name would stand in for one.
pub fn missing_routines(
    answer: &dyn Program,
    solution: &dyn Program,
    called: &[Key],
) -> Vec<Diagnostic> {
    let own = answer.routines();
    let defines = |key: &Key| own.iter().any(|it| it.name.key == *key);
    let routines = solution.routines().into_iter();
    let missing = routines.filter(|it| called.contains(&it.name.key) && !defines(&it.name.key));
    let fault = |routine: Routine| {
        let header = solution.source().slice(routine.header).trim();
        let name = &routine.name.written;
        let mut names = own.iter().map(|it| &it.name.written);
        let twin = names.find(|it| it.eq_ignore_ascii_case(name));
        let mut error = Diagnostic::error(format!(
            "les essais appellent {name}, qui n'est pas dans ce code"
        ));
        error.notes.extend(
            twin.map(|twin| format!("pour un nom d'une seule lettre, {twin} n'est pas {name}")),
        );
        error.hint(format!("commencer par : {header}"))
    };
    missing.map(fault).collect()
}

/// An answer that fails and looks like another language most likely fails for that reason.
pub fn other_language(verdict: Verdict, expected: &dyn Language, other: &dyn Language) -> Verdict {
    let (expected, other) = (expected.name(), other.name());
    let error = Diagnostic::error(format!(
        "cet exercice attend une réponse en {expected}, et celle-ci ressemble à du {other}"
    ));
    Verdict::Refused(match verdict {
        Verdict::Refused(faults) => std::iter::once(error)
            .chain(faults.into_iter().take(1))
            .collect(),
        failed => vec![error.note(failed.to_string())],
    })
}
