//! Operators: Python's own wherever the types show that it gives the same.

use super::{Typed, Writer};
use crate::pseudocode::syntax::tree::{Comparison, Expr, ExprKind, Operator};
use crate::pseudocode::to_python::analysis::kind::*;
use crate::pseudocode::to_python::analysis::usage::CHANGED_WITHIN;
use crate::pseudocode::to_python::analysis::{Container, Ty, integer_literal, is_steady};
use crate::pseudocode::to_python::code::{Level, Py};

/// How far to look into arrays of arrays, which may contain themselves.
const DEEPEST_LOOK: usize = 6;

impl Writer<'_, '_> {
    /// `ty` is that of the result.
    pub(super) fn binary(&mut self, operator: Operator, left: &Typed, right: &Typed, ty: Ty) -> Py {
        let infix = |level, sign| left.py.infix(level, sign, &right.py);
        let both = [left.py.clone(), right.py.clone()];
        let any = Ty::of(left.ty.kinds | right.ty.kinds);
        match operator {
            Operator::Add | Operator::Multiply if ty.array.is_some() => {
                self.array_operation(operator, left, right, ty)
            }
            Operator::Add => self.sum(left, right),
            Operator::Join => {
                self.text(left.clone())
                    .infix(Level::Sum, "+", &self.text(right.clone()))
            }
            Operator::Subtract => infix(Level::Sum, "-"),
            Operator::Multiply => infix(Level::Product, "*"),
            Operator::Divide if !ty.may_be(INTEGER) || is_fraction(&both) => {
                infix(Level::Product, "/")
            }
            Operator::Divide => self.apply("diviser", &both),
            Operator::FloorDivide if any.may_be(INFINITE) => {
                self.apply("partie_entiere", &[infix(Level::Product, "/")])
            }
            Operator::FloorDivide if any.may_be(FLOAT) && !ty.may_be(FLOAT) => {
                Py::call("int", &[infix(Level::Product, "//")])
            }
            Operator::FloorDivide => infix(Level::Product, "//"),
            Operator::Remainder if any.may_be(NEGATIVE) => self.apply("reste_algobox", &both),
            Operator::Modulo | Operator::Remainder => infix(Level::Product, "%"),
            Operator::Power => infix(Level::Power, "**"),
            Operator::Xor => infix(Level::Comparison, "!="),
            Operator::In => infix(Level::Comparison, "in"),
        }
    }

    fn sum(&mut self, left: &Typed, right: &Typed) -> Py {
        if left.ty.is_text() || right.ty.is_text() {
            return self
                .text(left.clone())
                .infix(Level::Sum, "+", &self.text(right.clone()));
        }
        let any = Ty::of(left.ty.kinds | right.ty.kinds);
        if any.may_be(STRING) {
            self.note_printed(left.ty);
            self.note_printed(right.ty);
        }
        if any.may_be(TEXT) {
            return self.apply("plus", &[left.py.clone(), right.py.clone()]);
        }
        self.wanted.extend(any.may_be(ENTRY).then_some("Saisie"));
        left.py.infix(Level::Sum, "+", &right.py)
    }

    /// `A + B` and `A * n`.
    fn array_operation(&mut self, operator: Operator, left: &Typed, right: &Typed, ty: Ty) -> Py {
        let is_table = self.container(ty) == Some(Container::Table);
        let has_rows = self.is_ever(ty, CHANGED_WITHIN);
        let is_mixed = |side: &Typed| side.ty.array.is_some() && side.ty.may_be(!BLANK);
        if is_mixed(left) || is_mixed(right) {
            if is_table || has_rows || left.ty.may_be(BLANK) {
                return self.refuse(
                    self.place,
                    "un calcul sur ce qui est tantôt un tableau, tantôt autre chose,",
                    "prendre deux variables",
                );
            }
            return if operator == Operator::Add {
                self.sum(left, right)
            } else {
                left.py.infix(Level::Product, "*", &right.py)
            };
        }
        let [left, right] = [left, right].map(|side| {
            let is_list = !is_table && !side.ty.may_be(BLANK);
            let is_count = side.ty.array.is_none() && operator == Operator::Multiply;
            if is_list || is_count {
                side.py.clone()
            } else {
                Py::call("list", std::slice::from_ref(&side.py))
            }
        });
        let mut list = if operator == Operator::Add {
            left.infix(Level::Sum, "+", &right)
        } else {
            left.infix(Level::Product, "*", &right)
        };
        if has_rows {
            let item = Py::atom(self.names.spare("element", 0));
            list = Py::atom(format!(
                "[{} for {item} in {list}]",
                self.apply("deepcopy", std::slice::from_ref(&item))
            ));
        }
        self.bounded(list, ty)
    }

