//! Declarations of variables: names and a type, in either order.

use super::types::array_of;
use super::{Read, Reader};
use crate::pseudocode::syntax::clause::{ClauseKind, Declaration, Role};
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::Sign;
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Dimension, Expr, Name, Type};

/// Bounds on what is copied or looked at again, which keep time and memory linear.
const MAX_COPIED_TOKENS: usize = 400;
const MAX_LEADING_TOKENS: usize = 24;

/// How much a line must look like a declaration to be taken for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strictness {
    /// Among statements: a known type, or several bare names.
    Free,
    Typed,
    /// Under a heading: a bare name will do.
    Listed,
    /// In a module's header, where spaces separate names too.
    Spaced,
}

struct Item {
    name: Name,
    dimensions: Vec<Dimension>,
    value: Option<Expr>,
}

impl Item {
    fn typed(self, declared: &Type) -> Declaration {
        // In `T[10] : tableau d'entiers`, the size belongs to the array that the type names.
        let mut element = declared;
        for _ in &self.dimensions {
            match element {
                Type::Array(dimension, inner) if matches!(**dimension, Dimension::Unsized) => {
                    element = inner
                }
                _ => break,
            }
        }
        Declaration {
            name: self.name,
            declared: array_of(self.dimensions, element.clone()),
            value: self.value,
        }
    }
}

