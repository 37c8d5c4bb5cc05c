//! Calls to the user's routines.

use super::Writer;
use super::place::Receiving;
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Name};
use crate::pseudocode::to_python::analysis::usage::{SIZED, UNSIZED};
use crate::pseudocode::to_python::analysis::{Body, Passing};
use crate::pseudocode::to_python::code::{Py, commas};
use crate::pseudocode::to_python::names::Role;

impl Writer<'_, '_> {
    pub(super) fn call_statement(&mut self, call: &Expr) {
        let value = match &call.kind {
            ExprKind::Builtin(Builtin::Append | Builtin::Enqueue | Builtin::Push, _, arguments)
                if let [array, item] = arguments.as_slice() =>
            {
                self.wanted.insert("append");
                self.receiver(array, Receiving::Item)
                    .method("append", &[self.stored(item)])
            }
            _ => self.expr(call),
        };
        let ExprKind::Call(name, arguments) = &call.kind else {
            return self.line(value);
        };
        let callee = self.analysis.model.callees(name, arguments.len()).next();
        let is_returned = |position| {
            callee.is_some_and(|callee| {
                self.analysis.effects.passing(callee, position) == Passing::Returned
            })
        };
        let targets: Vec<&Expr> = (0..)
            .zip(arguments)
            .filter(|(position, _)| is_returned(*position))
            .map(|(_, target)| target)
            .collect();
        match targets.as_slice() {
            _ if targets.iter().all(|target| target.root().is_none()) => self.line(value),
            [target] => self.store(target, &value),
            _ if targets.iter().all(|target| target.root().is_some()) => {
                self.unpack(&targets, &value)
            }
            _ => {
                let places: Vec<Py> = targets
                    .iter()
                    .map(|target| {
                        if target.root().is_some() {
                            self.target(target)
                        } else {
                            Py::atom("_")
                        }
                    })
                    .collect();
                self.line(format!("{} = {value}", commas(&places)));
            }
        }
    }

    pub(super) fn call(&mut self, call: &Expr, name: &Name, arguments: &[Expr]) -> Py {
        let analysis = self.analysis;
        let callees: Vec<&Body> = analysis.model.callees(name, arguments.len()).collect();
        let known = callees
            .iter()
            .rfind(|callee| callee.part <= self.body.part)
            .or(callees.first());
        let given: Vec<Py> = match known {
            Some(callee) => (0..arguments.len())
                .map(|position| self.argument(callee, arguments, position))
                .collect(),
            // A routine may call one that a later cell defines, and that is not translated here.
            None if self.body.routine.is_some()
                && self.parts[self.body.part].given.heading.is_some() =>
            {
                arguments
                    .iter()
                    .map(|argument| self.expr(argument))
                    .collect()
            }
            None => {
                return self.refuse(
                    call.span,
                    &format!("un appel à {}, qui n'existe pas,", name.written),
                    "définir cette fonction, ou corriger son nom",
                );
            }
        };
        Py::call(&self.names.of(Role::Routine, name, None), &given)
    }

    fn argument(&mut self, callee: &Body, arguments: &[Expr], position: usize) -> Py {
        let (argument, effects) = (&arguments[position], &self.analysis.effects);
        let (ty, demand) = (self.ty(argument), callee.parameter_demand(position));
        let is_filled = effects
            .written_depth(callee, callee.parameters[position])
            .is_some();
        let is_place = argument.root().is_some();
        if effects.passing(callee, position) == Passing::Boxed {
            return self.reference(callee, position, argument);
        }
        if !is_place {
            return self.demanded(argument, demand, true);
        }
        let is_lent = callee.is_by_reference(position);
        if !is_lent
            && ty.record.is_some()
            && (effects.writes_anything(callee)
                || arguments[position + 1..]
                    .iter()
                    .any(|later| self.acts(later)))
        {
            if ty.array.is_some() {
                return self.refuse(
                    argument.span,
                    "passer ce qui est tantôt un tableau, tantôt un enregistrement,",
                    "écrire deux fonctions",
                );
            }
            return self.stored(argument);
        }
        if let ExprKind::Index(base, _) = &argument.kind
            && is_filled
            && ty.is_compound()
            && self.is_ever(self.ty(base), SIZED | UNSIZED)
        {
            return self.receiver(
                argument,
                if ty.record.is_some() {
                    Receiving::Field
                } else {
                    Receiving::Cell
                },
            );
        }
        if is_lent {
            self.expr(argument)
        } else {
            self.demanded(argument, demand, false)
        }
    }

    fn reference(&mut self, callee: &Body, position: usize, argument: &Expr) -> Py {
        let parts = match &argument.kind {
            _ if argument.root().is_none() => vec![Py::list(&[self.demanded(
                argument,
                callee.parameter_demand(position),
                true,
            )])],
            _ if self.is_letter(argument) => {
                return self.refuse(
                    argument.span,
                    "passer ici une lettre par référence",
                    "la mettre d'abord dans une variable",
                );
            }
            ExprKind::Index(base, index) => {
                vec![self.receiver(base, Receiving::Cell), self.key(base, index)]
            }
            ExprKind::Field(base, name) => vec![
                Py::call("vars", &[self.receiver(base, Receiving::Field)]),
                Py::string(&self.names.field(name)),
            ],
            _ => {
                let Some(variable) = self.analysis.model.root(self.body, argument) else {
                    return self.expr(argument);
                };
                let name = self.spelling(variable);
                if !self.analysis.model.is_global(variable) {
                    return Py::atom(name);
                }
                vec![Py::call("globals", &[]), Py::string(&name)]
            }
        };
        self.apply("Reference", &parts)
    }
}
