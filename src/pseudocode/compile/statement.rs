//! Statements that hold no block.

use super::code::{Kind, Op, Reading, Rule};
use super::emitter::{Emitter, push};
use super::expression::{Location, binary, has_effects, operand_in, unseen};
use super::site::{Form, Operand, Role};
use crate::pseudocode::syntax::tree::{
    Dialect, Expr, ExprKind, Literal, Name, Operator, Statement, StatementKind,
};
use crate::source::Span;

impl Emitter<'_> {
    pub(super) fn block(&mut self, block: &[Statement]) {
        for statement in block {
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        let span = statement.span;
        match &statement.kind {
            Assign { targets, values } => self.assign(span, targets, values),
            Update {
                target,
                operator,
                amount,
            } => self.update(span, target, *operator, amount),
            Fill { target, values } => self.fill(span, target, values),
            Swap(left, right) => self.swap(span, left, right),
            Call(call) => self.call_statement(span, call),
            Write { values, ends_line } => self.write(span, values, *ends_line),
            Read { targets, file } => self.read(span, targets, file.as_ref()),
            Open { path, file } => self.open(span, path.as_ref(), file),
            Close(file) => {
                self.begin(span, Role::Close);
                let file = self.variable(file);
                self.emit(Op::Close { file }, span, &[]);
                self.end_step();
            }
            If {
                branches,
                otherwise,
            } => self.choice(branches, otherwise),
            Switch {
                subject,
                cases,
                otherwise,
            } => {
                self.switch(span, subject.as_ref(), cases, otherwise);
            }
            While { condition, body } => self.while_loop(span, condition, body),
            Repeat {
                body,
                footer,
                condition,
                until,
            } => {
                self.repeat_loop(span, body, *footer, condition, *until);
            }
            For {
                counter,
                from,
                to,
                step,
                body,
            } => {
                self.for_loop(span, counter, [Some(from), Some(to), step.as_ref()], body);
            }
            ForEach {
                variable,
                collection,
                body,
            } => self.each_loop(span, variable, collection, body),
            Times { count, body } => self.times_loop(span, count, body),
            Break => self.break_loop(span),
            Return(value) => self.leave(span, value.as_ref()),
            Declare {
                name,
                declared,
                value,
                constant,
            } => {
                self.declare(span, name, declared, value.as_ref(), *constant);
            }
            Resize { name, dimensions } => self.resize(span, name, dimensions),
        }
    }

    fn assign(&mut self, span: Span, targets: &[Expr], values: &[Expr]) {
        if let ([target], [value]) = (targets, values) {
            self.begin(span, Role::Assign(Some(value.span)));
            self.assign_one(target, value);
        } else if targets.len() == values.len() {
            self.begin(span, Role::Assign(None));
            let operands: Vec<_> = values.iter().map(|value| self.snapshot(value)).collect();
            for ((target, value), operand) in targets.iter().zip(values).zip(operands) {
                self.assign_operand(target, operand, Some(value));
            }
        } else if let [value] = values {
            self.begin(span, Role::Assign(None));
            let (from, count) = (self.kept(value, true).register, targets.len() as u32);
            for (target, position) in targets.iter().zip(0..) {
                let to = self.temporary();
                self.emit(
                    Op::Unpack {
                        to,
                        from,
                        position,
                        count,
                    },
                    value.span,
                    &[],
                );
                self.assign_operand(target, unseen(to), None);
            }
        } else {
            let (left, right) = (targets.len(), values.len());
            let title = format!("il y a {right} valeurs à droite de la flèche, et {left} à gauche");
            return self.fail(|source| source.error(span, title));
        }
        self.end_step();
    }

    pub(super) fn assign_one(&mut self, target: &Expr, value: &Expr) {
        let first = self.code.sites.len();
        match &target.kind {
            ExprKind::Variable(name) if matches!(self.target_kind(target), Kind::Any) => {
                let to = self.variable(name);
                self.evaluate(value, to);
            }
            _ => {
                let operand = self.operand_before(value, has_effects(target));
                self.assign_operand(target, operand, Some(value));
            }
        }
        if let ExprKind::Variable(name) = &target.kind
            && let Some(sum) = extension_of(name, value)
            && let Some(site) = self.code.sites[first..]
                .iter_mut()
                .find(|site| site.span == sum)
        {
            site.consumes_left = true;
        }
    }

    fn assign_operand(&mut self, target: &Expr, operand: Operand, value: Option<&Expr>) {
        let location = self.location(target, false);
        self.store_checked(target, &location, operand, value);
    }

    fn store_checked(
        &mut self,
        target: &Expr,
        location: &Location,
        operand: Operand,
        value: Option<&Expr>,
    ) {
        let kind = self.target_kind(target);
        let name = self.body.source.slice(target.span).to_owned();
        let operand = Operand {
            span: value.map_or(target.span, |value| value.span),
            ..operand
        };
        if location.path.is_empty() && !matches!(kind, Kind::Any) {
            self.check_into(location.base.register, operand, kind, &name, value);
        } else {
            let operand = self.checked(operand, kind, &name, value);
            self.store(location, operand);
        }
    }

    fn update(&mut self, span: Span, target: &Expr, operator: Operator, amount: &Expr) {
        self.begin(span, Role::Update);
        let effects = has_effects(amount);
        let location = self.location(target, effects);
        let in_place = location.path.is_empty() && !effects;
        let old = if in_place {
            location.base.register
        } else {
            self.temporary()
        };
        if !in_place {
            self.load(&location, old);
        }
        let amount = self.operand(amount);
        let direct = in_place && matches!(self.target_kind(target), Kind::Any);
        let to = if direct { old } else { self.temporary() };
        let op = binary(operator, to, old, amount.register);
        self.emit(op, span, &[operand_in(old, target), amount]);
        if !direct {
            self.store_checked(target, &location, unseen(to), None);
        }
        self.end_step();
    }

    fn fill(&mut self, span: Span, target: &Expr, values: &[Expr]) {
        self.begin(span, Role::Assign(None));
        let operands: Vec<_> = values.iter().map(|value| self.snapshot(value)).collect();
        let mut location = self.location(target, true);
        for (position, operand) in operands.into_iter().enumerate() {
            if let Some(index) = location.path.last_mut().filter(|_| position > 0) {
                let (to, one) = (self.temporary(), self.literal(Literal::Integer(1), span));
                self.emit(
                    Op::Add {
                        to,
                        left: index.register,
                        right: one.register,
                    },
                    span,
                    &[],
                );
                *index = unseen(to);
            }
            self.store(&location, operand);
        }
        self.end_step();
    }

    fn swap(&mut self, span: Span, left: &Expr, right: &Expr) {
        self.begin(span, Role::Swap);
        let is_variable = |side: &Expr| matches!(side.kind, ExprKind::Variable(_));
        let stable = is_variable(left) || is_variable(right) || has_effects(right);
        let (first, second) = (self.location(left, stable), self.location(right, stable));
        let (from_first, from_second) = (self.temporary(), self.temporary());
        self.load(&first, from_first);
        self.load(&second, from_second);
        self.store_checked(left, &first, unseen(from_second), None);
        self.store_checked(right, &second, unseen(from_first), None);
        self.end_step();
    }

    fn call_statement(&mut self, span: Span, call: &Expr) {
        match &call.kind {
            ExprKind::Call(name, arguments) => {
                self.begin(span, Role::Call);
                self.call(call.span, name, arguments, None, false);
            }
            ExprKind::Builtin(builtin, name, arguments) => {
                self.begin(span, Role::Builtin(*builtin));
                self.builtin(call.span, *builtin, name, arguments, None);
            }
            _ => {
                self.begin(span, Role::Result(call.span));
                self.snapshot(call);
            }
        }
        self.end_step();
    }

    pub(super) fn write(&mut self, span: Span, values: &[Expr], ends_line: bool) {
        self.begin(span, Role::Write);
        let operands = self.operands(values);
        let values = self.list(&operands);
        self.emit(Op::Write { values, ends_line }, span, &operands);
        self.end_step();
    }

    fn read(&mut self, span: Span, targets: &[Expr], file: Option<&Name>) {
        self.begin(span, Role::Read);
        let mut rules = Vec::new();
        for target in targets {
            let kind = match (self.body.dialect, self.declared_kind(target)) {
                (Dialect::AlgoBox, _) if matches!(target.kind, ExprKind::Index(..)) => Kind::Terms,
                (Dialect::AlgoBox, Kind::Any | Kind::Real) => Kind::Formula,
                (_, kind) => kind,
            };
            let name = self.body.source.slice(target.span).into();
            rules.push((
                self.temporary(),
                Rule {
                    kind,
                    name,
                    quotient: false,
                },
            ));
        }
        let registers: Vec<_> = rules.iter().map(|(register, _)| *register).collect();
        let file = file.map(|name| self.variable(name));
        let reading = push(
            &mut self.code.readings,
            Reading {
                targets: rules,
                file,
            },
        );
        self.emit(Op::Read { reading }, span, &[]);
        for (target, register) in targets.iter().zip(registers) {
            let location = self.location(target, false);
            match location.path[..] {
                [index] if self.body.dialect == Dialect::AlgoBox => {
                    let op = Op::SetFrom {
                        base: location.base.register,
                        index: index.register,
                        from: register,
                    };
                    self.emit(op, location.span, &location.operands(&[unseen(register)]));
                }
                _ => self.store(&location, unseen(register)),
            }
        }
        self.end_step();
    }

    fn open(&mut self, span: Span, path: Option<&Expr>, file: &Name) {
        self.begin(span, Role::Open);
        let operand = path.map(|path| Operand {
            form: Form::Container,
            ..self.operand(path)
        });
        let (file, path) = (self.variable(file), operand.map(|operand| operand.register));
        self.emit(Op::Open { file, path }, span, operand.as_slice());
        self.end_step();
    }
}

/// In `s ← s + a + b`, the span of `s + a`, provided that nothing else there can read `s`.
fn extension_of(name: &Name, value: &Expr) -> Option<Span> {
    let mut sum = value;
    let first = loop {
        let ExprKind::Binary(Operator::Add | Operator::Join, left, _) = &sum.kind else {
            return None;
        };
        match &left.kind {
            ExprKind::Variable(first) => break first,
            _ => sum = left,
        }
    };
    let mut mentions = 0;
    value.walk(&mut |inner| {
        mentions +=
            usize::from(matches!(&inner.kind, ExprKind::Variable(read) if read.key == name.key));
    });
    (first.key == name.key && mentions == 1 && !has_effects(value)).then_some(sum.span)
}
