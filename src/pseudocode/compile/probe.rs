//! A question put to a run in progress, compiled after the run's own code.

use std::ops::Range;
use std::rc::Rc;

use super::Program;
use super::code::{Code, Op, Register};
use super::emitter::{Body, Emitter};
use super::site::Role;
use crate::pseudocode::syntax::tree::{Dialect, Expr, Name, Statement, StatementKind};
use crate::pseudocode::syntax::{self, Known, algobox};
use crate::source::{Diagnostic, Source, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The value of an expression.
    Value,
    /// The same, in AlgoBox's notation.
    Formula,
    /// The indices in `T[i, j]`, as an array.
    Place,
    /// The indices in `T[i, j] ← e`, then the value of `e`, as an array.
    Assignment,
}

#[derive(Debug)]
pub struct Probe {
    pub code: Rc<Code>,
    /// Its variables are among these, to be filled by name from the run.
    pub registers: Range<Register>,
    /// The variable in a place or an assignment.
    pub root: Option<Name>,
    /// It calls a routine of the user's.
    pub calls: bool,
}

impl Probe {
    pub fn new(program: &Program, source: &Rc<Source>, goal: Goal) -> Result<Self, Diagnostic> {
        let mut code = Code::clone(&program.code);
        let mut known = program.context.known();
        let everywhere = 0..code.registers.len() as Register;
        known.variables.extend(
            code.variables(everywhere)
                .map(|(_, local)| local.name.key.clone()),
        );
        code.entry = code.instructions.len() as u32;
        let body = Body::new(source, Dialect::Pseudocode, None);
        let mut emitter = Emitter::new(code, &program.context, body);
        let first = emitter.next_register();
        let mut root = None;
        match goal {
            Goal::Value => emitter.result(&syntax::parse_expression(source, &known)?),
            Goal::Formula => emitter.result(&algobox::parse_expression(source)?),
            Goal::Place => {
                let target = syntax::parse_expression(source, &known)?;
                root = Some(emitter.indices(&target, None)?);
            }
            Goal::Assignment => {
                let (target, value) = assignment(source, &known)?;
                root = Some(emitter.indices(&target, Some(&value))?);
            }
        }
        emitter.structure(Op::Halt, Span::default());
        let registers = first..emitter.next_register();
        let code = emitter.link().map_err(|mut errors| errors.swap_remove(0))?;
        let calls = code.calls.len() > program.code.calls.len();
        Ok(Self {
            code: Rc::new(code),
            registers,
            root,
            calls,
        })
    }
}

fn assignment(source: &Source, known: &Known) -> Result<(Expr, Expr), Diagnostic> {
    let mut parsed = syntax::parse(source, known);
    if let Some(error) = parsed.diagnostics.into_iter().find(Diagnostic::is_error) {
        return Err(error);
    }
    if let [
        Statement {
            kind: StatementKind::Assign { targets, values },
            ..
        },
    ] = parsed.tree.body.as_mut_slice()
        && let ([target], [value]) = (targets.as_slice(), values.as_slice())
    {
        return Ok((target.clone(), value.clone()));
    }
    let error = source.error(source.line_span(1), "il faut ici une seule affectation");
    Err(error.hint("par exemple : x ← 3"))
}

impl Emitter<'_> {
    fn indices(&mut self, target: &Expr, value: Option<&Expr>) -> Result<Name, Diagnostic> {
        let Some(root) = target.root() else {
            let error = self
                .body
                .source
                .error(target.span, "il faut ici une variable ou une case");
            return Err(error.hint("par exemple : x, ou T[3]"));
        };
        self.begin(target.span, Role::Result(target.span));
        let mut operands = self.location(target, false).path;
        operands.extend(value.map(|value| self.operand(value)));
        let (to, items) = (self.held(1), self.list(&operands));
        self.emit(Op::NewArray { to, items }, target.span, &operands);
        self.code.result = Some(to);
        Ok(root.clone())
    }
}
