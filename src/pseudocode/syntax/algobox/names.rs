//! The names that a program declares.

use std::collections::{HashMap, HashSet};

use super::line::{Construct, Kind, Line};
use super::token::{Class, Token};
use crate::pseudocode::syntax::tree::Name;
use crate::source::Key;

/// AlgoBox tells `Un` from `un`, so each declared spelling gets a key of its own. A spelling that
/// is not declared means the first one that differs from it only by case.
#[derive(Default)]
pub struct Names<'a> {
    keys: HashMap<&'a str, Key>,
    taken: HashSet<Key>,
    functions: HashSet<Key>,
}

impl<'a> Names<'a> {
    pub fn declared_in(lines: &[Line<'a>]) -> Self {
        let mut names = Self::default();
        // The main program's variables come last, and keep the plain keys that `voir` looks up.
        let last_heading = lines.iter().rposition(|line| line.kind == Kind::Heading);
        let (functions, main) = lines.split_at(last_heading.unwrap_or(0));
        for line in main.iter().chain(functions) {
            match line.kind {
                Kind::Declare => names.declare(&line.tokens[..1]),
                Kind::Header(Construct::Function) => {
                    if let [name, bracket, ..] = line.operands()
                        && bracket.text == "("
                    {
                        names.declare(line.operands());
                        names.functions.insert(names.name(name).key);
                    }
                }
                _ => {}
            }
        }
        names
    }

    fn declare(&mut self, tokens: &[Token<'a>]) {
        for token in tokens.iter().filter(|token| token.class == Class::Word) {
            if !self.keys.contains_key(token.text) {
                let mut key = Key::new(token.text);
                if !self.taken.insert(key.clone()) {
                    key = Key::new(&format!("{} {}", token.text, self.keys.len()));
                }
                self.keys.insert(token.text, key);
            }
        }
    }

    pub fn name(&self, token: &Token) -> Name {
        let mut name = Name::new(token.text, token.span);
        if let Some(key) = self.keys.get(token.text) {
            name.key = key.clone();
        }
        name
    }

    pub fn is_declared(&self, token: &Token) -> bool {
        self.keys.contains_key(token.text)
    }

    pub fn is_function(&self, name: &Name) -> bool {
        self.functions.contains(&name.key)
    }
}
