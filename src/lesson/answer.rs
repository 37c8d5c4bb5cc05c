//! A right answer, and whether what a student typed means the same.

use super::numeral::{
    is_close_enough, is_figure_in_words, is_near, may_be_hexadecimal, number, same_number,
};
use crate::source::fold;

/// Words that may stand between the items of a list.
const LINKS: [&str; 2] = ["et", "puis"];

/// Signs that some put between the items of a list, and that mean something else to others.
const DOUBTFUL_SEPARATORS: [char; 6] = ['/', '\\', '|', '&', '+', '>'];

/// Plain data, so that the web page can judge too.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// What to reveal.
    pub shown: String,
    /// Each of them is right.
    pub accepted: Vec<Datum>,
    /// Whether the outermost list may come in any order.
    pub any_order: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// As `écrire` prints it.
    Number(String),
    Boolean(bool),
    Text(String),
    List(Vec<Datum>),
}

impl Answer {
    pub fn written(text: &str) -> Self {
        Self {
            shown: text.to_owned(),
            accepted: vec![Datum::written(text)],
            any_order: false,
        }
    }

    pub fn accepts(&self, typed: &str) -> bool {
        self.matches(typed, is_close_enough)
    }

    /// With no allowance for rounding, as between two things that the teacher wrote.
    pub fn equals(&self, text: &str) -> bool {
        self.matches(text, same_number)
    }

    /// Why something that is not accepted should be typed again, rather than count as wrong.
    pub fn advice(&self, typed: &str) -> Option<&'static str> {
        let are_numbers = self.leaves().all(|leaf| matches!(leaf, Datum::Number(_)));
        let is_numeric = |word: &&str| {
            LINKS.contains(word)
                || word
                    .split('-')
                    .all(|it| it.is_empty() || number(it).is_some())
        };
        let value = unquoted(bare_value(typed).trim());
        let has_words = number(value).is_none() && !split(value, false).iter().all(is_numeric);
        if self.accepts(typed) {
            None
        } else if self.matches(typed, is_near) {
            Some("C'est une valeur approchée : donner plus de décimales, ou une fraction.")
        } else if are_numbers && has_words && typed.contains(|it: char| it.is_ascii_digit()) {
            Some("Taper seulement le ou les nombres, sans nom, sans unité et sans calcul.")
        } else if are_numbers && self.leaves().count() > 0 && is_figure_in_words(value) {
            Some("Écrire les nombres en chiffres.")
        } else if self.accepted.iter().any(|it| it.is_oddly_cut(value)) {
            Some("Séparer les valeurs par des espaces.")
        } else {
            None
        }
    }

    /// Whether what was typed has the look of a word that is neither right nor a truth.
    pub fn is_stray_word(&self, typed: &str) -> bool {
        let typed = typed.trim();
        typed.starts_with(char::is_alphabetic)
            && bare_value(typed) == typed
            && boolean(typed).is_none()
            && !self.accepts(typed)
    }

    /// Whether a text or a name is wanted.
    pub fn is_in_words(&self) -> bool {
        self.leaves().any(|leaf| matches!(leaf, Datum::Text(_)))
    }

    fn leaves(&self) -> impl Iterator<Item = &Datum> {
        self.accepted.iter().flat_map(Datum::leaves)
    }

    fn matches(&self, typed: &str, same: SameNumber) -> bool {
        [typed, bare_value(typed)].iter().any(|typed| {
            let matches = |datum: &Datum| datum.matches(typed, self.any_order, same);
            self.accepted.iter().any(matches)
        })
    }
}

/// Compares the expected number with the typed one.
type SameNumber = fn(&str, &str) -> bool;

/// The value in `m = 3` or `T[i] ← 3.`, as a student writes it on paper.
fn bare_value(typed: &str) -> &str {
    let typed = typed.trim();
    let in_name = |letter: char| letter.is_alphanumeric() || "_[], ".contains(letter);
    let rest = typed.trim_start_matches(in_name);
    let value = ["=", "←", "<-", ":="]
        .iter()
        .find_map(|sign| rest.strip_prefix(sign));
    let value = value
        .filter(|_| typed.starts_with(char::is_alphabetic))
        .unwrap_or(typed);
    value.strip_suffix('.').unwrap_or(value)
}

impl Datum {
    /// What an answer that the teacher typed stands for.
    pub fn written(text: &str) -> Self {
        let text = text.trim();
        if let Some(truth) = boolean(text).filter(|_| text.chars().count() > 1) {
            return Self::Boolean(truth);
        }
        let is_number = |item: &&str| number(item).is_some() && !may_be_hexadecimal(item);
        if is_number(&text) && !has_leading_zero(text) {
            return Self::Number(text.to_owned());
        }
        let items = split(text, false);
        if items.len() > 1 && items.iter().all(is_number) || text.starts_with('[') {
            let item = |item: &str| match is_number(&item) {
                true => Self::Number(item.to_owned()),
                false => Self::Text(unquoted(item).to_owned()),
            };
            return Self::List(items.into_iter().map(item).collect());
        }
        Self::Text(text.to_owned())
    }

