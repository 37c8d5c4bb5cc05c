//! Tokens.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::pseudocode::syntax::lexicon::{Sign, Starts};
use crate::pseudocode::syntax::tree::{Comment, Name};
use crate::source::Span;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An index into `Tokens::words`.
    Word(u32),
    Number,
    /// An index into `Tokens::texts`.
    Text(u32),
    Sign(Sign),
    /// A line with this indentation starts; the span is the end of the previous one.
    Line(u32),
    /// These two are faults only where code is expected: a remark may hold anything.
    UnclosedText,
    Stray,
    End,
}

#[derive(Debug, Default)]
pub struct Tokens {
    /// Ends with `Kind::End`.
    pub list: Vec<Token>,
    /// The index of the bracket that closes the one at each index.
    pub closers: FxHashMap<usize, usize>,
    /// Folded.
    pub words: Vec<String>,
    /// One for each word.
    pub starts: Vec<Starts>,
    /// Each word as a name, where it first stands.
    pub names: Vec<Name>,
    pub texts: Vec<Rc<str>>,
    pub comments: Vec<Comment>,
    /// Each `//` or `#` comment that follows a value: where the value ends, and the comment's words.
    pub slashes: Vec<(u32, Span)>,
    pub unclosed_comment: Option<Span>,
    /// Where the reading stopped, in a text with too many tokens.
    pub overflow: Option<Span>,
}
