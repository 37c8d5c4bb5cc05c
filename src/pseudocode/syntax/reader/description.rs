//! The lines under `Entrée`, `Traitement` and `Sortie`: statements, or words about them.

use super::dispatch::{HEADERS, STATEMENTS};
use super::{Read, Reader};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::clause::ClauseKind;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::Sign;
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::{Expr, Name, StatementKind};
use crate::source::Span;

/// Words under `Entrée`, some of which may be variables to ask for.
#[derive(Debug)]
pub struct Described {
    pub span: Span,
    pub names: Vec<Name>,
    /// It was not read as a declaration.
    pub is_prose: bool,
    /// It speaks of a list or an array.
    pub is_list: bool,
}

impl Described {
    pub fn ignored(span: Span) -> Fault {
        let fault = Fault::warning(
            span,
            "cette description n'est pas une instruction : elle est ignorée",
        );
        fault.hint("écrire « lire n » pour une entrée, « écrire n » pour une sortie, ou « // » devant un commentaire")
    }
}

impl Reader<'_> {
    pub(super) fn statement_or_description(&mut self, is_carried: bool) -> Read<()> {
        let start = self.at;
        let keyword = self.leading_keyword(start).map(|(keyword, _)| keyword);
        // `début - l'indice de départ`
        if matches!(keyword, Some(Keyword::Begin | Keyword::End)) && !is_carried {
            self.description(start);
            return Ok(());
        }
        if keyword
            .is_some_and(|keyword| !STATEMENTS.contains(&keyword) && !HEADERS.contains(&keyword))
        {
            return Ok(());
        }
        let section = self.section.take();
        let read = self.attempt(|reader| {
            let first = reader.clauses.len();
            reader.clause()?;
            match reader.only_describes(first, start) {
                true => Err(Fault::silent()),
                false => Ok(()),
            }
        });
        self.section = section.filter(|_| {
            read.is_err() || keyword.is_none_or(|keyword| STATEMENTS.contains(&keyword))
        });
        let Err(fault) = read else {
            if self.heading == Some(Keyword::InputHeading) && self.is_typed_list(start) {
                self.note_inputs(start, false);
            } else if self.heading == Some(Keyword::OutputHeading)
                && self.prints_nothing()
                && self.is_typed_list(start)
            {
                self.note_outputs(start);
            }
            return Ok(());
        };
        let is_code = self.starts_assignment(start)
            || (keyword.is_some() && !is_carried)
            || (keyword.is_none() && self.misspelt_verb(start));
        if is_code
            || keyword.is_some_and(|keyword| HEADERS.contains(&keyword) || keyword == Keyword::Read)
        {
            return Err(fault);
        }
        self.description(start);
        Ok(())
    }

    /// `Sortie : n` and `Entrée : un entier n` read as a call and a declaration, but do nothing.
    fn only_describes(&self, first: usize, start: usize) -> bool {
        let is_lone_word = self.at == start + 1
            && !self.is_routine(start)
            && self.leading_keyword(start).is_none();
        let has_colon = self
            .after_targets(start)
            .is_some_and(|end| self.sign_at(end) == Some(Sign::Colon));
        let declares = self.clauses.get(first).is_some_and(|clause| {
            matches!(&clause.kind, ClauseKind::Declare(_, declaration) if declaration.value.is_none())
        });
        // `booléen (la réponse)`
        let is_remarked = self.after_group(start + 1) == Some(self.at)
            && !self.touches(start + 1)
            && !self.is_routine(start)
            && self.leading_keyword(start).is_none()
            && Builtin::named(self.written(start)).is_none();
        is_lone_word || is_remarked || (declares && !has_colon)
    }

    fn description(&mut self, start: usize) {
        let prints_nothing = self.prints_nothing();
        if self.heading == Some(Keyword::OutputHeading)
            && prints_nothing
            && let Ok(values) = self.attempt(Self::named_results)
        {
            return self.emit_statement(
                start,
                StatementKind::Write {
                    values,
                    ends_line: true,
                },
            );
        }
        self.skip_line();
        match self.heading {
            Some(Keyword::InputHeading) => self.note_inputs(start, true),
            Some(Keyword::OutputHeading) if prints_nothing => {
                self.note_outputs(start);
            }
            _ => self.faults.push(Described::ignored(self.since(start))),
        }
    }

    fn prints_nothing(&self) -> bool {
        !self.habits.has_output && self.habits.routines.is_empty()
    }

    /// In `le double de n`, n is not the result.
    fn note_outputs(&mut self, start: usize) {
        let is_name = |at: &usize| {
            let is_complement =
                self.after(at - 1, Keyword::Of).is_some() && self.word_at(at - 2) != Some("valeur");
            self.sign_at(at + 1) != Some(Sign::Apostrophe)
                && self.written(*at) != "à"
                && !is_complement
        };
        let names = (start..self.at)
            .filter(is_name)
            .filter_map(|at| self.name_at(at))
            .collect();
        self.usage.outputs.push((self.since(start), names));
    }

    /// `Sortie : a et b`, once these have been worked out.
    fn named_results(&mut self) -> Read<Vec<Expr>> {
        let mut values = Vec::new();
        self.take_the_value();
        loop {
            if self
                .name_at(self.at)
                .is_none_or(|name| !self.assigned.contains(&name.key))
            {
                return Err(Fault::silent());
            }
            values.push(self.variable()?);
            if self.ends_statement(self.at) {
                return Ok(values);
            }
            if !self.take_sign(Sign::Comma) {
                self.expect(Keyword::With)?;
            }
        }
    }

    fn note_inputs(&mut self, start: usize, is_prose: bool) {
        let has = |keywords: &[Keyword], part: &[usize]| {
            part.iter()
                .any(|index| self.longest(*index, keywords).is_some())
        };
        let all: Vec<usize> = (start..self.at).collect();
        let is_readable = !has(&[Keyword::Matrix, Keyword::Routine], &all);
        // In `L, une liste ; x, un nombre`, each part is read in its own way.
        let has_list = has(&[Keyword::Array], &all);
        let parts = all.split(|index| has_list && self.sign_at(*index) == Some(Sign::Semicolon));
        let described = |part: &[usize]| {
            let names = part
                .iter()
                .filter(|_| is_readable)
                .filter_map(|index| self.name_at(*index));
            Some(Described {
                span: self
                    .token(*part.first()?)
                    .span
                    .to(self.token(*part.last()?).span),
                names: names.collect(),
                is_prose,
                is_list: has(&[Keyword::Array], part),
            })
        };
        let described: Vec<_> = parts.filter_map(described).collect();
        self.usage.inputs.extend(described);
    }

    /// Exam papers draw a bar beside a loop, which copying loses. Without a closer, the only
    /// block of `Traitement` runs up to `Sortie`.
    pub(super) fn end_processing(&mut self, first: usize, heading: Span) {
        let part = self.clauses.get_mut(first..).unwrap_or_default();
        let mut blocks = part.iter().enumerate().filter(|(_, clause)| {
            !matches!(clause.kind, ClauseKind::Simple(_) | ClauseKind::Declare(..))
        });
        let (Some((index, opener)), None) = (blocks.next(), blocks.next()) else {
            return;
        };
        let (span, indent) = (opener.span, opener.indent);
        let is_loop = matches!(
            opener.kind,
            ClauseKind::While { .. } | ClauseKind::Counted { .. }
        );
        let body = &mut part[index + 1..];
        let is_flat = body.iter().all(|clause| {
            clause.starts_line && clause.indent <= indent && clause.indent == body[0].indent
        });
        if !is_loop || body.is_empty() || !is_flat {
            return;
        }
        for clause in &mut part[index + 1..] {
            clause.indent = indent.saturating_add(1);
        }
        let fault = Fault::warning(
            span,
            "cette boucle n'est pas fermée : elle est lue jusqu'au titre suivant",
        )
        .related(heading, "la boucle s'arrête avant cette ligne");
        self.faults
            .push(fault.hint("ajouter « fin pour » ou « fin tant que »"));
    }
}
