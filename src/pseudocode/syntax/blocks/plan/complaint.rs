//! What is said when blocks and closers do not match.

use super::*;

/// How far out a misplaced closer looks for its block.
const SEARCHED: usize = 8;
const LOOKED_BELOW: usize = 64;

impl Planner<'_> {
    fn span(&self, index: usize) -> Span {
        self.clauses[index].span
    }

    fn words(&self, block: &Block) -> (&'static str, &'static str) {
        let own = own_block_words(self.source.slice(self.span(block.opener)));
        own.filter(|_| matches!(block.kind, Kind::Routine | Kind::Repeat))
            .unwrap_or(block.kind.words())
    }

    fn line(&self, index: usize) -> Span {
        self.source
            .line_span(self.source.line_of(self.span(index).after()))
    }

    /// A closer on a line of its own, under the header of its block.
    fn closing_line(&self, block: &Block) -> String {
        let header = self
            .source
            .line(self.source.line_of(self.span(block.opener)));
        [
            &header[..header.len() - header.trim_start().len()],
            self.words(block).1,
        ]
        .concat()
    }

    /// The fix that closes a block below the clause at `last`, if that one ends its line.
    fn closing(&self, fault: Fault, block: &Block, last: usize) -> Fault {
        match self
            .clauses
            .get(last + 1)
            .is_none_or(|next| next.starts_line)
            && block.kind != Kind::Repeat
        {
            true => fault.fix(
                self.line(last).after(),
                format!("\n{}", self.closing_line(block)),
            ),
            false => fault,
        }
    }

    /// The last clause of a block, when its indentation shows it.
    fn last_indented(&self, block: &Block) -> Option<usize> {
        let inside = |clause: &&Clause| !clause.starts_line || clause.indent > block.indent;
        let count = self.clauses[block.branch + 1..]
            .iter()
            .take_while(inside)
            .count();
        let next = self
            .clauses
            .get(block.branch + count + 1)
            .filter(|next| next.indent == block.indent);
        let goes_on = next.is_some_and(|next| block.takes_branch(next) || matches!(&next.kind, ClauseKind::Close(closer) if block.kind.is_closed_by(closer)));
        (count > 0 && !goes_on).then_some(block.branch + count)
    }

    pub(super) fn never_closed(&mut self, block: &Block) {
        let is_robbed = block.is_begun || self.robbed == Some(block.opener);
        let is_suspect = |suspect: &Block| {
            suspect.opener > block.opener && (suspect.kind == block.kind || is_robbed)
        };
        let found = self.suspects.iter().position(is_suspect);
        let block = found.map_or(*block, |found| self.suspects.remove(found));
        let (opener, closer) = self.words(&block);
        let mut fault = Fault::error(
            self.span(block.opener),
            format!("le bloc « {opener} » n'est jamais fermé"),
        );
        if let Some(last) = self.last_indented(&block) {
            fault = self.closing(fault, &block, last);
        }
        (self.plan.faults).push(fault.hint(format!(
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
            .refuse(self.span(block.branch), title, hint);
    }

    pub(super) fn closer_taken_from_indentation(&mut self, block: &Block, end: usize) {
        if !self.policy.has_no_closers || block.kind == Kind::Frame {
            self.plan.is_doubtful |= self.robbed == Some(block.opener);
            self.plan.guessed.push(block.kind);
            self.omitted.push((*block, end));
        }
    }

    pub(super) fn tell_omissions(&mut self) {
        for (block, end) in self.omitted.iter().take(KEPT) {
            let (_, closer) = self.words(block);
            let title =
                format!("il manque « {closer} » : la fin de ce bloc est déduite de l'indentation");
            let fault = Fault::warning(self.span(block.opener), title)
                .related(self.span(end - 1), "le bloc s'arrête après cette ligne")
                .hint(format!("ajouter « {closer} »"));
            // Closing one of several would leave a text that closes some and forgets others.
            let is_alone = self
                .plan
                .guessed
                .iter()
                .filter(|kind| **kind == block.kind)
                .count()
                == 1;
            let fault = if is_alone {
                self.closing(fault, block, end - 1)
            } else {
                fault
            };
            self.plan.faults.push(fault);
        }
    }

    /// Checks a closer that fits the kind of its block.
    pub(super) fn check_closer(&mut self, block: &Block, index: usize, closer: &Closer) {
        let clause = &self.clauses[index];
        let is_bare = matches!(closer, Closer::Bare);
        let is_outdented = clause.starts_line && clause.indent < block.indent;
        let outer = block
            .active_below
            .map(|depth| self.open[depth])
            .filter(|outer| outer.kind == Kind::Routine);
        let below = self.clauses[index + 1..].iter().take(LOOKED_BELOW);
        let returns_below = || {
            below
                .take_while(|next| !matches!(next.kind, ClauseKind::Routine(_)))
                .any(Clause::is_return)
        };
        let robbed = outer.filter(|outer| {
            is_bare
                && clause.starts_line
                && clause.indent <= outer.indent
                && !block.is_begun
                && (is_outdented || !returns_below())
        });
        self.robbed = robbed.map(|routine| routine.opener).or(self.robbed);
        let may_be_anothers = is_outdented
            || robbed.is_some()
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
            && self.last_lines.contains(&Some(index))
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
        let (fault, ended) = match outer {
            Some(outer) if !(is_aligned && block.is_indented) => {
                (self.close_before(fault, &block, index), outer + 1)
            }
            _ if block.kind == Kind::Routine && !is_aligned => (
                fault.hint("retirer cette ligne, ou ajouter le début de son bloc"),
                0,
            ),
            _ if block.kind == Kind::Repeat || !is_aligned => {
                (fault.hint(format!("écrire « {closer} »")), 1)
            }
            _ => (
                fault
                    .hint(format!("écrire « {closer} »"))
                    .fix(self.span(index), closer),
                1,
            ),
        };
        self.open.truncate(self.open.len() - ended);
        self.plan.faults.push(fault);
    }

    fn close_before(&self, fault: Fault, block: &Block, index: usize) -> Fault {
        let fault = fault.hint(format!(
            "ajouter « {} » avant cette ligne",
            self.words(block).1
        ));
        // Without indentation, only the author knows which lines the block holds.
        match self.last_indented(block) {
            Some(last) => self.closing(fault, block, last.min(index - 1)),
            None => fault,
        }
    }

    pub(super) fn stray_branch(&mut self, index: usize) {
        let clause = &self.clauses[index];
        let (word, owner) = match clause.kind {
            ClauseKind::Else | ClauseKind::ElseIf(_) => {
                (Keyword::Else.house(), Keyword::If.house())
            }
            _ => (Keyword::Case.house(), Keyword::Switch.house()),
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
                self.close_before(
                    fault.related(self.span(block.opener), "ce bloc est encore ouvert"),
                    &block,
                    index,
                )
            }
            (Some(block), None) if block.has_else => {
                fault.related(self.span(block.branch), "le dernier cas est déjà ici")
            }
            _ => fault.hint(format!("le placer entre « {owner} » et « fin {owner} »")),
        };
        self.plan.faults.push(fault);
    }
}
