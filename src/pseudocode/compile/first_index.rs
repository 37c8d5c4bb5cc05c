//! Whether texts and bounded arrays count from 0 or from 1.

use std::collections::{HashMap, HashSet};

use super::emitter::folded;
use crate::pseudocode::syntax::tree::{
    Comparison, Dialect, Dimension, Expr, ExprKind, Literal, Operator, Owned, Scopes, Statement,
    StatementKind, Tree, Type,
};
use crate::pseudocode::syntax::{Builtin, each_expr, each_statement};
use crate::source::{Diagnostic, Key, Source, Span};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FirstIndex {
    #[default]
    One,
    Zero,
    /// Not stated, but the text shows the signs; or it comes from AlgoBox.
    GuessedZero,
}

impl FirstIndex {
    pub(super) fn stated(index: i64) -> Self {
        if index == 0 { Self::Zero } else { Self::One }
    }

    pub fn value(self) -> i64 {
        i64::from(self == Self::One)
    }

    /// The first position for `sous_chaine` and `pos`, which a guess does not move.
    pub fn of_text_functions(self) -> i64 {
        i64::from(self != Self::Zero)
    }
}

/// The first index of a text, with the warnings that announce a guess or a doubt.
pub(super) fn settle(
    source: &Source,
    tree: &Tree,
    inherited: Option<FirstIndex>,
) -> (FirstIndex, Vec<Diagnostic>) {
    if tree.dialect == Dialect::AlgoBox {
        return (FirstIndex::GuessedZero, Vec::new());
    }
    if let Some(known) = tree
        .first_index
        .map(FirstIndex::stated)
        .or(inherited.filter(|index| *index == FirstIndex::Zero))
    {
        return (known, Vec::new());
    }
    let mut uses_positions = false;
    tree.each_expr(&mut |expr| {
        uses_positions |= matches!(
            expr.kind,
            ExprKind::Builtin(Builtin::Substring | Builtin::Position, ..)
        )
    });
    let absence = uses_positions.then(|| absence_test(tree)).flatten();
    let state_zero =
        |warning: Diagnostic| warning.fix(source.fix(Span::default(), "premier indice : 0\n"));
    let Some(sign) = inherited
        .is_none()
        .then(|| sign_of_zero(source, tree))
        .flatten()
    else {
        let title =
            "« pos » ne donne -1 que si le premier indice est 0 ; sinon, un morceau absent donne 0";
        let warning = |test| {
            state_zero(
                source
                    .warning(test, title)
                    .hint("écrire en tête « premier indice : 0 »"),
            )
        };
        return (
            inherited.unwrap_or_default(),
            absence.map(warning).into_iter().collect(),
        );
    };
    let warning = source
        .warning(
            sign,
            "cet algorithme semble compter à partir de 0 : le premier indice sera 0",
        )
        .hint("pour choisir, écrire en tête « premier indice : 0 » ou « premier indice : 1 »");
    let (index, warning) = match absence {
        Some(test) => (
            FirstIndex::Zero,
            state_zero(
                warning
                    .at(source.excerpt(test))
                    .label("ce test attend -1 pour un morceau absent")
                    .note("sous_chaine(t, début, nombre) et pos comptent donc aussi à partir de 0"),
            ),
        ),
        None if uses_positions => (
            FirstIndex::GuessedZero,
            warning.note("sous_chaine(t, début, nombre) et pos comptent encore à partir de 1"),
        ),
        None => (FirstIndex::GuessedZero, state_zero(warning)),
    };
    (index, vec![warning])
}

fn sign_of_zero(source: &Source, tree: &Tree) -> Option<Span> {
    let scopes = Scopes::of(tree);
    let (sequences, given_zero) = (sequences(tree, &scopes), given_zero(tree));
    let sign = |scope, body, zeroed| {
        first_sign(source, body, zeroed, |key| {
            sequences.contains(&scopes.owned(scope, key))
        })
    };
    sign(scopes.main(), &tree.body, HashSet::new()).or_else(|| {
        tree.routines
            .iter()
            .enumerate()
            .find_map(|(scope, routine)| {
                let parameters = routine.parameters.iter().enumerate();
                let zeroed =
                    parameters.filter(|(at, _)| given_zero.contains(&(&routine.name.key, *at)));
                sign(
                    scope,
                    &routine.body,
                    zeroed.map(|(_, parameter)| &parameter.name.key).collect(),
                )
            })
    })
}

