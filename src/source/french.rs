//! Counts and names as French writes them.

use super::fold;

/// A count with its thousands apart: 10 000.
pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{} {:03}", grouped(count / 1000), count % 1000),
    }
}

/// `1 essai`, `3 essais`: each word of the noun takes the plural from two on.
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count > 1 { "s" } else { "" };
    let words = noun.split(' ').map(|word| format!(" {word}{plural}"));
    grouped(count as u64) + &words.collect::<String>()
}

/// `de Zoé`, `d'Inès`.
pub fn of(name: &str) -> String {
    match fold(name).starts_with(['a', 'e', 'i', 'o', 'u']) {
        true => format!("d'{name}"),
        false => format!("de {name}"),
    }
}
