//! Which scope each name belongs to, and which variables closures share.
//!
//! A class body and a comprehension have a scope but no frame: they run in the one around them.

use std::borrow::Cow;
use std::rc::Rc;

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, ExprContext, Stmt};
use rustc_hash::FxHashMap;

use crate::python::objects::Table;
use crate::python::syntax::{span, syntax_error};
use crate::source::{Diagnostic, Source, Span};

pub const CLASS_CELL: &str = "__class__";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Module,
    Function,
    Generator,
    Comprehension,
    Class,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Symbol {
    /// Where it is first bound, or else first used.
    pub span: Span,
    pub is_bound: bool,
    pub is_global: bool,
    pub is_nonlocal: bool,
    pub is_deleted: bool,
    pub is_captured: bool,
}

impl Symbol {
    pub fn is_own(&self) -> bool {
        self.is_bound && !self.is_global && !self.is_nonlocal
    }
}

pub struct Scope {
    pub kind: Kind,
    pub parent: usize,
    /// The scope whose frame it runs in.
    pub frame: usize,
    pub class: Option<Rc<str>>,
    pub symbols: Table<Symbol>,
    /// The variables of outer frames that its frame needs, with their scopes.
    pub free: Vec<(usize, Rc<str>)>,
    /// An expression may assign one of its variables.
    pub has_walrus: bool,
    pub yields: bool,
}

/// The variables of a call in progress, and the class of its function.
pub type Locals<'a> = (&'a [Rc<str>], Option<Rc<str>>);

pub struct Scopes {
    pub all: Vec<Scope>,
    by_span: FxHashMap<Span, usize>,
    current: usize,
    fault: Option<(Span, String)>,
}

/// `__x` in class `A` is `_A__x`.
pub fn mangle<'a>(class: Option<&str>, name: &'a str) -> Cow<'a, str> {
    match class.map(|class| class.trim_start_matches('_')) {
        Some(class) if name.starts_with("__") && !name.ends_with("__") && !class.is_empty() => {
            format!("_{class}{name}").into()
        }
        _ => name.into(),
    }
}

impl Scopes {
    /// `locals` makes the top a function's body, in which every other name is global.
    pub fn of(source: &Source, body: &[Stmt], locals: Option<Locals>) -> Result<Self, Diagnostic> {
        let mut scopes = Self {
            all: Vec::new(),
            by_span: FxHashMap::default(),
            current: 0,
            fault: None,
        };
        let kind = if locals.is_some() {
            Kind::Function
        } else {
            Kind::Module
        };
        scopes.open(kind, Span::default());
        scopes.all[0].class = locals.as_ref().and_then(|(_, class)| class.clone());
        scopes.visit_body(body);
        if let Some((names, _)) = locals {
            for (name, symbol) in &mut scopes.all[0].symbols {
                symbol.is_global = !names.contains(name);
            }
            names
                .iter()
                .for_each(|name| scopes.bind(name, Span::default()));
        }
        scopes.capture();
        match scopes.fault.take() {
            Some((span, title)) => Err(syntax_error(source, span, title)),
            None => Ok(scopes),
        }
    }

    /// The scope that a definition, a lambda or a comprehension opens.
    pub fn at(&self, span: Span) -> usize {
        self.by_span.get(&span).copied().unwrap_or_default()
    }

    /// The function or comprehension whose variable it is, seen from `scope`; none for a global.
    /// A class's own names are not found here.
    pub fn owner(&self, scope: usize, name: &str) -> Option<usize> {
        let mut at = scope;
        loop {
            let one = &self.all[at];
            let symbol = one.symbols.get(name).copied().unwrap_or_default();
            match one.kind {
                Kind::Module => return None,
                Kind::Class if at != scope && name == CLASS_CELL => return Some(at),
                Kind::Class if at == scope && (symbol.is_global || symbol.is_own()) => return None,
                Kind::Class => {}
                _ if symbol.is_global => return None,
                _ if symbol.is_own() => return Some(at),
                _ if at == 0 => return None,
                _ => {}
            }
            at = one.parent;
        }
    }

