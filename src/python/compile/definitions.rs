//! Functions, generator expressions, classes and imports.

use std::rc::Rc;

use ruff_python_ast::{self as ast, Stmt};

use super::Outcome;
use super::code::{Op, Register, Role, Signature, Variable};
use super::emitter::{Compiler, Unit};
use super::scope::{CLASS_CELL, Kind};
use super::statement::computed;
use crate::python::objects::Value;
use crate::python::syntax::{span, syntax_error};
use crate::source::Span;

pub(super) fn docstring(body: &[Stmt]) -> Option<(Rc<str>, Span)> {
    let literal = body
        .first()?
        .as_expr_stmt()?
        .value
        .as_string_literal_expr()?;
    Some((literal.value.to_str().into(), span(literal)))
}

/// What a nested frame is made from.
struct Nested<'a> {
    name: &'a str,
    whole: Span,
    header: Span,
    parameters: Option<&'a ast::Parameters>,
    doc: Option<(Rc<str>, Span)>,
}

impl Compiler<'_> {
    pub fn module_doc(&mut self, text: &str, at: Span) -> Outcome {
        self.scoped(|this| {
            this.pass_text(text, at)?;
            this.store("__doc__", computed(this.unit.free as Register - 1, at), at);
            Ok(())
        })
    }

    /// From the keyword, since a definition's own span starts at its decorators.
    fn definition_header(&self, whole: Span, name: Span, keyword: &str, body: &[Stmt]) -> Span {
        let before = self.source.slice(Span {
            end: name.start,
            ..whole
        });
        let start = whole.start + before.rfind(keyword).unwrap_or(0) as u32;
        self.header(Span { start, ..whole }, body)
    }

    pub fn function(&mut self, it: &ast::StmtFunctionDef) -> Outcome {
        let header = self.definition_header(span(it), span(&it.name), "def", &it.body);
        if it.is_async {
            return Err(self.refuse(header, "async"));
        }
        self.begin(header, Role::Define(span(&it.name)));
        self.decorated(&it.decorator_list, &it.name, |this, to| {
            let nested = Nested {
                name: &it.name,
                whole: span(it),
                header,
                parameters: Some(&it.parameters),
                doc: docstring(&it.body),
            };
            this.nested(nested, to, |this| {
                it.body
                    .iter()
                    .try_for_each(|statement| this.statement(statement))?;
                this.leave_function(None, header)
            })?;
            let annotations = it
                .parameters
                .iter()
                .filter_map(|parameter| parameter.annotation());
            annotations
                .chain(it.returns.as_deref())
                .try_for_each(|one| this.annotation(one))
        })
    }

    fn decorated(
        &mut self,
        decorators: &[ast::Decorator],
        name: &ast::Identifier,
        define: impl FnOnce(&mut Self, Register) -> Outcome,
    ) -> Outcome {
        let decorators = decorators.iter().map(|one| self.copy(&one.expression));
        let decorators = decorators.collect::<Outcome<Vec<_>>>()?;
        let (statement, mut defined) = (self.unit.statement, self.temporary(span(name))?);
        self.scoped(|this| define(this, defined))?;
        self.unit.statement = statement;
        for decorator in decorators.iter().rev() {
            let at = decorator.span;
            defined =
                self.call_register(decorator.register, None, at, |this| this.pass(defined, at))?;
        }
        self.store(name, computed(defined, span(name)), span(name));
        Ok(())
    }

    pub fn lambda(&mut self, it: &ast::ExprLambda, to: Register) -> Outcome {
        let at = span(it);
        let nested = Nested {
            name: "<lambda>",
            whole: at,
            header: at,
            parameters: it.parameters.as_deref(),
            doc: None,
        };
        self.nested(nested, to, |this| this.leave_function(Some(&it.body), at))
    }

    /// Its first iterable is evaluated at once, and the rest when an item is asked for.
    pub fn generator(&mut self, it: &ast::ExprGenerator, to: Register) -> Outcome {
        let (at, Some(first)) = (span(it), it.generators.first()) else {
            return Ok(());
        };
        let nested = Nested {
            name: "<genexpr>",
            whole: at,
            header: at,
            parameters: None,
            doc: None,
        };
        let function = self.temporary(at)?;
        self.scoped(|this| {
            this.nested(nested, function, |this| {
                this.clauses(0, &it.generators, at, &mut |this| {
                    Ok(Op::Yield {
                        from: this.value(&it.elt)?.register,
                    })
                })?;
                this.emit(Op::Return { from: 0 }, at);
                Ok(())
            })
        })?;
        let from = self.call_register(function, None, at, |this| {
            this.iterate(&first.iter).map(drop)
        })?;
        self.emit(Op::Move { to, from }, at);
        Ok(())
    }

    /// Evaluates the default values into the next temporaries.
    fn signature(&mut self, parameters: &ast::Parameters) -> Outcome<(Signature, Vec<Rc<str>>)> {
        let mut signature = Signature {
            named: Vec::new(),
            positional_only: parameters.posonlyargs.len(),
            positional: parameters.posonlyargs.len() + parameters.args.len(),
            has_rest: parameters.vararg.is_some(),
            has_keywords: parameters.kwarg.is_some(),
        };
        let first = self.unit.free;
        for one in parameters.iter_non_variadic_params() {
            let default = one
                .default
                .as_ref()
                .map(|default| self.copy(default))
                .transpose()?;
            let rank = default.map(|default| usize::from(default.register) - first);
            signature.named.push((self.mangled(one.name()), rank));
        }
        let named = signature.named.iter().map(|(name, _)| name.clone());
        let variadic = parameters.vararg.iter().chain(&parameters.kwarg);
        let names = named
            .chain(variadic.map(|one| self.mangled(&one.name)))
            .collect();
        Ok((signature, names))
    }

    fn nested(
        &mut self,
        nested: Nested,
        to: Register,
        body: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let (at, first, scopes) = (nested.header, self.unit.free, self.scopes);
        let scope = scopes.at(nested.whole);
        let is_generator = scopes.all[scope].kind == Kind::Generator;
        let (signature, parameters) = match nested.parameters {
            Some(parameters) => self.signature(parameters)?,
            None if is_generator => {
                // The state of its first loop.
                let names = [".0", ".1", ".2"].map(Rc::<str>::from);
                let named = names.iter().map(|name| (name.clone(), None)).collect();
                (
                    Signature {
                        named,
                        positional: names.len(),
                        ..Signature::default()
                    },
                    names.into(),
                )
            }
            None => Default::default(),
        };
        for variable in &scopes.all[scope].free {
            match self.unit.variables.get(variable) {
                Some(&Variable::Cell(cell)) => self.pass(cell, at)?,
                _ => return Err(self.refuse(at, format!("cet emploi de {}", variable.1))),
            }
        }
        let qualified = format!("{}{}", self.unit.prefix, nested.name);
        let unit = Unit::new(
            scope,
            nested.name.into(),
            qualified.into(),
            self.steps_functions && !is_generator,
        );
        let outer = std::mem::replace(&mut self.unit, unit);
        self.begin(at, Role::Pass);
        self.unit.opens = false;
        self.declare_frame(&parameters, at)?;
        if !self.unit.is_stepped {
            self.emit(Op::Tick, at);
        }
        body(self)?;
        let unit = std::mem::replace(&mut self.unit, outer);
        let code = self.finish(unit, signature, nested.doc);
        let count = (self.unit.free - first) as u8;
        self.emit(
            Op::Function {
                to,
                first: first as Register,
                count,
                code,
            },
            at,
        );
        Ok(())
    }

    /// The class exists at once, and its body, in the same frame, sets its attributes.
    pub fn class(&mut self, it: &ast::StmtClassDef) -> Outcome {
        let at = self.definition_header(span(it), span(&it.name), "class", &it.body);
        if let Some(keyword) = it.keywords().first() {
            return Err(self.refuse(
                span(keyword),
                format!(
                    "une métaclasse ou une option de classe ({})",
                    self.source.slice(span(keyword))
                ),
            ));
        }
        self.begin(at, Role::Class(span(&it.name)));
        let qualified = format!("{}{}", self.unit.prefix, it.name);
        self.decorated(&it.decorator_list, &it.name, |this, class| {
            let doc = docstring(&it.body);
            this.call_library("_class", class, at, |this| {
                this.pass_text(&qualified, at)?;
                let text = doc
                    .as_ref()
                    .map_or(Value::None, |(text, _)| this.string(text));
                this.pass_value(text, at)?;
                this.pass_value(
                    this.source
                        .line_of(doc.as_ref().map_or(at, |doc| doc.1))
                        .into(),
                    at,
                )?;
                it.bases()
                    .iter()
                    .try_for_each(|base| this.copy(base).map(drop))
            })?;
            let (scope, scopes) = (this.scopes.at(span(it)), this.scopes);
            let outer = std::mem::replace(&mut this.unit.scope, scope);
            let prefix = std::mem::replace(&mut this.unit.prefix, format!("{qualified}."));
            let blocks = std::mem::take(&mut this.unit.blocks);
            if let Some((name, symbol)) = scopes.all[scope].symbols.get_key_value(CLASS_CELL) {
                this.pass(class, at)?;
                this.declare(name, *symbol, this.unit.free as Register - 1, at);
            }
            this.unit.classes.push((scope, class));
            it.body
                .iter()
                .try_for_each(|statement| this.statement(statement))?;
            this.unit.classes.pop();
            (this.unit.scope, this.unit.prefix, this.unit.blocks) = (outer, prefix, blocks);
            Ok(())
        })
    }

    fn import_module(&mut self, name: &str, at: Span) -> Outcome<Register> {
        let to = self.temporary(at)?;
        self.call_library("_import", to, at, |this| this.pass_text(name, at))?;
        Ok(to)
    }

    pub fn import(&mut self, it: &ast::StmtImport) -> Outcome {
        self.begin(span(it), Role::Import);
        it.names.iter().try_for_each(|alias| {
            self.scoped(|this| {
                let module = this.import_module(&alias.name, span(&alias.name))?;
                let name = alias.asname.as_ref().unwrap_or(&alias.name);
                this.store(name, computed(module, span(name)), span(name));
                Ok(())
            })
        })
    }

    pub fn import_from(&mut self, it: &ast::StmtImportFrom) -> Outcome {
        let (0, Some(name)) = (it.level, &it.module) else {
            return Err(self.refuse(span(it), "un import relatif"));
        };
        if name == "__future__" {
            self.skips_annotations |= it.names.iter().any(|alias| &alias.name == "annotations");
            return Ok(());
        }
        self.begin(span(it), Role::Import);
        let module = self.import_module(name, span(name))?;
        for alias in &it.names {
            let (at, free) = (span(alias), self.unit.free);
            let to = self.temporary(at)?;
            if &alias.name != "*" {
                self.call_library("_import_from", to, at, |this| {
                    this.pass(module, at)?;
                    this.pass_text(&alias.name, at)
                })?;
                let name = alias.asname.as_ref().unwrap_or(&alias.name);
                self.store(name, computed(to, at), span(name));
            } else if self.unit.scope == 0 {
                self.call_library("_import_all", to, at, |this| this.pass(module, at))?;
            } else {
                return Err(syntax_error(
                    self.source,
                    span(it),
                    "« import * » ne s'écrit qu'en dehors des fonctions et des classes",
                ));
            }
            self.unit.free = free;
        }
        Ok(())
    }
}
