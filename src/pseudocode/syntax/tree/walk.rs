//! Visits the parts of a tree, in the order in which they are written.

use super::*;

/// Calls `visit` on each statement of a block and of the blocks inside it.
pub fn each_statement<'a>(block: &'a [Statement], visit: &mut impl FnMut(&'a Statement)) {
    for statement in block {
        visit(statement);
        for inner in statement.blocks() {
            each_statement(inner, visit);
        }
    }
}

/// Calls `visit` on each expression of a block, at any depth.
pub fn each_expr<'a>(block: &'a [Statement], visit: &mut impl FnMut(&'a Expr)) {
    each_statement(block, &mut |statement| {
        for expr in statement.exprs() {
            expr.walk(visit);
        }
    });
}

/// The parts of each node, once to look at them and once to change them.
macro_rules! parts {
    ($blocks:ident, $exprs:ident, $bounds:ident, $each_part:ident, $iter:ident $(, $mut:tt)?) => {
        impl Statement {
            pub fn $blocks(&$($mut)? self) -> Vec<&$($mut)? Block> {
                use StatementKind::*;
                match &$($mut)? self.kind {
                    If { branches, otherwise } => {
                        let bodies = branches.$iter().map(|one| &$($mut)? one.body);
                        bodies.chain([otherwise]).collect()
                    }
                    Switch { cases, otherwise, .. } => {
                        let bodies = cases.$iter().map(|one| &$($mut)? one.body);
                        bodies.chain([otherwise]).collect()
                    }
                    While { body, .. } | Repeat { body, .. } | Times { body, .. } => vec![body],
                    For { body, .. } | ForEach { body, .. } => vec![body],
                    _ => Vec::new(),
                }
            }

            /// The statement's own expressions, targets first, without those of its blocks.
            pub fn $exprs(&$($mut)? self) -> Vec<&$($mut)? Expr> {
                use StatementKind::*;
                match &$($mut)? self.kind {
                    Assign { targets, values } => targets.$iter().chain(values).collect(),
                    Fill { target, values } => [target].into_iter().chain(values).collect(),
                    Write { values: all, .. } | Read { targets: all, .. } => Vec::from_iter(all),
                    Update { target, amount, .. } | Swap(target, amount) => vec![target, amount],
                    While { condition, .. } | Repeat { condition, .. } => vec![condition],
                    ForEach { collection, .. } => vec![collection],
                    Times { count: one, .. } | Call(one) => vec![one],
                    Open { path: one, .. } | Return(one) => Vec::from_iter(one),
                    If { branches, .. } => {
                        branches.$iter().map(|one| &$($mut)? one.condition).collect()
                    }
                    Switch { subject, cases, .. } => {
                        let patterns = cases.$iter().flat_map(|case| &$($mut)? case.patterns);
                        let values = patterns.flat_map(|pattern| match pattern {
                            Pattern::Value(value) | Pattern::Compare(_, value) => vec![value],
                            Pattern::Range(low, high) => vec![low, high],
                        });
                        subject.$iter().chain(values).collect()
                    }
                    For { from, to, step, .. } => [from, to].into_iter().chain(step).collect(),
                    Declare { declared, value, .. } => {
                        declared.$bounds().into_iter().chain(value).collect()
                    }
                    Resize { dimensions, .. } => {
                        dimensions.$iter().flat_map(Dimension::$bounds).collect()
                    }
                    Close(_) | Break => Vec::new(),
                }
            }
        }

        impl Dimension {
            pub fn $bounds(&$($mut)? self) -> Vec<&$($mut)? Expr> {
                match self {
                    Self::Unsized => Vec::new(),
                    Self::Range(low, high) => vec![low, high],
                    Self::Length(size) | Self::LastIndex(size) => vec![size],
                }
            }
        }

        impl Type {
            pub fn $bounds(&$($mut)? self) -> Vec<&$($mut)? Expr> {
                match self {
                    Self::Array(size, item) => size.$bounds().into_iter().chain(item.$bounds()).collect(),
                    Self::Record(all) => all.$iter().flat_map(|(_, one)| one.$bounds()).collect(),
                    _ => Vec::new(),
                }
            }
        }

        impl Expr {
            pub(super) fn $each_part<'a>(&'a $($mut)? self, mut visit: impl FnMut(&'a $($mut)? Expr)) {
                use ExprKind::*;
                match &$($mut)? self.kind {
                    Literal(_) | Variable(_) | EndOfFile(_) => {}
                    Field(inner, _) | Negate(inner) | Not(inner) => visit(inner),
                    Index(left, right) | Binary(_, left, right) | And(left, right) | Or(left, right) => {
                        visit(left);
                        visit(right);
                    }
                    Conditional(parts) => parts.$iter().for_each(visit),
                    Compare(first, rest) => {
                        visit(first);
                        rest.$iter().for_each(|(_, next)| visit(next));
                    }
                    Array(all) | Call(_, all) | Builtin(_, _, all) => all.$iter().for_each(visit),
                }
            }
        }
    };
}

