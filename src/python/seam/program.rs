//! A text that is known to compile, as the timeline and lessons see it. Each run compiles it again,
//! into its own machine.

use std::any::Any;
use std::collections::BTreeSet;
use std::rc::Rc;

use ruff_python_ast::{AnyNodeRef, Expr, Stmt};

use super::context::Context;
use super::formula;
use super::machine::{Machine, Memory};
use crate::engine::{self, Name, Probes, Routine, StatementKind, World};
use crate::python::compile::code::{Code, Role};
use crate::python::compile::scope::{Kind, Scopes};
use crate::python::compile::{Image, MAIN, Purpose, compile};
use crate::python::machine::Vm;
use crate::python::objects::Heap;
use crate::python::syntax::{Tree, span};
use crate::source::{Diagnostic, Key, Source, Span, nearest};

pub struct Program {
    pub tree: Rc<Tree>,
    pub purpose: Purpose<'static>,
    pub context: Rc<Context>,
    /// By whether it is read as an expression.
    pub probes: Probes<bool, Tree>,
    scopes: Scopes,
    step_lines: BTreeSet<usize>,
}

pub fn name(written: &str, span: Span) -> Name {
    Name {
        key: Key::exact(written),
        written: written.into(),
        span,
    }
}

pub fn is_definition(statement: &Stmt) -> bool {
    matches!(
        statement,
        Stmt::FunctionDef(_) | Stmt::ClassDef(_) | Stmt::Import(_) | Stmt::ImportFrom(_)
    )
}

/// That of a function or a class.
pub fn defined_name(statement: &Stmt) -> Option<Name> {
    let written = match statement {
        Stmt::FunctionDef(it) => &it.name,
        Stmt::ClassDef(it) => &it.name,
        _ => return None,
    };
    Some(name(written, span(written)))
}

/// Compiles a tree into a machine that nothing will run.
fn step_lines(tree: &Tree, purpose: Purpose) -> Result<BTreeSet<usize>, Diagnostic> {
    let mut image = Image::new();
    compile(tree, purpose, MAIN, &mut image, &mut Heap::new())?;
    let opening = |code: &Rc<Code>| {
        let steps = (0..)
            .zip(&code.instructions)
            .filter(|(_, instruction)| instruction.opens == 1);
        // The end of the program is no step.
        let steps = steps.filter(|(pc, _)| {
            !code.qualified.is_empty() || *pc as usize + 1 < code.instructions.len()
        });
        let told = steps
            .map(|(pc, _)| code.statement(pc))
            .filter(|it| it.role != Role::Propagate);
        told.map(|statement| statement.line).collect::<Vec<_>>()
    };
    Ok(image.codes.iter().flat_map(opening).collect())
}

impl Program {
    pub fn new(
        tree: Tree,
        purpose: Purpose<'static>,
        before: &Context,
    ) -> Result<Self, Diagnostic> {
        Vm::booted()?;
        let (step_lines, scopes) = (
            step_lines(&tree, purpose)?,
            Scopes::of(&tree.source, &tree.body, None)?,
        );
        let (tree, mut context) = (Rc::new(tree), before.clone());
        let mut imported = Vec::new();
        tree.walk(|node| {
            imported.extend(
                node.alias()
                    .map(|alias| alias.asname.as_ref().unwrap_or(&alias.name).as_str()),
            )
        });
        context.is_open |= imported.contains(&"*");
        context
            .imported
            .extend(imported.iter().map(|name| (Rc::from(*name), ())));
        for (rank, statement) in tree.body.iter().enumerate() {
            context.routines.extend(
                defined_name(statement)
                    .map(|name| (name.written.clone(), (name, tree.clone(), rank))),
            );
        }
        for scope in &scopes.all {
            for (written, symbol) in scope.symbols.iter().filter(|(_, symbol)| symbol.is_bound) {
                if scope.kind == Kind::Function && symbol.is_own() {
                    context.locals.push(name(written, symbol.span));
                } else if (scope.kind == Kind::Module || symbol.is_global)
                    && !imported.contains(&&**written)
                    && !context.routines.contains_key(written)
                {
                    context
                        .globals
                        .entry(written.clone())
                        .or_insert_with(|| name(written, symbol.span));
                }
            }
        }
        Ok(Self {
            tree,
            purpose,
            context: Rc::new(context),
            probes: Probes::default(),
            scopes,
            step_lines,
        })
    }

    /// Whether an expression calls one of the user's functions or methods, as far as its text says.
    pub fn calls_routine(&self, tree: &Tree) -> bool {
        let mut calls = false;
        tree.walk(|node| {
            calls |= node
                .expr_call()
                .is_some_and(|call| self.is_routine(&call.func))
        });
        calls
    }

    fn is_routine(&self, callee: &Expr) -> bool {
        match callee {
            Expr::Name(name) => !self.context.is_provided(&name.id),
            Expr::Attribute(method) => self.context.routines.values().any(|(_, tree, rank)| {
                let members = tree.body[*rank]
                    .as_class_def_stmt()
                    .into_iter()
                    .flat_map(|class| &class.body);
                members
                    .filter_map(defined_name)
                    .any(|name| *name.written == *method.attr)
            }),
            _ => false,
        }
    }
}

