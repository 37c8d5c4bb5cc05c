//! A draw said in words: `un entier choisi au hasard entre 1 et 6`.

use super::*;

const MAX_WORDS: usize = 8;

impl Reader<'_> {
    /// The index after `entre`, if such words start at `index`.
    pub fn after_draw(&self, mut index: usize) -> Option<usize> {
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
    pub fn draw(&mut self, end: usize) -> Read<ExprKind> {
        let start = self.at;
        let says = |wanted| (start..end).any(|at| self.says(at, wanted));
        let (is_whole, is_real) = (says(Word::Whole), says(Word::Real));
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
            self.warn(self.since(start), title, hint);
        }
        let unit = Builtin::Random.of(span, Vec::new());
        if is_unit && !is_whole {
            return Ok(unit);
        }
        if !is_real {
            return Ok(Builtin::Random.of(span, vec![low, high]));
        }
        // The first bound is read twice.
        if self.height > 3 {
            return refuse(
                self.since(start),
                "ces bornes sont trop longues pour tirer un réel",
                "écrire : a + (b - a) * alea()",
            );
        }
        self.grow(self.height + 2)?;
        let width = binary(Operator::Subtract, high, low.clone());
        let offset = binary(Operator::Multiply, unit.at(span), width);
        Ok(ExprKind::Binary(
            Operator::Add,
            Box::new(low),
            Box::new(offset),
        ))
    }
}
