//! Whether texts and bounded arrays count from 0 or from 1.

use std::collections::{HashMap, HashSet};

use crate::pseudocode::syntax::tree::{
    Comparison, Dialect, Dimension, Expr, ExprKind, Literal, Operator, Statement, StatementKind,
    Tree, Type,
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

/// The first index of a text, with the warning that announces a guess.
pub(super) fn settle(
    source: &Source,
    tree: &Tree,
    inherited: Option<FirstIndex>,
) -> (FirstIndex, Option<Diagnostic>) {
    if tree.dialect == Dialect::AlgoBox {
        return (FirstIndex::GuessedZero, None);
    }
    if let Some(known) = tree.first_index.map(FirstIndex::stated).or(inherited) {
        return (known, None);
    }
    let sequences = sequences(tree);
    let given_zero = given_zero(tree);
    let routines = tree.routines.iter().map(|routine| {
        let parameters = routine.parameters.iter().enumerate();
        let zeroed =
            parameters.filter(|(position, _)| given_zero.contains(&(&routine.name.key, *position)));
        (
            routine.body.as_slice(),
            zeroed.map(|(_, parameter)| &parameter.name.key).collect(),
        )
    });
    let mut bodies = std::iter::once((tree.body.as_slice(), HashSet::new())).chain(routines);
    let Some(sign) =
        bodies.find_map(|(block, zeroed)| first_sign(source, block, zeroed, &sequences))
    else {
        return (FirstIndex::One, None);
    };
    let mut announcement = source
        .warning(
            sign,
            "cet algorithme semble compter à partir de 0 : le premier indice sera 0",
        )
        .hint("pour choisir, écrire en tête « premier indice : 0 » ou « premier indice : 1 »");
    let mut uses_positions = false;
    for block in blocks(tree) {
        each_expr(block, &mut |expr| {
            uses_positions |= matches!(
                expr.kind,
                ExprKind::Builtin(Builtin::Substring | Builtin::Position, ..)
            );
        });
    }
    if uses_positions {
        announcement =
            announcement.note("sous_chaine(t, début, nombre) et pos comptent encore à partir de 1");
    }
    (FirstIndex::GuessedZero, Some(announcement))
}

fn blocks(tree: &Tree) -> impl Iterator<Item = &[Statement]> {
    let routines = tree.routines.iter().map(|routine| routine.body.as_slice());
    std::iter::once(tree.body.as_slice()).chain(routines)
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
        let mut flows = Vec::new();
        note_flows(statement, &mut flows);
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
fn sequences(tree: &Tree) -> HashSet<&Key> {
    let routines: HashMap<_, _> = tree
        .routines
        .iter()
        .map(|routine| (&routine.name.key, routine))
        .collect();
    let mut flows: Vec<(&Key, Option<&Expr>)> = Vec::new();
    let mut own_bounds = HashSet::new();
    for block in blocks(tree) {
        each_statement(block, &mut |statement| {
            note_flows(statement, &mut flows);
            if let StatementKind::Declare {
                name,
                declared: Type::Array(size, _),
                ..
            } = &statement.kind
                && matches!(**size, Dimension::Range(..) | Dimension::LastIndex(_))
            {
                own_bounds.insert(&name.key);
            }
        });
        each_expr(block, &mut |expr| {
            if let ExprKind::Call(name, arguments) = &expr.kind
                && let Some(routine) = routines.get(&name.key)
            {
                let keys = routine
                    .parameters
                    .iter()
                    .map(|parameter| &parameter.name.key);
                flows.extend(keys.zip(arguments.iter().map(Some)));
            }
        });
    }
    let mut copies: HashMap<&Key, Vec<&Key>> = HashMap::new();
    let mut pending = Vec::new();
    for (target, value) in flows {
        match value.and_then(Expr::root) {
            Some(origin) => copies.entry(&origin.key).or_default().push(target),
            None => pending.push(target),
        }
    }
    let mut found = HashSet::new();
    while let Some(key) = pending.pop() {
        if !own_bounds.contains(key) && found.insert(key) {
            pending.extend(copies.get(key).into_iter().flatten());
        }
    }
    found
}

/// Each variable that a statement sets as a whole, with the expression it gets when there is one.
fn note_flows<'a>(statement: &'a Statement, flows: &mut Vec<(&'a Key, Option<&'a Expr>)>) {
    match &statement.kind {
        StatementKind::ForEach { variable, .. } => flows.push((&variable.key, None)),
        StatementKind::Declare {
            name,
            value: Some(value),
            ..
        } => {
            flows.push((&name.key, Some(value)));
        }
        kind => {
            for (position, target) in statement.targets().into_iter().enumerate() {
                let ExprKind::Variable(name) = &target.kind else {
                    continue;
                };
                let value = match kind {
                    StatementKind::Assign { values, .. } => values.get(position),
                    _ => None,
                };
                flows.push((&name.key, value));
            }
        }
    }
}

/// `given` are the parameters that start at 0.
fn first_sign<'a>(
    source: &Source,
    block: &'a [Statement],
    mut given: HashSet<&'a Key>,
    sequences: &HashSet<&Key>,
) -> Option<Span> {
    let counted = counted(block);
    let mut limited = HashSet::new();
    each_expr(block, &mut |expr| limited.extend(checked(expr)));
    given.retain(|key| !limited.contains(key));
    let is_sequence = |expr: &Expr| expr.root().is_none_or(|name| sequences.contains(&name.key));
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
        let mut flows = Vec::new();
        note_flows(statement, &mut flows);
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
