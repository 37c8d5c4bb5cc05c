//! The lines under `Entrée`, `Traitement` and `Sortie`: statements, or words about them.

use super::*;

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
    pub fn statement_or_description(&mut self, is_carried: bool) -> Read<()> {
        let start = self.at;
        let keyword = self.leader(start);
        // `Sortie : rien`
        if self.take_no_name() {
            return Ok(());
        }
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
        let section = self.above.section.take();
        let read = self.attempt(|reader| {
            let first = reader.out.clauses.len();
            reader.clause()?;
            match reader.only_describes(first, start) {
                true => Err(Fault::silent()),
                false => Ok(()),
            }
        });
        self.above.section = section.filter(|_| {
            read.is_err() || keyword.is_none_or(|keyword| STATEMENTS.contains(&keyword))
        });
        let Err(fault) = read else {
            if self.frame.heading == Some(Keyword::InputHeading) && self.is_typed_list(start) {
                self.note_inputs(start, false);
            } else if self.frame.heading == Some(Keyword::OutputHeading)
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
        let is_lone_word = self.at == start + 1 && !self.is_routine(start) && !self.leads(start);
        let has_colon = self
            .after_targets(start)
            .is_some_and(|end| self.is_sign(end, Sign::Colon));
        let declares = self.out.clauses.get(first).is_some_and(|clause| {
            matches!(&clause.kind, ClauseKind::Declare(_, declaration) if declaration.value.is_none())
        });
        // `booléen (la réponse)`
        let is_remarked = self.after_group(start + 1) == Some(self.at)
            && !self.touches(start + 1)
            && !self.is_routine(start)
            && !self.leads(start)
            && Builtin::named(self.written(start)).is_none();
        is_lone_word || is_remarked || (declares && !has_colon)
    }

    fn description(&mut self, start: usize) {
        let prints_nothing = self.prints_nothing();
        if self.frame.heading == Some(Keyword::OutputHeading)
            && prints_nothing
            && let Ok(values) = self.attempt(Self::named_results)
        {
            return self.emit_statement(start, StatementKind::write_line(values));
        }
        self.skip_line();
        match self.frame.heading {
            Some(Keyword::InputHeading) => self.note_inputs(start, true),
            Some(Keyword::OutputHeading) if prints_nothing => {
                self.note_outputs(start);
            }
            _ => self.out.faults.push(Described::ignored(self.since(start))),
        }
    }

    fn prints_nothing(&self) -> bool {
        !self.conventions.has_output && self.is_in_main(self.at)
    }

    /// In `le double de n`, n is not the result.
    fn note_outputs(&mut self, start: usize) {
        let is_name = |at: &usize| {
            let is_complement =
                self.starts(at - 1, Keyword::Of) && !self.says(at - 2, Word::Valeur);
            !self.is_sign(at + 1, Sign::Apostrophe)
                && self.written(*at) != Keyword::To.house()
                && !is_complement
        };
        let names = (start..self.at)
            .filter(is_name)
            .filter_map(|at| self.name_at(at))
            .collect();
        self.out.usage.outputs.push((self.since(start), names));
    }

    /// `Sortie : a et b`, once these have been worked out.
    fn named_results(&mut self) -> Read<Vec<Expr>> {
        let mut values = Vec::new();
        self.take_the_value();
        loop {
            ensure(self.is(self.at, Fact::Assigned))?;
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
            part.iter().any(|index| self.starts_any(*index, keywords))
        };
        let all: Vec<usize> = (start..self.at).collect();
        let is_readable = !has(&[Keyword::Matrix, Keyword::Routine], &all);
        // In `L, une liste ; x, un nombre`, each part is read in its own way.
        let has_list = has(&[Keyword::Array], &all);
        let parts = all.split(|index| has_list && self.is_sign(*index, Sign::Semicolon));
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
        self.out.usage.inputs.extend(described);
    }

    /// Exam papers draw a bar beside a loop, which copying loses. Without a closer, the only
    /// block of `Traitement` runs up to `Sortie`.
    pub fn end_processing(&mut self, first: usize, heading: Span) {
        let part = self.out.clauses.get_mut(first..).unwrap_or_default();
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
        self.out
            .faults
            .push(fault.hint("ajouter « fin pour » ou « fin tant que »"));
    }
}
