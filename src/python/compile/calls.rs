//! Calls.

use ruff_python_ast::{self as ast, Expr};

use super::Outcome;
use super::code::{Call, Op, Register, Variable};
use super::emitter::Compiler;
use super::scope::{CLASS_CELL, Kind};
use crate::python::objects::Value;
use crate::python::syntax::{span, syntax_error};
use crate::source::Span;

/// With more, the arguments go through a list.
const MOST_IN_REGISTERS: usize = 32;

impl Compiler<'_> {
    /// A call's first two registers. The result then needs no move, if `to` is the last temporary.
    fn call_base(&mut self, to: Register, at: Span) -> Outcome<Register> {
        let is_last = usize::from(to) + 1 == self.unit.free && usize::from(to) >= self.unit.named;
        self.unit.free -= usize::from(is_last);
        self.temporaries(2, at)
    }

    /// The call whose arguments are the temporaries taken since its base.
    fn call_at(&self, base: Register, is_method: bool) -> Call {
        Call {
            base,
            count: (self.unit.free - usize::from(base) - 2) as u8,
            is_method,
            is_last: false,
            weight: self.unit.comprehensions.saturating_add(1),
        }
    }

    fn deliver(&mut self, from: Register, to: Register, at: Span) {
        if from != to {
            self.emit(Op::Move { to, from }, at);
        }
    }

    pub fn call(&mut self, it: &ast::ExprCall, to: Register, is_last: bool) -> Outcome {
        let (at, arguments) = (span(it), &it.arguments);
        let base = self.call_base(to, at)?;
        let mut operands = Vec::new();
        if let Expr::Attribute(method) = &*it.func {
            if matches!(
                &*method.attr,
                "update" | "pop" | "popitem" | "setdefault" | "clear"
            ) {
                self.refuse_changed_dict(&method.value)?;
            }
            let mut receiver = self.value_using(&method.value, Some(base + 1))?;
            let op = Op::Method {
                base,
                a: receiver.register,
                attribute: self.attribute(&method.attr),
            };
            self.emit_with(op, span(method), &[receiver]);
            receiver.register = base + 1;
            operands.push(receiver);
        } else {
            // The receiver's register is not in use yet.
            self.unit.free -= 1;
            operands.push(self.put(&it.func, base)?);
            self.unit.free += 1;
        }
        let spreads = arguments.args.iter().any(Expr::is_starred_expr)
            || arguments
                .keywords
                .iter()
                .any(|keyword| keyword.arg.is_none())
            || arguments.len() > MOST_IN_REGISTERS;
        let names = self.keyword_names(arguments)?;
        if spreads {
            self.spread(arguments)?;
        } else {
            let values = arguments.keywords.iter().map(|keyword| &keyword.value);
            for argument in arguments.args.iter().chain(values) {
                operands.push(self.copy(argument)?);
            }
            if arguments.is_empty()
                && it
                    .func
                    .as_name_expr()
                    .is_some_and(|name| name.id == "super")
            {
                self.super_arguments(at)?;
            }
        }
        let mut call = self.call_at(base, it.func.is_attribute_expr());
        call.is_last = is_last && self.unit.is_stepped;
        let op = if spreads {
            Op::CallSpread(call)
        } else if names.is_empty() {
            Op::Call(call)
        } else {
            self.unit.keywords.push(names);
            Op::CallNamed(call, self.unit.keywords.len() as u32 - 1)
        };
        self.emit_with(op, at, &operands);
        self.deliver(base, to, at);
        Ok(())
    }

    fn keyword_names(&self, arguments: &ast::Arguments) -> Outcome<Vec<std::rc::Rc<str>>> {
        let mut names = indexmap::IndexSet::<_, rustc_hash::FxBuildHasher>::default();
        for name in arguments
            .keywords
            .iter()
            .filter_map(|keyword| keyword.arg.as_ref())
        {
            if !names.insert(name.as_str().into()) {
                return Err(syntax_error(
                    self.source,
                    span(name),
                    format!("l'argument {name} est donné deux fois"),
                ));
            }
        }
        Ok(names.into_iter().collect())
    }

    /// A list and a dictionary of all the arguments.
    fn spread(&mut self, arguments: &ast::Arguments) -> Outcome {
        let at = span(arguments);
        let list = self.temporary(at)?;
        self.scoped(|this| this.sequence(&arguments.args, list, false, at))?;
        let dict = self.temporary(at)?;
        if arguments.keywords.is_empty() {
            self.constant(dict, Value::None, at);
            return Ok(());
        }
        self.emit(Op::Dict { to: dict }, at);
        for keyword in &arguments.keywords {
            self.scoped(|this| {
                let to = this.temporary(at)?;
                this.call_library("_add_keywords", to, span(keyword), |this| {
                    this.pass(dict, at)?;
                    this.copy(&keyword.value)?;
                    keyword
                        .arg
                        .iter()
                        .try_for_each(|name| this.pass_text(name, at))
                })
            })?;
        }
        Ok(())
    }

    /// `super()` in a method stands for `super(__class__, self)`.
    fn super_arguments(&mut self, at: Span) -> Outcome {
        let scope = &self.scopes.all[self.unit.scope];
        let first = self.unit.locals.first().map(|(name, _)| name.clone());
        if let (Kind::Function, Some(first), Variable::Cell(_)) =
            (scope.kind, first, self.variable(CLASS_CELL))
        {
            for name in [CLASS_CELL, &first] {
                let to = self.temporary(at)?;
                self.load(name, to, at);
            }
        }
        Ok(())
    }

    /// Calls a function of the prelude, with the temporaries that `arguments` takes.
    pub fn call_library(
        &mut self,
        name: &str,
        to: Register,
        at: Span,
        arguments: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        self.scoped(|this| {
            let base = this.call_base(to, at)?;
            this.load_built_in(name, base, at);
            arguments(this)?;
            this.emit(Op::Call(this.call_at(base, false)), at);
            this.deliver(base, to, at);
            Ok(())
        })
    }

    /// Calls the value in `callee`, or its method, likewise.
    pub fn call_register(
        &mut self,
        callee: Register,
        method: Option<&str>,
        at: Span,
        arguments: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome<Register> {
        let base = self.temporaries(2, at)?;
        let op = match method {
            Some(name) => Op::Method {
                base,
                a: callee,
                attribute: self.attribute(name),
            },
            None => Op::Move {
                to: base,
                from: callee,
            },
        };
        self.emit(op, at);
        arguments(self)?;
        self.emit(Op::Call(self.call_at(base, method.is_some())), at);
        self.unit.free = usize::from(base) + 1;
        Ok(base)
    }

    /// The next argument.
    pub fn pass(&mut self, from: Register, at: Span) -> Outcome {
        let to = self.temporary(at)?;
        self.emit(Op::Move { to, from }, at);
        Ok(())
    }

    pub fn pass_value(&mut self, value: Value, at: Span) -> Outcome {
        let to = self.temporary(at)?;
        self.constant(to, value, at);
        Ok(())
    }

    pub fn pass_text(&mut self, text: &str, at: Span) -> Outcome {
        let text = self.string(text);
        self.pass_value(text, at)
    }
}
