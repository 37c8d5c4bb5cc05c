//! Reading and setting names.

use std::rc::Rc;

use super::code::{Form, Op, Operand, Register, Variable};
use super::emitter::Compiler;
use super::scope::{Kind, Symbol, mangle};
use super::{BUILTINS, NO_SLOT, Outcome, is_private};
use crate::python::objects::Value;
use crate::source::Span;

impl Compiler<'_> {
    pub fn mangled(&self, name: &str) -> Rc<str> {
        mangle(self.scopes.all[self.unit.scope].class.as_deref(), name).into()
    }

    /// Gives registers to the parameters, the closure's cells and the other locals, in that order.
    pub fn declare_frame(&mut self, parameters: &[Rc<str>], span: Span) -> Outcome {
        let (index, scopes) = (self.unit.scope, self.scopes);
        let scope = &scopes.all[index];
        let own = scope.symbols.iter().filter(|(name, symbol)| {
            scope.kind != Kind::Module && symbol.is_own() && !parameters.contains(name)
        });
        let own = own.map(|(name, _)| (index, name.clone()));
        let all = parameters.iter().map(|name| (index, name.clone()));
        for (rank, (owner, name)) in all.chain(scope.free.clone()).chain(own).enumerate() {
            let local = self.temporary(span)?;
            let symbol = scopes.all[owner]
                .symbols
                .get(&name)
                .copied()
                .unwrap_or_default();
            let variable = match owner == index {
                true => self.declare(&name, symbol, local, span),
                false => Variable::Cell(local),
            };
            self.unit
                .bound
                .set(local, rank < parameters.len() && !symbol.is_deleted);
            self.unit.locals.push((name.clone(), variable));
            self.unit.variables.insert((owner, name), variable);
        }
        self.unit.named = self.unit.free;
        Ok(())
    }

    /// A variable of the current scope, whose register is unset or holds its first value.
    pub fn declare(
        &mut self,
        name: &Rc<str>,
        symbol: Symbol,
        local: Register,
        span: Span,
    ) -> Variable {
        let mut variable = Variable::Local(local);
        if symbol.is_captured {
            self.emit(Op::MakeCell { local }, span);
            variable = Variable::Cell(local);
        }
        self.unit
            .variables
            .insert((self.unit.scope, name.clone()), variable);
        variable
    }

    /// What a name is, unless it is an attribute of the class being defined.
    pub fn variable(&mut self, name: &str) -> Variable {
        let name = self.mangled(name);
        let owner = self.scopes.owner(self.unit.scope, &name);
        let local = owner.and_then(|owner| self.unit.variables.get(&(owner, name.clone())));
        match local {
            Some(variable) => *variable,
            None => Variable::Global(self.image.slot(self.module, &name)),
        }
    }

    /// The class being defined, if the name is one of its own.
    fn class_owning(&self, name: &str) -> Option<Register> {
        let (scope, class) = *self.unit.classes.last()?;
        let symbol = self.scopes.all[scope].symbols.get(&self.mangled(name))?;
        (scope == self.unit.scope && symbol.is_own()).then_some(class)
    }

    pub fn name_form(&mut self, name: &str) -> Form {
        match self.class_owning(name) {
            Some(_) => Form::Part,
            None => Form::Variable(self.variable(name)),
        }
    }

    /// The register of a plain local.
    pub fn local(&mut self, name: &str) -> Option<Register> {
        match self.name_form(name) {
            Form::Variable(Variable::Local(local)) => Some(local),
            _ => None,
        }
    }

    pub fn check_bound(&mut self, local: Register, span: Span) {
        if !self.unit.bound.has(local) {
            self.emit(Op::CheckBound { local }, span);
        }
    }

    pub fn load(&mut self, name: &str, to: Register, span: Span) {
        let own = self.class_owning(name).map(|class| {
            let attribute = self.attribute(name);
            self.emit(
                Op::LoadOwn {
                    to,
                    class,
                    attribute,
                    target: 0,
                },
                span,
            )
        });
        let op = match self.variable(name) {
            Variable::Local(from) => {
                self.check_bound(from, span);
                Op::Move { to, from }
            }
            Variable::Cell(cell) => Op::LoadCell { to, cell },
            Variable::Global(slot) => {
                let is_visible = self.is_library || !is_private(name);
                let built_in = self.image.find(BUILTINS, name).filter(|_| is_visible);
                Op::LoadGlobal {
                    to,
                    slot,
                    built_in: built_in.unwrap_or(NO_SLOT),
                }
            }
        };
        self.emit(op, span);
        self.land(own.as_slice());
    }

    /// A name of the prelude, whatever the program has defined.
    pub fn load_built_in(&mut self, name: &str, to: Register, span: Span) {
        let slot = self.image.slot(BUILTINS, name);
        self.emit(
            Op::LoadGlobal {
                to,
                slot,
                built_in: NO_SLOT,
            },
            span,
        );
    }

    pub fn store(&mut self, name: &str, value: Operand, span: Span) {
        let from = value.register;
        if let Some(class) = self.class_owning(name) {
            let attribute = self.attribute(name);
            self.emit_with(
                Op::SetAttribute {
                    a: class,
                    from,
                    attribute,
                },
                span,
                &[value],
            );
            return;
        }
        let op = match self.variable(name) {
            Variable::Local(to) => Op::Move { to, from },
            Variable::Cell(cell) => Op::StoreCell { from, cell },
            Variable::Global(slot) => Op::StoreGlobal { from, slot },
        };
        self.emit_with(op, span, &[value]);
        self.wrote(name, span);
    }

    /// Notes that the last instruction sets a variable.
    pub fn wrote(&mut self, name: &str, span: Span) {
        let variable = self.variable(name);
        let name = self.mangled(name);
        let owner = self
            .scopes
            .owner(self.unit.scope, &name)
            .map(|owner| &self.scopes.all[owner]);
        if let (Variable::Local(local), Some(owner)) = (variable, owner) {
            let is_deleted = owner
                .symbols
                .get(&name)
                .is_some_and(|symbol| symbol.is_deleted);
            self.unit.bound.set(local, !is_deleted);
        }
        let is_told = owner.is_none_or(|owner| owner.kind == Kind::Function);
        if let Some(site) = self.unit.sites.last_mut().filter(|_| is_told) {
            site.writes = Some((variable, span));
        }
    }

    pub fn delete(&mut self, name: &str, span: Span) -> Outcome {
        if let Some(a) = self.class_owning(name) {
            let attribute = self.attribute(name);
            self.emit(Op::DeleteAttribute { a, attribute }, span);
            return Ok(());
        }
        let to = self.temporary(span)?;
        match self.variable(name) {
            Variable::Global(slot) => drop(self.emit(
                Op::LoadGlobal {
                    to,
                    slot,
                    built_in: NO_SLOT,
                },
                span,
            )),
            _ => self.load(name, to, span),
        }
        self.unbind(name, span)
    }

    pub fn unbind(&mut self, name: &str, span: Span) -> Outcome {
        let register = self.temporary(span)?;
        self.constant(register, Value::Unset, span);
        self.store(
            name,
            Operand {
                register,
                span,
                form: Form::Literal,
            },
            span,
        );
        Ok(())
    }
}
