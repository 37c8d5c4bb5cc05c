//! What Python says of characters and texts.

use std::fmt::Write;

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

pub fn is_space(letter: char) -> bool {
    letter.is_whitespace() || ('\x1c'..='\x1f').contains(&letter)
}

pub fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n'..='\r' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_alpha(letter: char) -> bool {
    letter.is_ascii_alphabetic()
        || !letter.is_ascii() && letter.general_category_group() == GeneralCategoryGroup::Letter
}

pub fn is_decimal(letter: char) -> bool {
    letter.is_ascii_digit()
        || !letter.is_ascii() && letter.general_category() == GeneralCategory::DecimalNumber
}

/// Also superscripts, subscripts and circled digits.
pub fn is_digit(letter: char) -> bool {
    is_decimal(letter)
        || matches!(letter, '²' | '³' | '¹' | '፩'..='፱' | '᧚' | '⁰' | '⁴'..='⁹' | '₀'..='₉' | '①'..='⑨' | '⑴'..='⑼'
            | '⒈'..='⒐' | '⓪' | '⓵'..='⓽' | '⓿' | '❶'..='❾' | '➀'..='➈' | '➊'..='➒')
}

pub fn is_title(letter: char) -> bool {
    !letter.is_ascii() && letter.general_category() == GeneralCategory::TitlecaseLetter
}

pub fn is_cased(letter: char) -> bool {
    letter.is_lowercase() || letter.is_uppercase() || is_title(letter)
}

pub fn is_printable(letter: char) -> bool {
    use GeneralCategoryGroup::{Other, Separator};
    (' '..='~').contains(&letter) || !matches!(letter.general_category_group(), Other | Separator)
}

fn escape(letter: char, out: &mut String) {
    let _ = match u32::from(letter) {
        code @ ..0x100 => write!(out, "\\x{code:02x}"),
        code @ ..0x1_0000 => write!(out, "\\u{code:04x}"),
        code => write!(out, "\\U{code:08x}"),
    };
}

pub fn write_repr(text: &str, out: &mut String) {
    let quote = if text.contains('\'') && !text.contains('"') {
        '"'
    } else {
        '\''
    };
    out.push(quote);
    for letter in text.chars() {
        match letter {
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            _ if letter == quote || letter == '\\' => out.extend(['\\', letter]),
            _ if is_printable(letter) => out.push(letter),
            _ => escape(letter, out),
        }
    }
    out.push(quote);
}

pub fn repr(text: &str) -> String {
    let mut out = String::with_capacity(text.len() + 2);
    write_repr(text, &mut out);
    out
}

/// What `ascii` makes of a `repr`.
pub fn ascii(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_ascii() {
            out.push(letter)
        } else {
            escape(letter, &mut out)
        }
    }
    out
}

/// Decimal digits of every script come in runs of ten, from zero.
fn ascii_digit(letter: char) -> char {
    if letter.is_ascii() || !is_decimal(letter) {
        return letter;
    }
    let before = ('\0'..letter).rev().take_while(|&other| is_decimal(other));
    char::from(b'0' + (before.count() % 10) as u8)
}

/// A number's text in ASCII digits, unless an underscore stands elsewhere than between two.
pub fn without_underscores(text: &str, base: u32) -> Option<String> {
    let text: String = text.chars().map(ascii_digit).collect();
    let is_digit = |letter: char| letter.is_digit(base);
    let fits = |(at, _): (usize, &str)| {
        text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit)
    };
    text.match_indices('_')
        .all(fits)
        .then(|| text.replace('_', ""))
}
