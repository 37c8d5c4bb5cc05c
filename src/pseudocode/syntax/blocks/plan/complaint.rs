//! What is said when blocks and closers do not match.

use super::{Block, Kind, Planner, State};
use crate::pseudocode::syntax::clause::{ClauseKind, Closer};
use crate::pseudocode::syntax::fault::{Fault, quote};
use crate::pseudocode::syntax::tree::StatementKind;
use crate::source::{Span, fold};

/// How far out a misplaced closer looks for its block.
const SEARCHED: usize = 8;

impl Planner<'_> {
    fn span(&self, index: usize) -> Span {
        self.clauses[index].span
    }

    fn words(&self, block: &Block) -> (&'static str, &'static str) {
        let header: String = self
            .source
            .slice(self.span(block.opener))
            .chars()
            .take(4)
            .collect();
        match (block.kind, fold(&header).as_str()) {
            (Kind::Routine, "proc") => ("procédure", "fin procédure"),
            (Kind::Routine, "modu") => ("module", "fin module"),
            (Kind::Repeat, "fair") => ("faire", "tant que"),
            (kind, _) => kind.words(),
        }
    }

    pub(super) fn never_closed(&mut self, block: &Block) {
        let is_suspect = |suspect: &Block| {
            suspect.opener > block.opener && (suspect.kind == block.kind || block.is_begun)
        };
        let block = self
            .suspects
            .iter()
            .position(is_suspect)
            .map_or(*block, |found| self.suspects.remove(found));
        let (opener, closer) = self.words(&block);
        let fault = Fault::error(
            self.span(block.opener),
            format!("le bloc « {opener} » n'est jamais fermé"),
        );
        self.plan.faults.push(fault.hint(format!(
            "ajouter « {closer} » après sa dernière instruction"
        )));
    }

    pub(super) fn empty_body(&mut self, block: &Block) {
        let (opener, closer) = self.words(block);
        let title = format!(
            "on ne sait pas où finit le bloc « {opener} » : il n'a pas de « {closer} », et rien n'est décalé dessous"
        );
        let hint = format!(
            "ajouter « {closer} » après sa dernière instruction, ou décaler ses instructions vers la droite"
        );
        self.plan
            .faults
            .push(Fault::error(self.span(block.branch), title).hint(hint));
    }

    pub(super) fn closer_taken_from_indentation(&mut self, block: &Block, end: usize) {
        if self.policy.has_no_closers && block.kind != Kind::Frame {
            return;
        }
        self.plan.guessed.push(block.kind);
        let (_, closer) = self.words(block);
        let title =
            format!("il manque « {closer} » : la fin de ce bloc est déduite de l'indentation");
        let fault = Fault::warning(self.span(block.opener), title)
            .related(self.span(end - 1), "le bloc s'arrête après cette ligne");
        self.plan
            .faults
            .push(fault.hint(format!("ajouter « {closer} »")));
    }

    /// Checks a closer that fits the kind of its block.
    pub(super) fn check_closer(&mut self, block: &Block, index: usize, closer: &Closer) {
        let clause = &self.clauses[index];
        let is_bare = matches!(closer, Closer::Bare);
        let is_outdented = clause.starts_line && clause.indent < block.indent;
        let may_be_anothers = is_outdented
            || block.is_dedented
            || (is_bare && block.frame_indent == Some(clause.indent));
        if may_be_anothers && !block.is_begun && self.suspects.len() < SEARCHED {
            self.suspects.push(*block);
        }
        // The last `Fin` of an `Algorithme` is not that of a block which the indentation ends earlier.
        let is_declared = matches!(self.clauses[0].kind, ClauseKind::Declare(..));
        if is_bare
            && (self.is_framed || is_declared || is_outdented)
            && block.is_dedented
            && !block.is_begun
            && block.kind != Kind::Routine
            && self.open.len() == 1
            && index + 1 == self.clauses.len()
        {
            self.never_closed(block);
        }
        if let (Closer::For(Some(named)), ClauseKind::Counted { header, .. }) =
            (closer, &self.clauses[block.opener].kind)
            && let StatementKind::For { counter, .. }
            | StatementKind::ForEach {
                variable: counter, ..
            } = &**header
            && counter.key != named.key
        {
            let (named, wanted) = (
                quote(self.source, named.span),
                quote(self.source, counter.span),
            );
            let title = format!(
                "{named} n'est pas le compteur de la boucle à fermer ici, qui est {wanted}"
            );
            let fault = Fault::error(clause.span, title)
                .related(self.span(block.opener), "la boucle commence ici");
            self.plan
                .faults
                .push(fault.hint("fermer d'abord la boucle ouverte en dernier"));
        }
    }

    /// For a closer that does not fit the innermost block; goes on as if the likelier slip was made.
    pub(super) fn stray_closer(&mut self, index: usize, closes: impl Fn(Kind) -> bool) {
        let written = quote(self.source, self.span(index));
        let Some(block) = self
            .open
            .last()
            .copied()
            .filter(|block| block.kind != Kind::Frame)
        else {
            let fault = Fault::error(self.span(index), format!("{written} ne ferme aucun bloc"));
            return self
                .plan
                .faults
                .push(fault.hint("retirer cette ligne, ou ajouter le début de son bloc"));
        };
        let (opener, closer) = self.words(&block);
        let title = format!("{written} ne peut pas fermer le bloc « {opener} »");
        let fault = Fault::error(self.span(index), title)
            .related(self.span(block.opener), "ce bloc est encore ouvert");
        let outer = self
            .open
            .iter()
            .rev()
            .take(SEARCHED)
            .position(|block| closes(block.kind) && block.state == State::Open);
        let is_aligned = self.clauses[index].indent == block.indent;
        let (hint, ended) = match outer {
            Some(outer) if !(is_aligned && block.is_indented) => {
                (format!("ajouter « {closer} » avant cette ligne"), outer + 1)
            }
            _ if block.kind == Kind::Routine && !is_aligned => (
                "retirer cette ligne, ou ajouter le début de son bloc".into(),
                0,
            ),
            _ => (format!("écrire « {closer} »"), 1),
        };
        self.open.truncate(self.open.len() - ended);
        self.plan.faults.push(fault.hint(hint));
    }

    pub(super) fn stray_branch(&mut self, index: usize) {
        let clause = &self.clauses[index];
        let (word, owner) = match clause.kind {
            ClauseKind::Else | ClauseKind::ElseIf(_) => ("sinon", "si"),
            _ => ("cas", "selon"),
        };
        let fault = Fault::error(
            clause.span,
            format!("ce « {word} » ne se rattache à aucun « {owner} »"),
        );
        let outer = self
            .open
            .iter()
            .rev()
            .take(SEARCHED)
            .position(|block| block.takes_branch(clause));
        let fault = match (self.open.last().copied(), outer) {
            (Some(block), Some(outer)) => {
                self.open.truncate(self.open.len() - outer);
                let hint = format!("ajouter « {} » avant cette ligne", self.words(&block).1);
                fault
                    .related(self.span(block.opener), "ce bloc est encore ouvert")
                    .hint(hint)
            }
            (Some(block), None) if block.has_else => {
                fault.related(self.span(block.branch), "le dernier cas est déjà ici")
            }
            _ => fault.hint(format!("le placer entre « {owner} » et « fin {owner} »")),
        };
        self.plan.faults.push(fault);
    }
}
