//! Numbers as the French write them: `0,95` and `10 000`.

use super::*;

const MAX_DIGITS: usize = 100_000;

impl Reader<'_> {
    pub fn number(&mut self) -> Read<Literal> {
        let start = self.at;
        let mut digits = self.written(start).to_owned();
        let is_whole = |digits: &str| digits.bytes().all(|byte| byte.is_ascii_digit());
        self.at += 1;
        // In a list, `[1 200]` more likely lacks a comma.
        let takes_groups =
            digits.len() <= 3 && is_whole(&digits) && self.within.commas != Commas::Separate;
        while takes_groups && self.sees_thousands() {
            digits.push_str(self.written(self.at));
            self.at += 1;
        }
        if is_whole(&digits) && self.sees_decimals() {
            match self.within.commas {
                Commas::Decimal => {
                    digits = format!("{digits}.{}", self.written(self.at + 1));
                    self.at += 2;
                }
                Commas::Doubtful if self.is_in_arithmetic(start) => {
                    return Err(self.doubtful_comma(start));
                }
                _ => {}
            }
        }
        let literal = match is_whole(&digits) {
            true if digits.len() > MAX_DIGITS => None,
            true => (digits.parse().map(Literal::Integer).ok())
                .or_else(|| digits.parse().map(Literal::Big).ok()),
            false => digits
                .parse()
                .ok()
                .filter(|real: &f64| real.is_finite())
                .map(Literal::Real),
        };
        literal.ok_or_else(|| {
            Fault::error(self.since(start), "ce nombre est trop grand")
                .hint("un entier a au plus 100 000 chiffres, et un réel ne dépasse pas 1e308")
        })
    }

    fn sees_thousands(&self) -> bool {
        let gap = self.token(self.at - 1).span.end as usize..self.span().start as usize;
        let group = self.written(self.at).split('.').next().unwrap_or_default();
        self.is_number(self.at)
            && group.len() == 3
            && matches!(
                self.source.text().get(gap),
                Some(" " | "\u{a0}" | "\u{202f}" | "\u{2009}")
            )
    }

    fn sees_decimals(&self) -> bool {
        self.sees_sign(Sign::Comma)
            && self.touches(self.at)
            && self.touches(self.at + 1)
            && self.is_number(self.at + 1)
            && !self.written(self.at + 1).contains('.')
    }

    /// A sign before the number counts only if it has a left operand: `alea(-5,5)` is clear.
    fn is_in_arithmetic(&self, start: usize) -> bool {
        let is_signed = matches!(self.sign_at(start - 1), Some(Sign::Minus | Sign::Plus));
        let starts_value = is_signed
            && start >= 2
            && match self.sign_at(start - 2) {
                Some(sign) => sign.opens() || sign == Sign::Comma,
                None => self
                    .out
                    .keywords
                    .last()
                    .is_some_and(|span| span.end == self.token(start - 2).span.end),
            };
        (self.is_arithmetic(start - 1) && !starts_value) || self.is_arithmetic(self.at + 2)
    }

    fn doubtful_comma(&self, start: usize) -> Fault {
        let span = self.token(start).span.to(self.token(self.at + 1).span);
        let title = format!(
            "{} peut être un nombre décimal ou deux valeurs",
            self.quoted(span)
        );
        let (whole, decimals) = (self.written(self.at - 1), self.written(self.at + 1));
        let hint = format!(
            "écrire « {whole:.20}.{decimals:.20} » pour un nombre, ou « {whole:.20}, {decimals:.20} » pour deux valeurs"
        );
        Fault::error(span, title)
            .hint(hint)
            .fix(span, self.source.slice(span).replace(',', "."))
    }
}
