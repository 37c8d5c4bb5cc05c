//! Pointers as indices in one array, which pictures draw as cells and arrows.
//!
//! An allocation takes the next index, and nothing is ever freed.

use super::*;

/// Adds the variables and fields that hold pointers, and the functions that return one: declared
/// so, followed, allocated, or given to or by another.
pub fn pointer_names(tree: &Tree, found: &mut HashSet<Key>) {
    fn holder(expr: &Expr) -> Option<&Key> {
        match &expr.kind {
            ExprKind::Variable(name) | ExprKind::Field(_, name) | ExprKind::Call(name, _) => {
                Some(&name.key)
            }
            _ => None,
        }
    }
    let mut names = Names::of(tree, &Known::default());
    let (memory, counter) = (Key::new(MEMORY), Key::new(LAST_ADDRESS));
    let mut pairs = Vec::new();
    let routines: HashMap<_, _> = tree.routines.iter().map(|it| (&it.name.key, it)).collect();
    for (rank, body) in tree.bodies().enumerate() {
        names.learn(body);
        let declared = names.variables.drain();
        found.extend(declared.filter_map(|(name, is_pointer)| is_pointer.then_some(name)));
        each_expr(body, &mut |expr| {
            if let ExprKind::Index(array, pointer) = &expr.kind
                && holder(array) == Some(&memory)
            {
                found.extend(holder(pointer).cloned());
            } else if let ExprKind::Call(name, arguments) = &expr.kind
                && let Some(routine) = routines.get(&name.key)
            {
                let given = routine.parameters.iter().zip(arguments.iter().map(holder));
                pairs.extend(given.filter_map(|(it, value)| Some((&it.name.key, value?))));
            }
        });
        each_statement(body, &mut |statement| {
            if let StatementKind::Assign { targets, values } = &statement.kind {
                if targets.last().and_then(holder) == Some(&counter) {
                    found.extend(targets.first().and_then(holder).cloned());
                }
                let sides = targets.iter().map(holder).zip(values.iter().map(holder));
                pairs.extend(sides.filter_map(|(target, value)| target.zip(value)));
            } else if let StatementKind::Return(Some(value)) = &statement.kind {
                let routine = tree.routines.get(rank).map(|it| &it.name.key);
                pairs.extend(routine.zip(holder(value)));
            }
        });
    }
    let parameters = tree.routines.iter().flat_map(|it| &it.parameters);
    let pointers = parameters.filter(|it| names.is_pointer_type(&it.declared));
    found.extend(pointers.map(|it| it.name.key.clone()));
    found.extend(names.fields);
    // Copies of copies are rare, and a text must not make this slow.
    const FURTHEST_COPY: usize = 4;
    for (target, value) in std::iter::repeat_n(&pairs, FURTHEST_COPY).flatten() {
        if found.contains(*target) || found.contains(*value) {
            found.extend([(*target).clone(), (*value).clone()]);
        }
    }
}

fn variable(name: &str, span: Span) -> Expr {
    Name::new(name, span).into_variable()
}

/// The type of the cells, which is checked only if all the pointers have the same.
fn cell_type(pointed: &[(Span, Type)]) -> Type {
    let is_same = |pair: &[(Span, Type)]| match [&pair[0].1, &pair[1].1] {
        [Type::Named(one), Type::Named(other)] => one.key == other.key,
        pair => matches!(
            pair,
            [Type::Integer, Type::Integer] | [Type::Real, Type::Real] | [Type::Text, Type::Text]
        ),
    };
    pointed
        .first()
        .filter(|_| pointed.windows(2).all(is_same))
        .map_or(Type::Any, |(_, pointed)| pointed.clone())
}

pub fn arrange(tree: &mut Tree, known: &Known, usage: &Usage, faults: &mut Faults) {
    let Some(&(first, _)) = usage.pointers.first() else {
        return;
    };
    let title = "un pointeur est lu comme le numéro d'une case de la mémoire";
    faults.warn(
        first,
        title,
        "« allouer(p) » donne à p la case suivante ; « libérer(p) » ne fait rien",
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
        let declare = |name, declared, value| {
            StatementKind::declare(Name::new(name, first), declared, value, false).at(first)
        };
        let cells = Type::Array(
            Box::new(Dimension::Unsized),
            Box::new(cell_type(&usage.pointers)),
        );
        let zero = integer(0, first);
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
            types: HashSet::from([Key::new(POINTER)]),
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
    fn arguments<'e>(&self, call: &'e Expr, among: Word) -> Option<&'e [Expr]> {
        let (name, arguments) = match &call.kind {
            ExprKind::Call(name, arguments) => (name, arguments.as_slice()),
            ExprKind::Variable(name) if Word::Allocate.is(name.key.as_str()) => (name, &[][..]),
            _ => return None,
        };
        (among.is(name.key.as_str()) && !self.routines.contains(&name.key)).then_some(arguments)
    }

    fn allocate(&self, block: &mut Block) {
        block.retain(|statement| !matches!(&statement.kind, StatementKind::Call(call) if self.arguments(call, Word::Release).is_some()));
        for statement in block {
            let pointer = match &statement.kind {
                StatementKind::Call(call) => self
                    .arguments(call, Word::Allocation)
                    .and_then(<[Expr]>::first),
                StatementKind::Assign { targets, values } if targets.len() == 1 => {
                    let allocates = values
                        .first()
                        .and_then(|value| self.arguments(value, Word::Allocation));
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
    let next = binary(
        Operator::Add,
        variable(LAST_ADDRESS, span),
        integer(1, span),
    );
    StatementKind::Assign {
        targets: vec![pointer, variable(LAST_ADDRESS, span)],
        values: vec![next.clone(), next],
    }
}