impl Reader<'_> {
    pub(super) fn free_declaration(&mut self) -> Read<()> {
        self.declare(Role::Variable, Strictness::Free)
    }

    pub(super) fn declare(&mut self, role: Role, strictness: Strictness) -> Read<()> {
        let start = self.at;
        for declaration in self.declarations(strictness)? {
            self.emit(start, ClauseKind::Declare(role, Box::new(declaration)));
        }
        Ok(())
    }

    /// All the declarations up to the end of the statement.
    pub(super) fn declarations(&mut self, strictness: Strictness) -> Read<Vec<Declaration>> {
        let mut declarations = Vec::new();
        loop {
            declarations.append(&mut self.declaration(strictness)?);
            let _ = self.take_sign(Sign::Comma) || self.take(Keyword::With);
            if self.ends_statement(self.at) {
                return Ok(declarations);
            }
        }
    }

    /// Whether names, a colon and a known type start at `index`.
    pub(super) fn is_typed_list(&self, index: usize) -> bool {
        let colon = self
            .after_targets(index)
            .filter(|end| self.sign_at(*end) == Some(Sign::Colon));
        colon.is_some_and(|colon| self.after_type_word(colon + 1).is_some())
    }

    /// Whether a line is `Tableau T[n] en …`, where n is the last index.
    pub(super) fn is_last_index_form(&self, index: usize) -> bool {
        let Some(name) = self.after(index, Keyword::Array) else {
            return false;
        };
        self.after_targets(name + usize::from(self.ends_line(name)))
            .is_some_and(|end| self.after(end, Keyword::Typed).is_some())
    }

    fn declaration(&mut self, strictness: Strictness) -> Read<Vec<Declaration>> {
        let start = self.at;
        if strictness == Strictness::Spaced && self.sees_only_names() {
            return self.names_then_type(strictness, false);
        }
        let is_sized = |name| {
            self.after_group(name + 1).is_some()
                && self.word_at(name).is_some_and(|word| word != "de")
        };
        if self.after(start, Keyword::Array).is_some_and(is_sized) {
            let gives_last_index = self.is_last_index_form(start);
            self.take(Keyword::Array);
            return self.names_then_type(Strictness::Listed, gives_last_index);
        }
        // `Tableau A, B : entier`
        if let Some(names) = self
            .after(start, Keyword::Array)
            .filter(|names| self.is_typed_list(*names))
        {
            self.take_until(names);
            let mut items = self.items(false, false)?;
            for item in items.iter_mut().filter(|item| item.dimensions.is_empty()) {
                item.dimensions.push(Dimension::Unsized);
            }
            self.take_link();
            return self.typed_items(items);
        }
        let is_surely_type = self
            .longest(start, &[Keyword::Integer, Keyword::Boolean])
            .is_some_and(|(_, end)| {
                self.word_at(end).is_some() || self.after_group(end) == Some(end + 2)
            });
        if !is_surely_type {
            let found = self.attempt(|reader| reader.names_then_known_type(strictness));
            if found.is_ok() || self.is_typed_list(start) && self.after_type_word(start).is_none() {
                return found;
            }
        }
        if let Ok(found) = self.attempt(Self::type_then_names) {
            return Ok(found);
        }
        self.names_then_type(strictness, false)
    }

    /// In a module's `nombre total` or `n liste`, no word is a type.
    fn sees_only_names(&self) -> bool {
        let typing = [
            Keyword::Integer,
            Keyword::Boolean,
            Keyword::Typed,
            Keyword::IsA,
            Keyword::Of,
        ];
        let mut ahead = (self.at..self.at + MAX_LEADING_TOKENS)
            .take_while(|index| !self.ends_statement(*index));
        ahead.all(|index| match self.word_at(index) {
            Some(word) => self.longest(index, &typing).is_none() && !word.starts_with("reel"),
            None => self.sign_at(index) == Some(Sign::Comma),
        })
    }

    fn names_then_known_type(&mut self, strictness: Strictness) -> Read<Vec<Declaration>> {
        let first = self.at;
        let items = self.items(false, false)?;
        let is_linked = self.sees_link();
        let may_be_verb =
            self.at == first + 1 && self.word_at(first).is_some_and(|word| word.len() > 3);
        self.take_link();
        let end = self.after_type_word(self.at).ok_or_else(Fault::silent)?;
        // `choisir un nombre au hasard` and `aficher nombre` declare nothing.
        let is_infinitive = self
            .word_at(first)
            .is_some_and(|word| word.ends_with("er") || word.ends_with("ir"));
        let is_sentence = may_be_verb
            && (strictness == Strictness::Free || is_infinitive || self.misspelt_verb(first));
        let is_calculation = self.sign_at(end).is_some() && self.infix_at(end).is_some();
        if !is_linked && (is_sentence || is_calculation) {
            return Err(Fault::silent());
        }
        self.typed_items(items)
    }

    fn sees_link(&self) -> bool {
        self.sees_sign(Sign::Colon)
            || self.sees_bracketed_type()
            || self
                .longest(self.at, &[Keyword::IsA, Keyword::Typed])
                .is_some()
    }

    fn take_link(&mut self) -> bool {
        let start = self.at;
        if self.sees_sign(Sign::Comma) && self.after(start + 1, Keyword::Article).is_some() {
            self.at += 1;
        }
        self.at += usize::from(self.sees_bracketed_type());
        let _ = self.take_sign(Sign::Colon) || self.take(Keyword::IsA);
        self.take_before_type();
        self.at > start
    }

    fn names_then_type(
        &mut self,
        strictness: Strictness,
        gives_last_index: bool,
    ) -> Read<Vec<Declaration>> {
        let first = self.at;
        let items = self.items(gives_last_index, strictness == Strictness::Spaced)?;
        let is_colon = self.sees_sign(Sign::Colon);
        let is_array = items.iter().all(|item| !item.dimensions.is_empty());
        if let Some(end) = self.after(self.at, Keyword::Of)
            && is_array
            && self.after_type_word(end).is_some()
        {
            self.take_until(end);
            return self.typed_items(items);
        }
        if self.sees_link() && self.take_link() {
            let is_lone_word =
                is_colon && self.ends_statement(self.at + 1) && !self.is_routine(self.at);
            // In `Total : s`, a variable cannot be the type of a name that nothing uses.
            let is_caption = !self.is_variable(first)
                && (self.name_at(self.at)).is_some_and(|name| self.assigned.contains(&name.key));
            if strictness == Strictness::Free
                && (!is_lone_word || is_caption || self.leading_keyword(self.at).is_some())
            {
                return Err(Fault::silent());
            }
            return self.typed_items(items);
        }
        let is_bare = |item: &Item| item.dimensions.is_empty();
        let is_enough = match strictness {
            Strictness::Free => items.len() > 1 && items.iter().all(is_bare),
            Strictness::Typed => false,
            Strictness::Listed | Strictness::Spaced => true,
        };
        let mut declarations: Vec<_> = items
            .into_iter()
            .map(|item| item.typed(&Type::Any))
            .collect();
        self.initial_value(&mut declarations)?;
        match is_enough && (self.ends_statement(self.at) || self.sees_sign(Sign::Comma)) {
            true => Ok(declarations),
            false => Err(self.expected("« : » et un type")),
        }
    }

    fn typed_items(&mut self, items: Vec<Item>) -> Read<Vec<Declaration>> {
        let start = self.at;
        let declared = self.declared_type()?;
        // Each name gets a copy of the type.
        if (self.at - start).saturating_mul(items.len() - 1)
            > MAX_COPIED_TOKENS.max(4 * items.len())
        {
            return Err(Fault::error(
                self.since(start),
                "ce type est trop long pour tant de variables",
            ));
        }
        let mut declarations: Vec<_> = items
            .into_iter()
            .map(|item| item.typed(&declared))
            .collect();
        self.initial_value(&mut declarations)?;
        self.skip_remark()?;
        Ok(declarations)
    }

    fn initial_value(&mut self, declarations: &mut [Declaration]) -> Read<()> {
        let sign = self.at;
        if !self.take(Keyword::Initially) && self.take_assignment_sign().is_none() {
            return Ok(());
        }
        let [declaration] = declarations else {
            let fault = Fault::error(
                self.token(sign).span,
                "on ne sait pas quelle variable reçoit cette valeur",
            );
            return Err(fault.hint("déclarer une variable par ligne"));
        };
        self.continue_line(false)?;
        declaration.value = Some(self.expression()?);
        Ok(())
    }

    /// `entier a, b ← 3` or `réel : x`.
    fn type_then_names(&mut self) -> Read<Vec<Declaration>> {
        self.take_before_type();
        let start = self.at;
        self.after_type_word(start).ok_or_else(Fault::silent)?;
        let declared = self.declared_type()?;
        if self.at - start > MAX_LEADING_TOKENS {
            return Err(Fault::silent());
        }
        self.take_sign(Sign::Colon);
        let mut declarations = Vec::new();
        loop {
            let mut item = self.item(false)?;
            if self.take_assignment_sign().is_some() {
                item.value = Some(self.expression()?);
            }
            declarations.push(item.typed(&declared));
            if self.ends_statement(self.at) {
                return Ok(declarations);
            }
            if !self.sees_sign(Sign::Comma) && !self.sees(Keyword::With) {
                return Err(Fault::silent());
            }
            if self
                .after_type_word(self.at + 1)
                .is_some_and(|end| self.word_at(end).is_some())
            {
                return Ok(declarations);
            }
            self.at += 1;
        }
    }

    fn item(&mut self, gives_last_index: bool) -> Read<Item> {
        let name = self.name("le nom d'une variable")?;
        Ok(Item {
            name,
            dimensions: self.dimensions(gives_last_index)?,
            value: None,
        })
    }

    fn items(&mut self, gives_last_index: bool, spaced: bool) -> Read<Vec<Item>> {
        let mut items = vec![self.item(gives_last_index)?];
        loop {
            let separates = self.sees_sign(Sign::Comma) || self.word_at(self.at) == Some("et");
            let next = self.at + usize::from(separates);
            let describes = self
                .after(next, Keyword::Article)
                .is_some_and(|end| self.word_at(end).is_some());
            if self.word_at(next).is_none() || describes || !(separates || spaced) {
                return Ok(items);
            }
            self.at = next;
            items.push(self.item(gives_last_index)?);
        }
    }

    /// Passes what follows a type, up to the next declaration; an arrow is never a remark.
    pub(super) fn skip_remark(&mut self) -> Read<()> {
        while !self.ends_statement(self.at) {
            let is_arrow = !self.sees_sign(Sign::Equal)
                && self.word_at(self.at).is_none()
                && self.assignment_sign(self.at).is_some();
            if is_arrow
                || self.starts_plain_statement(self.at)
                    && self.sign_at(self.at + 1) == Some(Sign::OpenRound)
            {
                return Err(self
                    .unexpected()
                    .hint("écrire chaque instruction sur sa propre ligne"));
            }
            if (self.sees_sign(Sign::Comma) || self.sees(Keyword::With))
                && self.starts_declaration(self.at + 1)
            {
                return Ok(());
            }
            if self.sign_at(self.at + 1) == Some(Sign::Colon) && self.starts_declaration(self.at) {
                return Ok(());
            }
            let next = self
                .after_target(self.at)
                .or_else(|| self.after_group(self.at));
            self.at = next.unwrap_or(self.at + 1);
        }
        Ok(())
    }

    fn starts_declaration(&self, mut index: usize) -> bool {
        for _ in 0..MAX_LEADING_TOKENS {
            let Some(end) = self.after_target(index) else {
                break;
            };
            if self.sign_at(end) != Some(Sign::Comma) {
                let worded = self
                    .longest(end, &[Keyword::IsA, Keyword::Typed, Keyword::Article])
                    .map(|(_, end)| end);
                let link = (self.sign_at(end) == Some(Sign::Colon))
                    .then_some(end + 1)
                    .or(worded);
                let is_short = self.written(index).chars().count() == 1;
                return link
                    .or(is_short.then_some(end))
                    .and_then(|link| self.after_type_word(link))
                    .is_some();
            }
            index = end + 1;
        }
        false
    }
}