/// The first test that expects -1 from `pos`, at once or through a variable or a routine.
fn absence_test(tree: &Tree) -> Option<Span> {
    let scopes = Scopes::of(tree);
    let is_search = |expr: &Expr| matches!(expr.kind, ExprKind::Builtin(Builtin::Position, ..));
    let searches = tree
        .routines
        .iter()
        .filter(|routine| routine.gives_value() && routine.returned().into_iter().all(is_search));
    let searches: HashSet<&Key> = searches.map(|routine| &routine.name.key).collect();
    let is_search = |expr: &Expr| {
        is_search(expr)
            || matches!(&expr.kind, ExprKind::Call(name, _) if searches.contains(&name.key))
    };
    // A variable that the text itself sets to -1 needs no `pos` to be so.
    let (mut found, mut preset) = (HashSet::new(), HashSet::new());
    for (scope, body) in tree.bodies().enumerate() {
        each_statement(body, &mut |statement| {
            for (key, value) in flows(statement) {
                found.extend(
                    value
                        .is_some_and(is_search)
                        .then_some(scopes.owned(scope, key)),
                );
                preset.extend(
                    (value.and_then(whole) == Some(-1)).then_some(scopes.owned(scope, key)),
                );
            }
        });
    }
    let mut first = None;
    for (scope, body) in tree.bodies().enumerate() {
        let is_position = |expr: &Expr| {
            is_search(expr)
                || expr
                    .key()
                    .map(|key| scopes.owned(scope, key))
                    .is_some_and(|one| found.contains(&one) && !preset.contains(&one))
        };
        let expects = |position, limit, zero_tests: &[Comparison], comparison| {
            is_position(position)
                && (whole(limit) == Some(-1)
                    || whole(limit) == Some(0) && zero_tests.contains(&comparison))
        };
        each_expr(body, &mut |expr| {
            use Comparison::*;
            if let ExprKind::Compare(left, rest) = &expr.kind
                && let [(comparison, right), ..] = rest.as_slice()
                && (expects(left, right, &[Less, GreaterOrEqual], *comparison)
                    || expects(right, left, &[Greater, LessOrEqual], *comparison))
            {
                first = first.or(Some(expr.span));
            }
        });
    }
    first
}

fn whole(expr: &Expr) -> Option<i64> {
    match folded(expr)? {
        Literal::Integer(value) => Some(value),
        _ => None,
    }
}

/// Each routine that the main program calls with a 0, and the position of that argument.
fn given_zero(tree: &Tree) -> HashSet<(&Key, usize)> {
    let mut found = HashSet::new();
    each_expr(&tree.body, &mut |expr| {
        if let ExprKind::Call(name, arguments) = &expr.kind {
            let zeros = arguments
                .iter()
                .enumerate()
                .filter(|(_, argument)| argument.is_integer(0));
            found.extend(zeros.map(|(position, _)| (&name.key, position)));
        }
    });
    found
}

/// The variables that a test compares with a number: it may be what keeps 0 from being an index.
fn checked(test: &Expr) -> Vec<&Key> {
    let ExprKind::Compare(first, rest) = &test.kind else {
        return Vec::new();
    };
    let sides = || std::iter::once(&**first).chain(rest.iter().map(|(_, side)| side));
    let has_limit = sides().any(|side| matches!(side.kind, ExprKind::Literal(Literal::Integer(_))));
    sides()
        .filter(|_| has_limit)
        .filter_map(Expr::key)
        .collect()
}

/// The variables that are counted up or down, unlike one that holds 0 for "none yet".
fn counted(block: &[Statement]) -> HashSet<&Key> {
    let is_copy = |value: &Expr| matches!(value.kind, ExprKind::Literal(_) | ExprKind::Variable(_));
    let mut found = HashSet::new();
    each_statement(block, &mut |statement| {
        let flows = flows(statement);
        found.extend(
            flows
                .iter()
                .filter(|(_, value)| !value.is_some_and(is_copy))
                .map(|(key, _)| *key),
        );
        if let StatementKind::For { counter, .. } = &statement.kind {
            found.insert(&counter.key);
        }
    });
    found
}

