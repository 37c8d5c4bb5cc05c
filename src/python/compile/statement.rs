//! Simple statements, and the targets of assignments.

use ruff_python_ast::{self as ast, Expr, Stmt};

use super::Outcome;
use super::code::{Form, Op, Operand, Register, Role};
use super::emitter::{Bound, Compiler};
use super::expression::is_direct;
use super::scope::Kind;
use crate::python::syntax::{span, syntax_error};
use crate::source::Span;

/// A `finally` is written once for each way out, so nested ones multiply.
const MOST_INSTRUCTIONS: usize = 2_000_000;

fn row(expression: &Expr) -> Option<&[Expr]> {
    match expression {
        Expr::Tuple(tuple) => Some(&tuple.elts),
        Expr::List(list) => Some(&list.elts),
        _ => None,
    }
}

pub(super) fn computed(register: Register, span: Span) -> Operand {
    Operand {
        register,
        span,
        form: Form::Computed,
    }
}

impl Compiler<'_> {
    pub fn block(&mut self, body: &[Stmt]) -> Outcome {
        let start = self.here();
        body.iter()
            .try_for_each(|statement| self.statement(statement))?;
        if let Some(first) = body.first().filter(|_| self.here() == start) {
            self.begin(span(first), Role::Pass);
            self.emit(Op::Nothing, span(first));
        }
        Ok(())
    }

    pub fn statement(&mut self, statement: &Stmt) -> Outcome {
        let at = span(statement);
        if self.unit.instructions.len() > MOST_INSTRUCTIONS {
            return Err(self.source.error(at, "ce programme est trop long"));
        }
        self.scoped(|this| match statement {
            Stmt::Expr(it) => this.expression_statement(&it.value, at),
            Stmt::Assign(it) => this.assignment(&it.targets, &it.value, at),
            Stmt::AugAssign(it) => this.update_in_place(it),
            Stmt::AnnAssign(it) => this.annotated(it),
            Stmt::Delete(it) => {
                this.begin(at, Role::Delete);
                this.emit(Op::Nothing, at);
                it.targets
                    .iter()
                    .try_for_each(|target| this.delete_target(target))
            }
            Stmt::Pass(_) => {
                this.begin(at, Role::Pass);
                this.emit(Op::Nothing, at);
                Ok(())
            }
            Stmt::Global(_) | Stmt::Nonlocal(_) => Ok(()),
            Stmt::If(it) => this.conditional(it),
            Stmt::While(it) => this.while_loop(it),
            Stmt::For(it) => this.for_loop(it),
            Stmt::Break(_) => this.leave_loop(Role::Break, at),
            Stmt::Continue(_) => this.leave_loop(Role::Continue, at),
            Stmt::Return(it) => this.leave_function(it.value.as_deref(), at),
            Stmt::FunctionDef(it) => this.function(it),
            Stmt::ClassDef(it) => this.class(it),
            Stmt::Import(it) => this.import(it),
            Stmt::ImportFrom(it) => this.import_from(it),
            Stmt::Try(it) => this.attempt(it),
            Stmt::With(it) if it.is_async => Err(this.refuse(this.header(at, &it.body), "async")),
            Stmt::With(it) => this.with(&it.items, &it.body, this.header(at, &it.body)),
            Stmt::Assert(it) => this.assertion(it),
            Stmt::Raise(it) => {
                this.raise(it)?;
                this.unit.bound = Bound::UNREACHED;
                Ok(())
            }
            Stmt::Match(it) => {
                let header = Span {
                    end: span(&*it.subject).end,
                    ..at
                };
                Err(this
                    .refuse(header, "match")
                    .hint("écrire une suite de if et de elif"))
            }
            _ => Err(syntax_error(
                this.source,
                at,
                "cette écriture n'existe pas en Python 3.11",
            )),
        })
    }

    /// A compound statement, from its start to its colon.
    pub fn header(&self, whole: Span, body: &[Stmt]) -> Span {
        let first = body.first().map_or(whole.end, |first| span(first).start);
        let text = self.source.slice(Span {
            end: first,
            ..whole
        });
        let is_code = |line: &&str| !matches!(line.trim_start().chars().next(), None | Some('#'));
        let after: usize = text
            .split_inclusive('\n')
            .rev()
            .take_while(|line| !is_code(line))
            .map(str::len)
            .sum();
        let text = &text[..text.len() - after];
        // Of the colons of its last line, the first that only a comment follows.
        let line = text.trim_end().rfind('\n').map_or(0, |end| end + 1);
        let mut colons = text[line..].match_indices(':').map(|(at, _)| line + at);
        let colon = colons
            .find(|at| !is_code(&&text[at + 1..]))
            .unwrap_or(text.len());
        Span {
            end: whole.start + text[..colon].trim_end().len() as u32,
            ..whole
        }
    }

    fn expression_statement(&mut self, expression: &Expr, at: Span) -> Outcome {
        let displays = self.displays && self.unit.scope == 0;
        if expression.is_string_literal_expr() && !displays {
            return Ok(());
        }
        let is_hole = expression.is_ellipsis_literal_expr();
        self.begin(
            at,
            if is_hole {
                Role::Pass
            } else {
                Role::Expression
            },
        );
        let to = self.temporary(at)?;
        match expression {
            _ if displays => {
                self.call_library("_display", to, at, |this| this.copy(expression).map(drop))
            }
            Expr::Call(call) => self.call(call, to, true),
            _ => {
                let value = self.put(expression, to)?;
                self.emit_with(Op::Nothing, at, &[value]);
                Ok(())
            }
        }
    }

    fn assignment(&mut self, targets: &[Expr], value: &Expr, at: Span) -> Outcome {
        self.begin(at, Role::Assign(span(value)));
        let is_plain =
            |items: &[Expr]| items.len() <= 8 && !items.iter().any(Expr::is_starred_expr);
        match targets {
            [Expr::Name(name)]
                if is_direct(value)
                    && let Some(local) = self.local(&name.id) =>
            {
                self.put(value, local)?;
                self.wrote(&name.id, span(name));
                Ok(())
            }
            [target]
                if let (Some(targets), Some(values)) = (row(target), row(value))
                    && targets.len() == values.len()
                    && !targets.is_empty()
                    && is_plain(targets)
                    && is_plain(values) =>
            {
                let values = values.iter().map(|value| self.copy(value));
                let values = values.collect::<Outcome<Vec<_>>>()?;
                let mut pairs = targets.iter().zip(values);
                pairs.try_for_each(|(target, value)| self.assign(target, value))
            }
            [target] => {
                let value = self.value(value)?;
                self.assign(target, value)
            }
            _ => {
                let value = self.copy(value)?;
                targets
                    .iter()
                    .try_for_each(|target| self.assign(target, value))
            }
        }
    }

    pub fn assign(&mut self, target: &Expr, value: Operand) -> Outcome {
        self.scoped(|this| {
            if let Expr::Name(name) = target {
                this.store(&name.id, value, span(name));
            } else if let Some(targets) = row(target) {
                this.unpack(targets, value, span(target))?;
            } else {
                let part = this.part(target, None, false)?;
                this.change_part(part, Some(value));
            }
            Ok(())
        })
    }

    fn unpack(&mut self, targets: &[Expr], value: Operand, at: Span) -> Outcome {
        let first = self.temporaries(targets.len(), at)?;
        if targets
            .iter()
            .filter(|target| target.is_starred_expr())
            .count()
            > 1
        {
            return Err(syntax_error(
                self.source,
                at,
                "une seule variable peut porter « * » dans une affectation",
            ));
        }
        let star = targets
            .iter()
            .position(Expr::is_starred_expr)
            .map(|star| star as u8);
        let op = Op::Unpack {
            from: value.register,
            first,
            count: targets.len() as u8,
            star,
        };
        self.emit_with(op, at.to(value.span), &[value]);
        for (target, register) in targets.iter().zip(first..=Register::MAX) {
            let target = target
                .as_starred_expr()
                .map_or(target, |starred| &starred.value);
            self.assign(target, computed(register, span(target)))?;
        }
        Ok(())
    }

    fn update_in_place(&mut self, it: &ast::StmtAugAssign) -> Outcome {
        let (at, target) = (span(it), span(&*it.target));
        self.begin(at, Role::Update);
        let Expr::Name(name) = &*it.target else {
            let part = self.part(&it.target, None, false)?;
            let register = self.temporary(at)?;
            self.read_part(&part, register);
            let old = Operand {
                register,
                span: target,
                form: Form::Part,
            };
            self.operate(it.op, old, &it.value, register, true, at)?;
            self.change_part(part, Some(computed(register, at)));
            return Ok(());
        };
        let old = self.value(&it.target)?;
        let local = self.local(&name.id);
        self.operate(
            it.op,
            old,
            &it.value,
            local.unwrap_or(old.register),
            true,
            at,
        )?;
        match local {
            Some(_) => self.wrote(&name.id, target),
            None => self.store(&name.id, computed(old.register, at), target),
        }
        Ok(())
    }

    fn annotated(&mut self, it: &ast::StmtAnnAssign) -> Outcome {
        let is_evaluated = self.scopes.all[self.unit.scope].kind != Kind::Function;
        match &it.value {
            Some(value) => self.assignment(std::slice::from_ref(&it.target), value, span(it))?,
            None => {
                self.begin(span(it), Role::Pass);
                self.emit(Op::Nothing, span(it));
            }
        }
        match is_evaluated {
            true => self.annotation(&it.annotation),
            false => Ok(()),
        }
    }

    /// Evaluated for its errors, as CPython does, and then forgotten.
    pub fn annotation(&mut self, annotation: &Expr) -> Outcome {
        if self.skips_annotations || self.is_library {
            return Ok(());
        }
        self.quietly(|this| this.scoped(|this| this.copy(annotation).map(drop)))
    }

    fn delete_target(&mut self, target: &Expr) -> Outcome {
        self.scoped(|this| match (target, row(target)) {
            (Expr::Name(name), _) => this.delete(&name.id, span(name)),
            (_, Some(targets)) => targets
                .iter()
                .try_for_each(|target| this.delete_target(target)),
            _ => {
                let part = this.part(target, None, false)?;
                this.change_part(part, None);
                Ok(())
            }
        })
    }
}