    fn capture(&mut self) {
        for scope in 0..self.all.len() {
            for (name, symbol) in self.all[scope].symbols.clone() {
                let Some(owner) = self.owner(scope, &name) else {
                    if symbol.is_nonlocal {
                        let title = format!("aucune fonction englobante n'a de variable {name}");
                        self.fault.get_or_insert((symbol.span, title));
                    }
                    continue;
                };
                let mut frame = self.all[scope].frame;
                while frame != self.all[owner].frame {
                    let symbols = &mut self.all[owner].symbols;
                    symbols.entry(name.clone()).or_default().is_captured = true;
                    let variable = (owner, name.clone());
                    if !self.all[frame].free.contains(&variable) {
                        self.all[frame].free.push(variable);
                    }
                    frame = self.all[self.all[frame].parent].frame;
                }
            }
        }
    }

    fn open(&mut self, kind: Kind, span: Span) {
        let (parent, index) = (self.all.get(self.current), self.all.len());
        self.all.push(Scope {
            kind,
            parent: self.current,
            frame: match (kind, parent) {
                (Kind::Comprehension | Kind::Class, Some(parent)) => parent.frame,
                _ => index,
            },
            class: parent.and_then(|parent| parent.class.clone()),
            symbols: Table::default(),
            free: Vec::new(),
            has_walrus: false,
            yields: false,
        });
        self.by_span.insert(span, index);
        self.current = index;
    }

    fn close(&mut self) {
        self.current = self.all[self.current].parent;
    }

    fn symbol(&mut self, name: &str, span: Span) -> &mut Symbol {
        let scope = &mut self.all[self.current];
        let name = mangle(scope.class.as_deref(), name);
        let index = scope.symbols.get_index_of(&*name).unwrap_or_else(|| {
            let symbol = Symbol {
                span,
                ..Symbol::default()
            };
            scope.symbols.insert_full(name.into(), symbol).0
        });
        &mut scope.symbols[index]
    }

    fn bind(&mut self, name: &str, span: Span) {
        let symbol = self.symbol(name, span);
        if !symbol.is_bound {
            (symbol.is_bound, symbol.span) = (true, span);
        }
    }

    fn declare(&mut self, names: &[ast::Identifier], is_global: bool) {
        for name in names {
            let symbol = self.symbol(name, span(name));
            let is_repeated = if is_global {
                symbol.is_global
            } else {
                symbol.is_nonlocal
            };
            let is_late = symbol.span != span(name) && !is_repeated;
            (symbol.is_global, symbol.is_nonlocal) = (is_global, !is_global);
            if is_late {
                let word = if is_global { "global" } else { "nonlocal" };
                let title = format!(
                    "« {word} {name} » doit venir avant toute utilisation de {name}, qui ne peut pas être un paramètre"
                );
                self.fault.get_or_insert((span(name), title));
            }
        }
    }

    fn function(&mut self, whole: Span, parameters: Option<&ast::Parameters>) {
        parameters
            .into_iter()
            .for_each(|all| self.visit_parameters(all));
        self.open(Kind::Function, whole);
        for parameter in parameters.into_iter().flatten() {
            let name = parameter.name();
            if self.symbol(name, span(name)).is_bound {
                let title = format!("le paramètre {name} est écrit deux fois");
                self.fault.get_or_insert((span(name), title));
            }
            self.bind(name, span(name));
        }
    }

    fn comprehension(
        &mut self,
        kind: Kind,
        whole: &Expr,
        loops: &[ast::Comprehension],
        parts: &[Option<&Expr>],
    ) {
        loops
            .iter()
            .take(1)
            .for_each(|first| self.visit_expr(&first.iter));
        self.open(kind, span(whole));
        for (position, one) in loops.iter().enumerate() {
            if position > 0 {
                self.visit_expr(&one.iter);
            }
            self.visit_expr(&one.target);
            one.ifs.iter().for_each(|test| self.visit_expr(test));
        }
        parts
            .iter()
            .flatten()
            .for_each(|part| self.visit_expr(part));
        self.close();
    }