/// The names that may hold a text or a bounded array, as opposed to an open or declared array.
fn sequences<'a>(tree: &'a Tree, scopes: &Scopes) -> HashSet<Owned<'a>> {
    let (routines, mut own_bounds) = (tree.routines_by_name(), HashSet::new());
    let (mut copies, mut pending) = (HashMap::<Owned, Vec<Owned>>::new(), Vec::new());
    for (scope, block) in tree.bodies().enumerate() {
        let mut flow = |target, value: Option<&'a Expr>| match value.and_then(Expr::root) {
            Some(origin) => copies
                .entry(scopes.owned(scope, &origin.key))
                .or_default()
                .push(target),
            None => pending.push(target),
        };
        each_statement(block, &mut |statement| {
            for (key, value) in flows(statement) {
                flow(scopes.owned(scope, key), value);
            }
            if let StatementKind::Declare {
                name,
                declared: Type::Array(size, _),
                ..
            } = &statement.kind
                && matches!(**size, Dimension::Range(..) | Dimension::LastIndex(_))
            {
                own_bounds.insert(scopes.owned(scope, &name.key));
            }
        });
        each_expr(block, &mut |expr| {
            if let ExprKind::Call(name, arguments) = &expr.kind
                && let Some((inner, routine)) = routines.get(&name.key)
            {
                for (parameter, argument) in routine.parameters.iter().zip(arguments) {
                    flow((*inner, &parameter.name.key), Some(argument));
                }
            }
        });
    }
    let mut found = HashSet::new();
    while let Some(variable) = pending.pop() {
        if !own_bounds.contains(&variable) && found.insert(variable) {
            pending.extend(copies.get(&variable).into_iter().flatten());
        }
    }
    found
}

/// Each variable that a statement sets as a whole, with the expression it gets when there is one.
fn flows(statement: &Statement) -> Vec<(&Key, Option<&Expr>)> {
    let values = match &statement.kind {
        StatementKind::ForEach { variable, .. } => return vec![(&variable.key, None)],
        StatementKind::Declare {
            name,
            value: Some(value),
            ..
        } => return vec![(&name.key, Some(value))],
        StatementKind::Assign { values, .. } => values.as_slice(),
        _ => &[],
    };
    let targets = statement.targets().into_iter().enumerate();
    targets
        .filter_map(|(at, target)| Some((target.key()?, values.get(at))))
        .collect()
}

/// `given` are the parameters that start at 0.
fn first_sign<'a>(
    source: &Source,
    block: &'a [Statement],
    mut given: HashSet<&'a Key>,
    holds_sequence: impl Fn(&Key) -> bool,
) -> Option<Span> {
    let counted = counted(block);
    let mut limited = HashSet::new();
    each_expr(block, &mut |expr| limited.extend(checked(expr)));
    given.retain(|key| !limited.contains(key));
    let is_sequence = |expr: &Expr| expr.root().is_none_or(|name| holds_sequence(&name.key));
    let is_last_index = |expr: &Expr| measured_less_one(expr).is_some_and(is_sequence);
    let mut zeroed = given.clone();
    let mut lessened: HashSet<&Key> = HashSet::new();
    // After `j ← 0` and `i ← j`, i is 0 too.
    let (mut sign, mut just_zeroed) = (None, None);
    each_statement(block, &mut |statement| {
        for expr in statement.exprs() {
            // The u of `u = 0 ou D[v] < D[u]`.
            let mut sentinels: HashSet<&Key> = HashSet::new();
            expr.walk(&mut |inner| {
                if let ExprKind::Or(guard, _) = &inner.kind {
                    sentinels.extend(checked(guard).into_iter().filter(|key| !counted.contains(key)));
                }
                let shows = match &inner.kind {
                    ExprKind::Index(base, index) => {
                        let at_zero = matches!(&index.kind,
                            ExprKind::Variable(name) if zeroed.contains(&name.key) && !sentinels.contains(&name.key));
                        (at_zero || index.is_integer(0)) && is_sequence(base)
                    }
                    ExprKind::Builtin(Builtin::Slice | Builtin::PythonSlice, _, arguments) => {
                        // The 0 that `T[:m]` leaves out is not written, and so is no sign.
                        let is_written = |low: &Expr| source.slice(low.span) != ":";
                        matches!(arguments.as_slice(), [base, low, ..] if low.is_integer(0) && is_written(low) && is_sequence(base))
                    }
                    ExprKind::And(guard, test) => {
                        guarded_down_to_zero(guard, test).is_some_and(is_sequence)
                    }
                    ExprKind::Call(_, arguments) => {
                        arguments.iter().any(|argument| argument.is_integer(0))
                            && arguments.iter().any(is_last_index)
                    }
                    _ => false,
                };
                sign = sign.or(shows.then_some(inner.span));
            });
        }
        let flows = flows(statement);
        just_zeroed = just_zeroed.filter(|_| !flows.is_empty());
        for (key, value) in flows {
            sign = sign.or(value
                .filter(|value| is_last_index(value))
                .map(|value| value.span));
            let is_zero = value.is_some_and(|value| {
                value.is_integer(0) || matches!(&value.kind, ExprKind::Variable(name) if just_zeroed == Some(&name.key) || given.contains(&name.key) && !limited.contains(key))
            });
            given.remove(key);
            just_zeroed = is_zero.then_some(key);
            let may_be_zero =
                is_zero || value.is_some_and(|value| is_middle(value, &zeroed, &lessened));
            set_membership(&mut zeroed, key, may_be_zero);
            set_membership(&mut lessened, key, value.and_then(less_one).is_some());
        }
        if let StatementKind::For {
            counter,
            from,
            to,
            step,
            ..
        } = &statement.kind
        {
            set_membership(
                &mut zeroed,
                &counter.key,
                from.is_integer(0)
                    || to.is_integer(0)
                    || matches!(&from.kind, ExprKind::Variable(name) if given.contains(&name.key) && step.is_none()),
            );
        }
    });
    sign
}

