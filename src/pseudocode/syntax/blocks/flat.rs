//! Routines whose body has neither a closer nor an indentation, above the lines that call them.

use crate::pseudocode::syntax::clause::{Clause, ClauseKind, Closer};
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::tree::StatementKind;
use crate::source::{Key, Source};

/// The clauses of such a body, and the warning that says where it is taken to end.
pub struct Body {
    pub clauses: std::ops::Range<usize>,
    pub warning: Fault,
}

pub fn bodies(source: &Source, clauses: &[Clause]) -> Vec<Body> {
    let is_header =
        |clause: &Clause| matches!(clause.kind, ClauseKind::Routine(_) | ClauseKind::Program(_));
    let (mut found, mut first) = (Vec::new(), 0);
    for part in clauses.chunk_by(|_, next| !is_header(next)) {
        let is_last = first + part.len() == clauses.len();
        if let Some(length) = length_of_body(source, part, is_last) {
            let title = "cette fonction n'est pas fermée : sa fin est devinée";
            let warning = Fault::warning(part[0].span, title)
                .related(part[length].span, "elle s'arrête après cette ligne");
            found.push(Body {
                clauses: first + 1..first + 1 + length,
                warning: warning.hint("ajouter « fin fonction »"),
            });
        }
        first += part.len();
    }
    found
}

/// The body ends at its last `renvoyer`, or else above a last paragraph that calls it.
fn length_of_body(source: &Source, part: &[Clause], is_last: bool) -> Option<usize> {
    let (header, body) = part.split_first()?;
    let ClauseKind::Routine(routine) = &header.kind else {
        return None;
    };
    let is_level = |clause: &Clause| clause.starts_line && clause.indent == header.indent;
    let is_delimiter = |clause: &Clause| {
        matches!(
            clause.kind,
            ClauseKind::Begin
                | ClauseKind::Instructions
                | ClauseKind::Close(Closer::Bare | Closer::Routine | Closer::Program)
        )
    };
    let first = body
        .iter()
        .find(|clause| !matches!(clause.kind, ClauseKind::Declare(..)))?;
    if !is_level(first) || body.iter().any(is_delimiter) {
        return None;
    }
    let returns = |clause: &Clause| {
        is_level(clause)
            && matches!(&clause.kind, ClauseKind::Simple(kind) if matches!(**kind, StatementKind::Return(_)))
    };
    if let Some(last) = body.iter().rposition(returns) {
        return Some(last + 1);
    }
    let gap = |pair: &[Clause]| {
        source
            .text()
            .get(pair[0].span.end as usize..pair[1].span.start as usize)
    };
    let length = 1 + body.windows(2).rposition(|pair| {
        is_level(&pair[1]) && gap(pair).is_some_and(|gap| gap.matches('\n').count() > 1)
    })?;
    let calls = |clause: &Clause| {
        let mut words = source
            .slice(clause.span)
            .split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter));
        words.any(|word| Key::new(word) == routine.name.key)
    };
    (is_last && body[length..].iter().any(calls)).then_some(length)
}
