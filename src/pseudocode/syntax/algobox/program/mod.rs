//! Nests the lines of the text form into a tree.
//!
//! ```text
//! text   = title… (FONCTIONS_UTILISEES function…)? VARIABLES declaration…
//!          DEBUT_ALGORITHME statement… FIN_ALGORITHME (F1 | F2 | anything)…
//! block  = header DEBUT_x? statement… FIN_x?
//! ```

mod frame;

use super::MAX_NESTING;
use super::expression::Reader;
use super::layout::{ElseStyle, Layout, discount_numbers};
use super::line::{Construct, Kind, Line, keywords, lines};
use super::names::Names;
use super::xml::FLAG_NOTE;
use super::{rounding, statement};
use crate::pseudocode::syntax::Parsed;
use crate::pseudocode::syntax::fault::{Fault, MAX_STATEMENTS, MAX_TOKENS};
use crate::pseudocode::syntax::tree::{
    Block, Branch, Comment, Dialect, Routine, Statement, StatementKind, Tree,
};
use crate::source::{Diagnostic, Source, Span, nearest};

const MAX_ERRORS: usize = 20;

type Read<T> = Result<T, Diagnostic>;

pub fn parse(source: &Source) -> Parsed {
    let mut tree = Tree {
        dialect: Dialect::AlgoBox,
        rounds: true,
        ..Tree::default()
    };
    let (mut code, mut has_flags) = (Vec::new(), false);
    let mut tokens = 0;
    for (line, comment) in lines(source.text()) {
        tokens +=
            line.as_ref().map_or(0, |line| line.tokens.len()) + usize::from(comment.is_some());
        if let Some(span) = line.as_ref().map(|line| line.span).or(comment) {
            if tokens > MAX_TOKENS {
                return Parsed::refusal(source, Fault::too_many_tokens(span));
            } else if code.len() == MAX_STATEMENTS {
                return Parsed::refusal(source, Fault::too_many_statements(span));
            }
        }
        has_flags |= line.as_ref().is_some_and(Line::is_flagged);
        code.extend(line);
        match comment.map(|span| (span, source.slice(span).trim_end())) {
            Some((_, FLAG_NOTE)) => has_flags = true,
            Some((span, text)) => {
                tree.rounds &= !rounding::is_unrounded_note(text);
                let text = text.trim_start_matches('/').trim().to_owned();
                tree.comments.push(Comment { span, text });
            }
            None => {}
        }
    }
    discount_numbers(&mut code);
    let mut parser = Parser {
        source,
        names: &Names::declared_in(&code),
        layout: Layout::of(&code),
        rest: &code,
        last: Span::default(),
        open: Vec::new(),
        has_flags,
        has_drawn: false,
        warnings: Vec::new(),
        errors: Vec::new(),
    };
    let outcome = parser.program(&mut tree);
    let mut diagnostics = parser.errors;
    diagnostics.extend(outcome.err());
    diagnostics.append(&mut parser.warnings);
    diagnostics.extend(super::loops::check(source, &tree));
    super::javascript::convert(&mut tree);
    if tree.rounds {
        rounding::convert(&mut tree);
    }
    Parsed { tree, diagnostics }
}

struct Parser<'p, 'a> {
    source: &'p Source,
    names: &'p Names<'a>,
    layout: Layout,
    rest: &'p [Line<'a>],
    /// The span of the line last taken.
    last: Span,
    /// The blocks being read, outermost first.
    open: Vec<Construct>,
    has_flags: bool,
    has_drawn: bool,
    warnings: Vec<Diagnostic>,
    /// Faults within a line; one in the nesting ends the reading instead.
    errors: Vec<Diagnostic>,
}

impl<'p, 'a> Parser<'p, 'a> {
    fn take_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<&'p Line<'a>> {
        let (line, rest) = self.rest.split_first().filter(|(line, _)| wanted(line))?;
        (self.rest, self.last) = (rest, line.span);
        Some(line)
    }

    fn accept(&mut self, kind: Kind) -> bool {
        self.take_if(|line| line.kind == kind).is_some()
    }

    /// Reads all that follows a line's keyword.
    fn attempt<T>(
        &mut self,
        line: &Line<'a>,
        read: impl FnOnce(&mut Reader) -> Read<T>,
    ) -> Read<T> {
        let mut reader = Reader::new(self.source, self.names, &line.tokens, &mut self.warnings);
        reader.skip(line.tokens.len() - line.operands().len());
        let value = read(&mut reader)?;
        reader.finish()?;
        Ok(value)
    }

