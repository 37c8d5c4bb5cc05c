//! How names are compared, and mended when mistyped.

use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The identity of a pseudocode name: no accents, and no case unless it is a single letter.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(Rc<str>);

impl Key {
    pub fn new(written: &str) -> Self {
        let plain = without_marks(written);
        if plain.chars().nth(1).is_none() {
            Self(plain.into())
        } else {
            Self(plain.to_lowercase().into())
        }
    }

    /// For a language in which every letter counts.
    pub fn exact(written: &str) -> Self {
        Self(written.into())
    }

    /// Every word of a text, whether it is a name or not.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.filter(|word| !word.is_empty()).map(Self::new)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Removes accents and opens ligatures, keeping the case.
pub fn unaccent(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut plain = String::with_capacity(text.len());
    for letter in text.nfd().filter(|letter| !is_combining_mark(*letter)) {
        match letter {
            'œ' => plain.push_str("oe"),
            'Œ' => plain.push_str("OE"),
            'æ' => plain.push_str("ae"),
            'Æ' => plain.push_str("AE"),
            _ => plain.push(letter),
        }
    }
    plain
}

/// Whether a text starts with an accent set before its vowel, as a PDF made with LaTeX has them.
pub fn starts_loose_accent(text: &str) -> bool {
    text.strip_prefix(['´', '`'])
        .is_some_and(|rest| rest.starts_with(['a', 'e', 'u', 'A', 'E']))
}

fn without_marks(text: &str) -> String {
    if !text.contains(['´', '`']) {
        return unaccent(text);
    }
    let kept = text
        .char_indices()
        .filter(|(at, _)| !starts_loose_accent(&text[*at..]));
    unaccent(&kept.map(|(_, letter)| letter).collect::<String>())
}

/// Lower case without accents: the form in which keywords, keys and commands are compared.
pub fn fold(text: &str) -> String {
    without_marks(text).to_lowercase()
}

/// The candidate that `word` most likely misspells, if any is close enough.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 64;
    let word = fold(word);
    let length = word.chars().count();
    if length > LONGEST_WORD {
        return None;
    }
    let tolerance = (length / 3).min(3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&word, &fold(candidate)), candidate))
        .filter(|(distance, _)| *distance <= tolerance)
        .min()
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_single_letters_keep_their_case() {
        assert_eq!(Key::new("Élève"), Key::new("eleve"));
        assert_eq!(Key::new("nœud"), Key::new("NOEUD"));
        assert_ne!(Key::new("n"), Key::new("N"));
    }

    #[test]
    fn suggests_only_close_words() {
        assert_eq!(nearest("conpteur", ["total", "compteur"]), Some("compteur"));
        assert_eq!(nearest("N", ["m", "n"]), Some("n"));
        assert_eq!(nearest("x", ["y", "compteur"]), None);
    }
}
