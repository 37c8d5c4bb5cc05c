//! Branches and loops, and the ways out of them.

use ruff_python_ast::{self as ast, Expr, Stmt};

use super::Outcome;
use super::code::{Address, Loop, Op, Register, Role};
use super::emitter::{Block, Bound, Compiler, Exit};
use super::scope::Kind;
use super::statement::computed;
use crate::python::objects::Value;
use crate::python::syntax::{span, syntax_error};
use crate::source::Span;

impl Compiler<'_> {
    pub fn conditional(&mut self, it: &ast::StmtIf) -> Outcome {
        let later = it
            .elif_else_clauses
            .iter()
            .map(|clause| (span(clause), clause.test.as_ref(), &clause.body[..]));
        let clauses = std::iter::once((span(it), Some(&*it.test), &it.body[..])).chain(later);
        let (before, mut ends) = (self.unit.bound, Vec::new());
        let has_else = it
            .elif_else_clauses
            .last()
            .is_some_and(|last| last.test.is_none());
        let mut after = if has_else { Bound::UNREACHED } else { before };
        for (position, (whole, test, body)) in clauses.enumerate() {
            self.unit.bound = before;
            let mut otherwise = Vec::new();
            if let Some(test) = test {
                let statement = self.begin(self.header(whole, body), Role::If(span(test)));
                otherwise = self.jump_if(test, false)?;
                self.succeed(statement);
            }
            self.block(body)?;
            after.meet(&self.unit.bound);
            if position < it.elif_else_clauses.len() {
                ends.push(self.jump());
            }
            self.land(&otherwise);
        }
        self.land(&ends);
        self.unit.bound = after;
        Ok(())
    }

    pub fn while_loop(&mut self, it: &ast::StmtWhile) -> Outcome {
        let statement = self.begin(
            self.header(span(it), &it.body),
            Role::While(span(&*it.test)),
        );
        // The test comes after the body, which spares a jump a turn.
        self.unit.opens = false;
        let (before, enter) = (self.unit.bound, self.jump());
        let body = self.here();
        self.succeed(statement);
        let breaks = self.loop_body(&it.body)?;
        self.land(&[enter]);
        self.unit.bound = before;
        self.again(statement);
        let turns = self.jump_if(&it.test, true)?;
        self.aim(&turns, body);
        self.end_loop(statement, enter, &it.orelse, &breaks)
    }

    pub fn for_loop(&mut self, it: &ast::StmtFor) -> Outcome {
        let header = self.header(span(it), &it.body);
        if it.is_async {
            return Err(self.refuse(header, "async"));
        }
        let statement = self.begin(header, Role::For);
        let (before, start) = (self.unit.bound, self.here());
        let state = self.iterate(&it.iter)?;
        let item = self.loop_register(&it.target)?;
        // The first turn belongs to the step that evaluates what is iterated.
        let first = self.next(state, &it.target, item, span(&*it.iter));
        let (empty, body) = (self.jump(), self.here());
        self.succeed(statement);
        self.take_item(&it.target, item)?;
        let breaks = self.loop_body(&it.body)?;
        self.again(statement);
        let later = self.next(state, &it.target, item, span(&*it.iter));
        self.aim(&[first, later], body);
        self.land(&[empty]);
        self.unit.bound = before;
        self.end_loop(statement, start, &it.orelse, &breaks)
    }

    fn next(&mut self, state: Register, target: &Expr, to: Register, at: Span) -> Address {
        let address = self.emit(
            Op::Next {
                state,
                to,
                target: 0,
            },
            at,
        );
        if let Some(name) = target
            .as_name_expr()
            .filter(|name| self.local(&name.id).is_some())
        {
            self.wrote(&name.id, span(name));
        }
        address
    }

    /// The state of a loop over the expression.
    pub fn iterate(&mut self, iterable: &Expr) -> Outcome<Register> {
        let state = self.temporary(span(iterable))?;
        self.walked = Some(span(iterable));
        let operand = self.value_using(iterable, Some(state))?;
        self.temporaries(2, span(iterable))?;
        self.emit_with(
            Op::Iterate {
                state,
                from: operand.register,
            },
            span(iterable),
            &[operand],
        );
        Ok(state)
    }

    /// Where a loop puts each item.
    pub fn loop_register(&mut self, target: &Expr) -> Outcome<Register> {
        let local = target.as_name_expr().and_then(|name| self.local(&name.id));
        local.map_or_else(|| self.temporary(span(target)), Ok)
    }

    pub fn take_item(&mut self, target: &Expr, item: Register) -> Outcome {
        match target.as_name_expr().and_then(|name| self.local(&name.id)) {
            Some(local) => {
                let is_comprehension = self.scopes.all[self.unit.scope].kind != Kind::Function;
                self.unit
                    .bound
                    .set(local, is_comprehension || self.unit.bound.has(local));
                Ok(())
            }
            None => self.assign(target, computed(item, span(target))),
        }
    }

    /// Gives the jumps of its `break`s.
    fn loop_body(&mut self, body: &[Stmt]) -> Outcome<Vec<Address>> {
        if !self.unit.is_stepped {
            self.emit(Op::Tick, body.first().map(span).unwrap_or_default());
        }
        self.enter(Exit::Loop {
            breaks: Vec::new(),
            continues: Vec::new(),
        });
        self.block(body)?;
        let Some(Exit::Loop { breaks, continues }) = self.unit.blocks.pop().map(|block| block.exit)
        else {
            return Ok(Vec::new());
        };
        self.land(&continues);
        Ok(breaks)
    }

    fn end_loop(
        &mut self,
        statement: u32,
        start: Address,
        otherwise: &[Stmt],
        breaks: &[Address],
    ) -> Outcome {
        self.unit.loops.push(Loop {
            addresses: start..self.here(),
            statement,
        });
        let before = self.unit.bound;
        self.block(otherwise)?;
        self.land(breaks);
        self.unit.bound = before;
        Ok(())
    }

    pub fn enter(&mut self, exit: Exit) {
        self.unit.blocks.push(Block {
            exit,
            guard: self.unit.guard,
        });
    }

    pub fn leave_loop(&mut self, role: Role, at: Span) -> Outcome {
        let is_loop = |block: &Block| matches!(block.exit, Exit::Loop { .. });
        let Some(position) = self.unit.blocks.iter().rposition(is_loop) else {
            let title = format!(
                "« {} » n'a de sens que dans une boucle",
                self.source.slice(at)
            );
            return Err(
                syntax_error(self.source, at, title).hint("vérifier l'indentation de cette ligne")
            );
        };
        self.begin(at, role);
        if position + 1 < self.unit.blocks.len() {
            self.emit(Op::Nothing, at);
        }
        let jump = self.leaving(position + 1, |this| this.emit(Op::Jump { target: 0 }, at))?;
        if let Exit::Loop { breaks, continues } = &mut self.unit.blocks[position].exit {
            if role == Role::Break {
                breaks
            } else {
                continues
            }
            .push(jump);
        }
        Ok(())
    }

    pub fn leave_function(&mut self, value: Option<&Expr>, at: Span) -> Outcome {
        if self.scopes.all[self.unit.scope].kind != Kind::Function || self.unit.scope == 0 {
            let error = syntax_error(
                self.source,
                at,
                "« return » n'a de sens que dans une fonction",
            );
            return Err(error.hint("vérifier l'indentation de cette ligne"));
        }
        let statement = self.begin(at, Role::Return(value.map(span)));
        let runs_more = |block: &Block| matches!(block.exit, Exit::Finally(_) | Exit::With { .. });
        let runs_more = self.unit.blocks.iter().any(runs_more);
        let is_kept = self
            .unit
            .blocks
            .iter()
            .any(|block| !matches!(block.exit, Exit::Loop { .. }));
        let operand = match value {
            Some(value) if is_kept => self.copy(value)?,
            Some(value) => self.value(value)?,
            None => {
                self.pass_value(Value::None, at)?;
                computed(self.unit.free as Register - 1, at)
            }
        };
        if runs_more {
            self.emit_with(Op::Nothing, at, &[operand]);
        }
        self.leaving(0, |this| {
            if runs_more {
                this.again(statement);
            }
            this.emit_with(
                Op::Return {
                    from: operand.register,
                },
                at,
                &[operand],
            )
        })?;
        Ok(())
    }

    /// Writes what the blocks from `position` on do when they are left, then `last`.
    fn leaving(
        &mut self,
        position: usize,
        last: impl FnOnce(&mut Self) -> Address,
    ) -> Outcome<Address> {
        let (guard, mut left) = (self.unit.guard, Vec::new());
        while self.unit.blocks.len() > position
            && let Some(block) = self.unit.blocks.pop()
        {
            self.unit.guard = block.guard;
            self.close(&block.exit)?;
            left.push(block);
        }
        let address = last(self);
        self.unit.blocks.extend(left.into_iter().rev());
        (self.unit.guard, self.unit.bound) = (guard, Bound::UNREACHED);
        Ok(address)
    }
}
