//! What follows the colon in `f"{x:>8.2f}"`, and the text that it gives to a number or a string.

use num_bigint::BigInt;
use num_traits::Signed;

use super::float;
use crate::python::library::faults::value_error;
use crate::python::machine::{Result, Trap};

#[derive(Clone, Copy, Debug, Default)]
pub struct Spec {
    pub fill: Option<char>,
    pub align: Option<char>,
    pub sign: Option<char>,
    pub no_negative_zero: bool,
    pub alternate: bool,
    pub zero: bool,
    pub width: usize,
    pub grouping: Option<char>,
    pub precision: Option<usize>,
    pub style: Option<char>,
}

fn take(rest: &mut &str, among: &str) -> Option<char> {
    let found = rest.chars().next().filter(|&next| among.contains(next))?;
    *rest = &rest[found.len_utf8()..];
    Some(found)
}

/// The digits at the start, if any. A huge number is left for the limit on memory to refuse.
pub fn take_number(rest: &mut &str) -> Option<usize> {
    let end = rest
        .find(|next: char| !next.is_ascii_digit())
        .unwrap_or(rest.len());
    let digits;
    (digits, *rest) = rest.split_at(end);
    (end > 0).then(|| digits.parse().unwrap_or(usize::MAX).min(usize::MAX / 16))
}

fn forbidden(text: &str, what: &str, whom: &str) -> Trap {
    value_error(text, format!("le format d'{whom} n'accepte pas {what}"))
}

impl Spec {
    /// `kind` is the name of the value's type, for messages.
    pub fn read(text: &str, kind: &str) -> Result<Self> {
        let mut spec = Self::default();
        let rest = &mut &*text;
        let mut letters = text.chars();
        if let (Some(fill), Some('<' | '>' | '=' | '^')) = (letters.next(), letters.next()) {
            (spec.fill, *rest) = (Some(fill), &text[fill.len_utf8()..]);
        }
        spec.align = take(rest, "<>=^");
        spec.sign = take(rest, "+- ");
        spec.no_negative_zero = take(rest, "z").is_some();
        spec.alternate = take(rest, "#").is_some();
        spec.zero = spec.fill.is_none() && take(rest, "0").is_some();
        spec.width = take_number(rest).unwrap_or(0);
        spec.grouping = take(rest, ",_");
        let unreadable =
            |english: &str| value_error(english, format!("le format « {text} » est mal écrit"));
        if spec.grouping.is_some()
            && take(rest, if spec.grouping == Some(',') { "_" } else { "," }).is_some()
        {
            return Err(unreadable("Cannot specify both ',' and '_'."));
        }
        if take(rest, ".").is_some() {
            let precision = take_number(rest);
            spec.precision =
                Some(precision.ok_or_else(|| unreadable("Format specifier missing precision"))?);
        }
        let mut letters = rest.chars();
        spec.style = letters.next();
        if letters.next().is_some() {
            return Err(unreadable(&format!(
                "Invalid format specifier '{text}' for object of type '{kind}'"
            )));
        }
        let style = spec.style.unwrap_or(if kind == "str" { 's' } else { 'd' });
        match spec.grouping {
            Some(mark)
                if !("deEfFgG%".contains(style) || mark == '_' && "boxX".contains(style)) =>
            {
                Err(unreadable(&format!(
                    "Cannot specify '{mark}' with '{}'.",
                    shown(style)
                )))
            }
            _ => Ok(spec),
        }
    }

    /// A bound on the bytes that the format adds to the value's own text.
    pub fn bytes(&self) -> usize {
        self.width * 4 + self.precision.unwrap_or(0) * 2
    }

    pub fn unknown_style(&self, kind: &str) -> Trap {
        let style = self.style.unwrap_or('s');
        value_error(
            format!(
                "Unknown format code '{}' for object of type '{kind}'",
                shown(style)
            ),
            format!("le format « {style} » ne convient pas à une valeur de type {kind}"),
        )
    }

    fn filler(&self) -> char {
        self.fill.unwrap_or(if self.zero { '0' } else { ' ' })
    }

    pub fn pad(&self, head: &str, body: &str, usual: char) -> String {
        let missing = self.width.saturating_sub(head.len() + body.chars().count());
        let (before, inside, after) = match self.align.unwrap_or(usual) {
            '<' => (0, 0, missing),
            '=' => (0, missing, 0),
            '^' => (missing / 2, 0, missing - missing / 2),
            _ => (missing, 0, 0),
        };
        let fill = |count: usize| self.filler().to_string().repeat(count);
        [&fill(before), head, &fill(inside), body, &fill(after)].concat()
    }

