//! A draw said in words: `un entier choisi au hasard entre 1 et 6`.

use super::expression::{binary, builtin};
use super::{Read, Reader};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Expr, ExprKind, Operator};

const MAX_WORDS: usize = 8;

impl Reader<'_> {
    /// The index after `entre`, if such words start at `index`.
    pub(super) fn after_draw(&self, mut index: usize) -> Option<usize> {
        let mut is_drawn = false;
        for _ in 0..MAX_WORDS {
            let (word, end) = self.longest(
                index,
                &[Keyword::Drawn, Keyword::DrawnThing, Keyword::Between],
            )?;
            if word == Keyword::Between {
                return is_drawn.then_some(end);
            }
            is_drawn |= word == Keyword::Drawn;
            index = end;
        }
        None
    }

    /// Where its kind is not said, a number between 0 and 1 is a real, and any other an integer.
    pub(super) fn draw(&mut self, end: usize) -> Read<ExprKind> {
        let start = self.at;
        let says = |wanted: &[&str]| {
            (start..end).any(|at| self.word_at(at).is_some_and(|word| wanted.contains(&word)))
        };
        let (is_whole, is_real) = (says(&["entier", "entiere"]), says(&["reel"]));
        self.take_until(end);
        let span = self.since(start);
        let [low, high] = self.pair(Keyword::With)?;
        let is_unit = low.is_integer(0) && high.is_integer(1);
        if !is_whole && !is_real {
            let title = match is_unit {
                true => "ce nombre tiré au hasard est lu comme un réel de [0, 1[",
                false => "ce nombre tiré au hasard est lu comme un entier, bornes comprises",
            };
            let hint = "écrire alea(a, b) pour un entier, ou alea() pour un réel de [0, 1[";
            self.faults
                .push(Fault::warning(self.since(start), title).hint(hint));
        }
        let unit = builtin(Builtin::Random, "alea", span, Vec::new());
        if is_unit && !is_whole {
            return Ok(unit);
        }
        if !is_real {
            return Ok(builtin(Builtin::Random, "alea", span, vec![low, high]));
        }
        // The first bound is read twice.
        if self.height > 3 {
            let fault = Fault::error(
                self.since(start),
                "ces bornes sont trop longues pour tirer un réel",
            );
            return Err(fault.hint("écrire : a + (b - a) * alea()"));
        }
        self.grow(self.height + 2)?;
        let width = binary(Operator::Subtract, high, low.clone());
        let offset = binary(Operator::Multiply, Expr { span, kind: unit }, width);
        Ok(ExprKind::Binary(
            Operator::Add,
            Box::new(low),
            Box::new(offset),
        ))
    }
}
