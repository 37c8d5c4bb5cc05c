//! Quoted texts, with whatever quotes a word processor has left.

use super::is_blank;

pub const APOSTROPHES: [char; 5] = ['\'', '’', '‘', 'ʼ', '´'];
const DOUBLE_QUOTES: [char; 8] = ['"', '”', '“', '„', '″', '˝', 'ʺ', '\u{30b}'];

pub fn is_opening(letter: char) -> bool {
    letter == '«' || APOSTROPHES.contains(&letter) || DOUBLE_QUOTES.contains(&letter)
}

pub fn closing_quote(text: &str) -> &'static str {
    match text.chars().next() {
        Some('«') => " »",
        Some(quote) if APOSTROPHES.contains(&quote) => "'",
        _ => "\"",
    }
}

/// Whether the text that starts `line` opens with two apostrophes.
pub fn is_doubled(line: &str) -> bool {
    line.strip_prefix(APOSTROPHES)
        .is_some_and(|inside| doubled(inside, false).is_some())
}

/// The text that starts `line`, and how many bytes it takes with its quotes; none if left open.
pub fn read(line: &str, has_pairs: bool) -> Option<(String, usize)> {
    let opening = line.chars().next()?;
    let inside = &line[opening.len_utf8()..];
    let (text, length) = match opening {
        '«' => {
            let (text, length) = up_to(inside, &['»'])?;
            // Word pads what is typed with one space on each side.
            let is_space = text.chars().count() > 2 && text.chars().all(is_blank);
            (
                if is_space {
                    " "
                } else {
                    text.trim_matches(is_blank)
                }
                .to_owned(),
                length,
            )
        }
        '"' => straight(inside).or_else(|| up_to(inside, &DOUBLE_QUOTES))?,
        _ if DOUBLE_QUOTES.contains(&opening) => up_to(inside, &DOUBLE_QUOTES)?,
        _ => doubled(inside, has_pairs || inside.starts_with('‘'))
            .or_else(|| single(inside, opening))?,
    };
    Some((text, opening.len_utf8() + length))
}

/// Two quotes in a row stand for one, as in Basic.
fn straight(inside: &str) -> Option<(String, usize)> {
    let (mut text, mut length) = up_to(inside, &['"'])?;
    while let Some((more, taken)) = inside[length..]
        .strip_prefix('"')
        .and_then(|rest| up_to(rest, &['"']))
    {
        text.push('"');
        text.push_str(&more);
        length += 1 + taken;
    }
    Some((text, length))
}

/// `''Bonjour''`, where two apostrophes stand for a double quote.
fn doubled(inside: &str, has_pairs: bool) -> Option<(String, usize)> {
    let text = inside.strip_prefix(APOSTROPHES)?;
    let quote = &inside[..inside.len() - text.len()];
    // Before anything but a word, they are an empty text unless they have been quotes above.
    let may_be_empty =
        text.trim_start().starts_with([',', ')', ';', ']']) || text.trim().is_empty();
    if (may_be_empty || !has_pairs) && !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let (end, first) = (text.match_indices(APOSTROPHES).take(8))
        .find(|(at, first)| text[at + first.len()..].starts_with(APOSTROPHES))?;
    let second = text[end + first.len()..].chars().next()?;
    Some((
        text[..end].to_owned(),
        quote.len() + end + first.len() + second.len_utf8(),
    ))
}

/// An apostrophe stays in the text when it is doubled, or stands between two letters.
fn single(inside: &str, opening: char) -> Option<(String, usize)> {
    let straight = opening == '\'' && inside.contains('\'');
    let closers: &[char] = if straight { &['\''] } else { &APOSTROPHES };
    let (mut text, mut length) = up_to(inside, closers)?;
    loop {
        let rest = &inside[length..];
        let elides = text.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
        let after = match rest.strip_prefix(closers) {
            Some(after) => after,
            None if elides => rest,
            None => return Some((text, length)),
        };
        let Some((more, taken)) = up_to(after, closers) else {
            return Some((text, length));
        };
        text.extend(inside[..length].chars().next_back());
        text.push_str(&more);
        length = inside.len() - after.len() + taken;
    }
}

fn up_to(inside: &str, closers: &[char]) -> Option<(String, usize)> {
    let mut text = String::new();
    let mut letters = inside.char_indices().peekable();
    while let Some((at, letter)) = letters.next() {
        if closers.contains(&letter) {
            return Some((text, at + letter.len_utf8()));
        }
        let escapes = |(_, next): &(usize, char)| "nt\\\"'".contains(*next) && letter == '\\';
        text.push(match letters.next_if(escapes) {
            Some((_, 'n')) => '\n',
            Some((_, 't')) => '\t',
            Some((_, escaped)) => escaped,
            None => letter,
        });
    }
    None
}