    pub(super) fn chain(&mut self, first: &Expr, rest: &[(Comparison, Expr)]) -> Py {
        // Whatever its sign, a remainder is zero for the same numbers.
        if let (
            ExprKind::Binary(Operator::Remainder, left, right),
            [(sign @ (Comparison::Equal | Comparison::NotEqual), zero)],
        ) = (&first.kind, rest)
            && integer_literal(zero) == Some(0)
        {
            let remainder = self
                .expr(left)
                .infix(Level::Product, "%", &self.expr(right));
            return remainder.infix(Level::Comparison, symbol(*sign), &Py::integer(0));
        }
        let operands =
            self.operands(std::iter::once(first).chain(rest.iter().map(|(_, next)| next)));
        let links: Vec<Py> = operands
            .windows(2)
            .zip(rest)
            .map(|(pair, (sign, _))| self.comparison(&pair[0], *sign, &pair[1]))
            .collect();
        if let [link] = links.as_slice() {
            return link.clone();
        }
        if links.iter().any(|link| link.level != Level::Comparison) {
            return self.refuse(
                first.span,
                "cette suite de comparaisons entre booléens et nombres",
                "la couper avec « et »",
            );
        }
        let signs = std::iter::once(String::new())
            .chain(rest.iter().map(|(sign, _)| format!(" {} ", symbol(*sign))));
        Py::new(
            Level::Comparison,
            signs
                .zip(&operands)
                .map(|(sign, operand)| sign + &operand.py.within(Level::Sum))
                .collect::<String>(),
        )
    }

    pub(super) fn comparison(&mut self, left: &Typed, comparison: Comparison, right: &Typed) -> Py {
        let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
        if !is_equality
            && (left.ty.record.is_some() || self.container(left.ty) == Some(Container::Table))
        {
            return self.refuse(
                self.place,
                "ordonner ces tableaux ou ces enregistrements",
                "comparer leurs cases une à une",
            );
        }
        if is_equality && confuses_booleans(left.ty, right.ty) {
            let equal = self.apply("egal", &[left.py.clone(), right.py.clone()]);
            return if comparison == Comparison::Equal {
                equal
            } else {
                equal.not()
            };
        }
        if left.ty.is_compound() && right.ty.is_compound() {
            self.check_contents(left.ty);
        }
        left.py
            .infix(Level::Comparison, symbol(comparison), &right.py)
    }

    /// Inside a list, Python takes `True` for 1.
    fn check_contents(&mut self, ty: Ty) {
        let types = &self.analysis.types;
        let mut level = vec![ty];
        for _ in 0..DEEPEST_LOOK {
            level = level
                .iter()
                .flat_map(|ty| ty.families())
                .flat_map(|family| types.facts(family).contents())
                .take(100)
                .collect();
            if level.iter().any(|ty| confuses_booleans(*ty, *ty)) {
                self.refuse(
                    self.place,
                    "comparer des tableaux qui mêlent booléens et nombres",
                    "n'y mettre que des booléens, ou que des nombres",
                );
            }
        }
    }

    pub(super) fn membership(&mut self, item: &Expr, sign: &str, collection: &Expr) -> Py {
        let Typed { py, ty } = self.operand(item, self.acts(collection));
        let (within, items) = (
            self.expr(collection),
            self.analysis.types.items(self.ty(collection)),
        );
        if self.ty(collection).record.is_some() {
            return self.refuse(
                collection.span,
                "chercher dans un enregistrement",
                "nommer ses champs un par un",
            );
        }
        if confuses_booleans(ty, items) {
            if !is_steady(item, &|_| false) {
                return self.refuse(
                    item.span,
                    "chercher parmi des booléens et des nombres mêlés",
                    "mettre d'abord cette valeur dans une variable",
                );
            }
            let element = Py::atom(self.names.spare("element", 0));
            let found = Py::atom(format!(
                "any({} for {element} in {within})",
                self.apply("egal", &[py, element.clone()])
            ));
            return if sign == "in" { found } else { found.not() };
        }
        if ty.is_compound() {
            self.check_contents(ty);
        }
        let py = if ty.may_be(BLANK) && self.ty(collection).is_text() {
            self.text(Typed { py, ty })
        } else {
            py
        };
        py.infix(Level::Comparison, sign, &within)
    }
}

fn confuses_booleans(left: Ty, right: Ty) -> bool {
    let mixes = |a: Ty, b: Ty| a.may_be(BOOLEAN) && b.may_be(INTEGER | REAL);
    mixes(left, right) || mixes(right, left)
}

/// Two integers written out, whose quotient is not one.
fn is_fraction([left, right]: &[Py; 2]) -> bool {
    let numbers = left
        .text
        .parse::<i32>()
        .ok()
        .zip(right.text.parse::<i32>().ok());
    numbers.is_some_and(|(left, right)| left.checked_rem(right).is_some_and(|rest| rest != 0))
}

fn symbol(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Equal => "==",
        Comparison::NotEqual => "!=",
        Comparison::Less => "<",
        Comparison::LessOrEqual => "<=",
        Comparison::Greater => ">",
        Comparison::GreaterOrEqual => ">=",
    }
}
