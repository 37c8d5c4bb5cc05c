//! Functions written in Rust, and how they call back into Python.
//!
//! They never run Python themselves. [`Vm::ask`] notes a call and fails with [`Trap::Asked`]; the
//! machine makes the call as it makes any other, then runs the instruction again from its start,
//! and this time `ask` has the answer. So a callback is stepped, interrupted and checkpointed like
//! the rest, and Rust's stack stays flat. Hence two rules:
//!
//! - Change nothing before the last question, except inside [`Vm::once`]. Making objects is free.
//! - Each question costs a new start: a loop that asks at each turn belongs in the library's Python.
//!
//! Nothing is collected while an instruction runs.

use std::fmt;
use std::rc::Rc;

use smallvec::SmallVec;

use super::{Back, Result, Trap, Vm, refusal};
use crate::python::objects::{Generator, Id, Value};

pub struct Native {
    pub name: &'static str,
    /// A method gets its receiver first, which the machine has checked to be of its class.
    pub run: fn(&mut Vm, Args) -> Result<Value>,
}

impl PartialEq for Native {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Native {}

impl fmt::Debug for Native {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

#[derive(Clone, Copy)]
pub struct Args<'a> {
    /// That of the function called, for its messages.
    pub name: &'a str,
    pub positional: &'a [Value],
    pub keywords: &'a [(Rc<str>, Value)],
}

#[derive(Clone)]
pub(super) struct Question {
    /// Unset to wake a generator.
    pub callee: Value,
    pub positional: SmallVec<[Value; 3]>,
    pub keywords: Vec<(Rc<str>, Value)>,
}

#[derive(Clone, Copy)]
pub(super) struct Answer {
    /// The instance that the question was about, to notice a new start that goes another way.
    pub subject: Value,
    pub value: Value,
    pub is_thrown: bool,
}

/// What one instruction has asked so far.
#[derive(Clone, Default)]
pub(super) struct Dialogue {
    pub answers: Vec<Answer>,
    /// How many of them this start has used.
    pub heard: usize,
    /// The one that has no answer yet.
    pub question: Option<Question>,
    /// The calls of [`Vm::directly`] under way.
    attempts: u8,
}

impl Dialogue {
    #[inline]
    pub fn clear(&mut self) {
        self.answers.clear();
        self.heard = 0;
    }

    pub fn trace(&self, roots: &mut Vec<Value>) {
        roots.extend(self.answers.iter().map(|answer| answer.value));
    }
}

fn subject(positional: &[Value]) -> Value {
    match positional.first() {
        Some(instance @ Value::Instance(_)) => *instance,
        _ => Value::Unset,
    }
}

impl Vm {
    /// `callee(*positional)`. An exception comes back as [`Trap::Thrown`].
    pub fn ask(&mut self, callee: Value, positional: &[Value]) -> Result<Value> {
        self.ask_with(callee, positional, &[])
    }

    pub fn ask_with(
        &mut self,
        callee: Value,
        positional: &[Value],
        keywords: &[(Rc<str>, Value)],
    ) -> Result<Value> {
        self.hear(subject(positional))?.ok_or_else(|| {
            self.dialogue.question = Some(Question {
                callee,
                positional: SmallVec::from_slice(positional),
                keywords: keywords.to_vec(),
            });
            Trap::Asked
        })
    }

    /// Calls a function of the library's prelude.
    pub fn ask_library(&mut self, name: &str, positional: &[Value]) -> Result<Value> {
        self.ask(self.built_in(name)?, positional)
    }

    /// Calls a special method of an instance; none if its class has no such method.
    pub fn ask_special(
        &mut self,
        receiver: Value,
        name: &str,
        others: &[Value],
    ) -> Result<Option<Value>> {
        let Some(method) = self.special(receiver, name) else {
            return Ok(None);
        };
        let mut positional = SmallVec::<[Value; 3]>::new();
        positional.push(receiver);
        positional.extend_from_slice(others);
        self.ask(method, &positional).map(Some)
    }

    /// Does something on the first start only, and gives its result on the others. It must not ask.
    pub fn once(&mut self, effect: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        if let Some(value) = self.hear(Value::Unset)? {
            return Ok(value);
        }
        let value = effect(self)?;
        self.dialogue.answers.push(Answer {
            subject: Value::Unset,
            value,
            is_thrown: false,
        });
        self.dialogue.heard = self.dialogue.answers.len();
        Ok(value)
    }