    /// Records a line's fault and goes on, unless there are too many.
    fn recover<T>(&mut self, outcome: Read<T>) -> Read<Option<T>> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(error) if self.errors.len() + 1 >= MAX_ERRORS => Err(error),
            Err(error) => {
                self.errors.push(error);
                Ok(None)
            }
        }
    }

    fn read<T>(
        &mut self,
        line: &Line<'a>,
        read: impl FnOnce(&mut Reader) -> Read<T>,
    ) -> Read<Option<T>> {
        let outcome = self.attempt(line, read);
        self.recover(outcome)
    }

    fn program(&mut self, tree: &mut Tree) -> Read<()> {
        self.skip_title();
        while let Some(line) = self.take_if(|_| true) {
            match line.kind {
                Kind::Heading | Kind::Start => {}
                Kind::Stop => return self.footer(tree),
                Kind::Header(Construct::Function) => {
                    tree.routines.extend(self.function(line)?.map(Into::into));
                }
                _ => tree.body.extend(self.statement(line)?),
            }
        }
        Ok(())
    }

    fn function(&mut self, header: &Line<'a>) -> Read<Option<Routine>> {
        let routine = self.read(header, |reader| statement::signature(reader, header.span))?;
        let mut body = Block::new();
        while let Some(line) =
            self.take_if(|line| matches!(line.kind, Kind::Ignored | Kind::Declare))
        {
            body.extend(self.statement(line)?);
        }
        body.append(&mut self.closed_block(header, Construct::Function)?);
        Ok(routine.map(|routine| Routine {
            body,
            end: self.last,
            ..routine
        }))
    }

    fn statement(&mut self, line: &Line<'a>) -> Read<Option<Statement>> {
        let source = self.source;
        let kind = match line.kind {
            Kind::Declare => self.read(line, |reader| statement::declaration(reader, line))?,
            Kind::Assign => self.read(line, statement::assignment)?,
            Kind::Read => self.read(line, statement::input)?,
            Kind::Write => {
                let ends_line = line.is_flagged() || !self.has_flags;
                let outcome = self.attempt(line, |reader| statement::output(reader, ends_line));
                self.recover(
                    outcome.or_else(|error| {
                        statement::raw_message(source, line, ends_line).ok_or(error)
                    }),
                )?
            }
            Kind::Return => self.read(line, statement::result)?,
            Kind::Call => self.read(line, |reader| statement::call(reader, source))?,
            Kind::Header(Construct::If) => self.choice(line)?,
            Kind::Header(Construct::For) => {
                let bounds = self.read(line, statement::bounds)?;
                let body = self.closed_block(line, Construct::For)?;
                bounds.map(|(counter, from, to)| StatementKind::For {
                    counter,
                    from,
                    to,
                    step: None,
                    body,
                })
            }
            Kind::Header(Construct::While) => {
                let condition = self.read(line, |reader| statement::condition(reader, "FAIRE"))?;
                let body = self.closed_block(line, Construct::While)?;
                condition.map(|condition| StatementKind::While { condition, body })
            }
            Kind::Drawing if !self.has_drawn => {
                self.has_drawn = true;
                let warning = source.warning(line.span, "les instructions de dessin sont ignorées");
                self.warnings
                    .push(warning.note("le reste de l'algorithme s'exécute normalement"));
                None
            }
            Kind::Drawing | Kind::Ignored => None,
            Kind::Unknown => self.recover(Err(self.unknown(line)))?,
            _ => return Err(self.misplaced(line)),
        };
        Ok(kind.map(|kind| Statement {
            span: line.span,
            kind,
        }))
    }

    fn unknown(&self, line: &Line) -> Diagnostic {
        let error = self
            .source
            .error(line.span, "cette ligne n'est pas une instruction d'AlgoBox");
        let second = line.tokens.get(1).map_or("", |token| token.text);
        let infix = nearest(second, ["PREND_LA_VALEUR", "EST_DU_TYPE"]);
        if line.tokens[0].text.eq_ignore_ascii_case("SINON") {
            error.hint("laisser SINON seul sur sa ligne")
        } else if let Some(keyword) = infix.or_else(|| nearest(line.tokens[0].text, keywords())) {
            error.hint(format!("écrire peut-être {keyword}"))
        } else {
            error.hint("pour une affectation, écrire x PREND_LA_VALEUR 3")
        }
    }

    fn misplaced(&self, line: &Line) -> Diagnostic {
        let title = match line.kind {
            Kind::Header(Construct::Else) => "ce SINON ne suit aucun SI".to_owned(),
            Kind::Opener(construct) => {
                format!("ce DEBUT_{0} ne suit aucun {0}", construct.keyword())
            }
            Kind::Closer(construct) => {
                format!("ce FIN_{0} ne ferme aucun {0}", construct.keyword())
            }
            _ => "cette ligne ne peut pas se trouver dans un bloc".to_owned(),
        };
        self.source.error(line.span, title)
    }

    /// The statements of a block, and whether its closer must follow.
    fn block(&mut self, header: &Line, construct: Construct, closed: bool) -> Read<(Block, bool)> {
        if self.open.len() >= MAX_NESTING {
            let title = format!("il y a plus de {MAX_NESTING} niveaux d'imbrication");
            return Err(self.source.error(header.span, title));
        }
        let has_opener = self.accept(Kind::Opener(construct));
        let closed = closed || self.layout.is_closed(construct, has_opener);
        // A function ends at the next heading, whatever its indentation.
        let by_indent = !closed && construct != Construct::Function;
        let inside =
            |line: &Line| !ends_block(line.kind) && (!by_indent || line.indent > header.indent);
        let (mut body, start) = (Block::new(), self.rest.len());
        self.open.push(construct);
        while let Some(line) = self.take_if(inside) {
            body.extend(self.statement(line)?);
        }
        self.open.pop();
        if by_indent
            && self.rest.len() == start
            && self
                .rest
                .first()
                .is_none_or(|next| next.kind != Kind::Closer(construct))
        {
            let title = format!("ce {} ne contient aucune instruction", construct.keyword());
            let hint = format!(
                "décaler ses instructions vers la droite, ou le fermer par FIN_{}",
                construct.keyword()
            );
            return Err(self.source.error(header.span, title).hint(hint));
        }
        Ok((body, closed))
    }

    fn close(&mut self, header: &Line, construct: Construct, required: bool) -> Read<bool> {
        let is_closer = |line: &Line| {
            line.kind == Kind::Closer(construct) && (required || line.indent >= header.indent)
        };
        let found = self.take_if(is_closer).is_some();
        if required && !found {
            let title = format!("il manque le FIN_{0} de ce {0}", construct.keyword());
            let error = self.source.error(header.span, title);
            return Err(match self.rest.first() {
                Some(next) => error
                    .at(self.source.excerpt(next.span))
                    .label("il devrait venir avant cette ligne"),
                None => error,
            });
        }
        Ok(found)
    }

    fn closed_block(&mut self, header: &Line, construct: Construct) -> Read<Block> {
        let (body, closed) = self.block(header, construct, false)?;
        self.close(header, construct, closed)?;
        Ok(body)
    }

    /// `SINON` follows `FIN_SI` in a text that has `FIN_SINON`; otherwise it comes before.
    fn choice(&mut self, header: &Line<'a>) -> Read<Option<StatementKind>> {
        let condition = self.read(header, |reader| statement::condition(reader, "ALORS"))?;
        let (body, closed) = self.block(header, Construct::If, false)?;
        let ended = self.close(header, Construct::If, false)?
            || (closed && self.accept(Kind::Closer(Construct::If)));
        let mut otherwise = Block::new();
        let own_closer = self.layout.has_closers(Construct::Else);
        if self.owns_else(header, closed, ended)?
            && let Some(line) = self.take_if(|_| true)
        {
            let shares_closer = closed && !ended && !own_closer;
            let (block, closed) = self.block(line, Construct::Else, shares_closer)?;
            self.close(line, Construct::Else, closed && !shares_closer)?;
            otherwise = block;
        }
        if !ended {
            self.close(header, Construct::If, closed)?;
        }
        Ok(condition.map(|condition| StatementKind::If {
            branches: vec![Branch {
                header: header.span,
                condition,
                body,
            }],
            otherwise,
        }))
    }

    fn owns_else(&self, header: &Line, closed: bool, ended: bool) -> Read<bool> {
        let Some(next) = self
            .rest
            .first()
            .filter(|next| next.kind == Kind::Header(Construct::Else))
        else {
            return Ok(false);
        };
        let inside_if = self.open.last() == Some(&Construct::If);
        if closed {
            let own_closer = self.layout.has_closers(Construct::Else);
            return Ok(!ended || own_closer || !inside_if || next.indent > header.indent);
        }
        if next.indent != header.indent || !inside_if {
            return Ok(next.indent >= header.indent);
        }
        let ambiguous = || {
            let error = self
                .source
                .error(next.span, "ce SINON peut appartenir à deux SI");
            error.hint("fermer les blocs par FIN_SI et FIN_SINON")
        };
        Ok(self.layout.else_style.ok_or_else(ambiguous)? == ElseStyle::Aligned)
    }
}

fn ends_block(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Heading
            | Kind::Start
            | Kind::Stop
            | Kind::Closer(_)
            | Kind::Header(Construct::Else | Construct::Function)
    )
}
