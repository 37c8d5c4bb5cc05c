//! A number as someone types it, or as a spreadsheet saves it.

use num_bigint::BigInt;

/// The most digits that an integer may have.
const MAX_DIGITS: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    Integer(i64),
    /// Only when it does not fit an `i64`.
    Big(BigInt),
    /// Always finite.
    Real(f64),
}

/// Reads `12`, `−1`, `3,5`, `1e3` or `1 000` (with a no-break space); never `inf` or `nan`.
pub fn parse_number(text: &str) -> Option<Number> {
    if let Ok(integer) = text.parse() {
        return Some(Number::Integer(integer));
    }
    let plain = plain_number(text)?;
    if plain.contains(['.', 'e', 'E']) {
        let real: f64 = plain.parse().ok()?;
        return real.is_finite().then_some(Number::Real(real));
    }
    match plain.parse() {
        Ok(integer) => Some(Number::Integer(integer)),
        Err(_) if plain.trim_start_matches(['-', '+']).len() > MAX_DIGITS => None,
        Err(_) => plain.parse().ok().map(Number::Big),
    }
}

/// Whether `text` is written as a number, without the cost of converting a huge one.
pub(super) fn is_number(text: &str) -> bool {
    text.parse::<i64>().is_ok() || plain_number(text).is_some()
}

/// The same number in Rust's spelling.
pub fn plain_number(text: &str) -> Option<String> {
    let mut plain = String::new();
    let text = text.trim();
    if !is_grouped(text) && text.contains(char::is_whitespace) || text.contains(' ') {
        return None;
    }
    for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
        plain.push(match letter {
            '0'..='9' | '+' | '-' | '.' | 'e' | 'E' => letter,
            '−' | '–' | '‑' => '-',
            ',' => '.',
            _ => return None,
        });
    }
    let punctuation = text.ends_with(',');
    (!punctuation && plain.parse::<f64>().is_ok()).then_some(plain)
}

/// Whether `text` has spaces between its thousands: `12 345,6`.
pub(super) fn is_grouped(text: &str) -> bool {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.trim_start_matches(['-', '−', '–', '+']);
    let (whole, decimals) = unsigned.split_once([',', '.']).unwrap_or((unsigned, ""));
    let mut groups = whole.split([' ', '\u{a0}', '\u{202f}', '\u{2009}']);
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len())
        && first.len() < whole.len()
        && digits(first)
        && digits(decimals)
        && groups.all(|group| group.len() == 3 && digits(group))
}

#[cfg(test)]
mod tests {
    use super::Number::{Big, Integer, Real};
    use super::*;

    #[test]
    fn reads_french_numbers() {
        let numbers = [
            (" 012 ", Integer(12)),
            ("+3", Integer(3)),
            ("−1", Integer(-1)),
            ("3,5", Real(3.5)),
            (".5", Real(0.5)),
            ("1e3", Real(1000.0)),
            ("1,5E−2", Real(0.015)),
            ("12\u{202f}345,5", Real(12345.5)),
            ("9223372036854775808", Big(BigInt::from(1_u64 << 63))),
        ];
        for (text, number) in numbers {
            assert_eq!(parse_number(text), Some(number), "{text}");
        }
    }

    #[test]
    fn leaves_the_rest_as_text() {
        let huge = "9".repeat(MAX_DIGITS + 1);
        let texts = [
            "", "-", "e", "inf", "NaN", "1e999", "1,2,3", "1 234", "1_0", "3,", "1\t234", &huge,
        ];
        for text in texts {
            assert_eq!(parse_number(text), None, "{text}");
        }
    }
}
