//! The ways a block ends: by its closer, by its footer, with its line, or by the indentation.

use super::*;

impl Planner<'_> {
    /// Ends the blocks that the clause at `index` lies outside of, going by its indentation.
    pub(super) fn end_blocks_before(&mut self, index: usize) {
        let clause = &self.clauses[index];
        while let Some(block) = self.open.last().copied() {
            let is_outdented = clause.starts_line && clause.indent < block.indent;
            let is_level = clause.starts_line && clause.indent == block.indent;
            let is_own = !is_outdented && self.belongs_to(&block, index);
            let is_over = match block.state {
                State::Sealed(_) => !is_own,
                State::Carrying | State::Resting(_) => is_outdented,
                State::Open => self.is_loose(&block) && (is_outdented || (is_level && !is_own)),
            };
            if !is_over {
                break;
            }
            self.end_unclosed(index);
        }
        let is_own = self
            .open
            .last()
            .is_some_and(|block| self.belongs_to(block, index));
        if clause.starts_line && !is_own {
            self.rest_carriers(index);
        }
    }

    fn rest_carriers(&mut self, index: usize) {
        let indent = self.clauses[index].indent;
        while let Some(depth) = self.innermost()
            && self.open[depth].state == State::Carrying
            && indent <= self.open[depth].indent
        {
            self.open[depth].state = State::Resting(index);
            let below = self.open[depth].active_below;
            if let Some(top) = self.open.last_mut() {
                top.active_below = below;
            }
        }
    }

    fn is_loose(&self, block: &Block) -> bool {
        self.policy.by_indentation.contains(&block.kind)
            && !block.is_begun
            && !block.has_instructions
    }

    /// Whether a clause continues or closes a block, rather than following it.
    fn belongs_to(&self, block: &Block, index: usize) -> bool {
        let clause = &self.clauses[index];
        match (&clause.kind, block.state) {
            (ClauseKind::Close(Closer::Bare), State::Open) => {
                !self.policy.has_no_closers
                    && block.frame_indent.is_none_or(|frame| frame < clause.indent)
            }
            (ClauseKind::Close(Closer::Bare), State::Carrying) => {
                let outer = block.active_below.map(|depth| self.open[depth].indent);
                !self.policy.has_no_closers
                    && (!clause.starts_line || outer.is_none_or(|outer| outer < clause.indent))
            }
            (
                ClauseKind::Close(Closer::Bare | Closer::Program),
                State::Resting(_) | State::Sealed(_),
            ) => false,
            (ClauseKind::Close(Closer::Repeat), State::Sealed(_)) if block.kind == Kind::Repeat => {
                block
                    .active_below
                    .is_none_or(|depth| self.open[depth].kind != Kind::Times)
            }
            (ClauseKind::Close(closer), _) => block.kind.is_closed_by(closer),
            (ClauseKind::Do, _) => self.ends_header(index),
            (ClauseKind::Begin, _) => block.awaits_begin(),
            (
                ClauseKind::Declare(..) | ClauseKind::Type(_) | ClauseKind::Instructions,
                State::Open,
            ) => block.kind == Kind::Routine && !block.has_statements,
            _ => block.takes_branch(clause),
        }
    }

    /// Ends the blocks that need no closer, down to one that `wants` the clause at `index`.
    pub(super) fn drop_finished(&mut self, wants: impl Fn(&Block) -> bool, index: usize) {
        while self
            .open
            .last()
            .is_some_and(|block| block.state != State::Open && !wants(block))
        {
            self.end_unclosed(index);
        }
    }

    /// Ends the innermost block, which has no closer, before the clause at `index`.
    fn end_unclosed(&mut self, index: usize) {
        let Some(block) = self.open.pop() else {
            return;
        };
        let end = match block.state {
            State::Resting(end) | State::Sealed(end) => end,
            State::Carrying | State::Open => index,
        };
        self.set_end(&block, end);
        match block.state {
            State::Sealed(_) => {}
            State::Carrying | State::Resting(_) if block.is_indented => {
                self.closer_taken_from_indentation(&block, end)
            }
            State::Carrying | State::Resting(_) => {}
            State::Open if block.has_instructions => {}
            State::Open
                if block.kind == Kind::Frame && self.policy.by_indentation == Kind::CLOSED =>
            {
                self.closer_taken_from_indentation(&block, end);
            }
            State::Open if !self.is_loose(&block) => self.never_closed(&block),
            State::Open
                if !block.is_filled || (block.kind == Kind::Routine && !block.has_statements) =>
            {
                self.empty_body(&block)
            }
            State::Open => self.closer_taken_from_indentation(&block, end),
        }
    }

    fn set_end(&mut self, block: &Block, end: usize) {
        if block.kind != Kind::Frame {
            self.plan.parts[block.opener] = Part::Opener { end };
        }
    }

    pub(super) fn end_all(&mut self, index: usize, depth: usize) {
        while self.open.len() > depth {
            self.end_unclosed(index);
        }
    }

    /// A header ends the routine before it.
    pub(super) fn end_routine(&mut self, index: usize) {
        self.drop_finished(|_| false, index);
        let Some(block) = self.open.last() else {
            return;
        };
        let routine = if block.kind == Kind::Routine {
            Some(self.open.len() - 1)
        } else {
            block.routine_below
        };
        self.end_all(index, routine.unwrap_or(self.open.len()));
        while self
            .open
            .last()
            .is_some_and(|block| block.kind != Kind::Frame)
        {
            self.end_unclosed(index);
        }
    }

    pub(super) fn footer(&mut self, index: usize) {
        self.drop_finished(|_| false, index);
        match self.open.last_mut() {
            Some(block) if block.kind == Kind::Repeat => {
                block.state = State::Sealed(index + 1);
                self.plan.parts[index] = Part::Closer;
            }
            _ => self.stray_closer(index, |kind| kind == Kind::Repeat),
        }
    }

    pub(super) fn close(&mut self, index: usize, closer: &Closer) {
        while self
            .open
            .last()
            .is_some_and(|block| block.state != State::Open && !self.belongs_to(block, index))
        {
            self.end_unclosed(index);
        }
        // A `Fin` on the last line needs no `Début`.
        let is_framed = self.is_framed || self.last_lines.contains(&Some(index));
        let is_final =
            matches!(closer, Closer::Program) || (matches!(closer, Closer::Bare) && is_framed);
        let fits = |block: &Block| {
            block.kind.is_closed_by(closer) || matches!(block.state, State::Sealed(_))
        };
        let Some(block) = self.open.last().copied().filter(fits) else {
            if !(is_final && self.open.is_empty()) {
                self.stray_closer(index, |kind| kind.is_closed_by(closer));
            }
            return;
        };
        self.check_closer(&block, index, closer);
        if block.kind != Kind::Frame && block.kind != Kind::Repeat {
            self.plan.parts[index] = Part::Closer;
        }
        self.open.pop();
        self.set_end(&block, index + 1);
        if block.is_begun && block.kind != Kind::Frame && matches!(closer, Closer::Bare) {
            self.open.push(Block {
                state: State::Sealed(index + 1),
                is_begun: false,
                ..block
            });
        }
    }
}
