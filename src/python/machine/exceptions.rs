//! Raising an exception, and looking for its handler.

use std::rc::Rc;

use super::{Back, Error, Frame, Result, Trap, Vm, error};
use crate::python::objects::{Internal, TRACEBACK, Value};

/// Where an exception was first raised: what its message needs, should nothing catch it.
#[derive(Clone, Debug, Default)]
pub struct Traceback {
    pub(super) error: Option<Error>,
    /// The innermost of the program's own, and the values of its instruction's operands.
    pub(super) frame: Frame,
    pub(super) operands: Vec<Value>,
    /// The innermost ones, and the outermost.
    pub(super) calls: Vec<CallNote>,
}

#[derive(Clone, Debug)]
pub(super) struct CallNote {
    pub code: u32,
    pub arguments: Vec<Value>,
    pub from: Frame,
}

impl Traceback {
    pub fn trace(&self, reach: &mut impl FnMut(Value)) {
        let arguments = self.calls.iter().flat_map(|call| &call.arguments);
        self.operands
            .iter()
            .chain(arguments)
            .copied()
            .for_each(reach);
    }
}

pub(super) const INNERMOST_CALLS: usize = 4;

impl Vm {
    /// The rank of the frame of a call of the program's, from 1; 0 is the program itself.
    pub fn rank_of_call(&self, call: u32) -> usize {
        self.frames.partition_point(|frame| frame.calls < call)
    }

    /// The innermost frame below `end` whose code the program's author wrote.
    pub fn own_frame(&self, end: usize) -> Frame {
        let own = self.frames[..end]
            .iter()
            .rfind(|frame| !self.code_of(frame).is_library);
        own.copied().unwrap_or(self.frame())
    }

    /// What its parameters hold now.
    pub fn arguments(&self, frame: &Frame) -> impl Iterator<Item = (&Rc<str>, Value)> {
        let code = self.code_of(frame);
        let parameters = code.locals.iter().take(code.signature.len());
        parameters.map(move |(name, variable)| (name, self.variable(frame, *variable)))
    }

    pub(super) fn traceback(&self, error: Option<Error>) -> Traceback {
        let frame = self.own_frame(self.frames.len());
        let code = self.code_of(&frame);
        // A callee's registers are its arguments', and may have changed.
        let is_spoilt = code.is_call(frame.pc) && frame.base != self.frame().base;
        let operands = code.sites[frame.pc as usize]
            .operands
            .iter()
            .filter(|_| !is_spoilt);
        let innermost = (1..=frame.calls).rev().take(INNERMOST_CALLS);
        let calls = innermost
            .chain((frame.calls as usize > INNERMOST_CALLS).then_some(1))
            .map(|call| {
                let rank = self.rank_of_call(call);
                let arguments = self
                    .arguments(&self.frames[rank])
                    .take(12)
                    .map(|(_, value)| value);
                CallNote {
                    code: self.frames[rank].code,
                    arguments: arguments.collect(),
                    from: self.own_frame(rank),
                }
            });
        Traceback {
            error,
            frame,
            operands: operands
                .map(|operand| self.register(&frame, operand.register))
                .collect(),
            calls: calls.collect(),
        }
    }

    /// The object of an exception, with its place. Any other trap comes back as it is.
    pub(super) fn exception_of(&mut self, trap: Trap) -> Result<Value> {
        let (exception, error) = match trap {
            Trap::Thrown(Value::Instance(exception)) => (exception, None),
            Trap::Error(mut error) if let Ok(Value::Class(class)) = self.built_in(&error.class) => {
                let mut arguments = std::mem::take(&mut error.arguments);
                if arguments.is_empty() && !error.message.is_empty() {
                    arguments.push(self.heap.str(&error.message));
                }
                let (exception, arguments) = (self.heap.blank(class), self.heap.tuple(&arguments));
                self.heap.set_field(exception, "args", arguments);
                (exception, Some(*error))
            }
            trap => return Err(trap),
        };
        if self.heap.field(exception, TRACEBACK).is_none() {
            self.charge(64)?;
            let traceback = self
                .heap
                .internal(Internal::Traceback(Rc::new(self.traceback(error))));
            self.heap.set_field(exception, TRACEBACK, traceback);
            if let Some(context) = self
                .handled()
                .filter(|context| *context != Value::Instance(exception))
            {
                self.heap.set_field(exception, "__context__", context);
            }
        }
        Ok(Value::Instance(exception))
    }