    fn walrus(&mut self, name: &ast::ExprName) {
        let inner = self.current;
        while matches!(
            self.all[self.current].kind,
            Kind::Comprehension | Kind::Generator
        ) {
            if self.symbol(&name.id, span(name)).is_bound {
                let title = format!(
                    "« := » ne peut pas modifier {}, la variable de la compréhension",
                    name.id
                );
                self.fault.get_or_insert((span(name), title));
            }
            self.close();
        }
        self.bind(&name.id, span(name));
        self.all[self.current].has_walrus = true;
        self.current = inner;
    }
}

impl<'a> Visitor<'a> for Scopes {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.bind(&function.name, span(&function.name));
                function
                    .decorator_list
                    .iter()
                    .for_each(|one| self.visit_decorator(one));
                function.returns.iter().for_each(|one| self.visit_expr(one));
                self.function(span(function), Some(&function.parameters));
                self.visit_body(&function.body);
                self.close();
            }
            Stmt::ClassDef(class) => {
                self.bind(&class.name, span(&class.name));
                class
                    .decorator_list
                    .iter()
                    .for_each(|one| self.visit_decorator(one));
                class
                    .arguments
                    .iter()
                    .for_each(|one| self.visit_arguments(one));
                self.open(Kind::Class, span(class));
                self.all[self.current].class = Some(class.name.as_str().into());
                self.visit_body(&class.body);
                self.close();
            }
            Stmt::Global(global) => self.declare(&global.names, true),
            Stmt::Nonlocal(nonlocal) => self.declare(&nonlocal.names, false),
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_alias(&mut self, alias: &'a ast::Alias) {
        let name = alias.asname.as_ref().unwrap_or(&alias.name);
        if name != "*" {
            self.bind(name.split('.').next().unwrap_or_default(), span(name));
        }
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        if let Some(name) = &clause.name {
            self.bind(name, span(name));
            self.symbol(name, span(name)).is_deleted = true;
        }
        visitor::walk_except_handler(self, handler);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        let inline = Kind::Comprehension;
        match expression {
            Expr::Name(name) if name.ctx == ExprContext::Load => {
                self.symbol(&name.id, span(name));
                if name.id == "super" && self.all[self.current].kind != Kind::Class {
                    self.symbol(CLASS_CELL, span(name));
                }
            }
            Expr::Name(name) => {
                self.bind(&name.id, span(name));
                self.symbol(&name.id, span(name)).is_deleted |= name.ctx == ExprContext::Del;
            }
            Expr::Named(named) => {
                self.visit_expr(&named.value);
                named
                    .target
                    .as_name_expr()
                    .into_iter()
                    .for_each(|name| self.walrus(name));
            }
            Expr::Lambda(lambda) => {
                self.function(span(lambda), lambda.parameters.as_deref());
                self.visit_expr(&lambda.body);
                self.close();
            }
            Expr::ListComp(it) => {
                self.comprehension(inline, expression, &it.generators, &[Some(&it.elt)])
            }
            Expr::SetComp(it) => {
                self.comprehension(inline, expression, &it.generators, &[Some(&it.elt)])
            }
            Expr::DictComp(it) => {
                self.comprehension(
                    inline,
                    expression,
                    &it.generators,
                    &[it.key.as_deref(), Some(&it.value)],
                );
            }
            Expr::Generator(it) => {
                self.comprehension(
                    Kind::Generator,
                    expression,
                    &it.generators,
                    &[Some(&it.elt)],
                );
            }
            _ => {
                self.all[self.current].yields |= expression.is_yield_expr();
                visitor::walk_expr(self, expression);
            }
        }
    }
}