    /// Tries something on some values. None if it has a question, or nests too deep for Rust's
    /// stack: the caller then leaves it to the library's Python, at this start and the next ones.
    #[inline]
    pub fn directly<T>(
        &mut self,
        values: &[Value],
        attempt: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        const MOST_NESTED: u8 = 40;
        match self.dialogue.attempts {
            0 => {}
            MOST_NESTED.. => return Err(Trap::Asked),
            _ => {
                self.dialogue.attempts += 1;
                let outcome = attempt(self);
                self.dialogue.attempts -= 1;
                return outcome.map(Some);
            }
        }
        let next = self.dialogue.answers.get(self.dialogue.heard);
        let failed_before = next.is_some_and(|answer| matches!(answer.value, Value::Tuple(id) if self.heap[id].split_first() == Some((&Value::Unset, values))));
        if !failed_before {
            let kept = std::mem::replace(
                &mut self.dialogue,
                Dialogue {
                    attempts: 1,
                    ..Dialogue::default()
                },
            );
            let outcome = attempt(self);
            self.dialogue = kept;
            if !matches!(outcome, Err(Trap::Asked)) {
                return outcome.map(Some);
            }
        }
        self.once(|vm| Ok(vm.heap.tuple(&[&[Value::Unset], values].concat())))
            .map(|_| None)
    }

    /// The same, with the function of the prelude that does the job otherwise.
    #[inline]
    pub fn or_library(
        &mut self,
        name: &str,
        values: &[Value],
        attempt: impl FnOnce(&mut Self) -> Result<Value>,
    ) -> Result<Value> {
        self.directly(values, attempt)?
            .map_or_else(|| self.ask_library(name, values), Ok)
    }

    /// The next item of a generator, which is a question too.
    pub fn resume(&mut self, generator: Id<Generator>) -> Result<Option<Value>> {
        let item = self.ask(Value::Unset, &[Value::Generator(generator)])?;
        Ok(Some(item).filter(|item| !item.is_unset()))
    }

    /// Starts the call of the question.
    pub(super) fn launch_question(&mut self) -> Result<()> {
        let Some(Question {
            mut callee,
            mut positional,
            keywords,
        }) = self.dialogue.question.take()
        else {
            return Ok(());
        };
        // Its value comes with the return.
        self.dialogue.answers.push(Answer {
            subject: subject(&positional),
            value: Value::Unset,
            is_thrown: false,
        });
        let link = self.link_above(Back::Answer);
        let frames = self.frames.len();
        let outcome = match (callee, positional.first()) {
            (Value::Unset, Some(&Value::Generator(generator))) => self.wake(generator, link, 0),
            _ => {
                if !matches!(callee, Value::Function(id) if !self.image.code(self.heap[id].code).is_generator)
                {
                    positional.insert(0, std::mem::replace(&mut callee, self.built_in("_call")?));
                }
                self.call(callee, None, &positional, &keywords, link)
            }
        };
        self.shelve_dialogue();
        match outcome {
            Ok(()) if self.frames.len() > frames => {}
            Ok(()) => self.answer(Value::Unset, false),
            Err(trap) => {
                let exception = self.exception_of(trap)?;
                self.answer(exception, true);
            }
        }
        Ok(())
    }

    pub(super) fn shelve_dialogue(&mut self) {
        if self.waiting == self.dialogues.len() {
            self.dialogues.push(Dialogue::default());
        }
        std::mem::swap(&mut self.dialogue, &mut self.dialogues[self.waiting]);
        self.waiting += 1;
    }

    pub(super) fn unshelve_dialogue(&mut self) {
        self.dialogue.clear();
        self.waiting -= 1;
        std::mem::swap(&mut self.dialogue, &mut self.dialogues[self.waiting]);
    }

    /// Gives the current instruction what it asked for.
    pub(super) fn answer(&mut self, value: Value, is_thrown: bool) {
        self.unshelve_dialogue();
        if let Some(answer) = self.dialogue.answers.last_mut() {
            (answer.value, answer.is_thrown) = (value, is_thrown);
        }
        (self.restarts, self.has_arrived, self.dialogue.heard) = (true, true, 0);
    }

    fn hear(&mut self, subject: Value) -> Result<Option<Value>> {
        let Some(&answer) = self.dialogue.answers.get(self.dialogue.heard) else {
            return Ok(None);
        };
        self.dialogue.heard += 1;
        self.charge(1)?;
        if answer.subject != subject {
            Err(refusal(
                "une méthode spéciale qui modifie la collection en cours de parcours",
            ))
        } else if answer.is_thrown {
            Err(Trap::Thrown(answer.value))
        } else {
            Ok(Some(answer.value))
        }
    }
}
