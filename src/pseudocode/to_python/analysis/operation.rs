//! The types that operators and conversions give, on simple values.

use super::kind::*;
use super::{Demand, Ty};
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Literal, Operator};

pub fn integer_literal(expr: &Expr) -> Option<i64> {
    match &expr.kind {
        ExprKind::Literal(Literal::Integer(value)) => Some(*value),
        ExprKind::Negate(inner) => integer_literal(inner)?.checked_neg(),
        _ => None,
    }
}

/// How many indices and fields follow the variable.
pub fn path_depth(expr: &Expr) -> usize {
    match &expr.kind {
        ExprKind::Index(base, _) | ExprKind::Field(base, _) => 1 + path_depth(base),
        _ => 0,
    }
}

pub(super) fn literal(literal: &Literal) -> Ty {
    let sign = |is_negative| if is_negative { NEGATIVE } else { 0 };
    match literal {
        Literal::Integer(value) => Ty::of(INTEGER | sign(*value < 0)),
        Literal::Big(value) => {
            let growth = (value.bits() / 64).max(1).ilog2() as u8 + 1;
            Ty {
                growth: growth.min(Ty::HUGE),
                ..Ty::of(INTEGER | NEGATIVE)
            }
        }
        Literal::Real(value) => {
            Ty::of(if value.is_finite() { REAL } else { INFINITE } | sign(*value < 0.0))
        }
        Literal::Boolean(_) => Ty::of(BOOLEAN),
        Literal::Text(_) => Ty::of(TEXT),
    }
}

/// The part of a value that takes part in arithmetic.
pub(super) fn numeric(ty: Ty) -> Ty {
    ty.keeping(NUMBER & !BLANK)
        .with(if ty.may_be(BLANK) { INTEGER } else { 0 })
}

/// A number made whole.
pub(super) fn whole(ty: Ty) -> Ty {
    ty.keeping(INFINITE | NEGATIVE).with(INTEGER)
}

/// `exponent` is the right operand when it is a literal.
pub(super) fn binary(operator: Operator, left: Ty, right: Ty, exponent: Option<i64>) -> Ty {
    use Operator::*;
    let texts = (left.kinds | right.kinds) & STRING;
    let texts = match operator {
        In | Xor => return Ty::of(BOOLEAN),
        Join => return Ty::of(TEXT),
        Add if left.is_text() || right.is_text() => TEXT,
        Add => texts,
        Multiply => texts & TEXT,
        _ => 0,
    };
    let (a, b) = (numeric(left), numeric(right));
    if a.kinds == 0 || b.kinds == 0 {
        return Ty::of(texts);
    }
    let any = a.kinds | b.kinds;
    let float = if any & FLOAT == 0 {
        0
    } else {
        REAL | (any & INFINITE)
    };
    let usual = (a.kinds & b.kinds & INTEGER) | float | (any & NEGATIVE);
    let larger = a.growth.max(b.growth);
    // Adding two equally grown numbers may double them at each round of a loop, as Fibonacci does.
    let summed = larger + u8::from(a.growth == b.growth);
    let (kinds, growth) = match operator {
        Add => (usual, summed),
        Subtract => (usual | NEGATIVE, summed),
        Multiply => (usual, larger + 1),
        Divide => (usual | REAL, a.growth),
        // The quotient of an entry stays as Python gives it, rather than hide it in `int(…)`.
        FloorDivide if (left.kinds | right.kinds) & (ENTRY | INFINITE) != 0 => {
            (usual | INTEGER, a.growth)
        }
        FloorDivide => (INTEGER | (any & NEGATIVE), a.growth),
        Modulo => (usual & !NEGATIVE | (b.kinds & NEGATIVE), b.growth),
        Power => {
            let doublings = |exponent: i64| exponent.max(1).ilog2() as u8 + 1;
            let growth = a.growth + exponent.map_or(Ty::HUGE, doublings);
            (usual | if b.may_be(NEGATIVE) { REAL } else { 0 }, growth)
        }
        _ => (usual, b.growth),
    };
    let growth = if kinds & INTEGER == 0 {
        0
    } else {
        growth.min(Ty::HUGE)
    };
    Ty {
        growth,
        ..Ty::of(kinds | texts)
    }
}

/// What a declared type keeps of a value.
pub(super) fn converted(ty: Ty, demand: Demand) -> Ty {
    match demand {
        Demand::Integer if ty.may_be(INFINITE) => numeric(ty).with(INTEGER),
        Demand::Integer => whole(ty),
        Demand::Real => numeric(ty),
        Demand::Text => Ty::of(TEXT),
        Demand::Boolean => Ty::of(BOOLEAN),
        Demand::Nothing | Demand::Array(..) => ty,
    }
}

/// What `lire` gives.
pub(super) fn entry(demand: Demand) -> Ty {
    converted(Ty::of(SIGNED | ENTRY), demand)
}