    pub fn text(&self, text: &str) -> Result<String> {
        if !matches!(self.style, None | Some('s')) {
            return Err(self.unknown_style("str"));
        }
        let faults = [
            (self.sign == Some(' '), "Space", "d'espace"),
            (self.sign.is_some(), "Sign", "de signe"),
            (self.no_negative_zero, "Negative zero coercion (z)", "« z »"),
            (self.alternate, "Alternate form (#)", "« # »"),
            (self.align == Some('='), "'=' alignment", "« = »"),
        ];
        if let Some((_, english, what)) = faults.iter().find(|fault| fault.0) {
            return Err(forbidden(
                &format!("{english} not allowed in string format specifier"),
                what,
                "un texte",
            ));
        }
        let cut = self
            .precision
            .and_then(|count| text.char_indices().nth(count));
        Ok(self.pad("", &text[..cut.map_or(text.len(), |(at, _)| at)], '<'))
    }

    /// Lays out a sign, a prefix such as `0x`, the whole digits, and what follows them.
    pub fn number(&self, negative: bool, prefix: &str, digits: &str, rest: &str) -> String {
        let sign = match self.sign {
            _ if negative => "-",
            Some('+') => "+",
            Some(' ') => " ",
            _ => "",
        };
        let head = [sign, prefix].concat();
        let usual = if self.zero { '=' } else { '>' };
        let body = match self.grouping {
            Some(mark) if !digits.is_empty() => {
                let size = if self.base() == 10 { 3 } else { 4 };
                let zeros_fill = self.filler() == '0' && self.align.unwrap_or(usual) == '=';
                let room = if zeros_fill {
                    self.width.saturating_sub(head.len() + rest.len())
                } else {
                    0
                };
                grouped(digits, mark, size, room) + rest
            }
            _ => [digits, rest].concat(),
        };
        let (head, body) = match self.style {
            Some('X' | 'E' | 'F' | 'G') => (head.to_ascii_uppercase(), body.to_ascii_uppercase()),
            _ => (head, body),
        };
        self.pad(&head, &body, usual)
    }

    pub fn base(&self) -> u32 {
        match self.style {
            Some('b') => 2,
            Some('o') => 8,
            Some('x' | 'X') => 16,
            _ => 10,
        }
    }

    /// Refuses what no style of integer accepts.
    pub fn check_integer(&self, kind: &str) -> Result<()> {
        let letter = self.style == Some('c');
        let (english, what) = match self.style {
            Some(style) if !"bcdoxXn".contains(style) => return Err(self.unknown_style(kind)),
            _ if self.precision.is_some() => (
                "Precision not allowed in integer format specifier",
                "de précision",
            ),
            _ if self.no_negative_zero => (
                "Negative zero coercion (z) not allowed in integer format specifier",
                "« z »",
            ),
            _ if letter && self.sign.is_some() => (
                "Sign not allowed with integer format specifier 'c'",
                "ce signe",
            ),
            _ if letter && self.alternate => (
                "Alternate form (#) not allowed with integer format specifier 'c'",
                "« # »",
            ),
            _ => return Ok(()),
        };
        Err(forbidden(english, what, "un entier"))
    }

    /// The precision, which only `%` allows, is the least number of digits.
    pub fn integer(&self, number: &BigInt) -> String {
        let prefix = match self.base() {
            2 if self.alternate => "0b",
            8 if self.alternate => "0o",
            16 if self.alternate => "0x",
            _ => "",
        };
        let digits = number.magnitude().to_str_radix(self.base());
        let zeros = "0".repeat(self.precision.unwrap_or(0).saturating_sub(digits.len()));
        self.number(number.is_negative(), prefix, &(zeros + &digits), "")
    }

    pub fn float(&self, number: f64) -> Result<String> {
        let (number, style, unit) = match self.style {
            None => (number, None, ""),
            Some('%') => (number * 100.0, Some('f'), "%"),
            Some('n') => (number, Some('g'), ""),
            Some(style @ ('e'..='g' | 'E'..='G')) => (number, Some(style.to_ascii_lowercase()), ""),
            Some(_) => return Err(self.unknown_style("float")),
        };
        let text = float::unsigned(number.abs(), style, self.precision, self.alternate);
        let unsigned = self.no_negative_zero && text.parse() == Ok(0.0);
        let rest = &mut text.as_str();
        take_number(rest);
        let digits = &text[..text.len() - rest.len()];
        Ok(self.number(
            float::is_negative(number) && !unsigned,
            "",
            digits,
            &[rest, unit].concat(),
        ))
    }
}

fn shown(style: char) -> String {
    if style.is_ascii_graphic() {
        style.to_string()
    } else {
        format!("\\x{:x}", u32::from(style))
    }
}

/// Digits with a mark between groups, and zeros in front until they fill `room`.
fn grouped(digits: &str, mark: char, size: usize, room: usize) -> String {
    let mut backwards = Vec::new();
    let mut digits = digits.chars().rev().peekable();
    while digits.peek().is_some() || backwards.len() < room {
        if backwards.len() % (size + 1) == size {
            backwards.push(mark);
        }
        backwards.push(digits.next().unwrap_or('0'));
    }
    backwards.iter().rev().collect()
}