    fn matches(&self, typed: &str, any_order: bool, same: SameNumber) -> bool {
        let typed = typed.trim();
        match self {
            Self::Number(expected) => same(expected, unquoted(typed)),
            Self::Boolean(expected) => boolean(typed) == Some(*expected),
            Self::Text(expected) => {
                let expected = comparable(expected);
                [typed, unquoted(typed)]
                    .iter()
                    .any(|typed| comparable(typed) == expected)
            }
            Self::List(items) => readings(typed, self.leaves().len())
                .iter()
                .any(|words| list_matches(items, words, any_order, same)),
        }
    }

    /// Whether several values were typed with something else than a space between them.
    fn is_oddly_cut(&self, typed: &str) -> bool {
        match self {
            Self::List(_) => {
                let count = self.leaves().len();
                let has_sign = typed.contains(DOUBTFUL_SEPARATORS);
                count > 1 && has_sign && readings(typed, count).is_empty()
            }
            // A teacher's `E H` is a text, and `n + 1` must not be taken for `n 1`.
            Self::Text(expected) => {
                let is_gap = |letter| DOUBTFUL_SEPARATORS.contains(&letter) || letter == '-';
                let words = |text: &str| comparable(&split(text, false).join(" "));
                let is_plain = |letter: char| letter.is_alphanumeric() || letter == ' ';
                expected.contains(' ')
                    && expected.chars().all(is_plain)
                    && words(&typed.replace(is_gap, " ")) == words(expected)
            }
            _ => false,
        }
    }

    fn leaves(&self) -> Vec<&Datum> {
        match self {
            Self::List(items) => items.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }
}

/// The ways to cut a typed list: commas between digits separate or are decimal, and `1122` or
/// `ABC` is one item per character. A path may be written `1-4-3`, and a pair `E et H`.
fn readings(typed: &str, count: usize) -> Vec<Vec<&str>> {
    if count == 0
        && matches!(
            fold(typed).as_str(),
            "vide" | "set()" | "rien" | "aucun" | "aucune" | "∅"
        )
    {
        return vec![Vec::new()];
    }
    let mut readings = vec![split(typed, false), split(typed, true)];
    for mut words in readings.clone() {
        words.retain(|word| !LINKS.contains(word));
        readings.push(words);
    }
    readings.push(typed.split(':').flat_map(|it| split(it, false)).collect());
    readings.push(typed.split('-').map(str::trim).collect());
    if typed.chars().all(char::is_alphanumeric) {
        readings.push(typed.split_inclusive(|_| true).collect());
    }
    if typed.contains(char::is_alphabetic) {
        let names = typed.trim_matches(['[', ']']).split([',', ';']);
        readings.push(names.map(str::trim).collect());
    }
    readings.retain(|words| words.len() == count);
    readings
}

fn list_matches(items: &[Datum], mut words: &[&str], any_order: bool, same: SameNumber) -> bool {
    let mut left: Vec<Vec<&Datum>> = items.iter().rev().map(Datum::leaves).collect();
    left.retain(|leaves| !leaves.is_empty());
    while !left.is_empty() {
        let fits = |leaves: &Vec<&Datum>| {
            leaves.len() <= words.len()
                && std::iter::zip(leaves, words).all(|(leaf, word)| leaf.matches(word, false, same))
        };
        let first = if any_order { 0 } else { left.len() - 1 };
        let Some(found) = left[first..].iter().rposition(fits) else {
            return false;
        };
        words = &words[left.remove(first + found).len()..];
    }
    words.is_empty()
}

/// Cuts at spaces, brackets, arrows and punctuation, outside quotes.
fn split(text: &str, decimal_commas: bool) -> Vec<&str> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut words = Vec::new();
    let (mut start, mut closer) = (0, None);
    for (offset, letter) in text.char_indices() {
        let end = offset + letter.len_utf8();
        let separates = match letter {
            _ if closer.is_some() => {
                closer = closer.filter(|closer| *closer != letter);
                false
            }
            '"' | '«' | '“' | '\'' if offset == start => {
                closer = closing_quote(letter);
                false
            }
            ',' if decimal_commas => {
                !(text[..offset].ends_with(is_digit) && text[end..].starts_with(is_digit))
            }
            _ => letter.is_whitespace() || ",;[](){}→".contains(letter),
        };
        if separates {
            words.push(&text[start..offset]);
            start = end;
        }
    }
    words.push(&text[start..]);
    words.retain(|word| !word.is_empty());
    words
}

/// Cuts at the commas and line ends that are outside brackets and quotes.
pub(super) fn split_at_commas(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quoted) = (0_usize, false);
    let is_separator = move |letter| {
        match letter {
            '"' => quoted = !quoted,
            '(' | '[' | '{' if !quoted => depth += 1,
            ')' | ']' | '}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        matches!(letter, ',' | '\n') && depth == 0 && !quoted
    };
    text.split(is_separator)
}

fn closing_quote(opener: char) -> Option<char> {
    match opener {
        '"' | '\'' => Some(opener),
        '«' => Some('»'),
        '“' => Some('”'),
        _ => None,
    }
}

