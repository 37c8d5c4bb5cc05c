//! Routines whose body has neither a closer nor an indentation, above the lines that call them.

use std::collections::HashSet;

use super::*;

/// Of a call, when looking for the lines that prepare it.
const MAX_WORDS: usize = 64;

/// The clauses of such a body, and the warning that says where it is taken to end.
pub struct Body {
    pub clauses: std::ops::Range<usize>,
    pub warning: Fault,
}

pub fn bodies(source: &Source, clauses: &[Clause]) -> Vec<Body> {
    let is_header =
        |clause: &Clause| matches!(clause.kind, ClauseKind::Routine(_) | ClauseKind::Program(_));
    let (mut found, mut first) = (Vec::new(), 0);
    let mut mentions: HashMap<Key, Span> = HashMap::new();
    let parts = || clauses.chunk_by(|_, next| !is_header(next));
    for part in parts() {
        let own = own_names(part);
        for clause in part {
            let is_hidden = |key: &Key| clause.indent > part[0].indent && own.contains(key);
            for key in called(source, clause).filter(|key| !is_hidden(key)) {
                mentions
                    .entry(key)
                    .and_modify(|span| *span = span.to(clause.span))
                    .or_insert(clause.span);
            }
        }
    }
    for part in parts() {
        let is_last = first + part.len() == clauses.len();
        if let Some(length) = length_of_body(source, part, is_last, &mentions) {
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

/// The parameters and variables of a routine, which are not calls of another one of their name.
fn own_names(part: &[Clause]) -> HashSet<&Key> {
    let ClauseKind::Routine(routine) = &part[0].kind else {
        return HashSet::new();
    };
    let inside = part.iter().filter(|clause| clause.indent > part[0].indent);
    let targets = inside.flat_map(|clause| match clause.statement() {
        Some(StatementKind::Assign { targets, .. } | StatementKind::Read { targets, .. }) => {
            &targets[..]
        }
        _ => &[],
    });
    let parameters = routine.parameters.iter().map(|one| &one.name.key);
    parameters.chain(targets.filter_map(Expr::key)).collect()
}

fn words<'a>(source: &'a Source, clause: &Clause) -> impl Iterator<Item = Key> + use<'a> {
    source
        .slice(clause.span)
        .split(is_between_words)
        .map(Key::new)
}

/// The words that a bracket follows, or the only one.
fn called<'a>(source: &'a Source, clause: &Clause) -> impl Iterator<Item = Key> + use<'a> {
    let text = source.slice(clause.span);
    let heads = text.split('(').take(text.matches('(').count().max(1));
    heads
        .filter_map(|head| head.trim_end().rsplit(is_between_words).next())
        .map(Key::new)
}

fn is_between_words(letter: char) -> bool {
    !letter.is_alphanumeric() && !"_-".contains(letter)
}

/// The body ends at its last `renvoyer`, or else above the lines that call it. `mentions` go from
/// the first to the last call of each word.
fn length_of_body(
    source: &Source,
    part: &[Clause],
    is_last: bool,
    mentions: &HashMap<Key, Span>,
) -> Option<usize> {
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
    if let Some(last) = body
        .iter()
        .rposition(|clause| is_level(clause) && clause.is_return())
    {
        return Some(last + 1);
    }
    let gap = |pair: &[Clause]| {
        source
            .text()
            .get(pair[0].span.end as usize..pair[1].span.start as usize)
    };
    let calls = |clause: &Clause| words(source, clause).any(|word| word == routine.name.key);
    let whole = header.span.to(body.last()?.span);
    let is_called_elsewhere = mentions
        .get(&routine.name.key)
        .is_some_and(|calls| !whole.contains(*calls));
    let is_last = is_last || !is_called_elsewhere;
    let paragraph = body.windows(2).rposition(|pair| {
        is_level(&pair[1]) && gap(pair).is_some_and(|gap| gap.matches('\n').count() > 1)
    });
    if let Some(last) = paragraph.filter(|last| is_last && body[last + 1..].iter().any(calls)) {
        return Some(last + 1);
    }
    // A call that no test or loop holds would never end, if it were in the body.
    let plain = body
        .iter()
        .rposition(|clause| !is_level(clause) || clause.statement().is_none())
        .map_or(0, |last| last + 1);
    let Some(call) = body[plain..].iter().position(calls).filter(|_| is_last) else {
        return is_called_elsewhere.then_some(body.len());
    };
    let mut length = plain + call;
    let needed: Vec<Key> = words(source, &body[length]).take(MAX_WORDS).collect();
    let prepares = |clause: &Clause| matches!(clause.statement(), Some(StatementKind::Assign { targets, .. } | StatementKind::Read { targets, .. }) if targets.iter().all(|target| target.key().is_some_and(|key| needed.contains(key))));
    while length > plain && prepares(&body[length - 1]) {
        length -= 1;
    }
    body[..length]
        .iter()
        .any(|clause| !matches!(clause.kind, ClauseKind::Declare(..)))
        .then_some(length)
}
