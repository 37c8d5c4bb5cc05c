//! Clauses nested into blocks.
//!
//! Closers end blocks, whatever the indentation. Only when they do not add up are other readings
//! tried, in which the indentation stands in for those that are missing. `plan` tries one reading
//! without touching the clauses, and `assemble` builds the tree from the one that holds.

mod assemble;
mod branches;
mod flat;
mod kind;
mod nested;
mod plan;

use kind::Kind;
use plan::{Part, Plan, Policy};

use std::collections::HashMap;
use std::rc::Rc;

use super::fault::*;
use super::lexicon::{Builtin, Keyword, Word, own_block_words};
use super::parse::clause::*;
use super::tree::*;
use crate::source::{Key, Source, Span};

pub fn nest(source: &Source, mut clauses: Vec<Clause>, faults: &mut Faults) -> Tree {
    branches::drop_spare_closers(&mut clauses);
    close_frame(&mut clauses, faults);
    let mut plan = best_plan(source, &clauses);
    if plan.faults.has_error() {
        plan = with_flat_bodies(source, &mut clauses).unwrap_or(plan);
    }
    let holds = !plan.faults.has_error();
    faults.append(std::mem::take(&mut plan.faults));
    match holds {
        true => assemble::tree(source, clauses, &plan, faults),
        false => Tree::default(),
    }
}

/// In a text without routines, a lone `Début` that nothing could close runs to the last line.
fn close_frame(clauses: &mut Vec<Clause>, faults: &mut Faults) {
    let is_structural = |clause: &&Clause| {
        matches!(
            clause.kind,
            ClauseKind::Begin
                | ClauseKind::Routine(_)
                | ClauseKind::Close(Closer::Bare | Closer::Program)
        )
    };
    let mut found = clauses.iter().filter(is_structural);
    let (Some(begin), None, Some(last)) = (found.next(), found.next(), clauses.last()) else {
        return;
    };
    let is_preamble = |clause: &Clause| {
        matches!(
            clause.kind,
            ClauseKind::Program(_) | ClauseKind::Declare(..) | ClauseKind::Type(_)
        )
    };
    let opens_text = clauses
        .iter()
        .find(|clause| !is_preamble(clause))
        .is_some_and(|first| first.span == begin.span);
    if !matches!(begin.kind, ClauseKind::Begin) || !opens_text || last.span == begin.span {
        return;
    }
    faults.warn(
        begin.span,
        "il manque « fin » : l'algorithme va jusqu'à la dernière ligne",
        "ajouter « fin », et vérifier que le texte est entier",
    );
    let (kind, span, indent) = (ClauseKind::Close(Closer::Bare), last.span, begin.indent);
    clauses.push(Clause {
        kind,
        span,
        indent,
        starts_line: true,
    });
}

/// The reading in which the flat bodies of routines are indented, if there are some and it holds.
fn with_flat_bodies(source: &Source, clauses: &mut [Clause]) -> Option<Plan> {
    let bodies = flat::bodies(source, clauses);
    bodies.first()?;
    for index in bodies.iter().flat_map(|body| body.clauses.clone()) {
        clauses[index].indent = clauses[index].indent.saturating_add(1);
    }
    let mut plan = best_plan(source, clauses);
    if !plan.guessed.contains(&Kind::Routine) {
        bodies
            .into_iter()
            .for_each(|body| plan.faults.push(body.warning));
    }
    (!plan.faults.has_error()).then_some(plan)
}

/// The first reading that holds, or else the most natural one, with its errors.
fn best_plan(source: &Source, clauses: &[Clause]) -> Plan {
    let count = |wanted: fn(&ClauseKind) -> bool| {
        clauses.iter().filter(|clause| wanted(&clause.kind)).count()
    };
    let named = count(
        |kind| matches!(kind, ClauseKind::Close(closer) if !matches!(closer, Closer::Bare | Closer::Program)),
    );
    let bare = count(|kind| matches!(kind, ClauseKind::Close(Closer::Bare)));
    let begins = count(|kind| matches!(kind, ClauseKind::Begin));
    let strict = Policy::default();
    let loose = |by_indentation| Policy {
        by_indentation,
        ..strict
    };
    let mut policies = vec![
        Policy {
            whiles_open_first: true,
            ..strict
        },
        strict,
        Policy {
            carried_need_closers: true,
            ..strict
        },
        Policy {
            else_if_nests: true,
            ..strict
        },
        Policy {
            for_closers_pair: true,
            ..strict
        },
        Policy {
            routines_nest: true,
            ..strict
        },
        loose(&[Kind::Routine]),
        loose(&[Kind::Routine, Kind::If]),
        loose(&[Kind::Routine, Kind::For]),
        loose(&[Kind::Routine, Kind::While]),
        loose(Kind::CLOSED),
    ];
    if named == 0 && bare <= begins {
        policies = vec![Policy {
            has_no_closers: true,
            ..loose(Kind::CLOSED)
        }];
    }
    let mut plans = policies
        .into_iter()
        .map(|policy| plan::make(source, clauses, policy));
    let first = plans.next().unwrap_or_default();
    if !first.faults.has_error() {
        return first;
    }
    let mut doubtful = None;
    for plan in plans.filter(|plan| !plan.faults.has_error() && omissions(plan, clauses) <= 1) {
        if !plan.is_doubtful {
            return plan;
        }
        doubtful = doubtful.or(Some(plan));
    }
    doubtful.unwrap_or(first)
}

/// How many closers a plan takes to be missing. A text that never closes one kind of block has
/// made one choice, however many such blocks it holds.
fn omissions(plan: &Plan, clauses: &[Clause]) -> usize {
    let of_kind = |kind: &Kind| {
        let count = plan
            .guessed
            .iter()
            .filter(|guessed| *guessed == kind)
            .count();
        let closes = |clause: &Clause| matches!(&clause.kind, ClauseKind::Close(closer) if !matches!(closer, Closer::Bare | Closer::Program) && kind.is_closed_by(closer));
        match (clauses.iter().any(closes), kind) {
            (true, _) => count,
            (false, Kind::Routine) => 0,
            (false, _) => count.min(1),
        }
    };
    Kind::CLOSED.iter().map(of_kind).sum()
}
