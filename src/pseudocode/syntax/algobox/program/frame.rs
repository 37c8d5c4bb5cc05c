//! What an exported text has around its algorithm: a title, then F1, F2 and the results of a run.

use super::{Parser, Read};
use crate::pseudocode::syntax::algobox::line::{Construct, Kind, Line};
use crate::pseudocode::syntax::algobox::statement;
use crate::pseudocode::syntax::tree::{
    Block, Expr, ExprKind, Literal, Routine, Statement, StatementKind, Tree,
};
use crate::source::Diagnostic;

impl<'a> Parser<'_, 'a> {
    /// An exported text opens with the file's name, a date and a description in free words.
    pub(super) fn skip_title(&mut self) {
        let is_first = |line: &Line| match line.kind {
            Kind::Heading | Kind::Start | Kind::Opener(_) => true,
            Kind::Declare | Kind::Assign => {
                line.tokens.iter().any(|token| token.text.contains('_'))
            }
            _ => false,
        };
        if let Some(first) = self.rest.iter().position(is_first)
            && matches!(self.rest[first].kind, Kind::Heading | Kind::Start)
        {
            self.rest = &self.rest[first..];
        }
    }

    /// After the end come F1 and F2, and often the results of a run.
    pub(super) fn footer(&mut self, tree: &mut Tree) -> Read<()> {
        while let Some(line) = self.take_if(|_| true) {
            let starts = |name: &str| {
                let is_name = |text: &str| text.eq_ignore_ascii_case(name);
                line.tokens
                    .windows(2)
                    .position(|pair| is_name(pair[0].text) && pair[1].text == "(")
            };
            let routine = match (line.kind, starts("F1"), starts("F2")) {
                (Kind::Header(Construct::Function), _, Some(1))
                    if self.rest.first().is_some_and(is_rule) =>
                {
                    self.f2(line)?
                }
                (Kind::Unknown | Kind::Header(Construct::Function), Some(at), _)
                    if line.tokens.get(at + 4).is_some_and(|sign| sign.text == "=")
                        && line.tokens[at + 2].text.eq_ignore_ascii_case("x") =>
                {
                    self.f1(line, at)?
                }
                (Kind::Header(Construct::Function), ..)
                    if line.tokens.get(2).is_some_and(|sign| sign.text == "(") =>
                {
                    self.function(line)?
                }
                (Kind::Start | Kind::Assign | Kind::Declare | Kind::Closer(_), ..) => {
                    return Err(self.after_end(line));
                }
                (Kind::Write | Kind::Read, ..)
                    if !line.tokens[0].text.contains(char::is_lowercase) =>
                {
                    return Err(self.after_end(line));
                }
                _ => None,
            };
            tree.routines.extend(routine.map(Into::into));
        }
        Ok(())
    }

    fn after_end(&self, line: &Line) -> Diagnostic {
        let error = self
            .source
            .error(line.span, "cette ligne vient après FIN_ALGORITHME");
        error.hint("la placer avant FIN_ALGORITHME, ou la supprimer")
    }

    fn f1(&mut self, line: &Line<'a>, at: usize) -> Read<Option<Routine>> {
        let keyword = line.tokens.len() - line.operands().len();
        self.read(line, |reader| {
            reader.skip(at - keyword);
            let mut routine = statement::signature(reader, line.span)?;
            reader.require("=")?;
            let kind = StatementKind::Return(Some(reader.expression()?));
            routine.body.push(Statement {
                span: line.span,
                kind,
            });
            Ok(routine)
        })
    }

    /// Rules such as `SI (n==0) RENVOYER 1`, then `Dans les autres cas, RENVOYER …`.
    fn f2(&mut self, header: &Line<'a>) -> Read<Option<Routine>> {
        let routine = self.read(header, |reader| {
            let routine = statement::signature(reader, header.span);
            reader.accept(":");
            routine
        })?;
        let mut body = Block::new();
        while let Some(line) = self.take_if(is_rule) {
            body.extend(self.read(line, |reader| statement::rule(reader, line))?);
        }
        // AlgoBox's F2 gives 1 where no rule applies.
        if !matches!(
            body.last().map(|rule| &rule.kind),
            Some(StatementKind::Return(_))
        ) {
            let (span, kind) = (header.span, ExprKind::Literal(Literal::Integer(1)));
            let kind = StatementKind::Return(Some(Expr { span, kind }));
            body.push(Statement { span, kind });
        }
        Ok(routine.map(|routine| Routine {
            body,
            end: self.last,
            ..routine
        }))
    }
}

fn is_rule(line: &Line) -> bool {
    line.tokens
        .iter()
        .any(|token| token.text.eq_ignore_ascii_case("RENVOYER"))
}
