//! Pointers as indices in one array, `mémoire`, which the stepper shows like any other.
//!
//! An allocation takes the next index, and nothing is ever freed.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::fault::{Fault, Faults};
use super::reader::Usage;
use super::tree::{
    Block, Dimension, Expr, ExprKind, Literal, Name, Operator, Statement, StatementKind, Tree, Type,
};
use super::{Known, each_statement, rewrite};
use crate::source::{Key, Span};

/// The last sign keeps them apart from the names of the text.
const MEMORY: &str = "mémoire°";
const LAST_ADDRESS: &str = "adresse°";
const TYPE: &str = "^";

const ALLOCATIONS: [&str; 7] = [
    "allouer",
    "nouveau",
    "nouvelle",
    "new",
    "creer",
    "reserver",
    "allocation",
];
const RELEASES: [&str; 5] = ["liberer", "desallouer", "dispose", "laisser", "free"];

pub fn declared(span: Span) -> Type {
    Type::Named(Name::new(TYPE, span))
}

fn variable(name: &str, span: Span) -> Expr {
    let kind = ExprKind::Variable(Name::new(name, span));
    Expr { span, kind }
}

/// The cell that `pointer` points to; `mark` is the sign that says so.
pub fn pointed(mark: Span, pointer: Expr) -> Expr {
    let span = pointer.span.to(mark);
    let kind = ExprKind::Index(Box::new(variable(MEMORY, mark)), Box::new(pointer));
    Expr { span, kind }
}

/// The type of the cells, which is checked only if all the pointers have the same.
fn cell_type(pointed: &[Type]) -> Type {
    let is_same = |pair: &[Type]| match pair {
        [Type::Named(one), Type::Named(other)] => one.key == other.key,
        _ => matches!(
            pair,
            [Type::Integer, Type::Integer] | [Type::Real, Type::Real] | [Type::Text, Type::Text]
        ),
    };
    pointed
        .first()
        .filter(|_| pointed.windows(2).all(is_same))
        .cloned()
        .unwrap_or_default()
}

pub fn arrange(tree: &mut Tree, known: &Known, usage: &Usage, faults: &mut Faults) {
    let Some(first) = usage.first_pointer else {
        return;
    };
    let title = format!("un pointeur est lu comme un indice dans le tableau {MEMORY}");
    faults.push(
        Fault::warning(first, title)
            .hint("« allouer(p) » donne à p la case suivante ; « libérer(p) » ne fait rien"),
    );
    let mut names = Names::of(tree, known);
    names.learn(&tree.body);
    names.arrange(&mut tree.body);
    names.globals = std::mem::take(&mut names.variables);
    for routine in tree.routines.iter_mut().filter_map(Rc::get_mut) {
        names.variables.clear();
        for parameter in &routine.parameters {
            let is_pointer = names.is_pointer_type(&parameter.declared);
            names
                .variables
                .insert(parameter.name.key.clone(), is_pointer);
        }
        names.learn(&routine.body);
        names.arrange(&mut routine.body);
    }
    if !known.variables.contains(&Key::new(MEMORY)) {
        let declare = |name, declared, value| Statement {
            span: first,
            kind: StatementKind::Declare {
                name: Name::new(name, first),
                declared,
                value,
                constant: false,
            },
        };
        let cells = Type::Array(
            Box::new(Dimension::Unsized),
            Box::new(cell_type(&usage.pointed_types)),
        );
        let zero = Expr {
            span: first,
            kind: ExprKind::Literal(Literal::Integer(0)),
        };
        tree.body.splice(
            ..0,
            [
                declare(MEMORY, cells, None),
                declare(LAST_ADDRESS, Type::Any, Some(zero)),
            ],
        );
    }
}

#[derive(Default)]
struct Names {
    types: HashSet<Key>,
    fields: HashSet<Key>,
    routines: HashSet<Key>,
    /// Where no record is defined, only a pointer has fields.
    has_records: bool,
    /// Whether each declared name is a pointer.
    variables: HashMap<Key, bool>,
    globals: HashMap<Key, bool>,
}

