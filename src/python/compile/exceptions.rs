//! `raise`, `assert`, `try` and `with`. Entering a block costs nothing: each instruction knows its handler.

use ruff_python_ast::{self as ast, Stmt};

use super::Outcome;
use super::code::{Address, Op, Register, Role};
use super::emitter::{Compiler, Exit};
use super::statement::computed;
use crate::python::objects::Value;
use crate::python::syntax::{span, syntax_error};
use crate::source::Span;

impl Compiler<'_> {
    pub fn raise(&mut self, it: &ast::StmtRaise) -> Outcome {
        let at = span(it);
        self.begin(at, Role::Raise);
        let Some(exception) = &it.exc else {
            self.emit(Op::RaiseAgain, at);
            return Ok(());
        };
        let operand = self.copy(exception)?;
        if let Some(cause) = &it.cause {
            let to = self.temporary(at)?;
            self.call_library("_caused", to, at, |this| {
                this.pass(operand.register, at)?;
                this.copy(cause).map(drop)
            })?;
            self.emit(Op::Raise { from: to }, at);
        } else {
            self.emit_with(
                Op::Raise {
                    from: operand.register,
                },
                at,
                &[operand],
            );
        }
        Ok(())
    }

    pub fn assertion(&mut self, it: &ast::StmtAssert) -> Outcome {
        let at = span(&*it.test);
        let statement = self.begin(span(it), Role::Assert(at));
        // The sides of a comparison stay in their registers, for the message.
        let mut operands = Vec::new();
        let passes = match it.test.as_compare_expr().filter(|test| test.ops.len() == 1) {
            Some(test) => {
                let (result, first) = (self.temporary(at)?, self.here() as usize);
                self.comparison(test, result)?;
                operands.extend(
                    self.unit.sites[first..]
                        .last()
                        .into_iter()
                        .flat_map(|site| &site.operands),
                );
                vec![self.emit(
                    Op::JumpIf {
                        a: result,
                        when: true,
                        target: 0,
                    },
                    at,
                )]
            }
            None => self.jump_if(&it.test, true)?,
        };
        let from = self.temporary(at)?;
        self.call_library("AssertionError", from, at, |this| {
            it.msg
                .iter()
                .try_for_each(|message| this.copy(message).map(drop))
        })?;
        self.quietly(|this| this.emit_with(Op::Raise { from }, at, &operands));
        self.land(&passes);
        self.succeed(statement);
        Ok(())
    }

    /// Writes `body` so that its exceptions go, in `exception`, to the handler whose rank it gives.
    fn guarded(
        &mut self,
        exception: Register,
        exit: Option<Exit>,
        body: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome<usize> {
        let (guard, blocks, rank) = (
            self.unit.guard,
            self.unit.blocks.len(),
            self.unit.handlers.len(),
        );
        exit.into_iter().for_each(|exit| self.enter(exit));
        self.unit.handlers.push(0);
        self.unit.guard.handler = Some((rank as Address, exception));
        body(self)?;
        self.unit.blocks.truncate(blocks);
        self.unit.guard = guard;
        Ok(rank)
    }

    /// Runs `exit` after `body`, however it ends. `failed` is what an exception runs instead.
    fn protected(
        &mut self,
        exit: Exit,
        at: Span,
        body: impl FnOnce(&mut Self) -> Outcome,
        failed: impl FnOnce(&mut Self, Register) -> Outcome<Vec<Address>>,
    ) -> Outcome {
        let (before, exception) = (self.unit.bound, self.temporary(at)?);
        let handler = self.guarded(exception, Some(exit.clone()), body)?;
        self.close(&exit)?;
        let (mut after, end) = (self.unit.bound, self.jump());
        self.unit.handlers[handler] = self.here();
        self.unit.bound = before;
        let handling = self.unit.guard.handling.replace(exception);
        let stopped = failed(self, exception)?;
        self.quietly(|this| this.emit(Op::RaiseAgain, at));
        self.unit.guard.handling = handling;
        if !stopped.is_empty() {
            after.meet(&before);
        }
        self.land(&stopped);
        self.land(&[end]);
        self.unit.bound = after;
        Ok(())
    }

    /// What leaving a block without an exception does.
    pub fn close(&mut self, exit: &Exit) -> Outcome {
        self.scoped(|this| match exit {
            Exit::Loop { .. } => Ok(()),
            Exit::Finally(body) => this.block(body),
            Exit::Unbind(name, at) => this.unbind(name, *at),
            Exit::With { manager, header } => {
                this.begin(*header, Role::Leave);
                this.call_register(*manager, Some("__exit__"), *header, |this| {
                    (0..3).try_for_each(|_| this.pass_value(Value::None, *header))
                })?;
                Ok(())
            }
        })
    }

    pub fn attempt(&mut self, it: &ast::StmtTry) -> Outcome {
        let header = self.header(span(it), &it.body);
        if it.is_star {
            return Err(self.refuse(header, "except*"));
        }
        if it.finalbody.is_empty() {
            return self.catching(it, header);
        }
        let exit = Exit::Finally(it.finalbody.iter().cloned().collect());
        self.protected(
            exit,
            header,
            |this| this.catching(it, header),
            |this, _| {
                this.block(&it.finalbody)?;
                this.begin(header, Role::Propagate);
                Ok(Vec::new())
            },
        )
    }

    fn catching(&mut self, it: &ast::StmtTry, header: Span) -> Outcome {
        if it.handlers.is_empty() {
            return self.block(&it.body);
        }
        let (before, exception) = (self.unit.bound, self.temporary(header)?);
        let handler = self.guarded(exception, None, |this| this.block(&it.body))?;
        self.block(&it.orelse)?;
        let (mut after, mut ends) = (self.unit.bound, vec![self.jump()]);
        self.unit.handlers[handler] = self.here();
        let handling = self.unit.guard.handling.replace(exception);
        for (position, ast::ExceptHandler::ExceptHandler(clause)) in it.handlers.iter().enumerate()
        {
            let at = self.header(span(clause), &clause.body);
            if clause.type_.is_none() && position + 1 < it.handlers.len() {
                return Err(syntax_error(
                    self.source,
                    at,
                    "un « except » sans classe doit être le dernier",
                ));
            }
            self.unit.bound = before;
            let otherwise = self.scoped(|this| this.clause(clause, exception, at))?;
            after.meet(&self.unit.bound);
            ends.push(self.jump());
            self.land(otherwise.as_slice());
        }
        self.begin(header, Role::Propagate);
        self.emit(Op::RaiseAgain, header);
        self.unit.guard.handling = handling;
        self.land(&ends);
        self.unit.bound = after;
        Ok(())
    }

    /// Gives the jump taken when it does not catch the exception.
    fn clause(
        &mut self,
        clause: &ast::ExceptHandlerExceptHandler,
        exception: Register,
        at: Span,
    ) -> Outcome<Option<Address>> {
        let statement = self.begin(at, Role::Except);
        self.emit_with(Op::Nothing, at, &[computed(exception, at)]);
        let mut otherwise = None;
        if let Some(class) = &clause.type_ {
            let (class, at) = (self.value(class)?.register, span(&**class));
            otherwise = Some(self.emit(
                Op::JumpUnlessCaught {
                    exception,
                    class,
                    target: 0,
                },
                at,
            ));
        }
        self.succeed(statement);
        let Some(name) = &clause.name else {
            return self.block(&clause.body).map(|()| otherwise);
        };
        self.store(name, computed(exception, at), span(name));
        let exit = Exit::Unbind(name.as_str().into(), span(name));
        self.protected(
            exit.clone(),
            at,
            |this| this.block(&clause.body),
            |this, _| this.close(&exit).map(|()| Vec::new()),
        )?;
        Ok(otherwise)
    }

    pub fn with(&mut self, items: &[ast::WithItem], body: &[Stmt], header: Span) -> Outcome {
        let Some((item, inner)) = items.split_first() else {
            return self.block(body);
        };
        let at = span(&item.context_expr);
        self.begin(header, Role::Enter);
        let manager = self.temporary(at)?;
        self.call_library("_manager", manager, at, |this| {
            this.copy(&item.context_expr).map(drop)
        })?;
        let entered = self.call_register(manager, Some("__enter__"), at, |_| Ok(()))?;
        let inside = |this: &mut Self| {
            item.optional_vars
                .iter()
                .try_for_each(|target| this.assign(target, computed(entered, at)))?;
            this.with(inner, body, header)
        };
        self.protected(
            Exit::With { manager, header },
            header,
            inside,
            |this, exception| {
                this.begin(header, Role::Leave);
                let stops = this.temporary(at)?;
                this.call_library("_exit_with", stops, at, |this| {
                    this.pass(manager, at)?;
                    this.pass(exception, at)
                })?;
                Ok(vec![this.emit(
                    Op::JumpIf {
                        a: stops,
                        when: true,
                        target: 0,
                    },
                    at,
                )])
            },
        )
    }
}
