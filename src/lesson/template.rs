//! A teacher's sentence in which `{expr}` shows a value.

use std::convert::Infallible;
use std::rc::Rc;

use crate::source::Source;

#[derive(Clone, Debug)]
pub struct Template {
    written: String,
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    Value(Rc<Source>),
}

impl Template {
    /// A set such as `{0, 1, 3}`, `{2}` or `{}` stays text, and so do `{{A}}` and fenced code.
    pub fn new(source: &Source) -> Self {
        let (first_line, first_column) = source.origin();
        let mut pieces = Vec::new();
        let mut text = String::new();
        let mut in_code = false;
        for (offset, line) in source.text().split_inclusive('\n').enumerate() {
            let is_fence = line.trim_start().starts_with("```");
            in_code ^= is_fence;
            if in_code || is_fence {
                text.push_str(line);
                continue;
            }
            let (mut rest, mut column) = (line, first_column);
            while !rest.is_empty() {
                let (length, piece) = next_piece(rest);
                match piece {
                    Ok(plain) => text.push_str(plain),
                    Err(expression) => {
                        let value = source.piece(expression, first_line + offset, column + 1);
                        pieces.push(Piece::Text(std::mem::take(&mut text)));
                        pieces.push(Piece::Value(Rc::new(value)));
                    }
                }
                column += rest[..length].chars().count();
                rest = &rest[length..];
            }
        }
        pieces.push(Piece::Text(text));
        Self {
            written: source.text().to_owned(),
            pieces,
        }
    }

    /// With its braces.
    pub fn written(&self) -> &str {
        &self.written
    }

    /// With a gap for each value, where no run gives them.
    pub fn without_values(&self) -> String {
        let Ok(text) = self.fill(|_| Ok::<_, Infallible>("…".to_owned()));
        text
    }

    pub fn expressions(&self) -> impl Iterator<Item = &Rc<Source>> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Value(expression) => Some(expression),
            Piece::Text(_) => None,
        })
    }

    pub fn fill<E>(
        &self,
        mut show: impl FnMut(&Rc<Source>) -> Result<String, E>,
    ) -> Result<String, E> {
        let mut filled = String::new();
        for piece in &self.pieces {
            match piece {
                Piece::Text(text) => filled.push_str(text),
                Piece::Value(expression) => filled.push_str(&show(expression)?),
            }
        }
        Ok(filled)
    }
}

/// How many bytes the first piece of a line takes, and its text or else its expression.
fn next_piece(rest: &str) -> (usize, Result<&str, &str>) {
    if let Some(inside) = rest.strip_prefix("{{") {
        return match inside.find(['{', '}']) {
            Some(end) if inside[end..].starts_with("}}") => (end + 4, Ok(&rest[1..end + 3])),
            _ => (2, Ok("{")),
        };
    }
    if let Some(inside) = rest.strip_prefix('{') {
        return match inside.find(['{', '}']) {
            Some(end) if inside[end..].starts_with('}') && is_value(&inside[..end]) => {
                (end + 2, Err(&inside[..end]))
            }
            _ => (1, Ok("{")),
        };
    }
    let length = rest.find('{').unwrap_or(rest.len());
    (length, Ok(&rest[..length]))
}

fn is_value(inside: &str) -> bool {
    let mut depth = 0_i32;
    let mut quoted = false;
    for letter in inside.chars() {
        match letter {
            '"' => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            ',' | ';' | '…' if depth == 0 => return false,
            _ => {}
        }
    }
    inside.contains(char::is_alphabetic)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(text: &str) -> String {
        let template = Template::new(&Source::new("a", text));
        let show = |value: &Rc<Source>| Ok::<_, ()>(format!("<{}>", value.text()));
        template.fill(show).unwrap()
    }

    #[test]
    fn shows_values_and_leaves_sets_alone() {
        assert_eq!(filled("{m} et {M[i, j]}"), "<m> et <M[i, j]>");
        assert_eq!(
            filled("mex de {0, 1}, {A, B}, {2} et {}"),
            "mex de {0, 1}, {A, B}, {2} et {}"
        );
        assert_eq!(filled("{{A}} { é {x}"), "{A} { é <x>");
        assert_eq!(filled("```\n{a}\n```\n{b}"), "```\n{a}\n```\n<b>");
    }

    #[test]
    fn places_each_value_in_the_file() {
        let template = Template::new(&Source::new("a", "é\nà {x}").placed_at(4, 7));
        let origins: Vec<_> = template.expressions().map(|value| value.origin()).collect();
        assert_eq!(origins, [(5, 10)]);
    }
}
