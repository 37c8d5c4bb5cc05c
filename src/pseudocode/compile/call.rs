//! Calls to routines and built-ins, and returns.

use std::ops::RangeInclusive;

use super::Definition;
use super::code::{Argument, Call, Kind, Op, Passing, Register};
use super::emitter::{Emitter, push};
use super::expression::{has_effects, operand_in, unseen};
use super::lint::{MOST_MESSAGES, no_such_routine, unknown_routine};
use super::site::{Form, Operand, Role};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Name};
use crate::source::Span;

impl Emitter<'_> {
    pub(super) fn call(
        &mut self,
        span: Span,
        name: &Name,
        arguments: &[Expr],
        result: Option<Register>,
        needs_value: bool,
    ) {
        let (Some(callee), Some(&routine)) = (
            self.context.routines.get(&name.key),
            self.routines.get(&name.key),
        ) else {
            return self.unknown(name);
        };
        let wanted = callee.routine.parameters.len();
        if arguments.len() != wanted {
            let header = callee.source.excerpt(callee.routine.header);
            let title = miscount(name, &(wanted..=wanted), arguments.len());
            return self.fail(|source| source.error(span, title).at(header).label("sa définition"));
        }
        let last_effect = arguments.iter().rposition(has_effects).unwrap_or(0);
        let mut shown = Vec::new();
        let mut passed = Vec::new();
        for (position, argument) in arguments.iter().enumerate() {
            passed.push(self.argument(
                callee,
                position,
                argument,
                position < last_effect,
                &mut shown,
            ));
        }
        let caller = self
            .body
            .routine
            .as_ref()
            .filter(|_| self.recursive.contains(&name.key));
        let parks = caller
            .and_then(|caller| self.routines.get(&caller.name.key))
            .copied();
        let arguments = passed.into();
        let call = Call {
            routine,
            arguments,
            result,
            needs_value,
            parks,
            ..Call::default()
        };
        let call = push(&mut self.code.calls, call);
        self.emit(Op::Call { call }, span, &shown);
        self.end_step();
    }

    fn unknown(&mut self, name: &Name) {
        // Looking for the nearest name is slow, and a run reports one failure at most.
        let error = match self.code.failures.len() < MOST_MESSAGES {
            true => unknown_routine(&self.body.source, name, self.context),
            false => no_such_routine(name),
        };
        let failure = push(&mut self.code.failures, error);
        self.emit(Op::Unknown { failure }, name.span, &[]);
    }

    fn argument(
        &mut self,
        callee: &Definition,
        position: usize,
        argument: &Expr,
        effects_follow: bool,
        shown: &mut Vec<Operand>,
    ) -> Argument {
        let parameter = &callee.routine.parameters[position];
        let kind = self.kind_of(&parameter.declared);
        let is_scalar = matches!(
            kind,
            Kind::Integer | Kind::Real | Kind::Text | Kind::Boolean
        );
        let passing = match argument.kind {
            _ if argument.root().is_none() => Passing::Value,
            _ if parameter.by_reference => Passing::Reference,
            _ if is_scalar => Passing::Value,
            _ if callee.may_change(position) => Passing::Fillable,
            ExprKind::Variable(_) => Passing::Shared,
            _ => Passing::Value,
        };
        if passing == Passing::Value {
            let mut value = self.operand_before(argument, effects_follow);
            if is_scalar {
                value = self.checked(value, kind, &parameter.name.written, Some(argument));
            }
            shown.push(value);
            let passing = if self.is_variable(value.register) {
                Passing::Shared
            } else {
                passing
            };
            return Argument {
                base: value.register,
                path: None,
                passing,
                early: None,
            };
        }
        let location = self.location(argument, effects_follow);
        if location.path.is_empty() {
            let base = location.base.register;
            shown.push(operand_in(base, argument));
            let early = (effects_follow && passing != Passing::Reference).then(|| {
                let to = self.temporary();
                self.emit(Op::Keep { to, from: base }, argument.span, &[]);
                to
            });
            return Argument {
                base,
                path: None,
                passing,
                early,
            };
        }
        shown.extend(location.operands(&[]));
        let path = Some(self.list(&location.path));
        Argument {
            base: location.base.register,
            path,
            passing,
            early: None,
        }
    }

    /// Leaves the value in `to`, unless the call is a statement.
    pub(super) fn builtin(
        &mut self,
        span: Span,
        builtin: Builtin,
        name: &Name,
        arguments: &[Expr],
        to: Option<Register>,
    ) {
        if !builtin.arity().contains(&arguments.len()) {
            let title = miscount(name, &builtin.arity(), arguments.len());
            return self.fail(|source| source.error(span, title));
        }
        let result = to.unwrap_or_else(|| self.temporary());
        match (builtin, arguments) {
            (Builtin::Append | Builtin::Enqueue | Builtin::Push, [array, item]) => {
                let location = self.location(array, has_effects(item));
                let (item, path) = (self.operand(item), self.list(&location.path));
                let op = Op::Append {
                    base: location.base.register,
                    path,
                    from: item.register,
                };
                self.emit(op, span, &location.operands(&[item]));
                if let Some(to) = to {
                    self.load(&location, to);
                }
            }
            (Builtin::Dequeue | Builtin::Pop, [array]) => {
                let location = self.location(array, false);
                let (base, path) = (location.base.register, self.list(&location.path));
                let op = Op::Remove {
                    to: result,
                    base,
                    path,
                    first: builtin == Builtin::Dequeue,
                };
                self.emit(op, span, &location.operands(&[]));
            }
            (
                Builtin::Length | Builtin::IsEmpty,
                [
                    array @ Expr {
                        kind: ExprKind::Variable(_),
                        ..
                    },
                ],
            ) => {
                let array = self.operand(array);
                let op = match builtin {
                    Builtin::Length => Op::Length {
                        to: result,
                        base: array.register,
                    },
                    _ => Op::IsEmpty {
                        to: result,
                        base: array.register,
                    },
                };
                self.emit(
                    op,
                    span,
                    &[Operand {
                        form: Form::Container,
                        ..array
                    }],
                );
            }
            _ => {
                let operands = self.operands(arguments);
                let arguments = self.list(&operands);
                self.emit(
                    Op::Builtin {
                        builtin,
                        to: result,
                        arguments,
                    },
                    span,
                    &operands,
                );
            }
        }
    }

    /// `renvoyer`, or the end of a routine.
    pub(super) fn leave(&mut self, span: Span, value: Option<&Expr>) {
        let Some(routine) = self.body.routine.clone() else {
            if let Some(value) = value {
                self.write(span, std::slice::from_ref(value), true);
            }
            return self.structure(Op::Halt, span);
        };
        self.begin(span, Role::Return(value.map(|value| value.span)));
        let results: Vec<Operand> = (routine.results.iter().filter(|_| value.is_none()))
            .map(|name| Operand {
                span,
                form: Form::Container,
                ..unseen(self.variable(name))
            })
            .collect();
        let returned = match (value, results.as_slice()) {
            (Some(expr), _) => {
                let (operand, kind) = (self.operand(expr), self.kind_of(&routine.result_type));
                let name = format!("le résultat de {}", routine.name.written);
                Some(self.checked(operand, kind, &name, value))
            }
            (None, []) => None,
            (None, [result]) => Some(*result),
            (None, _) => {
                let (to, items) = (self.temporary(), self.list(&results));
                self.emit(Op::NewArray { to, items }, span, &results);
                Some(unseen(to))
            }
        };
        let from = returned.map(|operand| operand.register);
        self.emit(Op::Return { from }, span, returned.as_slice());
        self.end_step();
    }
}

fn miscount(name: &Name, wanted: &RangeInclusive<usize>, given: usize) -> String {
    let values = |count| format!("{count} valeur{}", if count > 1 { "s" } else { "" });
    let expects = match (*wanted.start(), *wanted.end()) {
        (_, 0) => "n'attend aucune valeur".to_owned(),
        (least, usize::MAX) => format!("attend au moins {}", values(least)),
        (least, most) if least == most => format!("attend {}", values(most)),
        (least, most) => format!("attend de {least} à {}", values(most)),
    };
    let gets = if given == 0 {
        "n'en reçoit aucune".into()
    } else {
        format!("en reçoit {given}")
    };
    format!(
        "{} {expects} entre ses parenthèses, mais {gets}",
        name.written
    )
}
