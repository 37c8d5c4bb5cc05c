//! Decides where each block ends, under one policy.

mod complaint;
mod ending;

use super::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct Policy {
    /// The blocks that end where the indentation says.
    pub by_indentation: &'static [Kind],
    /// The text is written that way, so no closer is missed.
    pub has_no_closers: bool,
    /// A block that carries a statement on its header's line is like any other.
    pub carried_need_closers: bool,
    /// `sinon si` opens a `si` of its own.
    pub else_if_nests: bool,
    /// A `tant que` takes the next closer, even if an outer loop then seems to lack one.
    pub whiles_open_first: bool,
    /// `i suivant` and a `fin pour` just below it close one loop.
    pub for_closers_pair: bool,
    /// A routine's header does not end the routine before it.
    pub routines_nest: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    #[default]
    Ignored,
    Content,
    /// The block takes the clauses before `end`.
    Opener {
        end: usize,
    },
    Branch,
    /// A closer or a footer.
    Closer,
}

#[derive(Debug, Default)]
pub struct Plan {
    /// One for each clause.
    pub parts: Vec<Part>,
    pub faults: Faults,
    /// The blocks whose closer the indentation stood in for.
    pub guessed: Vec<Kind>,
    /// A routine lacks the `fin` that a block inside it has taken.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    /// It needs its closer.
    #[default]
    Open,
    /// It carries a statement on its line, and ends with the lines indented under it.
    Carrying,
    /// It ends before this clause, unless a later `sinon` or closer turns out to be its own.
    Resting(usize),
    /// Likewise, but only the very next clause may be its own: it has had its `Fin` or its footer.
    Sealed(usize),
}

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    kind: Kind,
    opener: usize,
    /// The opener, or the latest `sinon` or `cas`.
    branch: usize,
    indent: u32,
    state: State,
    has_else: bool,
    /// Its current branch holds something.
    is_filled: bool,
    has_statements: bool,
    /// It has a `Début`, and owns the next `Fin`.
    is_begun: bool,
    has_instructions: bool,
    /// A line of its body is indented under it; a later one is not.
    is_indented: bool,
    is_dedented: bool,
    /// The indentation of the nearest `Début` around it.
    frame_indent: Option<u32>,
    whiles_open: usize,
    /// The depths of the block that holds it, and of its routine.
    active_below: Option<usize>,
    routine_below: Option<usize>,
}

struct Planner<'a> {
    source: &'a Source,
    clauses: &'a [Clause],
    policy: Policy,
    open: Vec<Block>,
    /// For each clause, how many later closers no later `tant que` accounts for.
    spare_while_closers: Vec<usize>,
    /// An `Algorithme` line allows a `Fin` without a `Début`.
    is_framed: bool,
    /// Blocks that took a closer which looks meant for another.
    suspects: Vec<Block>,
    /// The last clause, and the one above the first routine.
    last_lines: [Option<usize>; 2],
    /// The routine whose own `fin` was taken last by a block inside it.
    robbed: Option<usize>,
    /// The blocks that the indentation has ended, and the clause after each.
    omitted: Vec<(Block, usize)>,
    plan: Plan,
}

pub fn make(source: &Source, clauses: &[Clause], policy: Policy) -> Plan {
    let mut planner = Planner {
        source,
        clauses,
        policy,
        open: Vec::new(),
        spare_while_closers: spare_while_closers(clauses),
        is_framed: false,
        suspects: Vec::new(),
        last_lines: [
            Some(clauses.len()),
            clauses
                .iter()
                .position(|clause| matches!(clause.kind, ClauseKind::Routine(_))),
        ]
        .map(|end| end?.checked_sub(1)),
        robbed: None,
        omitted: Vec::new(),
        plan: Plan {
            parts: vec![Part::Ignored; clauses.len()],
            ..Plan::default()
        },
    };
    for index in 0..clauses.len() {
        if planner.plan.faults.is_full() {
            return planner.plan;
        }
        planner.end_blocks_before(index);
        planner.place(index);
    }
    planner.end_all(clauses.len(), 0);
    planner.tell_omissions();
    planner.plan
}

fn spare_while_closers(clauses: &[Clause]) -> Vec<usize> {
    let mut spare = 0usize;
    let mut counts = vec![0; clauses.len()];
    for (count, clause) in counts.iter_mut().zip(clauses).rev() {
        *count = spare;
        match clause.kind {
            ClauseKind::Close(Closer::While) => spare += 1,
            ClauseKind::While { .. } => spare = spare.saturating_sub(1),
            _ => {}
        }
    }
    counts
}

