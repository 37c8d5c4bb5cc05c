//! A syntax error or warning before it is laid out.
//!
//! The reader tries readings and drops those that fail, so a fault must cost little to make.

use crate::source::{Diagnostic, Source, Span, quoted};

/// How deep blocks, brackets and types may nest.
pub const MAX_NESTING: usize = 200;

/// The largest text that is read, which bounds the memory of every later stage.
pub const MAX_TOKENS: usize = 2_000_000;
pub const MAX_STATEMENTS: usize = 200_000;

#[derive(Clone, Debug)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    span: Span,
    title: String,
    related: Option<(Span, &'static str)>,
    hint: Option<String>,
    fix: Option<(Span, String)>,
    is_error: bool,
}

impl Fault {
    pub fn error(span: Span, title: impl Into<String>) -> Self {
        Self(Box::new(Details {
            span,
            title: title.into(),
            related: None,
            hint: None,
            fix: None,
            is_error: true,
        }))
    }

    pub fn warning(span: Span, title: impl Into<String>) -> Self {
        let mut fault = Self::error(span, title);
        fault.0.is_error = false;
        fault
    }

    /// Ends a reading that was only being tried.
    pub fn silent() -> Self {
        Self::error(Span::default(), String::new())
    }

    /// Itself, unless it is silent.
    pub fn or(self, other: impl FnOnce() -> Self) -> Self {
        if self.0.title.is_empty() {
            other()
        } else {
            self
        }
    }

    /// A tried reading may have been the last one: its fault then needs a place and words.
    pub fn or_unreadable(self, span: Span) -> Self {
        self.or(|| {
            Self::error(span, "la ligne n'est pas comprise à partir d'ici")
                .hint("chercher un signe en trop ou un mot mal écrit")
        })
    }

    pub fn too_deep(span: Span) -> Self {
        let title = format!("plus de {MAX_NESTING} niveaux sont imbriqués : c'est la limite");
        Self::error(span, title).hint("découper avec des variables ou des fonctions")
    }

    pub fn too_many_tokens(span: Span) -> Self {
        Self::too_long(span, "2 millions de mots et de signes")
    }

    pub fn too_many_statements(span: Span) -> Self {
        Self::too_long(span, "200 000 instructions")
    }

    fn too_long(span: Span, limit: &str) -> Self {
        Self::error(
            span,
            format!("cet algorithme dépasse {limit} : c'est la limite"),
        )
        .hint("mettre les données dans un fichier, et les lire avec « ouvrir » et « lire »")
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// The edit that mends it, when one is clearly what the author meant.
    pub fn fix(mut self, span: Span, replacement: impl Into<String>) -> Self {
        self.0.fix = Some((span, replacement.into()));
        self
    }

    pub fn related(mut self, span: Span, label: &'static str) -> Self {
        self.0.related = Some((span, label));
        self
    }

    pub fn lay_out(self, source: &Source) -> Diagnostic {
        let Details {
            span,
            title,
            related,
            hint,
            fix,
            is_error,
        } = *self.0;
        let mut diagnostic = match is_error {
            true => source.error(span, title),
            false => source.warning(span, title),
        };
        if let Some((span, label)) = related {
            diagnostic = diagnostic.at(source.excerpt(span)).label(label);
        }
        diagnostic.hints.extend(hint);
        diagnostic.fix = fix.map(|(span, replacement)| source.fix(span, replacement));
        diagnostic
    }
}

/// More faults of one severity would only bury the first ones.
pub const KEPT: usize = 20;

#[derive(Debug, Default)]
pub struct Faults {
    errors: Vec<Fault>,
    warnings: Vec<Fault>,
}

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        let list = match fault.0.is_error {
            true => &mut self.errors,
            false => &mut self.warnings,
        };
        // A reading that is tried twice warns twice.
        let is_new = |kept: &Fault| kept.0.span != fault.0.span || kept.0.title != fault.0.title;
        if list.len() < KEPT && (fault.0.is_error || list.iter().all(is_new)) {
            list.push(fault);
        }
    }

    pub fn refuse(&mut self, span: Span, title: impl Into<String>, hint: impl Into<String>) {
        self.push(Fault::error(span, title).hint(hint));
    }

    pub fn warn(&mut self, span: Span, title: impl Into<String>, hint: impl Into<String>) {
        self.push(Fault::warning(span, title).hint(hint));
    }

    pub fn append(&mut self, other: Self) {
        let faults = other.errors.into_iter().chain(other.warnings);
        faults.for_each(|fault| self.push(fault));
    }

    pub fn warning_count(&self) -> usize {
        self.warnings.len()
    }

    pub fn keep_warnings(&mut self, count: usize) {
        self.warnings.truncate(count);
    }

    pub fn has_error(&self) -> bool {
        !self.errors.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.errors.len() == KEPT
    }

    /// Errors, then warnings, each in the order of the text.
    pub fn lay_out(mut self, source: &Source) -> Vec<Diagnostic> {
        self.errors.append(&mut self.warnings);
        (self.errors).sort_by_key(|fault| (!fault.0.is_error, fault.0.span.start));
        let faults = self.errors.into_iter();
        faults.map(|fault| fault.lay_out(source)).collect()
    }
}

/// A piece of the text, short enough for a title.
pub fn quote(source: &Source, span: Span) -> String {
    quoted(source.slice(span))
}
