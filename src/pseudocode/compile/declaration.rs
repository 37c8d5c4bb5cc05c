//! Declarations, and the checks that declared types put on assignments.

use super::code::{Blueprint, Bounds, Kind, Op, Register, Rule};
use super::emitter::{Emitter, folded, push};
use super::expression::unseen;
use super::site::{Operand, Role};
use crate::pseudocode::syntax::tree::{
    Dialect, Dimension, Expr, ExprKind, Literal, Name, Operator, Type,
};
use crate::source::{Key, Span};

/// Deeper than this, a type is taken to be defined by itself.
const DEEPEST_TYPE: usize = 32;

impl Emitter<'_> {
    pub(super) fn declare(
        &mut self,
        span: Span,
        name: &Name,
        declared: &Type,
        value: Option<&Expr>,
        constant: bool,
    ) {
        if let Some(value) = value {
            self.begin(
                span,
                if constant {
                    Role::Structure
                } else {
                    Role::Assign(Some(value.span))
                },
            );
            self.assign_one(
                &Expr {
                    span: name.span,
                    kind: ExprKind::Variable(name.clone()),
                },
                value,
            );
            if !constant {
                self.end_step();
            }
            return;
        }
        self.begin(span, Role::Structure);
        let blueprint = match (self.body.dialect, declared) {
            (Dialect::AlgoBox, Type::Real) => Blueprint::Literal(Literal::Integer(0)),
            (Dialect::AlgoBox, Type::Text) => Blueprint::Literal(Literal::Text("".into())),
            _ => self.blueprint(span, declared, &mut Vec::new()),
        };
        self.build(span, name, blueprint, false);
    }

    pub(super) fn resize(&mut self, span: Span, name: &Name, dimensions: &[Dimension]) {
        self.begin(span, Role::Structure);
        let mut element = self.variable_type(&name.key).clone();
        for _ in dimensions {
            element = match self.unalias(&element) {
                Type::Array(_, inner) => Type::clone(inner),
                _ => Type::Any,
            };
        }
        let wrap = |inner, size: &Dimension| Type::Array(Box::new(size.clone()), Box::new(inner));
        let resized = dimensions.iter().rev().fold(element, wrap);
        let blueprint = self.blueprint(span, &resized, &mut Vec::new());
        self.build(span, name, blueprint, true);
    }

    fn build(&mut self, span: Span, name: &Name, blueprint: Blueprint, resize: bool) {
        if !matches!(blueprint, Blueprint::Nothing) {
            let variable = self.variable(name);
            let blueprint = push(&mut self.code.blueprints, blueprint);
            self.emit(
                Op::Declare {
                    variable,
                    blueprint,
                    resize,
                },
                span,
                &[],
            );
        }
    }

    fn blueprint(&mut self, span: Span, declared: &Type, enclosing: &mut Vec<Key>) -> Blueprint {
        if self.type_budget == 0 {
            return Blueprint::Nothing;
        }
        self.type_budget -= 1;
        if self.type_budget == 0 {
            self.fail(|source| {
                source.error(span, "les types déclarés dépassent un million de champs")
            });
        }
        match declared {
            Type::Array(dimension, element) => {
                let bounds = match &**dimension {
                    Dimension::Unsized if self.body.dialect == Dialect::AlgoBox => Bounds::Signed,
                    Dimension::Unsized => Bounds::Unsized,
                    Dimension::Range(low, high) => Bounds::Range(self.bound(low), self.bound(high)),
                    Dimension::Length(size) => Bounds::Length(self.bound(size)),
                    Dimension::LastIndex(last) => Bounds::LastIndex(self.bound(last)),
                };
                Blueprint::Array(bounds, Box::new(self.blueprint(span, element, enclosing)))
            }
            Type::Record(fields) => {
                let field = |(name, declared): &(Name, Type)| {
                    (name.clone(), self.blueprint(span, declared, enclosing))
                };
                Blueprint::Record(fields.iter().map(field).collect())
            }
            Type::Named(name)
                if !enclosing.contains(&name.key) && enclosing.len() < DEEPEST_TYPE =>
            {
                let Some(meaning) = self.context.types.get(&name.key) else {
                    return Blueprint::Nothing;
                };
                enclosing.push(name.key.clone());
                let pinned = self.body.pinned.replace(span);
                let blueprint = self.blueprint(span, meaning, enclosing);
                self.body.pinned = pinned;
                enclosing.pop();
                blueprint
            }
            _ => Blueprint::Nothing,
        }
    }

    /// Hand-outs declare `T[1..n]` before they read n: such a bound is left without a value.
    fn bound(&mut self, bound: &Expr) -> Register {
        let (to, target) = (self.held(1), self.label());
        self.emit(Op::Clear { to }, bound.span, &[]);
        bound.walk(&mut |expr| {
            self.type_budget = self
                .type_budget
                .saturating_sub(1)
                .max(self.type_budget.min(1));
            if let ExprKind::Variable(name) = &expr.kind {
                let variable = self.variable(name);
                self.emit(Op::JumpUnset { variable, target }, expr.span, &[]);
            }
        });
        self.evaluate(bound, to);
        self.place(target);
        to
    }

    fn unalias<'t>(&'t self, mut declared: &'t Type) -> &'t Type {
        for _ in 0..DEEPEST_TYPE {
            let Type::Named(name) = declared else {
                return declared;
            };
            declared = self.context.types.get(&name.key).unwrap_or(&Type::Any);
        }
        &Type::Any
    }

    fn variable_type(&self, key: &Key) -> &Type {
        let is_local = self.body.locals.contains_key(key);
        let declared = if is_local {
            &self.body.declared
        } else {
            &self.context.declared
        };
        declared.get(key).unwrap_or(&Type::Any)
    }

    fn target_type(&self, target: &Expr) -> &Type {
        match &target.kind {
            ExprKind::Variable(name) => self.variable_type(&name.key),
            ExprKind::Index(base, _) => match self.unalias(self.target_type(base)) {
                Type::Array(_, element) => element,
                _ => &Type::Any,
            },
            ExprKind::Field(base, name) => match self.unalias(self.target_type(base)) {
                Type::Record(fields) => {
                    let field = fields.iter().find(|(field, _)| field.key == name.key);
                    field.map_or(&Type::Any, |(_, declared)| declared)
                }
                _ => &Type::Any,
            },
            _ => &Type::Any,
        }
    }

    pub(super) fn declared_kind(&self, target: &Expr) -> Kind {
        self.kind_within(self.target_type(target), DEEPEST_TYPE)
    }

    /// What an assignment to `target` must check.
    pub(super) fn target_kind(&self, target: &Expr) -> Kind {
        self.kind_of(self.target_type(target))
    }

    /// AlgoBox checks no assignment.
    pub(super) fn kind_of(&self, declared: &Type) -> Kind {
        match self.body.dialect {
            Dialect::AlgoBox => Kind::Any,
            Dialect::Pseudocode => self.kind_within(declared, DEEPEST_TYPE),
        }
    }

    fn kind_within(&self, declared: &Type, depth: usize) -> Kind {
        match self.unalias(declared) {
            Type::Integer => Kind::Integer,
            Type::Real => Kind::Real,
            Type::Text => Kind::Text,
            Type::Boolean => Kind::Boolean,
            Type::Record(_) => Kind::Record,
            Type::Array(dimension, element) if depth > 0 => {
                let first = match &**dimension {
                    Dimension::LastIndex(_) => Some(0),
                    Dimension::Range(low, _) => match folded(low) {
                        Some(Literal::Integer(low)) => Some(low),
                        _ => None,
                    },
                    _ => None,
                };
                Kind::Array {
                    first,
                    items: Box::new(self.kind_within(element, depth - 1)),
                }
            }
            _ => Kind::Any,
        }
    }

    /// The operand, after a check when `kind` asks for one.
    pub(super) fn checked(
        &mut self,
        operand: Operand,
        kind: Kind,
        name: &str,
        value: Option<&Expr>,
    ) -> Operand {
        if matches!(kind, Kind::Any) {
            return operand;
        }
        let to = self.temporary();
        self.check_into(to, operand, kind, name, value);
        unseen(to)
    }

    pub(super) fn check_into(
        &mut self,
        to: Register,
        from: Operand,
        mut kind: Kind,
        name: &str,
        value: Option<&Expr>,
    ) {
        // Looking at every item on each assignment would be slow: only a literal's are checked.
        if let Kind::Array { items, .. } = &mut kind
            && !matches!(**items, Kind::Text)
            && !value.is_some_and(|value| matches!(value.kind, ExprKind::Array(_)))
        {
            **items = Kind::Any;
        }

        let rule = Rule {
            kind,
            name: name.into(),
            quotient: value.is_some_and(is_quotient),
        };
        let rule = push(&mut self.code.rules, rule);
        self.emit(
            Op::Check {
                to,
                from: from.register,
                rule,
            },
            from.span,
            &[from],
        );
    }
}

/// Whether rounding the value down gives what `div` would: `a / b`, or `g + (d - g) / 2`.
pub fn is_quotient(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Binary(Operator::Divide, ..) => true,
        ExprKind::Binary(Operator::Add, left, right) => is_quotient(left) != is_quotient(right),
        ExprKind::Binary(Operator::Subtract, left, right) => {
            is_quotient(left) && !is_quotient(right)
        }
        _ => false,
    }
}
