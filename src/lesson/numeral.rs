//! Numbers as a student types them, and how close to the right one they must be.

use super::hash::words;
use crate::source::plain_number;

/// Of the twelve that are printed, the last may be zeros and left out.
const ENDLESS_DIGITS: usize = 10;

/// `−1 000,5` gives `-1000.5`, and what is no number gives nothing. An answer is one value, so a
/// plain space may set its thousands apart, and a comma may end it.
fn plain_digits(text: &str) -> String {
    let text = text.trim().replace(' ', "\u{a0}").replace(',', ".");
    plain_number(&text).unwrap_or_default()
}

pub(super) fn number(text: &str) -> Option<f64> {
    let decimal = |text: &str| {
        let (sign, word) = match text.trim().strip_prefix(['-', '−', '–']) {
            Some(word) => (-1.0, word),
            None => (1.0, text.trim().trim_start_matches('+')),
        };
        match word.to_lowercase().as_str() {
            "infini" | "∞" => Some(sign * f64::INFINITY),
            _ => plain_digits(text).parse().ok(),
        }
    };
    match text.split_once('/') {
        Some((top, bottom)) => Some(decimal(top)? / decimal(bottom)?).filter(|x| x.is_finite()),
        None => decimal(text),
    }
}

/// `1E3`, which no program prints for a real.
pub(super) fn may_be_hexadecimal(text: &str) -> bool {
    text.contains(['e', 'E']) && text.chars().all(|it| it.is_ascii_hexdigit())
}

/// `un`, `moins vingt-trois`, `deux et un`.
pub(super) fn is_figure_in_words(text: &str) -> bool {
    const FIGURES: &str = "zero aucun aucune un une deux trois quatre cinq six sept huit neuf dix \
        onze douze treize quatorze quinze seize vingt vingts trente quarante cinquante soixante \
        cent cents mille million millions demi tiers quart";
    let is_figure = |word: &str| FIGURES.split(' ').any(|it| it == word);
    let is_link = |word| ["et", "puis", "moins", "virgule"].contains(&word);
    let words = words(text);
    words.split(' ').any(is_figure) && words.split(' ').all(|it| is_figure(it) || is_link(it))
}

/// Integers are compared exactly, and reals to the twelve digits that are printed.
pub(super) fn same_number(expected: &str, typed: &str) -> bool {
    let integer = |text: &str| plain_digits(text).parse::<num_bigint::BigInt>().ok();
    if let (Some(expected), Some(typed)) = (integer(expected), integer(typed)) {
        return expected == typed;
    }
    match (number(expected), number(typed)) {
        (Some(a), Some(b)) => a == b || (a - b).abs() < 1e-11 * a.abs().min(b.abs()),
        _ => false,
    }
}

/// A real that fills the printed digits cannot be typed whole, so two decimals of it are enough.
pub(super) fn is_close_enough(expected: &str, typed: &str) -> bool {
    let is_long_enough = significant_digits(typed) >= 2 && decimals(typed) >= 2;
    let is_endless = significant_digits(expected) >= ENDLESS_DIGITS;
    same_number(expected, typed) || is_endless && is_long_enough && is_rounding(expected, typed)
}

/// Right as far as it goes. `3` for 10/3 is not: it is the mistake of an integer division.
pub(super) fn is_near(expected: &str, typed: &str) -> bool {
    same_number(expected, typed) || is_rounding(expected, typed)
}

/// Whether `typed` is `expected` rounded or cut to fewer decimals.
fn is_rounding(expected: &str, typed: &str) -> bool {
    let (Some(exact), Some(near)) = (number(expected), number(typed)) else {
        return false;
    };
    let kept = decimals(typed);
    let scale = format!("1e{kept}").parse().unwrap_or(f64::INFINITY);
    // Without the nudge, 1.005 × 100 would fall just short of 100.5.
    let (exact, near) = (exact * scale * (1.0 + 1e-14), (near * scale).round());
    (1..decimals(expected)).contains(&kept) && (exact.round() == near || exact.trunc() == near)
}

/// 0 for a fraction or a power of ten.
fn decimals(text: &str) -> usize {
    let digits = plain_digits(text);
    let (_, after) = digits.split_once('.').unwrap_or_default();
    if after.bytes().all(|it| it.is_ascii_digit()) {
        after.len()
    } else {
        0
    }
}

fn significant_digits(text: &str) -> usize {
    let digits = text.chars().filter(char::is_ascii_digit);
    digits.skip_while(|digit| *digit == '0').count()
}