    /// The exception that the innermost `except` in progress has caught.
    pub fn handled(&self) -> Option<Value> {
        const NEAREST_FRAMES: usize = 1000;
        self.frames
            .iter()
            .rev()
            .take(NEAREST_FRAMES)
            .find_map(|frame| {
                Some(self.register(
                    frame,
                    self.code_of(frame).sites[frame.pc as usize].handling?,
                ))
            })
    }

    /// Leaves frames until one handles the exception, or had asked for the result.
    pub(super) fn unwind(&mut self, mut exception: Value) -> Result<()> {
        let mut has_left_call = false;
        loop {
            let frame = self.frame();
            if let Some((handler, register)) = self.code_of(&frame).sites[frame.pc as usize].handler
            {
                self.set(&frame, register, exception);
                self.go_to(handler);
                self.has_arrived = false;
                break;
            }
            if frame.back == Back::Nowhere {
                return self.end_with(exception);
            }
            has_left_call |= self.code_of(&frame).is_stepped;
            let (_, generator) = self.pop_frame();
            if generator.is_some() && self.catches(&Trap::Thrown(exception), "StopIteration") {
                let french = "un générateur a appelé next sur un itérateur épuisé";
                exception = self.exception_of(error(
                    "RuntimeError",
                    "generator raised StopIteration",
                    french,
                ))?;
            }
            if frame.back == Back::Answer {
                self.answer(exception, true);
                break;
            }
        }
        // Leaving a call completes a step, as a return does, unless the handler starts one.
        let frame = self.frame();
        if has_left_call && (self.restarts || !self.code_of(&frame).is_stepped) {
            self.fuel -= 1;
        }
        Ok(())
    }

    /// Only `exit()` ends a program without an error.
    fn end_with(&mut self, exception: Value) -> Result<()> {
        let code = self.code_of(&self.frame()).clone();
        let is_quiet = matches!(
            self.exception_arguments(exception),
            [] | [Value::None | Value::Int(0)]
        );
        if !(code.is_stepped && is_quiet && self.catches(&Trap::Thrown(exception), "SystemExit")) {
            return Err(Trap::Thrown(exception));
        }
        self.go_to(code.instructions.len() as u32 - 1);
        self.has_arrived = false;
        Ok(())
    }

    pub fn exception_arguments(&self, exception: Value) -> &[Value] {
        let arguments = match exception {
            Value::Instance(id) => self.heap.field(id, "args"),
            _ => None,
        };
        arguments
            .and_then(|all| self.heap.items(all))
            .unwrap_or_default()
    }

    /// Whether `except class` would catch it.
    pub fn catches(&self, trap: &Trap, class: &str) -> bool {
        let raised = match trap {
            Trap::Thrown(exception) => self.heap.class_of(*exception),
            Trap::Error(error) if let Ok(Value::Class(raised)) = self.built_in(&error.class) => {
                raised
            }
            _ => return false,
        };
        self.built_in(class)
            .is_ok_and(|class| self.inherits(raised, class) == Some(true))
    }

    pub(super) fn is_caught(&self, exception: Value, classes: Value) -> Result<bool> {
        let is_exception =
            |class: &Value| matches!(class, Value::Class(id) if self.heap[*id].is_exception);
        let all = match classes {
            Value::Tuple(several) => &self.heap[several],
            _ => std::slice::from_ref(&classes),
        };
        if !all.iter().all(is_exception) {
            let message = "catching classes that do not inherit from BaseException is not allowed";
            return Err(error(
                "TypeError",
                message,
                "après except, il faut une classe d'exception, comme ValueError",
            ));
        }
        Ok(self.inherits(self.heap.class_of(exception), classes) == Some(true))
    }

    /// `raise value`
    pub(super) fn raised(&mut self, value: Value) -> Result<Trap> {
        match value {
            Value::Class(class) if self.heap[class].is_exception => {
                self.ask(value, &[]).map(Trap::Thrown)
            }
            _ if self.heap[self.heap.class_of(value)].is_exception => Ok(Trap::Thrown(value)),
            _ => Ok(error(
                "TypeError",
                "exceptions must derive from BaseException",
                "raise attend une exception",
            )
            .hint("écrire par exemple raise ValueError(\"message\")")),
        }
    }

    pub(super) fn raised_again(&self) -> Trap {
        let none = || {
            error(
                "RuntimeError",
                "No active exception to reraise",
                "ce raise n'a aucune exception à relancer",
            )
        };
        self.handled().map_or_else(none, Trap::Thrown)
    }
}
