//! Declarations of variables: names and a type, in either order.

use super::*;

/// Bounds on what is copied or looked at again, which keep time and memory linear.
const MAX_COPIED_TOKENS: usize = 400;
const MAX_LEADING_TOKENS: usize = 24;

/// How much a line must look like a declaration to be taken for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strictness {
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
    pub fn free_declaration(&mut self) -> Read<()> {
        self.declare(Role::Variable, Strictness::Free)
    }

    pub fn declare(&mut self, role: Role, strictness: Strictness) -> Read<()> {
        let start = self.at;
        for declaration in self.declarations(strictness)? {
            self.emit(start, ClauseKind::Declare(role, Box::new(declaration)));
        }
        Ok(())
    }

    /// All the declarations up to the end of the statement.
    pub fn declarations(&mut self, strictness: Strictness) -> Read<Vec<Declaration>> {
        let mut declarations = Vec::new();
        loop {
            declarations.append(&mut self.declaration(strictness)?);
            let _ = self.take_sign(Sign::Comma) || self.take(Keyword::With);
            if self.ends_statement(self.at) {
                return Ok(declarations);
            }
        }
    }

    fn declaration(&mut self, strictness: Strictness) -> Read<Vec<Declaration>> {
        let start = self.at;
        if strictness == Strictness::Spaced && self.sees_only_names() {
            return self.names_then_type(strictness, false);
        }
        let is_sized = |name| {
            self.after_group(name + 1).is_some()
                && self.word_at(name).is_some_and(|word| !Word::De.is(word))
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
            .is_some_and(|(_, end)| self.is_word(end) || self.after_group(end) == Some(end + 2));
        if !is_surely_type {
            let found = self.attempt(|reader| reader.names_then_known_type(strictness));
            if found.is_ok() || self.is_typed_list(start) && !self.is_type(start) {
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
        self.ahead(self.at, MAX_LEADING_TOKENS)
            .all(|index| match self.word_at(index) {
                Some(word) => !self.starts_any(index, &typing) && !is_real_word(word),
                None => self.is_sign(index, Sign::Comma),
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
        let is_order = self.word_at(first).is_some_and(is_infinitive);
        let is_sentence = may_be_verb
            && (strictness == Strictness::Free || is_order || self.misspelt_verb(first));
        let is_calculation = self.sign_at(end).is_some() && self.infix_at(end).is_some();
        if !is_linked && (is_sentence || is_calculation) {
            return Err(Fault::silent());
        }
        self.typed_items(items)
    }

    fn sees_link(&self) -> bool {
        self.sees_sign(Sign::Colon)
            || self.sees_bracketed_type()
            || self.starts_any(self.at, &[Keyword::IsA, Keyword::Typed])
    }

    fn take_link(&mut self) -> bool {
        let start = self.at;
        if self.sees_sign(Sign::Comma) && self.starts(start + 1, Keyword::Article) {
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
            && self.is_type(end)
        {
            self.take_until(end);
            return self.typed_items(items);
        }
        if self.sees_link() && self.take_link() {
            let is_lone_word =
                is_colon && self.ends_statement(self.at + 1) && !self.is_routine(self.at);
            // In `Total : s`, a variable cannot be the type of a name that nothing uses.
            let is_caption = !self.is_variable(first)
                && (self.name_at(self.at)).is_some_and(|name| self.knows(&name, Fact::Assigned));
            if strictness == Strictness::Free
                && (!is_lone_word || is_caption || self.leads(self.at))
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
        let mut own = self
            .attempt(|reader| reader.one_type_each(items.len()))
            .unwrap_or_default();
        if !own.is_empty() && own.len() + 1 != items.len() {
            let title = format!(
                "il y a {} variables, mais {} types : toutes prennent le premier",
                items.len(),
                own.len() + 1
            );
            self.warn(self.since(start), title, "écrire une ligne par type");
            own.clear();
        }
        let types = [&declared]
            .into_iter()
            .chain(&own)
            .chain(std::iter::repeat(&declared));
        let mut declarations: Vec<_> = items
            .into_iter()
            .zip(types)
            .map(|(item, declared)| item.typed(declared))
            .collect();
        self.initial_value(&mut declarations)?;
        self.skip_remark()?;
        Ok(declarations)
    }

    /// The types after the first one in `n, m : entier, réel`.
    fn one_type_each(&mut self, count: usize) -> Read<Vec<Type>> {
        let mut types = Vec::new();
        while (self.sees_sign(Sign::Comma) || self.says(self.at, Word::Et))
            && self.is_type(self.at + 1)
            && (!self.is_variable(self.at + 1) || self.is_sign(self.at + 2, Sign::Comma))
        {
            self.at += 1;
            types.push(self.declared_type()?);
        }
        ensure(self.ends_statement(self.at) && !types.is_empty() && count > 1)?;
        Ok(types)
    }

    fn initial_value(&mut self, declarations: &mut [Declaration]) -> Read<()> {
        let sign = self.at;
        if !self.take(Keyword::Initially) && self.take_assignment_sign().is_none() {
            return Ok(());
        }
        let [declaration] = declarations else {
            return refuse(
                self.token(sign).span,
                "on ne sait pas quelle variable reçoit cette valeur",
                "déclarer une variable par ligne",
            );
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
        ensure(self.at - start <= MAX_LEADING_TOKENS)?;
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
                .is_some_and(|end| self.is_word(end))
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
            let separates = self.sees_sign(Sign::Comma) || self.says(self.at, Word::Et);
            let next = self.at + usize::from(separates);
            let describes = self
                .after(next, Keyword::Article)
                .is_some_and(|end| self.is_word(end));
            if !self.is_word(next) || describes || !(separates || spaced) {
                return Ok(items);
            }
            self.at = next;
            items.push(self.item(gives_last_index)?);
        }
    }

    /// Passes what follows a type, up to the next declaration; an arrow is never a remark.
    pub fn skip_remark(&mut self) -> Read<()> {
        while !self.ends_statement(self.at) {
            let is_arrow = !self.sees_sign(Sign::Equal)
                && !self.is_word(self.at)
                && self.assignment_sign(self.at).is_some();
            if is_arrow
                || self.starts_plain_statement(self.at)
                    && self.is_sign(self.at + 1, Sign::OpenRound)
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
            if self.is_sign(self.at + 1, Sign::Colon) && self.starts_declaration(self.at) {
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
            if !self.is_sign(end, Sign::Comma) {
                let worded = self.after_any(end, &[Keyword::IsA, Keyword::Typed, Keyword::Article]);
                let link = (self.is_sign(end, Sign::Colon))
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
