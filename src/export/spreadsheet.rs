//! CSV for a French spreadsheet: `;` between cells, and no text that could run as a formula.

use crate::source::{parse_number, printable};

/// Without it, Excel reads UTF-8 as Windows-1252.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

const BOOLEANS: [&str; 4] = ["vrai", "faux", "true", "false"];

/// Words that a spreadsheet reads as part of a number or a date, in French or in English.
const NUMERIC_WORDS: &str = "e t am pm a p \
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre \
    january february march april may june july august september october november december \
    lundi mardi mercredi jeudi vendredi samedi dimanche \
    monday tuesday wednesday thursday friday saturday sunday";

/// A cell that stays text, though it looks like a formula, a number, a date or a boolean.
pub fn text(text: &str) -> String {
    let text = printable(text).replace(['\n', '\t'], " ");
    let is_formula = text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    match is_formula || is_read_as_a_value(&text.trim().to_lowercase()) {
        true => format!("'{text}"),
        false => text,
    }
}

fn is_read_as_a_value(text: &str) -> bool {
    let is_numeric = |word: &str| {
        let is_short_for = |it: &str| word.len() >= 3 && it.starts_with(word);
        word.is_empty()
            || NUMERIC_WORDS
                .split(' ')
                .any(|it| it == word || is_short_for(it))
    };
    let is_sign = |it: char| it.is_numeric() || it.is_whitespace() || ".,/:-+%€$£()".contains(it);
    // `E2` is a name, where `1E2` is a number.
    let first_word = text.split(is_sign).next().unwrap_or_default();
    BOOLEANS.contains(&text)
        || (text.contains(char::is_numeric)
            && first_word.len() != 1
            && text.split(is_sign).all(is_numeric))
}

/// A number with a decimal comma, a boolean, or else a text.
pub fn value(shown: &str) -> String {
    match parse_number(shown) {
        Some(_) => shown.replace('.', ","),
        None if BOOLEANS.contains(&&*shown.to_lowercase()) => shown.to_owned(),
        None => text(shown),
    }
}

pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .flexible(true)
        .from_writer(Vec::new());
    // Writing to memory cannot fail.
    drop(
        rows.into_iter()
            .try_for_each(|row| writer.write_record(row)),
    );
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_would_be_converted_is_marked() {
        for marked in [
            "007",
            "1/2",
            "1e3",
            "12:30 PM",
            "3 janv.",
            "Mars 2020",
            "lundi 3 mai 2021",
            "Vrai",
        ] {
            assert_eq!(text(marked), format!("'{marked}"));
        }
        for left in ["A1", "E2", "e", "mars", "tour 1", "[1]", ""] {
            assert_eq!(text(left), left);
        }
        assert_eq!(value("vrai"), "vrai");
    }

    #[test]
    fn texts_stay_texts_and_numbers_numbers() {
        let row = vec![
            text("=1+1"),
            text(" @a;b"),
            text("\"x\"\ny"),
            value("-0.5"),
            value("-2+3"),
        ];
        assert_eq!(csv([row]), "'=1+1;\"' @a;b\";\"\"\"x\"\" y\";-0,5;'-2+3\n");
    }
}