impl Planner<'_> {
    fn place(&mut self, index: usize) {
        match &self.clauses[index].kind {
            ClauseKind::Simple(_) | ClauseKind::Blank => self.content(index, true),
            ClauseKind::Declare(..) | ClauseKind::Type(_) => self.content(index, false),
            ClauseKind::If(_) => self.push(index, Kind::If),
            ClauseKind::Switch(_) => self.push(index, Kind::Switch),
            ClauseKind::While { .. } if self.is_footer(index) => self.footer(index),
            ClauseKind::While { .. } => self.push(index, Kind::While),
            ClauseKind::Counted { header, .. } => match **header {
                StatementKind::Times { .. } => self.push(index, Kind::Times),
                _ => self.push(index, Kind::For),
            },
            ClauseKind::Do if self.ends_header(index) => self.note_carrying(index),
            ClauseKind::Repeat | ClauseKind::Do => self.push(index, Kind::Repeat),
            ClauseKind::Until(_) => self.footer(index),
            ClauseKind::ElseIf(_)
            | ClauseKind::Else
            | ClauseKind::Case(_)
            | ClauseKind::Default => self.branch(index),
            ClauseKind::Routine(_) => {
                if !self.is_inner_routine(index) {
                    self.end_routine(index);
                }
                self.push(index, Kind::Routine);
            }
            ClauseKind::Program(_) => {
                self.end_routine(index);
                self.is_framed = true;
            }
            ClauseKind::Instructions => match self.open.last_mut() {
                Some(block)
                    if block.kind == Kind::Routine
                        && !block.has_statements
                        && !block.has_instructions =>
                {
                    block.has_instructions = true
                }
                _ => {
                    self.end_routine(index);
                    self.is_framed = true;
                }
            },
            ClauseKind::Begin => self.begin(index),
            ClauseKind::Close(Closer::For(None)) if self.repeats_next(index) => {
                self.plan.faults.warn(
                    self.clauses[index].span,
                    "cette boucle est déjà fermée par « suivant »",
                    "retirer l'une des deux lignes",
                );
            }
            ClauseKind::Close(closer) => self.close(index, closer),
        }
    }

    fn is_inner_routine(&self, index: usize) -> bool {
        self.open.last().is_some_and(|block| {
            let is_under = self.policy.has_no_closers && self.clauses[index].indent > block.indent;
            block.kind == Kind::Routine
                && block.state == State::Open
                && !block.has_instructions
                && (self.policy.routines_nest || is_under)
        })
    }

    fn repeats_next(&self, index: usize) -> bool {
        let before = self.clauses[..index].last().map(|clause| &clause.kind);
        self.policy.for_closers_pair
            && matches!(before, Some(ClauseKind::Close(Closer::For(Some(_)))))
    }

    /// The innermost block that is not waiting to see whether it is over.
    fn innermost(&self) -> Option<usize> {
        (self.open.last()).map(|block| match block.state {
            State::Resting(_) | State::Sealed(_) => block.active_below,
            _ => Some(self.open.len() - 1),
        })?
    }

    fn content(&mut self, index: usize, is_statement: bool) {
        self.plan.parts[index] = Part::Content;
        let clause = &self.clauses[index];
        if let Some(block) = self.innermost().map(|depth| &mut self.open[depth]) {
            block.is_filled = true;
            block.has_statements |= is_statement;
            block.is_dedented |=
                clause.starts_line && block.is_indented && clause.indent <= block.indent;
            block.is_indented |= clause.starts_line && clause.indent > block.indent;
        }
    }

    fn push(&mut self, index: usize, kind: Kind) {
        self.content(index, kind != Kind::Routine);
        self.plan.parts[index] = if kind == Kind::Frame {
            Part::Ignored
        } else {
            Part::Opener { end: index + 1 }
        };
        let active_below = self.innermost();
        let outer = active_below
            .map(|depth| self.open[depth])
            .unwrap_or_default();
        self.open.push(Block {
            kind,
            opener: index,
            branch: index,
            indent: self.clauses[index].indent,
            is_begun: kind == Kind::Frame,
            frame_indent: outer
                .is_begun
                .then_some(outer.indent)
                .or(outer.frame_indent),
            whiles_open: outer.whiles_open + usize::from(kind == Kind::While),
            active_below,
            routine_below: if outer.kind == Kind::Routine {
                active_below
            } else {
                outer.routine_below
            },
            ..Block::default()
        });
        self.note_carrying(index);
    }

    /// A block whose header is followed by a statement on its line needs no closer.
    fn note_carrying(&mut self, index: usize) {
        let next = self.clauses.get(index + 1);
        let carries =
            next.is_some_and(|next| !next.starts_line && !matches!(next.kind, ClauseKind::Begin));
        if let Some(block) = self.open.last_mut() {
            let may_carry = !matches!(block.kind, Kind::Repeat | Kind::Frame | Kind::Switch)
                && !self.policy.carried_need_closers;
            block.state = if carries && may_carry {
                State::Carrying
            } else {
                State::Open
            };
        }
    }

    /// Whether a `faire` belongs to the loop whose header is just above.
    fn ends_header(&self, index: usize) -> bool {
        self.open.last().is_some_and(|block| {
            block.opener + 1 == index
                && matches!(
                    self.clauses[block.opener].kind,
                    ClauseKind::While { has_do: false, .. }
                        | ClauseKind::Counted { has_do: false, .. }
                )
        })
    }

    /// A `tant que` closes a `répéter` only when it has no closer of its own.
    fn is_footer(&self, index: usize) -> bool {
        let clause = &self.clauses[index];
        let Some(block) = self.innermost().map(|depth| &self.open[depth]) else {
            return false;
        };
        let has_body = self.clauses.get(index + 1).is_some_and(|next| {
            let carries =
                !next.starts_line && !matches!(next.kind, ClauseKind::Close(_) | ClauseKind::Else);
            clause.indent > block.indent && (carries || next.indent > clause.indent)
        });
        let is_aligned = block.is_indented && clause.indent <= block.indent;
        let is_empty = self
            .clauses
            .get(index + 1)
            .is_none_or(|next| matches!(next.kind, ClauseKind::Close(_)));
        let closers_owed = match self.policy.whiles_open_first && !is_aligned && !is_empty {
            true => 0,
            false => block.whiles_open,
        };
        block.kind == Kind::Repeat
            && (is_aligned || matches!(clause.kind, ClauseKind::While { has_do: false, .. }))
            && self.spare_while_closers[index] <= closers_owed
            && !has_body
    }

    fn begin(&mut self, index: usize) {
        match self.open.last_mut() {
            Some(block) if block.awaits_begin() => block.is_begun = true,
            _ => {
                if self.open.last().is_some_and(|block| block.has_instructions) {
                    self.end_routine(index);
                }
                self.push(index, Kind::Frame);
            }
        }
    }

    fn branch(&mut self, index: usize) {
        let clause = &self.clauses[index];
        self.drop_finished(|block| block.takes_branch(clause), index);
        let Some(block) = self
            .open
            .last()
            .copied()
            .filter(|block| block.takes_branch(clause))
        else {
            return self.stray_branch(index);
        };
        if !block.is_filled && block.kind == Kind::If && self.policy.has_no_closers {
            self.empty_body(&block);
        }
        let is_case = |index: usize| matches!(self.clauses[index].kind, ClauseKind::Case(_));
        if !block.is_filled && is_case(block.branch) && is_case(index) {
            self.plan.faults.warn(
                self.clauses[block.branch].span,
                "ce cas est vide : il ne fait rien, et ne passe pas au suivant",
                "pour réunir deux cas, écrire : cas 1, 2 :",
            );
        }
        let nests = self.policy.else_if_nests && matches!(clause.kind, ClauseKind::ElseIf(_));
        let has_else = nests || matches!(clause.kind, ClauseKind::Else | ClauseKind::Default);
        let depth = self.open.len() - 1;
        self.open[depth] = Block {
            branch: index,
            has_else,
            is_filled: false,
            is_begun: block.is_begun && block.kind == Kind::Switch,
            state: State::Open,
            ..block
        };
        self.plan.parts[index] = Part::Branch;
        match nests {
            true => self.push(index, Kind::If),
            false => self.note_carrying(index),
        }
    }
}

impl Block {
    fn awaits_begin(&self) -> bool {
        let is_at_start = match self.kind {
            Kind::Routine => !self.has_statements,
            Kind::Switch => self.branch == self.opener,
            Kind::Repeat | Kind::Frame => false,
            _ => !self.is_filled,
        };
        is_at_start && !self.is_begun && self.state == State::Open
    }

    fn takes_branch(&self, clause: &Clause) -> bool {
        let fits = match clause.kind {
            ClauseKind::ElseIf(_) => self.kind == Kind::If,
            ClauseKind::Else => matches!(self.kind, Kind::If | Kind::Switch),
            ClauseKind::Case(_) | ClauseKind::Default => self.kind == Kind::Switch,
            _ => false,
        };
        fits && !self.has_else
    }
}