impl Names {
    fn of(tree: &Tree, known: &Known) -> Self {
        let routines = tree.routines.iter().map(|routine| &routine.name.key);
        let mut names = Self {
            routines: routines.chain(&known.routines).cloned().collect(),
            has_records: !known.types.is_empty()
                || tree
                    .types
                    .iter()
                    .any(|definition| matches!(definition.meaning, Type::Record(_))),
            types: HashSet::from([Key::new(TYPE)]),
            ..Self::default()
        };
        for definition in &tree.types {
            if names.is_pointer_type(&definition.meaning) {
                names.types.insert(definition.name.key.clone());
            }
        }
        for definition in &tree.types {
            if let Type::Record(fields) = &definition.meaning {
                let links = fields
                    .iter()
                    .filter(|(_, declared)| names.is_pointer_type(declared));
                let links: Vec<Key> = links.map(|(name, _)| name.key.clone()).collect();
                names.fields.extend(links);
            }
        }
        names
    }

    fn is_pointer_type(&self, declared: &Type) -> bool {
        matches!(declared, Type::Named(name) if self.types.contains(&name.key))
    }

    fn learn(&mut self, block: &Block) {
        each_statement(block, &mut |statement| {
            if let StatementKind::Declare { name, declared, .. } = &statement.kind {
                self.variables
                    .insert(name.key.clone(), self.is_pointer_type(declared));
            }
        });
    }

    fn is_pointer(&self, expr: &Expr) -> bool {
        match &expr.kind {
            ExprKind::Variable(_) | ExprKind::Field(..) if !self.has_records => true,
            ExprKind::Variable(name) => {
                self.variables
                    .get(&name.key)
                    .or(self.globals.get(&name.key))
                    == Some(&true)
            }
            ExprKind::Field(_, name) => self.fields.contains(&name.key),
            _ => false,
        }
    }

    fn arrange(&self, block: &mut Block) {
        // Some courses write `p.suivant` for `p^.suivant`.
        rewrite::block(block, &mut |expr| {
            if let ExprKind::Field(base, _) = &mut expr.kind
                && self.is_pointer(base)
            {
                let pointer = std::mem::replace(&mut **base, variable(MEMORY, expr.span));
                **base = pointed(pointer.span, pointer);
            }
        });
        self.allocate(block);
    }

    /// The arguments of a call to one of these, unless the user has defined it.
    fn arguments<'e>(&self, call: &'e Expr, among: &[&str]) -> Option<&'e [Expr]> {
        let (name, arguments) = match &call.kind {
            ExprKind::Call(name, arguments) => (name, arguments.as_slice()),
            ExprKind::Variable(name) if name.key.as_str() == "allouer" => (name, &[][..]),
            _ => return None,
        };
        (among.contains(&name.key.as_str()) && !self.routines.contains(&name.key))
            .then_some(arguments)
    }

    fn allocate(&self, block: &mut Block) {
        block.retain(|statement| !matches!(&statement.kind, StatementKind::Call(call) if self.arguments(call, &RELEASES).is_some()));
        for statement in block {
            let pointer = match &statement.kind {
                StatementKind::Call(call) => {
                    self.arguments(call, &ALLOCATIONS).and_then(<[Expr]>::first)
                }
                StatementKind::Assign { targets, values } if targets.len() == 1 => {
                    let allocates = values
                        .first()
                        .and_then(|value| self.arguments(value, &ALLOCATIONS));
                    allocates
                        .filter(|arguments| arguments.len() < 2)
                        .and(targets.first())
                }
                _ => None,
            };
            if let Some(pointer) = pointer.filter(|pointer| pointer.root().is_some()) {
                statement.kind = allocation(pointer.clone(), statement.span);
            }
            statement
                .blocks_mut()
                .into_iter()
                .for_each(|inner| self.allocate(inner));
        }
    }
}

fn allocation(pointer: Expr, span: Span) -> StatementKind {
    let one = Expr {
        span,
        kind: ExprKind::Literal(Literal::Integer(1)),
    };
    let kind = ExprKind::Binary(
        Operator::Add,
        Box::new(variable(LAST_ADDRESS, span)),
        Box::new(one),
    );
    let next = Expr { span, kind };
    StatementKind::Assign {
        targets: vec![pointer, variable(LAST_ADDRESS, span)],
        values: vec![next.clone(), next],
    }
}