/// The `T` of `j ≥ 0 et T[j] > x` or `j > 0 et T[j - 1] > x`, which go as far as `T[0]`.
fn guarded_down_to_zero<'a>(guard: &Expr, test: &'a Expr) -> Option<&'a Expr> {
    let (ExprKind::Compare(index, limits), ExprKind::Compare(first, rest)) =
        (&guard.kind, &test.kind)
    else {
        return None;
    };
    let (ExprKind::Variable(counter), [(comparison, limit)]) = (&index.kind, limits.as_slice())
    else {
        return None;
    };
    let is_counter =
        |expr: &Expr| matches!(&expr.kind, ExprKind::Variable(name) if name.key == counter.key);
    let reaches_zero = |index: &Expr| match (comparison, &index.kind) {
        (Comparison::Greater, ExprKind::Binary(Operator::Subtract, left, one)) => {
            is_counter(left) && one.is_integer(1)
        }
        (Comparison::GreaterOrEqual, _) => is_counter(index),
        _ => false,
    };
    let mut sides = std::iter::once(&**first).chain(rest.iter().map(|(_, side)| side));
    sides.find_map(|side| match &side.kind {
        ExprKind::Index(base, index) if limit.is_integer(0) && reaches_zero(index) => Some(&**base),
        _ => None,
    })
}

/// `(g + d) div 2` after `g ← 0` and `d ← n - 1`: a search that may come down to cell 0.
fn is_middle(value: &Expr, zeroed: &HashSet<&Key>, lessened: &HashSet<&Key>) -> bool {
    let (mut halves, mut has_first, mut has_last) = (false, false, false);
    value.walk(&mut |part| match &part.kind {
        ExprKind::Binary(Operator::Divide | Operator::FloorDivide, _, two) => {
            halves |= two.is_integer(2)
        }
        ExprKind::Variable(name) => {
            has_first |= zeroed.contains(&name.key);
            has_last |= lessened.contains(&name.key);
        }
        _ => {}
    });
    halves && has_first && has_last
}

/// The `n` of `n - 1`.
fn less_one(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        ExprKind::Binary(Operator::Subtract, left, one) if one.is_integer(1) => Some(left),
        _ => None,
    }
}

fn set_membership<'a>(set: &mut HashSet<&'a Key>, key: &'a Key, member: bool) {
    if member {
        set.insert(key);
    } else {
        set.remove(key);
    }
}

/// The `T` of `longueur(T) - 1`.
fn measured_less_one(expr: &Expr) -> Option<&Expr> {
    let ExprKind::Builtin(Builtin::Length, _, arguments) = &less_one(expr)?.kind else {
        return None;
    };
    arguments.first()
}