parts!(blocks, exprs, bounds, each_part, iter);
parts!(
    blocks_mut,
    exprs_mut,
    bounds_mut,
    each_part_mut,
    iter_mut,
    mut
);

impl Tree {
    /// The body of each routine, in order, then the main program.
    pub fn bodies(&self) -> impl Iterator<Item = &Block> {
        let routines = self.routines.iter().map(|routine| &routine.body);
        routines.chain([&self.body])
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        let routines = self.routines.iter_mut().filter_map(Rc::get_mut);
        routines
            .map(|routine| &mut routine.body)
            .chain([&mut self.body])
    }

    pub fn each_expr<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        self.bodies().for_each(|body| each_expr(body, visit));
    }

    pub fn each_statement<'a>(&'a self, visit: &mut impl FnMut(&'a Statement)) {
        self.bodies().for_each(|body| each_statement(body, visit));
    }
}

impl Routine {
    pub fn returned(&self) -> Vec<&Expr> {
        let mut values = Vec::new();
        each_statement(&self.body, &mut |statement| {
            if let StatementKind::Return(value) = &statement.kind {
                values.extend(value)
            }
        });
        values
    }

    pub fn gives_value(&self) -> bool {
        !self.results.is_empty() || !self.returned().is_empty()
    }
}

impl Statement {
    /// The counter or the variable of a loop.
    pub fn counter(&self) -> Option<&Name> {
        match &self.kind {
            StatementKind::For { counter: name, .. }
            | StatementKind::ForEach { variable: name, .. } => Some(name),
            _ => None,
        }
    }

    pub fn loop_body(&mut self) -> Option<&mut Block> {
        self.is_loop().then(|| self.blocks_mut().pop())?
    }

    pub fn is_loop(&self) -> bool {
        use StatementKind::*;
        matches!(
            self.kind,
            While { .. } | Repeat { .. } | For { .. } | ForEach { .. } | Times { .. }
        )
    }

    /// Each target of an assignment with its own value.
    pub fn assignments(&self) -> impl Iterator<Item = (&Expr, &Expr)> {
        match &self.kind {
            StatementKind::Assign { targets, values } if targets.len() == values.len() => {
                targets.iter().zip(values.as_slice())
            }
            _ => [].iter().zip([].as_slice()),
        }
    }

    /// What the statement itself stores into.
    pub fn targets(&self) -> Vec<&Expr> {
        use StatementKind::*;
        match &self.kind {
            Assign { targets, .. } | Read { targets, .. } => targets.iter().collect(),
            Update { target, .. } | Fill { target, .. } => vec![target],
            Swap(left, right) => vec![left, right],
            _ => Vec::new(),
        }
    }
}

impl Expr {
    /// Calls `visit` on this expression, then on those inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        self.each_part(|part| part.walk(visit));
    }

    /// The field that this argument of `Builtin::Record` names.
    pub fn field_named(&self) -> Option<Name> {
        match &self.kind {
            ExprKind::Literal(Literal::Text(name)) => Some(Name::new(name, self.span)),
            _ => None,
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.kind, ExprKind::Literal(Literal::Text(_)))
    }

    pub fn is_integer(&self, wanted: i64) -> bool {
        matches!(self.kind, ExprKind::Literal(Literal::Integer(value)) if value == wanted)
    }

    /// The key of the variable that this expression is.
    pub fn key(&self) -> Option<&Key> {
        self.variable().map(|name| &name.key)
    }

    pub fn variable(&self) -> Option<&Name> {
        match &self.kind {
            ExprKind::Variable(name) => Some(name),
            _ => None,
        }
    }

    /// The variable in `x`, `T[i]` or `p.x`; none when the expression is not a target.
    pub fn root(&self) -> Option<&Name> {
        match &self.kind {
            ExprKind::Variable(name) => Some(name),
            ExprKind::Index(base, _) | ExprKind::Field(base, _) => base.root(),
            _ => None,
        }
    }
}
