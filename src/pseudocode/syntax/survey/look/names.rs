//! What is known of each name, in each scope.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    // From the survey of the whole text.
    Routine,
    /// It is assigned or read somewhere, or is a keyword listed between brackets.
    Variable,
    /// It is a variable of an earlier cell.
    Earlier,
    /// It stands in the header of its routine.
    Parameter,
    /// It is a counter, or `→` or some words store into it.
    Named,

    /// It is assigned as in `T(i) ← v`.
    RoundArray,
    /// A square bracket follows it.
    Indexed,
    // From the lines read so far.
    Type,
    Declared,
    Assigned,
    /// It has held a number or a text; an array; anything else.
    Simple,
    Array,
    Other,
}

/// The scope that gathers what all the others know.
const ANYWHERE: usize = usize::MAX;

#[derive(Clone, Debug, Default)]
pub struct Names {
    facts: FxHashMap<(usize, Key), u16>,
    /// What each change replaced.
    journal: Vec<((usize, Key), u16)>,
}

impl Fact {
    fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl Names {
    pub fn note(&mut self, scope: usize, key: &Key, fact: Fact) {
        for scope in [scope, ANYWHERE] {
            let facts = self.facts.entry((scope, key.clone())).or_default();
            if *facts & fact.bit() != 0 {
                return;
            }
            self.journal.push(((scope, key.clone()), *facts));
            *facts |= fact.bit();
        }
    }

    pub fn has(&self, scope: usize, key: &Key, fact: Fact) -> bool {
        (self.facts.get(&(scope, key.clone()))).is_some_and(|facts| facts & fact.bit() != 0)
    }

    pub fn mark(&self) -> usize {
        self.journal.len()
    }

    /// Forgets what was noted since a `mark`.
    pub fn rewind(&mut self, mark: usize) {
        self.facts.extend(self.journal.drain(mark..).rev());
    }
}

impl Look<'_> {
    fn holds(&self, scope: usize, key: &Key, fact: Fact) -> bool {
        let names = if fact.bit() < Fact::Type.bit() {
            &self.conventions.names
        } else {
            &self.learnt
        };
        names.has(scope, key, fact)
    }

    /// A routine sees its own variables and those of the main program.
    fn is_seen(&self, place: Span, key: &Key, fact: Fact) -> bool {
        self.holds(ANYWHERE, key, fact)
            && (matches!(fact, Fact::Routine | Fact::Type)
                || self.holds(Extents::MAIN, key, fact)
                || self.holds(self.conventions.scopes.at(place), key, fact))
    }

    pub fn knows(&self, name: &Name, fact: Fact) -> bool {
        self.is_seen(name.span, &name.key, fact)
    }

    /// The same, for the word at `index`.
    pub fn is(&self, index: usize, fact: Fact) -> bool {
        (self.key_at(index)).is_some_and(|key| self.is_seen(self.token(index).span, key, fact))
    }

    /// Another scope may only save a line that would be refused, never choose between two meanings.
    pub fn is_somewhere(&self, index: usize, facts: &[Fact]) -> bool {
        (self.key_at(index))
            .is_some_and(|key| facts.iter().any(|fact| self.holds(ANYWHERE, key, *fact)))
    }

    pub fn knows_here(&self, name: &Name, fact: Fact) -> bool {
        self.holds(self.conventions.scopes.at(name.span), &name.key, fact)
    }

    pub fn note(&mut self, name: &Name, fact: Fact) {
        (self.learnt).note(self.conventions.scopes.at(name.span), &name.key, fact);
    }

    /// Whether the token at `index` is surely outside every routine.
    pub fn is_in_main(&self, index: usize) -> bool {
        let scopes = &self.conventions.scopes;
        !scopes.has_unclear && scopes.at(self.token(index).span) == Extents::MAIN
    }

    /// Whether a word is a variable rather than prose; a lone letter is never prose.
    pub fn is_name(&self, index: usize) -> bool {
        use Fact::*;
        self.is_word(index)
            && (self.written(index).len() == 1
                || self.is_somewhere(index, &[Variable, Parameter, Named, Declared, Assigned]))
    }

    pub fn is_routine(&self, index: usize) -> bool {
        self.is(index, Fact::Routine)
    }

    /// Whether the text uses this word as a variable, which makes it less likely a keyword.
    pub fn is_variable(&self, index: usize) -> bool {
        self.is(index, Fact::Variable) || self.is(index, Fact::Declared)
    }

    /// `Simple`, `Array` or `Other`, which is also that of a variable that has held two sorts.
    fn sort_in(&self, scope: usize, key: &Key) -> Option<Fact> {
        let mut held = [Fact::Simple, Fact::Array, Fact::Other]
            .into_iter()
            .filter(|sort| self.holds(scope, key, *sort));
        held.next()
            .map(|first| held.next().map_or(first, |_| Fact::Other))
    }

    pub fn own_sort(&self, name: &Name) -> Option<Fact> {
        self.sort_in(self.conventions.scopes.at(name.span), &name.key)
    }

    fn sort(&self, name: &Name) -> Option<Fact> {
        self.own_sort(name)
            .or_else(|| self.sort_in(Extents::MAIN, &name.key))
    }

    /// As with `is_somewhere`.
    pub fn sort_anywhere(&self, name: &Name) -> Option<Fact> {
        self.sort_in(ANYWHERE, &name.key)
    }

    pub fn is_array(&self, name: &Name) -> bool {
        self.sort(name) == Some(Fact::Array)
    }

    pub fn is_simple(&self, name: &Name) -> bool {
        self.sort(name) == Some(Fact::Simple)
    }

    /// For the phrases whose meaning depends on it: `afficher a et b`, `ajouter x à y`.
    pub fn sort_of(&self, expr: &Expr) -> Option<Fact> {
        use ExprKind::*;
        match &expr.kind {
            Variable(name) => self.sort(name),
            Array(_) => Some(Fact::Array),
            Literal(self::Literal::Boolean(_))
            | Binary(Operator::In | Operator::Xor, ..)
            | Compare(..)
            | And(..)
            | Or(..)
            | Not(_) => Some(Fact::Other),
            Literal(_) | Negate(_) | Binary(..) => Some(Fact::Simple),
            _ => None,
        }
    }
}
