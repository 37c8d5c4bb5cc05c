//! What each line of the text form is, judging by its keywords.

use super::token::{Token, digits, keyword_length, scan};
use crate::source::{Span, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Construct {
    If,
    Else,
    For,
    While,
    Function,
}

impl Construct {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::If => "SI",
            Self::Else => "SINON",
            Self::For => "POUR",
            Self::While => "TANT_QUE",
            Self::Function => "FONCTION",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `FONCTIONS_UTILISEES`, `VARIABLES`
    Heading,
    Start,
    Stop,
    Header(Construct),
    Opener(Construct),
    Closer(Construct),
    Declare,
    Assign,
    Read,
    Write,
    Return,
    Call,
    Drawing,
    /// `PAUSE`, `VARIABLES_FONCTION`
    Ignored,
    Unknown,
}

const ALONE: [(&str, Kind); 18] = [
    ("FONCTIONS_UTILISEES", Kind::Heading),
    ("VARIABLES", Kind::Heading),
    ("DEBUT_ALGORITHME", Kind::Start),
    ("FIN_ALGORITHME", Kind::Stop),
    ("SINON", Kind::Header(Construct::Else)),
    ("DEBUT_SI", Kind::Opener(Construct::If)),
    ("DEBUT_SINON", Kind::Opener(Construct::Else)),
    ("DEBUT_POUR", Kind::Opener(Construct::For)),
    ("DEBUT_TANT_QUE", Kind::Opener(Construct::While)),
    ("FIN_SI", Kind::Closer(Construct::If)),
    ("FIN_SINON", Kind::Closer(Construct::Else)),
    ("FIN_POUR", Kind::Closer(Construct::For)),
    ("FIN_TANT_QUE", Kind::Closer(Construct::While)),
    ("FIN_FONCTION", Kind::Closer(Construct::Function)),
    ("DEBUT_FONCTION", Kind::Opener(Construct::Function)),
    ("VARIABLES_FONCTION", Kind::Ignored),
    ("PAUSE", Kind::Ignored),
    ("EFFACER_GRAPHIQUE", Kind::Drawing),
];

const LEADING: [(&str, Kind); 9] = [
    ("SI", Kind::Header(Construct::If)),
    ("POUR", Kind::Header(Construct::For)),
    ("TANT_QUE", Kind::Header(Construct::While)),
    ("FONCTION", Kind::Header(Construct::Function)),
    ("LIRE", Kind::Read),
    ("AFFICHER", Kind::Write),
    ("AFFICHERCALCUL", Kind::Write),
    ("RENVOYER", Kind::Return),
    ("APPELER_FONCTION", Kind::Call),
];

/// Every keyword that can start a line, for suggestions.
pub fn keywords<'a>() -> impl Iterator<Item = &'a str> {
    ALONE.iter().chain(&LEADING).map(|(keyword, _)| *keyword)
}

#[derive(Debug)]
pub struct Line<'a> {
    pub kind: Kind,
    /// Without the line's number and its comment; never empty.
    pub tokens: Vec<Token<'a>>,
    /// How many tokens the leading keyword takes.
    keyword: usize,
    pub span: Span,
    pub indent: usize,
    /// How much of the indent is the line's number.
    pub number_width: usize,
}

impl<'a> Line<'a> {
    /// What follows the leading keyword.
    pub fn operands(&self) -> &[Token<'a>] {
        &self.tokens[self.keyword..]
    }

    /// `AFFICHER*`
    pub fn is_flagged(&self) -> bool {
        self.kind == Kind::Write && self.operands().first().is_some_and(|sign| sign.text == "*")
    }
}

/// Each line's code, if it has any, and the span of its comment.
pub fn lines(text: &str) -> impl Iterator<Item = (Option<Line<'_>>, Option<Span>)> {
    let mut offset = 0;
    text.split('\n').map(move |whole| {
        let unindented = whole.trim_start();
        let code = match digits(unindented) {
            0 => whole,
            count => unindented[count..].trim_start_matches([':', '.', '|']),
        };
        let number_width = width(&whole[..whole.len() - code.len()]);
        let indent = width(&whole[..whole.len() - code.trim_start().len()]);
        let (tokens, comment) = scan(code, offset + whole.len() - code.len());
        offset += whole.len() + 1;
        let ends = tokens.first().zip(tokens.last());
        let line = ends
            .map(|(first, last)| first.span.to(last.span))
            .map(|span| {
                let (kind, keyword) = classify(&tokens);
                Line {
                    kind,
                    tokens,
                    keyword,
                    span,
                    indent,
                    number_width,
                }
            });
        (line, comment)
    })
}

fn width(margin: &str) -> usize {
    margin.chars().fold(0, |column, letter| match letter {
        '\t' => column / 4 * 4 + 4,
        _ => column + 1,
    })
}

fn classify(tokens: &[Token]) -> (Kind, usize) {
    let holds =
        |keyword| (1..tokens.len()).any(|at| keyword_length(&tokens[at..], keyword).is_some());
    if holds("PREND_LA_VALEUR") && !holds("ALORS") {
        return (Kind::Assign, 0);
    }
    if holds("EST_DU_TYPE") {
        return (Kind::Declare, 0);
    }
    for (keyword, kind) in ALONE {
        if keyword_length(tokens, keyword) == Some(tokens.len()) {
            return (kind, tokens.len());
        }
    }
    for (keyword, kind) in LEADING {
        if let Some(length) = keyword_length(tokens, keyword) {
            return (kind, length);
        }
    }
    let first = tokens
        .first()
        .map(|token| fold(token.text))
        .unwrap_or_default();
    if first.starts_with("tracer_point") || first.starts_with("tracer_segment") {
        return (Kind::Drawing, 1);
    }
    (Kind::Unknown, 0)
}

/// Whether a text is in AlgoBox's text form, rather than pseudocode that borrows some of its words.
pub fn is_text(text: &str) -> bool {
    let capitals = text.to_ascii_uppercase();
    if !["_DU_TYPE", "BUT_ALGORITHME"]
        .iter()
        .any(|word| capitals.contains(word))
    {
        return false;
    }
    let (mut started, mut stopped, mut foreign) = (false, false, false);
    for line in lines(text).filter_map(|(line, _)| line) {
        match (line.kind, line.tokens.as_slice()) {
            (Kind::Declare, [_, _, kind]) if type_named(kind).is_some() => return true,
            (Kind::Heading, [word]) if word.text.contains('_') => return true,
            (Kind::Start, [_]) => started = true,
            (Kind::Stop, _) => stopped = true,
            (Kind::Write, [word, ..]) if line.is_flagged() || fold(word.text) != "afficher" => {
                return true;
            }
            (Kind::Header(Construct::For) | Kind::Assign, tokens) => {
                foreign |= !tokens.iter().any(|token| token.text.contains('_'));
            }
            (Kind::Unknown, _) => foreign |= started && !stopped,
            _ => {}
        }
    }
    started && !foreign
}

#[derive(Clone, Copy)]
pub enum Declared {
    Number,
    Text,
    List,
}

pub fn type_named(token: &Token) -> Option<Declared> {
    match fold(token.text).as_str() {
        "nombre" => Some(Declared::Number),
        "chaine" => Some(Declared::Text),
        "liste" => Some(Declared::List),
        _ => None,
    }
}