pub(super) fn unquoted(text: &str) -> &str {
    let mut letters = text.chars();
    match (letters.next().and_then(closing_quote), letters.next_back()) {
        (Some(closer), Some(last)) if closer == last => letters.as_str().trim(),
        _ => text,
    }
}

/// A text less its case, accents and spacing.
pub(super) fn comparable(text: &str) -> String {
    let folded = fold(text).replace('’', "'").replace('←', "<-");
    let mut plain = String::with_capacity(folded.len());
    for word in folded.split_whitespace() {
        if plain.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric) {
            plain.push(' ');
        }
        plain.push_str(word);
    }
    plain
}

pub fn boolean(text: &str) -> Option<bool> {
    match fold(text).as_str() {
        "vrai" | "vraie" | "oui" | "true" | "yes" | "v" | "o" => Some(true),
        "faux" | "fausse" | "non" | "false" | "no" | "f" | "n" => Some(false),
        _ => None,
    }
}

fn has_leading_zero(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(datum: Datum, any_order: bool, right: &[&str], wrong: &[&str]) {
        let answer = Answer {
            shown: String::new(),
            accepted: vec![datum],
            any_order,
        };
        for typed in right {
            assert!(answer.accepts(typed), "{typed} is {answer:?}");
        }
        for typed in wrong {
            assert!(!answer.accepts(typed), "{typed} is not {answer:?}");
        }
    }

    fn written(text: &str, right: &[&str], wrong: &[&str]) {
        judge(Datum::written(text), false, right, wrong);
    }

    #[test]
    fn numbers_are_values() {
        written("0.5", &["0,5", " .5", "1/2", "0.50"], &["5", "0 5", "nan"]);
        written("-1296", &["−1 296", "-1296,0"], &["1296", "-12 96"]);
        written("0.333333333333", &["1/3", "0,33"], &["0,3", "0,34", "1/0"]);
        written("infini", &["∞", "Infini"], &["inf", "1e308", "-infini"]);
        written(
            "9007199254740993",
            &["9007199254740993"],
            &["9007199254740992"],
        );
    }

    #[test]
    fn booleans_and_texts_ignore_their_spelling() {
        written("vrai", &["Vrai", "oui", "V"], &["non", "1", ""]);
        written("Élève", &["eleve", "« élève »", "\"ÉLÈVE\""], &["élèves"]);
        written("n - 1", &["n-1"], &["n+1", "n1"]);
        written("0123", &["0123"], &["123"]);
        written("1E3", &["1E3", "1e3"], &["1000"]);
        written("[1E3, 2]", &["1e3 2"], &["1000 2"]);
        written("1e-3", &["0,001"], &["1e3"]);
    }

    #[test]
    fn lists_take_any_separator() {
        let right = ["1 2 3", "1,2,3", "[1, 2, 3]", "1 ; 2 ; 3", "123", "(1 2 3)"];
        written("[1, 2, 3]", &right, &["1 2", "3 2 1", "1 2 3 4", "12 3"]);
        written("[0.5, 1.5]", &["0,5 1,5", "[0,5, 1,5]"], &["0 5 1 5"]);
        written("[]", &["[]", "vide"], &["0"]);
        written("[A, B]", &["a b", "AB", "A-B", "A → B"], &["B A"]);
        written("[\"Le Mans\", Lyon]", &["Le Mans, Lyon"], &["Mans Lyon"]);
    }

    #[test]
    fn a_free_order_keeps_counts_and_inner_lists() {
        let list = Datum::written("[1, 1, 2]");
        judge(list, true, &["2 1 1", "1 2 1"], &["1 2 2", "1 2"]);
        let pairs = Datum::List(vec![Datum::written("[1, 2]"), Datum::written("[3, 4]")]);
        judge(pairs, true, &["[[3, 4], [1, 2]]"], &["[[1, 3], [2, 4]]"]);
    }

    #[test]
    fn each_way_of_typing_an_answer_is_right_wrong_or_asked_again() {
        use serde_json::Value as Json;

        fn datum(json: &Json) -> Datum {
            let (kind, value) = json.as_object().unwrap().iter().next().unwrap();
            match kind.as_str() {
                "number" => Datum::Number(value.as_str().unwrap().into()),
                "text" => Datum::Text(value.as_str().unwrap().into()),
                "boolean" => Datum::Boolean(value.as_bool().unwrap()),
                _ => Datum::List(value.as_array().unwrap().iter().map(datum).collect()),
            }
        }
        let cases: Vec<Json> = serde_json::from_str(include_str!("answers.json")).unwrap();
        for case in cases {
            let answer = Answer {
                shown: String::new(),
                accepted: vec![datum(&case["datum"])],
                any_order: case["any_order"] == true,
            };
            let verdicts = [
                ("right", (true, false)),
                ("wrong", (false, false)),
                ("again", (false, true)),
            ];
            for (key, verdict) in verdicts {
                for typed in case[key].as_array().into_iter().flatten() {
                    let typed = typed.as_str().unwrap();
                    assert_eq!(
                        (answer.accepts(typed), answer.advice(typed).is_some()),
                        verdict,
                        "{typed} for {answer:?}"
                    );
                }
            }
        }
    }
}
