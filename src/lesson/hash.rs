//! Hashes that never change between releases or machines: seeds and results depend on them.

use crate::source::{Fnv, fold};

pub fn of_text(text: &str) -> u64 {
    Fnv::EMPTY.then(text).0
}

/// Short enough to be saved with each answer.
pub fn short(hash: Fnv) -> u32 {
    (hash.0 ^ (hash.0 >> 32)) as u32
}

/// The seed of one of a seed's streams, by SplitMix64; small enough for JSON readers.
pub fn stream(seed: u64, number: u64) -> u64 {
    let mix = |mut bits: u64| {
        bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    };
    mix(mix(seed) ^ number) >> 11
}

/// The words of a text, without case, accents or punctuation.
pub fn words(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// The seed of `graine: eleve`: the same however the name is cased, accented or spaced.
pub fn student_seed(name: &str) -> u64 {
    of_text(&words(name)) % 1_000_000_000
}

#[cfg(test)]
mod tests {
    use super::*;

    // The figures were computed in Python, from the definitions of FNV-1a and SplitMix64.
    #[test]
    fn seeds_never_change() {
        assert_eq!(student_seed("Zoé Lefèvre"), 112_001_260);
        assert_eq!(student_seed("  ZOE   lefevre "), 112_001_260);
        assert_eq!(student_seed("Léo"), 645_992_191);
        assert_eq!(stream(7, 0), 6_498_767_946_634_617);
        assert_eq!(stream(7, 1), 2_155_282_925_591_136);
    }
}