impl engine::Program for Program {
    fn source(&self) -> &Rc<Source> {
        &self.tree.source
    }

    fn context(&self) -> Rc<dyn engine::Context> {
        self.context.clone()
    }

    fn start(
        self: Rc<Self>,
        memory: &dyn engine::Memory,
        seed: u64,
        world: &mut World,
    ) -> Box<dyn engine::Machine> {
        let memory = (memory as &dyn Any)
            .downcast_ref()
            .cloned()
            .unwrap_or_else(Memory::first);
        Box::new(Machine::new(self, memory, seed, world))
    }

    fn first_index(&self) -> i64 {
        0
    }

    fn convention(&self) -> &'static str {
        "Python"
    }

    fn warnings(&self) -> &[Diagnostic] {
        &[]
    }

    fn doubts(&self, later: &dyn engine::Context) -> Vec<Diagnostic> {
        const MOST_DOUBTS: usize = 10;
        let later = (later as &dyn Any).downcast_ref().unwrap_or(&*self.context);
        let mut doubts = Vec::new();
        for (index, scope) in self.scopes.all.iter().enumerate() {
            let known = if scope.frame == 0 {
                &self.context
            } else {
                later
            };
            let is_known = |name: &str| {
                [known, &self.context]
                    .iter()
                    .any(|context| context.defines(name) || context.is_provided(name))
            };
            let used = scope.symbols.iter().filter(|(name, symbol)| {
                !symbol.is_bound && self.scopes.owner(index, name).is_none()
            });
            for (written, symbol) in used
                .filter(|(name, _)| !is_known(name))
                .take(MOST_DOUBTS - doubts.len())
            {
                let error = self.tree.source.error(
                    symbol.span,
                    format!("le nom {written} n'est défini nulle part"),
                );
                let others = known
                    .globals
                    .keys()
                    .chain(known.routines.keys())
                    .chain(scope.symbols.keys().filter(|other| *other != written));
                doubts.push(match nearest(written, others.map(|other| &**other)) {
                    Some(near) => error.hint(format!("voulais-tu écrire {near} ?")),
                    None => error,
                });
            }
        }
        doubts
    }

    fn step_lines(&self, source: &Source) -> BTreeSet<usize> {
        if *source == *self.tree.source {
            return self.step_lines.clone();
        }
        let lines = Tree::parse(&Rc::new(source.clone()))
            .and_then(|tree| step_lines(&tree, Purpose::Program));
        lines.unwrap_or_default()
    }

    fn statement_at(&self, at: Span) -> StatementKind {
        let mut found = StatementKind::Other;
        self.tree.walk(|node| match node {
            _ if span(&node) != at => {}
            AnyNodeRef::StmtAssign(_)
            | AnyNodeRef::StmtAugAssign(_)
            | AnyNodeRef::StmtAnnAssign(_) => found = StatementKind::Assignment,
            AnyNodeRef::ExprCall(call) if self.is_routine(&call.func) => {
                found = StatementKind::Call
            }
            _ => {}
        });
        found
    }

    fn routines(&self) -> Vec<Routine> {
        let routine = |statement: &Stmt| {
            let name = defined_name(statement)?;
            let function = statement.as_function_def_stmt();
            let parameters: Vec<_> = function
                .into_iter()
                .flat_map(|it| it.parameters.iter_non_variadic_params())
                .map(|it| it.name().as_str())
                .collect();
            let header = self
                .tree
                .source
                .line_span(self.tree.source.line_of(name.span));
            let example = format!("print({}({}))", name.written, parameters.join(", "));
            Some(Routine {
                name,
                header,
                has_parameters: !parameters.is_empty(),
                is_class: function.is_none(),
                example,
            })
        };
        self.tree.body.iter().filter_map(routine).collect()
    }

    fn has_main(&self) -> bool {
        let is_text = |statement: &Stmt| {
            statement
                .as_expr_stmt()
                .is_some_and(|it| it.value.is_string_literal_expr())
        };
        !self
            .tree
            .body
            .iter()
            .all(|statement| is_definition(statement) || is_text(statement))
    }

    fn main_variables(&self) -> Vec<(Name, bool)> {
        let mut counters = Vec::new();
        self.tree
            .walk(|node| counters.extend(node.stmt_for().map(|it| span(&*it.target))));
        let symbols = self.scopes.all[0]
            .symbols
            .iter()
            .filter(|(written, _)| self.context.globals.contains_key(*written));
        let variable = |(written, symbol): (&Rc<str>, &crate::python::compile::scope::Symbol)| {
            let is_counter = counters.iter().any(|target| target.contains(symbol.span));
            (name(written, symbol.span), symbol.is_bound && !is_counter)
        };
        symbols.map(variable).collect()
    }

    fn first_use(&self, banned: &str) -> Option<Span> {
        formula::first_use(&self.tree, banned)
    }
}
