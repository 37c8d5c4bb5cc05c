//! Choices and loops. A loop's test stands again after its body, which spares a jump per round.

use super::code::{Address, Entry, Op, Register};
use super::condition::Exit;
use super::emitter::{Emitter, folded};
use super::expression::unseen;
use super::site::{Loop, Operand, Role};
use crate::pseudocode::syntax::tree::{
    Branch, Case, Comparison, Expr, ExprKind, Literal, Name, Pattern, Statement,
};
use crate::source::Span;

/// A loop being written.
struct Round {
    start: Address,
    header: Entry,
    body: Address,
    exit: Address,
}

impl Emitter<'_> {
    pub(super) fn choice(&mut self, branches: &[Branch], otherwise: &[Statement]) {
        let end = self.label();
        for (
            position,
            Branch {
                header,
                condition,
                body,
            },
        ) in branches.iter().enumerate()
        {
            self.begin(*header, Role::If(condition.span));
            let (yes, no) = (
                Exit::deciding(self.label(), true),
                Exit::deciding(self.label(), false),
            );
            self.branch(condition, yes, no, true);
            self.place(yes.label);
            self.block(body);
            if position + 1 < branches.len() || !otherwise.is_empty() {
                self.structure(Op::Jump { target: end }, *header);
            }
            self.place(no.label);
        }
        self.block(otherwise);
        self.place(end);
    }

    pub(super) fn switch(
        &mut self,
        span: Span,
        subject: Option<&Expr>,
        cases: &[Case],
        otherwise: &[Statement],
    ) {
        self.begin(span, Role::Switch(subject.map(|subject| subject.span)));
        let subject = match subject {
            Some(subject) => self.kept(subject, true),
            None => self.kept(
                &Expr {
                    span,
                    kind: ExprKind::Literal(Literal::Boolean(true)),
                },
                true,
            ),
        };
        let bodies: Vec<Address> = cases.iter().map(|_| self.label()).collect();
        for (case, body) in cases.iter().zip(&bodies) {
            for pattern in &case.patterns {
                let next = Exit::to(self.label());
                self.pattern(subject, pattern, [Exit::deciding(*body, true), next]);
                self.place(next.label);
                self.body.temporaries_in_use = 0;
            }
        }
        let (default, end) = (self.label(), self.label());
        self.emit(Op::Jump { target: default }, span, &[]);
        self.end_test(None, Some(false));
        for (case, body) in cases.iter().zip(bodies) {
            self.place(body);
            self.block(&case.body);
            self.structure(Op::Jump { target: end }, case.header);
        }
        self.place(default);
        self.block(otherwise);
        self.place(end);
    }

    fn pattern(&mut self, subject: Operand, pattern: &Pattern, [yes, no]: [Exit; 2]) {
        let mut compare = |comparison, value: &Expr, exits, yes_follows| {
            let operands = [subject, self.operand(value)];
            self.compare(comparison, operands, value.span, exits, yes_follows);
        };
        match pattern {
            Pattern::Compare(comparison, value) => compare(*comparison, value, [yes, no], false),
            Pattern::Range(low, high) => {
                compare(
                    Comparison::GreaterOrEqual,
                    low,
                    [Exit::to(yes.label), no],
                    true,
                );
                compare(Comparison::LessOrEqual, high, [yes, no], false);
            }
            Pattern::Value(value) if folded(value).is_some() => {
                compare(Comparison::Equal, value, [yes, no], false);
            }
            Pattern::Value(value) => {
                let (operand, to) = (self.operand(value), self.temporary());
                let op = Op::Matches {
                    to,
                    subject: subject.register,
                    pattern: operand.register,
                };
                self.emit(op, value.span, &[subject, operand]);
                self.branch_on(unseen(to), yes, no, false);
            }
        }
    }

    fn open_loop(&mut self, span: Span, role: Role) -> Round {
        let (start, header) = (self.here(), self.begin(span, role));
        Round {
            start,
            header,
            body: self.label(),
            exit: self.label(),
        }
    }

    fn loop_body(&mut self, round: &Round, body: &[Statement]) {
        self.place(round.body);
        self.body.loop_exits.push(round.exit);
        self.block(body);
        self.body.loop_exits.pop();
    }

    fn close_loop(&mut self, round: Round, test: Option<&Expr>, mut variables: Vec<Register>) {
        const MOST_VARIABLES: usize = 8;
        self.place(round.exit);
        if let Some(test) = test {
            test.walk(&mut |expr| {
                if let ExprKind::Variable(name) = &expr.kind {
                    let register = self.variable(name);
                    if variables.len() < MOST_VARIABLES && !variables.contains(&register) {
                        variables.push(register);
                    }
                }
            });
        }
        let (addresses, test) = (round.start..self.here(), test.map(|test| test.span));
        self.code.loops.push(Loop {
            addresses,
            header: round.header,
            test,
            variables,
        });
    }

    pub(super) fn while_loop(&mut self, span: Span, condition: &Expr, body: &[Statement]) {
        let role = Role::While(condition.span);
        let round = self.open_loop(span, role);
        let (yes, no) = (
            Exit::deciding(round.body, true),
            Exit::deciding(round.exit, false),
        );
        self.branch(condition, yes, no, true);
        self.loop_body(&round, body);
        // The faults of the test are already reported.
        let errors = self.errors.len();
        self.begin(span, role);
        self.branch(condition, yes, no, false);
        self.errors.truncate(errors);
        self.close_loop(round, Some(condition), Vec::new());
    }

    pub(super) fn repeat_loop(
        &mut self,
        span: Span,
        body: &[Statement],
        footer: Span,
        condition: &Expr,
        until: bool,
    ) {
        let round = self.open_loop(span, Role::Structure);
        self.loop_body(&round, body);
        self.begin(
            footer,
            if until { Role::Until } else { Role::While }(condition.span),
        );
        let (yes, no) = if until {
            (round.exit, round.body)
        } else {
            (round.body, round.exit)
        };
        self.branch(
            condition,
            Exit::deciding(yes, true),
            Exit::deciding(no, false),
            until,
        );
        self.close_loop(round, Some(condition), Vec::new());
    }

    /// `bounds` are the first value, the last and the step; an absent one is 1.
    pub(super) fn for_loop(
        &mut self,
        span: Span,
        counter: &Name,
        bounds: [Option<&Expr>; 3],
        body: &[Statement],
    ) {
        let counter = self.variable(counter);
        self.counting_loop(span, Role::For, counter, bounds, body);
    }

    pub(super) fn times_loop(&mut self, span: Span, count: &Expr, body: &[Statement]) {
        let counter = self.held(1);
        self.counting_loop(span, Role::Times, counter, [None, Some(count), None], body);
    }

    fn counting_loop(
        &mut self,
        span: Span,
        role: Role,
        counter: Register,
        bounds: [Option<&Expr>; 3],
        body: &[Statement],
    ) {
        let round = self.open_loop(span, role);
        let state = self.held(4);
        for (bound, to) in bounds.into_iter().zip(state..) {
            match bound {
                Some(bound) => self.evaluate(bound, to),
                None => {
                    let one = self.literal(Literal::Integer(1), span);
                    self.copy(to, one);
                }
            }
        }
        let start = Op::ForStart {
            counter,
            state,
            target: round.exit,
        };
        let next = Op::ForNext {
            counter,
            state,
            target: round.body,
        };
        self.stepped_body(span, role, &round, [start, next], body);
        self.close_loop(round, None, vec![counter]);
    }

    pub(super) fn each_loop(
        &mut self,
        span: Span,
        variable: &Name,
        collection: &Expr,
        body: &[Statement],
    ) {
        let round = self.open_loop(span, Role::ForEach);
        let (variable, state) = (self.variable(variable), self.held(2));
        self.evaluate(collection, state);
        let start = Op::EachStart {
            variable,
            state,
            target: round.exit,
        };
        let next = Op::EachNext {
            variable,
            state,
            target: round.body,
        };
        self.stepped_body(span, Role::ForEach, &round, [start, next], body);
        self.close_loop(round, None, vec![variable]);
    }

    fn stepped_body(
        &mut self,
        span: Span,
        role: Role,
        round: &Round,
        [start, next]: [Op; 2],
        body: &[Statement],
    ) {
        self.emit(start, span, &[]);
        self.end_test(Some(true), Some(false));
        self.loop_body(round, body);
        self.begin(span, role);
        self.emit(next, span, &[]);
        self.end_test(Some(false), Some(true));
    }

    pub(super) fn break_loop(&mut self, span: Span) {
        match self.body.loop_exits.last() {
            Some(&target) => self.structure(Op::Jump { target }, span),
            None => self.fail(|source| source.error(span, "il n'y a pas de boucle à quitter ici")),
        }
    }
}
