//! Warns of two names that are one variable here and two for their author, or the reverse.

use super::*;

#[derive(Default)]
struct Names<'a> {
    declared: HashSet<&'a Key>,
    indexed: HashSet<&'a Key>,
    /// How many times each is read.
    reads: HashMap<&'a Key, isize>,
    assigned: Vec<&'a Name>,
}

pub fn check(tree: &Tree, faults: &mut Faults) {
    let mut names = Names::default();
    let parameters = tree.routines.iter().flat_map(|routine| &routine.parameters);
    names
        .declared
        .extend(parameters.map(|parameter| &parameter.name.key));
    for block in tree.bodies() {
        let first = names.assigned.len();
        names.learn(block);
        merged(&names.assigned[first..], faults);
    }
    for name in &names.assigned {
        if names.reads.remove(&name.key) == Some(0) {
            names
                .meant_for_another(name)
                .into_iter()
                .for_each(|fault| faults.push(fault));
        }
    }
}

/// `MAX ← 3`, then `max ← 0`.
fn merged(assigned: &[&Name], faults: &mut Faults) {
    let mut first: HashMap<&Key, &Name> = HashMap::new();
    let is_in = |name: &Name, other: fn(char) -> bool| !name.written.contains(other);
    for name in assigned {
        let earlier = *first.entry(&name.key).or_insert(name);
        if is_in(earlier, char::is_lowercase)
            && is_in(name, char::is_uppercase)
            && earlier.written != name.written
        {
            let title = format!(
                "{} et {} sont la même variable",
                earlier.written, name.written
            );
            let hint = "les majuscules ne comptent pas : s'il en faut deux, renommer l'une";
            faults.warn(name.span, title, hint);
            first.insert(&name.key, name);
        }
    }
}

impl<'a> Names<'a> {
    fn learn(&mut self, block: &'a Block) {
        each_statement(block, &mut |statement| {
            for name in statement.targets().into_iter().filter_map(Expr::root) {
                *self.reads.entry(&name.key).or_default() -= 1;
                self.assigned.push(name);
            }
            if let StatementKind::Declare { name, value, .. } = &statement.kind {
                self.declared.insert(&name.key);
                self.assigned.extend(value.as_ref().map(|_| name));
            }
        });
        each_expr(block, &mut |expr| match &expr.kind {
            ExprKind::Variable(name) => *self.reads.entry(&name.key).or_default() += 1,
            ExprKind::Index(base, _) => self.indexed.extend(base.root().map(|name| &name.key)),
            _ => {}
        });
    }

    /// For a variable that nothing reads: `N ← …` beside a declared n, or `u0 ← …` beside `u[n]`.
    fn meant_for_another(&self, name: &Name) -> Option<Fault> {
        let unread = format!("{} reçoit une valeur que rien ne lit", name.written);
        if let Some(array) = name.written.strip_suffix(['0', '1', '₀', '₁']) {
            let array = array.trim_end_matches('_');
            let fault = Fault::warning(
                name.span,
                format!("{unread} : ce n'est pas une case de {array}"),
            );
            return self
                .indexed
                .contains(&Key::new(array))
                .then(|| fault.hint(format!("écrire {array}[0] ou {array}[1]")));
        }
        let twin = other_case(name).filter(|twin| self.declared.contains(&twin.key))?;
        let fault = Fault::warning(
            name.span,
            format!("{unread} : c'est {} qui est déclaré", twin.written),
        );
        (name.written.len() == 1 && !self.declared.contains(&name.key))
            .then(|| fault.hint(CASE_MATTERS))
    }
}
