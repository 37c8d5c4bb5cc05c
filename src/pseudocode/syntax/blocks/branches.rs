//! Texts that give each `si` a `fin si`, and each `sinon` a `fin sinon` as well.

use super::*;

/// Keeps one closer for each `si`: the `fin sinon` if `fin si` comes before `sinon`, as in
/// AlgoBox, and otherwise the `fin si`.
pub fn drop_spare_closers(clauses: &mut Vec<Clause>) {
    let opens = |clause: &Clause| matches!(clause.kind, ClauseKind::If(_));
    let is_else = |clause: &Clause| matches!(clause.kind, ClauseKind::Else);
    let ends_if = |clause: &Clause| matches!(clause.kind, ClauseKind::Close(Closer::If));
    let ends_else = |clause: &Clause| matches!(clause.kind, ClauseKind::Close(Closer::Else));
    let count = |wanted: fn(&Clause) -> bool| clauses.iter().filter(|one| wanted(one)).count();
    let elses = count(is_else);
    if elses == 0 || count(ends_else) != elses || count(ends_if) != count(opens) {
        return;
    }
    let pairs = |first: fn(&Clause) -> bool, second: fn(&Clause) -> bool| -> Vec<usize> {
        let fits = |pair: &[Clause]| first(&pair[0]) && second(&pair[1]);
        (0..clauses.len() - 1)
            .filter(|at| fits(&clauses[*at..*at + 2]))
            .collect()
    };
    let (before_else, before_end) = (pairs(ends_if, is_else), pairs(ends_else, ends_if));
    let is_level = |at: &usize| clauses[*at].indent == clauses[*at + 1].indent;
    let spare = match (before_else.len() == elses, before_end.len() == elses) {
        (true, true) if !before_else.iter().all(is_level) => before_end,
        (true, _) => before_else,
        (false, true) => before_end,
        (false, false) => return,
    };
    let mut positions = 0..;
    clauses.retain(|_| {
        positions
            .next()
            .is_none_or(|at| spare.binary_search(&at).is_err())
    });
}
