//! Lays out a whole program: globals, constants, the main program, then each routine.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::code::{Code, Constant, Frame, Op};
use super::emitter::{Body, Emitter, folded};
use super::site::Role;
use super::{Context, Definition};
use crate::pseudocode::syntax::each_expr;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Literal, Tree};
use crate::source::{Diagnostic, Key, Source, Span};

pub(super) fn lay_out(
    source: &Rc<Source>,
    tree: &Tree,
    result: Option<&Expr>,
    context: &Context,
) -> Result<Code, Vec<Diagnostic>> {
    let frames = context.routines.values().map(|definition| Frame {
        name: definition.routine.name.clone(),
        registers: 0..0,
        parameters: definition.routine.parameters.len() as u32,
        entry: 0,
    });
    let first_index = context.first_index.unwrap_or_default();
    let code = Code {
        routines: frames.collect(),
        first_index,
        ..Code::default()
    };
    let mut emitter = Emitter::new(code, context, Body::new(source, tree.dialect, None));
    emitter.code.rounds = tree.rounds;
    emitter.recursive = reaching_recursion(context);
    emitter.shared_registers(tree);
    emitter.block(&tree.body);
    if let Some(expr) = result {
        emitter.result(expr);
    }
    emitter.structure(Op::Halt, Span::default());
    for (number, definition) in context.routines.values().enumerate() {
        emitter.routine(number, definition);
    }
    emitter.link()
}

/// What is left after removing, again and again, the routines that call no remaining one.
fn reaching_recursion(context: &Context) -> HashSet<Key> {
    let mut callers: HashMap<&Key, Vec<&Key>> = HashMap::new();
    let mut callee_counts: HashMap<&Key, usize> = HashMap::new();
    for (caller, definition) in &context.routines {
        let count = callee_counts.entry(caller).or_default();
        for callee in definition.usage.called.iter() {
            if context.routines.contains_key(&callee.key) {
                callers.entry(&callee.key).or_default().push(caller);
                *count += 1;
            }
        }
    }
    let mut leaves: Vec<&Key> = callee_counts
        .iter()
        .filter(|(_, count)| **count == 0)
        .map(|(key, _)| *key)
        .collect();
    while let Some(leaf) = leaves.pop() {
        callee_counts.remove(leaf);
        for caller in callers.get(leaf).into_iter().flatten() {
            if let Some(count) = callee_counts.get_mut(caller) {
                *count -= 1;
                leaves.extend((*count == 0).then_some(*caller));
            }
        }
    }
    callee_counts.into_keys().cloned().collect()
}

impl Emitter<'_> {
    fn shared_registers(&mut self, tree: &Tree) {
        for name in self.context.globals.iter() {
            let register = self.new_variable(name, false);
            self.globals.insert(name.key.clone(), register);
        }
        self.code.globals_end = self.next_register();
        for literal in [
            Literal::Integer(1),
            Literal::Boolean(true),
            Literal::Boolean(false),
        ] {
            self.intern(Constant::Literal(literal));
        }
        let routines = self
            .context
            .routines
            .values()
            .map(|definition| &definition.routine.body);
        for block in std::iter::once(&tree.body).chain(routines) {
            each_expr(block, &mut |expr| match (&expr.kind, folded(expr)) {
                (_, Some(literal)) => self.intern(Constant::Literal(literal)),
                (ExprKind::Field(_, name), _) => self.intern(Constant::Field(name.clone())),
                _ => {}
            });
        }
        self.code.constants_end = self.next_register();
    }

    /// An expression run on its own. It may be a call that returns nothing.
    pub(super) fn result(&mut self, expr: &Expr) {
        self.begin(expr.span, Role::Result(expr.span));
        let to = self.held(1);
        self.code.result = Some(to);
        if let ExprKind::Call(name, arguments) = &expr.kind {
            self.call(expr.span, name, arguments, Some(to), false);
        } else {
            self.evaluate(expr, to);
            self.end_step();
        }
    }

    fn routine(&mut self, number: usize, definition: &Definition) {
        let routine = &definition.routine;
        self.body = Body::new(
            &definition.source,
            definition.dialect,
            Some(routine.clone()),
        );
        self.body.declared = definition.usage.declared.clone();
        let (first, entry) = (self.next_register(), self.here());
        for parameter in &routine.parameters {
            let name = &parameter.name;
            let register = self.new_variable(name, parameter.by_reference);
            if self
                .body
                .locals
                .insert(name.key.clone(), register)
                .is_some()
            {
                let title = format!("deux paramètres s'appellent {}", name.written);
                self.fail(|source| source.error(name.span, title).hint("en renommer un"));
            }
            self.body
                .declared
                .entry(name.key.clone())
                .or_insert(parameter.declared.clone());
        }
        for name in self.context.scope_of(definition).locals.iter() {
            if !self.body.locals.contains_key(&name.key) {
                let register = self.new_variable(name, false);
                self.body.locals.insert(name.key.clone(), register);
            }
        }
        if let [result] = routine.results.as_slice() {
            self.body
                .declared
                .entry(result.key.clone())
                .or_insert(routine.result_type.clone());
        }
        self.block(&routine.body);
        self.leave(routine.end, None);
        let registers = first..self.next_register();
        let frame = &mut self.code.routines[number];
        (frame.registers, frame.entry) = (registers, entry);
    }
}
